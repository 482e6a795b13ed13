import type { Diagnosis, Move } from '../model/diagnosis.js'
import type { Explained, Mismatch, Peers, RawFinding, Tie } from '../model/finding.js'
import type { Source } from '../model/request.js'
import type { Hazard, RawRisk } from '../model/risk.js'
import type { Spot } from '../model/spot.js'
import type { Judged, Verdict } from '../model/verdict.js'
import { type Copier, each, type Fields, fields, fixed, kinds, verbatim } from './copier.js'

/** The copiers for the parts of a verdict that may hold text from a plan. */
export interface Leaves {
  name: Copier<string>
  path: Copier<string>
  spot: Copier<Spot>
}

type Compared = Pick<Verdict, 'findings' | 'sharedFaults' | 'excused' | 'explanations'>

const units = each<string>(verbatim)

function judged({ name }: Leaves): Fields<Judged<object>> {
  return { accepted: fields({ units, reason: name }), isNew: fixed }
}

export function comparedFields(leaves: Leaves): Fields<Compared> {
  const { name, path, spot } = leaves
  const explained = fields<Explained>({ by: fixed, tie: fields<Tie>({ path, relation: fixed }) })
  const peers = fields<Peers>({ count: fixed, cohort: name, units, example: spot, areAlike: fixed })
  const common = { group: name, spot, peers }
  const ofOperation = { ...common, operation: fixed, isOfTags: fixed }
  const mismatch = kinds<Mismatch>({
    'extra-operation': ofOperation,
    'lacking-operation': ofOperation,
    'other-operation': { ...common, operation: fixed, theirs: fixed },
    'replacement-order': common,
    'extra-edit': common,
    'lacking-edit': common,
    'old-value': common,
    'other-element': common,
    value: { ...common, explained, source: spot },
    position: { ...common, neighbour: spot, side: fixed },
  })
  const diagnosis = diagnosisCopier(leaves)
  const source = fields<Source>({ file: name, line: fixed, url: name })
  return {
    findings: each(
      fields<Judged<RawFinding>>({
        mismatches: each(each(mismatch)),
        isIdle: fixed,
        diagnosis,
        source,
        ...judged(leaves),
      }),
    ),
    sharedFaults: each(fields({ units, type: name, diagnosis })),
    excused: each(
      fields({ excuse: verbatim, reason: verbatim, units, addresses: each(name), attribute: path, source }),
    ),
    explanations: each(fields({ place: fixed, explained })),
  }
}

function diagnosisCopier({ name, spot }: Leaves): Copier<Diagnosis> {
  const moves = each<Move>(fields({ from: name, to: name }))
  return kinds<Diagnosis>({
    'missing-move': {
      pairs: each(fields({ old: spot, next: spot })),
      moves,
      movers: fixed,
      isRenamed: fixed,
    },
    'index-shift': { shifts: each(fields({ taker: spot, giver: spot })), moves },
    'missing-import': { imports: each(fields({ address: name, id: spot })) },
    'empty-state': { creates: fixed },
    'other-unit': { unit: verbatim, name: spot },
    downgrade: { values: each(spot) },
    'reverts-drift': { values: each(spot) },
    'left-out': {},
    'not-edited': {},
  })
}

export function riskCopier(leaves: Leaves): Copier<Judged<RawRisk>> {
  const { name, spot } = leaves
  const hazard = kinds<Hazard>({
    loss: { losesData: fixed, losesKey: fixed },
    'part-dropped': { part: fixed },
    expiry: { limits: each(spot), isPartial: fixed },
    lifetime: {},
    revoked: { rights: each(spot), holders: each(spot) },
    'overwrites-grants': { isOfOneRole: fixed },
    forget: {},
    public: {},
    'public-address': {},
    'allow-list-removed': {},
    'access-block-destroyed': {},
    'tag-removed': {},
    'open-range': { ports: each(spot), isRange: fixed, isPing: fixed, isDirectionHidden: fixed },
    grant: { of: fixed, isEffectHidden: fixed },
    loosened: { of: fixed, isEffectHidden: fixed },
    'switched-off': { protection: fixed },
    unchecked: { because: fixed },
    'own-rule': { message: name, showsValue: fixed },
    'mixed-account': { path: name, others: each(name) },
    'renamed-unit': { path: name },
    'deleted-without-plan': {},
    'edited-without-plan': {},
    'unexplained-change': { resources: each(name) },
    'output-in-use': { output: name, readers: units, isUncertain: fixed },
    'guard-removed': { path: name, guard: fixed },
  })
  return fields<Judged<RawRisk>>({
    rule: verbatim,
    severity: fixed,
    hazard,
    group: name,
    spots: each(spot),
    total: fixed,
    hasDrifted: fixed,
    ...judged(leaves),
  })
}
