import { linesAt } from '../diff/subjects.js'
import { compareText, groupBy, sortedUnique } from '../model/collections.js'
import type { Diagnosis } from '../model/diagnosis.js'
import type { Mismatch, RawFinding } from '../model/finding.js'
import { forcesReplacement, type Plan } from '../model/plan.js'
import type { Diagnoses } from './diagnoses/diagnose.js'
import type { Requests } from './requests/requests.js'

/** One cause, one finding: a unit's mismatches in one resource go together, and so do units that differ alike. */
export function findingsOf(
  { diagnosed, unexplained }: Diagnoses,
  plans: Map<string, Plan>,
  requests: Requests,
): RawFinding[] {
  const causes: { mismatches: Mismatch[]; diagnosis?: Diagnosis }[] = [
    ...diagnosed.map(cause => ({ ...cause, mismatches: withoutConsequences(cause.mismatches) })),
    ...[...groupBy(unexplained, ({ spot }) => spot.unit).values()].flatMap(all =>
      byCause(withoutConsequences(all)).map(mismatches => ({ mismatches })),
    ),
  ]
  const ofUnits = causes.map(({ mismatches, diagnosis }) => ({
    mismatches: mismatches.sort((a, b) => rankOf(a) - rankOf(b)),
    isIdle: plans.get(mismatches[0]?.spot.unit ?? '')?.changes.length === 0,
    diagnosis,
    source: mismatches.map(({ spot }) => requests.sourceOf(spot)).find(Boolean),
  }))
  // Findings are not merged across units if they point at one unit's source line or have a diagnosis with details.
  const alike = groupBy(ofUnits, cause =>
    cause.source || (cause.diagnosis && !['left-out', 'not-edited'].includes(cause.diagnosis.kind))
      ? cause
      : JSON.stringify([cause.isIdle, cause.diagnosis, cause.mismatches.map(contentOf)]),
  )
  return Array.from(alike.values(), (same): RawFinding => ({
    ...same[0],
    mismatches: same.map(cause => cause.mismatches),
  })).sort((a, b) => {
    const [first, second] = [a, b].map(finding => finding.mismatches[0]?.[0]) as [Mismatch, Mismatch]
    return (
      rankOf(first) - rankOf(second) ||
      a.mismatches.length - b.mismatches.length ||
      compareText(first.spot.unit, second.spot.unit) ||
      compareText(first.spot.address, second.spot.address)
    )
  })
}

/** Leaves out what only follows from another mismatch of the unit, or says it again. */
function withoutConsequences(mismatches: Mismatch[]): Mismatch[] {
  const instead = mismatches.filter(({ kind }) => kind === 'other-operation')
  const otherChanges = new Set(instead.map(({ spot }) => spot.change))
  const otherGroups = new Set(instead.map(({ group }) => group))
  const lost = new Set(mismatches.filter(mismatch => rankOf(mismatch) <= 1).map(({ spot }) => spot.change))
  const kept = mismatches.filter(({ kind, spot, group }) => {
    if (kind === 'extra-operation') return !otherChanges.has(spot.change)
    if (kind === 'lacking-operation') return !otherGroups.has(group)
    if (!spot.change || !lost.has(spot.change)) return true
    const { change } = spot
    return kind !== 'lacking-edit' && !linesAt(spot).some(({ path }) => forcesReplacement(change, path))
  })
  const byPlace = groupBy(
    kept,
    ({ kind, spot, peers }) =>
      spot.node ??
      (kind === 'lacking-edit' ? undefined : spot.change) ??
      peers.example?.node ??
      peers.example?.change,
  )
  return [...byPlace.values()].flatMap(same => (same[0].kind === 'lacking-edit' ? same : same.slice(0, 1)))
}

/**
 * Groups one unit's mismatches by likely cause: all lacking operations, all extra creates, all extra destroys,
 * and otherwise by resource. Resources with the same edits then go together.
 */
function byCause(mismatches: Mismatch[]): Mismatch[][] {
  const causeOf = ({ kind, group, spot }: Mismatch): string =>
    kind === 'lacking-operation'
      ? kind
      : kind === 'extra-operation' && (spot.action === 'create' || spot.action === 'delete')
        ? spot.action
        : group
  const byResource = [...groupBy(mismatches, causeOf).values()]
  const editsOf = (inResource: Mismatch[]): string | Mismatch[] =>
    inResource.every(({ spot }) => spot.node)
      ? sortedUnique(
          inResource
            .flatMap(({ spot }) => linesAt(spot))
            .map(({ path, after }) => `${path.replace(/^[^.]*\./, '')} ${after ?? ''}`),
        ).join('\n')
      : inResource
  return Array.from(groupBy(byResource, editsOf).values(), same => same.flat())
}

/** What must be equal for two units' mismatches to share a finding. */
function contentOf({ kind, group, spot, peers }: Mismatch): unknown {
  const linesIn = (place: typeof spot | undefined): unknown =>
    place && linesAt(place).map(({ path, label, before, after }) => [path, label, before, after])
  const { action, forcedBy, reason, movedFrom, importing } = spot.change ?? {}
  const key = spot.address.slice(spot.address.indexOf('['))
  return [
    kind,
    group,
    key.startsWith('[') && key,
    action,
    forcedBy,
    reason,
    movedFrom !== undefined,
    importing,
    peers.count,
    peers.cohort,
    linesIn(spot),
    linesIn(peers.example),
  ]
}

/** The worst first: destroys, replacements, other operations, edits, and last what is lacking. */
function rankOf(mismatch: Mismatch): number {
  if (mismatch.kind === 'extra-operation' || mismatch.kind === 'other-operation')
    return mismatch.operation === 'delete' ? 0 : mismatch.operation === 'replace' ? 1 : 2
  return mismatch.kind === 'replacement-order' ? 2 : mismatch.kind.startsWith('lacking') ? 4 : 3
}
