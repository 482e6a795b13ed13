import { groupBy, unique } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch, SharedFault } from '../../model/finding.js'
import type { Change, Plan } from '../../model/plan.js'
import { parseAddress } from '../../model/address.js'
import type { ComparedUnit } from '../facts/fact.js'
import type { Overlay } from '../peers/overlays.js'
import { emptyState, missingImport } from './creates.js'
import { downgrade } from './downgrade.js'
import { indexShift } from './index-shift.js'
import { leftOut } from './left-out.js'
import { missingMove } from './missing-move.js'
import { notEdited } from './not-edited.js'
import { otherUnit } from './other-unit.js'
import { revertsDrift } from './reverts-drift.js'
import type { Diagnosed, Diagnoser } from './suspect.js'

export interface Diagnoses {
  diagnosed: Diagnosed[]
  /** The mismatches whose cause the plans do not show. */
  unexplained: Mismatch[]
  /** What looks wrong in most units alike. It makes none of them odd. */
  shared: SharedFault[]
}

/** The changes that have a diagnosis which needs no peers. They set no norm for the other units. */
export function faultyChanges(
  units: ComparedUnit[],
  plans: Map<string, Plan>,
  ignored: Set<Diff>,
): Set<Change> {
  const found = [indexShift, missingMove(units), downgrade(ignored)].flatMap(diagnoser =>
    units.flatMap(unit => diagnoser({ unit, plan: plans.get(unit.name) as Plan, mismatches: [] }) ?? []),
  )
  const spots = found.flatMap(({ diagnosis, mismatches }) => [
    ...mismatches.map(({ spot }) => spot),
    ...(diagnosis.kind === 'missing-move' ? diagnosis.pairs.map(({ next }) => next) : []),
  ])
  return new Set(spots.flatMap(({ change }) => change ?? []))
}

/** Whether some mismatches of one unit have a cause that shows in the plans. */
export function diagnosisTest(
  units: ComparedUnit[],
  plans: Map<string, Plan>,
): (unit: ComparedUnit, mismatches: Mismatch[]) => boolean {
  const diagnosers = [otherUnit(units), revertsDrift, missingImport(units)]
  return (unit, mismatches) =>
    diagnosers.some(diagnoser => diagnoser({ unit, plan: plans.get(unit.name) as Plan, mismatches }))
}

/** Names the causes. Each diagnosis in turn claims the mismatches that it explains. */
export function diagnose(
  units: ComparedUnit[],
  plans: Map<string, Plan>,
  mismatches: Mismatch[],
  { overlays, ignored, copies }: { overlays: Overlay[]; ignored: Set<Diff>; copies: Map<string, Mismatch[]> },
): Diagnoses {
  const diagnosers: Diagnoser[] = [
    emptyState(units),
    indexShift,
    missingMove(units),
    otherUnit(units),
    downgrade(ignored),
    notEdited(copies),
    revertsDrift,
    missingImport(units),
    leftOut(units, overlays),
  ]
  const open: Map<string, Mismatch[]> = groupBy(mismatches, ({ spot }) => spot.unit)
  const result: Diagnoses = { diagnosed: [], unexplained: [], shared: [] }
  for (const diagnoser of diagnosers) {
    const found = units.flatMap(
      unit =>
        diagnoser({ unit, plan: plans.get(unit.name) as Plan, mismatches: open.get(unit.name) ?? [] }) ?? [],
    )
    for (const [type, alike] of groupBy(found, typeOf)) {
      const peers = units.filter(({ resources }) => resources.some(resource => resource.type === type))
      if (
        alike.length > 1 &&
        alike.length * 2 > peers.length &&
        alike.some(needsNoPeers) &&
        !alike.some(isDoneRightElsewhere)
      ) {
        const [{ diagnosis }] = alike
        result.shared.push({ units: unique(alike.map(unitOf)), type, diagnosis })
        continue
      }
      for (const diagnosed of alike) {
        const [claimed, unit] = [new Set(diagnosed.mismatches), unitOf(diagnosed)]
        const rest = open.get(unit)?.filter(mismatch => !claimed.has(mismatch)) ?? []
        const consequences = new Set(rest.filter(followsFrom(diagnosed.mismatches)))
        open.set(
          unit,
          rest.filter(mismatch => !consequences.has(mismatch)),
        )
        result.diagnosed.push({ ...diagnosed, mismatches: [...diagnosed.mismatches, ...consequences] })
      }
    }
  }
  return { ...result, unexplained: [...open.values()].flat() }
}

/** Matches the side effects of creating or destroying an object: a lacking update, deferred reads, unknown values. */
function followsFrom(causes: Mismatch[]): (mismatch: Mismatch) => boolean {
  const renewed = causes.filter(({ spot: { action } }) => action !== 'update' && action !== 'absent')
  const groups = new Set(renewed.map(({ group }) => group))
  return ({ kind, group, spot: { action, node } }) =>
    groups.size > 0 &&
    (action === 'read' || node?.kind === 'unknown' || (kind === 'lacking-operation' && groups.has(group)))
}

function isDoneRightElsewhere({ diagnosis }: Diagnosed): boolean {
  return diagnosis.kind === 'missing-move' && diagnosis.movers > 0
}

function needsNoPeers({ mismatches }: Diagnosed): boolean {
  return mismatches.every(({ peers }) => peers.count === 0)
}

function unitOf({ mismatches }: Diagnosed): string {
  return mismatches[0]?.spot.unit ?? ''
}

function typeOf({ mismatches }: Diagnosed): string {
  return parseAddress(mismatches[0]?.spot.address ?? '').type
}
