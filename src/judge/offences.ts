import { driftThatMatters } from '../diff/drift.js'
import { linesAt, subjectsAt } from '../diff/subjects.js'
import { asEncoded } from '../diff/undecoded.js'
import { kindOf } from '../model/action.js'
import { changesBeyond } from '../model/changed.js'
import { groupBy, unique } from '../model/collections.js'
import { spotsOf } from '../model/finding.js'
import { type Spot, spotOf } from '../model/spot.js'
import { type Change, isSound, type Unit } from '../model/plan.js'
import type { Subject } from '../model/report.js'
import type { Review } from '../model/review.js'
import type { RawRisk } from '../model/risk.js'
import { type Settings, SEVERITIES } from '../model/settings.js'
import type { Marks, Stack } from '../model/verdict.js'
import type { Acceptances } from './accept.js'
import type { FingerprintOf } from './fingerprint.js'
import { isLoss } from './risks.js'

/** All that the limits are checked against. */
export interface Evidence extends Stack {
  units: Unit[]
  risks: RawRisk[]
  review?: Review
}

/** One thing that counts against a limit. */
export interface Offender {
  unit: string
  /** Stays the same on the next push, as long as the same thing is wrong in the same place. */
  identity: string
  /** Differs as soon as any detail of the offending change does. */
  version?: string
  spot?: Spot
}

export interface Offence {
  limit: keyof Settings
  count: number
  offenders: Offender[]
}

export function identityOf(kind: string, { unit, address, action, attribute, value }: Subject): string {
  return [kind, unit, address, action, attribute, value].join('\n')
}

export function isGated(settings: Settings): boolean {
  return Object.entries(settings).some(
    ([name, value]) =>
      value !== undefined && (name.startsWith('max-') || name === 'fail-on-risk' || name === 'reviewed'),
  )
}

/** What one limit counts. `count` is the number of offenders unless it is given. */
type Counter = (
  evidence: Evidence,
  unaccepted: Unaccepted,
  settings: Settings,
) => { offenders: Offender[]; count?: number }
/** The offenders at these spots that no `accept` entry covers. */
type Unaccepted = (kind: string, spots: Spot[]) => Offender[]

const COUNTERS: [limit: keyof Settings, counter: Counter][] = [
  ['max-outlier-units', (evidence, unaccepted) => byUnit(outliersIn(evidence, unaccepted))],
  ['max-outlier-groups', outlierGroups],
  ['max-outlier-lines', outlierLines],
  [
    'max-destroys',
    (evidence, unaccepted) =>
      losses(evidence, unaccepted, (risk, isReplacement) => risk.severity !== 'low' || !isReplacement),
  ],
  [
    'max-replaces',
    (evidence, unaccepted) => losses(evidence, unaccepted, (_, isReplacement) => isReplacement),
  ],
  [
    'max-changed-units',
    ({ units, marks }, unaccepted) => byUnit(units.flatMap(unit => changesIn(unit, marks, unaccepted))),
  ],
  ['fail-on-risk', graveRisks],
  ['reviewed', notAsReviewed],
  [
    'allow-unreadable',
    ({ units }) => ({
      offenders: units
        .filter(({ plan }) => !isSound(plan))
        .map(({ name, plan }) => ({
          unit: name,
          identity: `${plan.status}\n${name}`,
          version: JSON.stringify([
            plan.problem,
            plan.errors.map(({ title }) => title),
            plan.changes.map(({ address, action }) => [address, action]),
            ...(plan.apply ? [plan.apply.status, plan.apply.halfDone] : []),
          ]),
        })),
    }),
  ],
]

/** The limits that apply in a merge queue. The others were checked on each pull request that it combines. */
const IN_A_QUEUE: (keyof Settings)[] = ['reviewed', 'allow-unreadable']

/** Every limit that is exceeded, once what is accepted has been taken out. */
export function offencesOf(
  evidence: Evidence,
  settings: Settings,
  acceptances: Acceptances,
  fingerprintOf: FingerprintOf,
): Offence[] {
  const unaccepted: Unaccepted = (kind, spots) =>
    spots.flatMap(spot =>
      subjectsAt(spot)
        .filter(subject => !acceptances.reasonFor(subject, spot))
        .map(subject => ({
          unit: subject.unit,
          identity: identityOf(kind, asEncoded(subject, spot)),
          version: fingerprintOf(spot),
          spot,
        })),
    )
  return (isGated(settings) ? COUNTERS : []).flatMap(([limit, counter]): Offence[] => {
    const value = settings[limit]
    if (value === undefined || value === true) return []
    if (evidence.review?.isQueued && !IN_A_QUEUE.includes(limit)) return []
    const { offenders, count = offenders.length } = counter(evidence, unaccepted, settings)
    return count > (typeof value === 'number' ? value : 0) ? [{ limit, count, offenders }] : []
  })
}

function byUnit(offenders: Offender[]): ReturnType<Counter> {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length }
}

function outliersIn({ findings }: Evidence, unaccepted: Unaccepted): Offender[] {
  return unaccepted('finding', findings.flatMap(spotsOf))
}

/** Counts destroys and replacements: each change once, however many risks it has. */
function losses(
  { risks }: Evidence,
  unaccepted: Unaccepted,
  counts: (risk: RawRisk, isReplacement: boolean) => boolean,
): ReturnType<Counter> {
  const isReplacement = ({ action }: Spot): boolean => action !== 'absent' && kindOf(action) === 'replace'
  const lost = risks.filter(risk => isLoss(risk) && risk.hazard.kind !== 'access-block-destroyed')
  const offenders = lost.flatMap(risk =>
    unaccepted(
      risk.rule,
      risk.spots.filter(spot => counts(risk, isReplacement(spot))),
    ),
  )
  return { offenders, count: new Set(offenders.map(({ spot }) => spot?.change)).size }
}

function changesIn({ name: unit, plan }: Unit, marks: Marks, unaccepted: Unaccepted): Offender[] {
  const { outputs } = plan
  const isPending = (change: Change): boolean => marks.preexisting.get(change) === 'whole'
  const isLeftOut = (change: Change): boolean => marks.ignoredChanges.has(change) || isPending(change)
  const pending = new Set(plan.changes.filter(isPending).map(({ address }) => address))
  const drift = driftThatMatters(plan).flatMap(({ change: { address } }) =>
    pending.has(address) ? [] : address,
  )
  const removesOutputs = outputs.some(({ action }) => action === 'delete')
  if (drift.length === 0 && !changesBeyond(plan, isLeftOut, removesOutputs)) return []
  const changes = plan.changes.filter(change => !isLeftOut(change))
  const spots = [
    ...changes.map(change => spotOf(unit, change)),
    ...[...drift, ...(changes.length ? [] : outputs.map(({ name }) => name))].map((address): Spot => ({
      unit,
      address,
      action: 'no-op',
    })),
  ]
  return spots.length ? unaccepted('change', spots) : [{ unit, identity: `change\n${unit}` }]
}

/** The units whose plans are not the reviewed ones. No `accept` entry can cover that. */
function notAsReviewed({ review }: Evidence): ReturnType<Counter> {
  const outcomes = review?.outcomes.filter(({ kind }) => kind !== 'same') ?? []
  return {
    offenders: outcomes.map(({ unit, kind, now }) => ({
      unit,
      identity: `${kind}\n${unit}`,
      version: JSON.stringify(now.flatMap(subjectsAt)),
    })),
  }
}

function graveRisks({ risks }: Evidence, unaccepted: Unaccepted, settings: Settings): ReturnType<Counter> {
  const threshold = SEVERITIES.indexOf(settings['fail-on-risk'] ?? 'high')
  const grave = risks
    .filter(risk => SEVERITIES.indexOf(risk.severity) <= threshold)
    .map(risk => unaccepted(risk.rule, risk.spots))
  return { offenders: grave.flat(), count: grave.filter(offenders => offenders.length).length }
}

function outlierGroups(evidence: Evidence, unaccepted: Unaccepted): ReturnType<Counter> {
  const keys = new Set(evidence.groups.filter(group => group.outlier).map(group => group.key))
  const groupOf = ({ spot }: Offender): string =>
    (spot?.change && evidence.marks.groupKeys.get(spot.change)) ?? ''
  const offenders = outliersIn(evidence, unaccepted).filter(offender => keys.has(groupOf(offender)))
  return { offenders, count: groupBy(offenders, groupOf).size }
}

/** Counts the outliers' diff lines, extra or lacking: each once, however many units share it. */
function outlierLines(evidence: Evidence, unaccepted: Unaccepted): ReturnType<Counter> {
  const { groupKeys, oddNodes } = evidence.marks
  const linesOfSpot = (spot: Spot | undefined): string[] => {
    const group = spot?.change && groupKeys.get(spot.change)
    const lines = spot?.lacks
      ? linesAt(spot.lacks)
      : spot?.change &&
        linesAt({ ...spot, node: spot.node ?? spot.change.diff }).filter(({ nodes }) =>
          nodes.some(node => oddNodes.has(node)),
        )
    return (lines ?? []).map(({ path, label, before, after }) =>
      JSON.stringify([group, !spot?.lacks, path, label, before, after]),
    )
  }
  const offenders = outliersIn(evidence, unaccepted).filter(({ spot }) => linesOfSpot(spot).length)
  return { offenders, count: new Set(unique(offenders.map(({ spot }) => spot)).flatMap(linesOfSpot)).size }
}
