import { linesAt } from '../../diff/subjects.js'
import { countBy, isMost, remembered, unique } from '../../model/collections.js'
import { forcesReplacement } from '../../model/plan.js'
import type { Assignment, Source } from '../../model/request.js'
import type { Spot } from '../../model/spot.js'
import { UNKNOWN } from '../../model/value.js'
import { linesOf } from '../../diff/lines.js'
import { type Candidate, editOf } from '../candidates/candidate.js'
import { type ComparedUnit, type EditFact, spotAt, unitsOf } from '../facts/fact.js'
import { versionStep } from '../patterns/direction.js'
import { mostExceptions } from '../patterns/question.js'
import { askedIn } from './matching.js'

/** Matches the units' edits with the lines that the pull request writes in their own files. */
export class Requests {
  private readonly byName: Map<string, ComparedUnit>
  private readonly askedOf = remembered((unit: ComparedUnit) =>
    askedIn(
      unit.resources.map(({ change }) => change),
      unit.request?.assignments ?? [],
    ),
  )

  constructor(units: ComparedUnit[]) {
    this.byName = new Map(
      units.filter(unit => unit.request?.assignments.length).map(unit => [unit.name, unit]),
    )
  }

  /** The assignment that asks for each line at a spot. For a whole replacement, only the lines that force it count. */
  private assignmentsAt(spot: Spot): (Assignment | undefined)[] {
    const { change, node } = spot
    const unit = this.byName.get(spot.unit)
    if (!unit || !change || spot.lacks) return []
    const asked = this.askedOf(unit)
    if (change.action === 'create') return node ? [] : [asked.get(change)]
    const lines = node
      ? linesAt(spot)
      : linesOf(change.diff).filter(({ path }) => forcesReplacement(change, path))
    return lines
      .filter(({ after }) => after !== UNKNOWN)
      .map(({ nodes: [first] }) => first && asked.get(first))
  }

  /** The pull request's line that asks for all or part of what a unit does at a spot. */
  sourceOf(spot: Spot): Source | undefined {
    return this.assignmentsAt(spot).find(Boolean)?.source
  }

  sourceOfCandidate(candidate: Candidate): Source | undefined {
    const subject = candidate.kind === 'extra-operation' ? candidate : editOf(candidate)
    return subject && this.sourceOf(spotAt(subject))
  }

  private asksForAll(spot: Spot): boolean {
    const assignments = this.assignmentsAt(spot)
    return assignments.length > 0 && assignments.every(Boolean)
  }

  /**
   * Whether the unit's own files ask for the candidate. An odd value in an edit of many units' files may be a typo,
   * so it counts only if it raises a version from an unusual start.
   */
  isAskedFor(candidate: Candidate): boolean {
    if (candidate.kind === 'extra-operation')
      return candidate.operation === 'create' && this.asksForAll(spotAt(candidate))
    const edit = editOf(candidate)
    if (!edit || !this.asksForAll(spotAt(edit))) return false
    if (candidate.kind !== 'value') return true
    const peers = candidate.peers()
    if (!isMost(peers, peer => this.sourceOf(spotAt(peer)) !== undefined)) return true
    const { before = '', after = '' } = edit.branch
    return (
      versionStep(before, after) > 0 && !isMost(peers, ({ branch }: EditFact) => branch.before === before)
    )
  }
}

/** Whether a unit lacks an edit that is meant only for others. False if it was missed in an edit of nearly all units. */
export function isNotAskedOf(candidate: Candidate): boolean {
  const { request } = candidate.fact.unit
  if (!candidate.kind.startsWith('lacking') || !request || request.isReached) return false
  const peers = [...unitsOf(candidate.peers())]
  const written = peers.map(peer => peer.request?.assignments ?? [])
  if (request.isEdited) {
    const keys = new Set(request.assignments.map(({ key }) => key))
    if (
      keys.size === 0 ||
      isMost(written, theirs => theirs.length === 0 || theirs.some(({ key }) => keys.has(key)))
    )
      return false
  }
  const { scope } = candidate
  const reached = new Set(peers.map(({ environment }) => environment?.rank))
  const isEverywhere =
    scope.units.every(({ environment }) => reached.has(environment?.rank)) &&
    scope.units.length - peers.length <= mostExceptions(scope.units.length, scope)
  return !isEverywhere || !isOneEdit(written)
}

/** Whether most units' files get the same assignment, unlike a release that gives each service its own version. */
function isOneEdit(written: Assignment[][]): boolean {
  const textsOf = (assignments: Assignment[]): string[] =>
    unique(assignments.map(({ key, value = '' }) => `${key}\n${value}`))
  const counts = countBy(written.flatMap(textsOf), text => text)
  return isMost(
    written,
    theirs => theirs.length === 0 || textsOf(theirs).some(text => (counts.get(text) ?? 0) > 1),
  )
}
