import { type Effect, effectsOf, identityOf, operationOf, unmatched } from '../diff/effects.js'
import { type Ignored, ignoredIn } from '../diff/ignored.js'
import { isDestructive } from '../model/action.js'
import { groupBy, unique } from '../model/collections.js'
import { type Spot, spotOf } from '../model/spot.js'
import type { OtherRun } from '../model/other-run.js'
import { type Change, isReadable, type Plan, type Unit } from '../model/plan.js'
import type { Review, UnitReview } from '../model/review.js'
import type { Settings } from '../model/settings.js'
import { isOpaque, UNKNOWN } from '../model/value.js'

/** Each unit must plan what it planned in the reviewed run, or nothing. */
export function reviewOf(units: Unit[], { source, units: reviewed }: OtherRun, settings: Settings): Review {
  const ignored = ignoredIn([...units, ...reviewed], settings.ignore)
  const plans = new Map(reviewed.map(({ name, plan }) => [name, plan]))
  const planned = new Set(units.map(({ name }) => name))
  return {
    source,
    outcomes: units.map(unit => outcomeOf(unit, plans.get(unit.name), ignored)),
    unplanned: reviewed
      .filter(({ name, plan }) => !planned.has(name) && plan.status !== 'no-changes')
      .map(({ name }) => ({ unit: name })),
  }
}

function outcomeOf({ name: unit, plan }: Unit, reviewed: Plan | undefined, ignored: Ignored): UnitReview {
  // `ignore` never hides that something is lost.
  const changesIn = ({ changes }: Plan): Change[] =>
    changes.filter(change => !ignored.changes.has(change) || isDestructive(change.action))
  const unreviewed = (because: UnitReview['because']): UnitReview => ({
    unit,
    kind: 'unreviewed',
    because,
    now: changesIn(plan).map(change => spotOf(unit, change)),
    then: [],
  })
  if (!isReadable(plan)) return unreviewed('unreadable-now')
  if (reviewed && !isReadable(reviewed)) return unreviewed('unreadable-then')
  const outcome: UnitReview = { unit, kind: 'same', now: [], then: [] }
  if (changesIn(plan).length + sideEffectsOf(plan).length === 0) return outcome
  if (!reviewed) return unreviewed('absent')

  const effectsIn = (change: Change): Effect[] =>
    ignored.changes.has(change)
      ? []
      : effectsOf(change, ignored.nodes, plan.form === reviewed.form ? 'exact' : 'names')
  const theirs = groupBy(changesIn(reviewed), identityOf)
  const spotsAt = (change: Change, effects: Effect[]): Spot[] =>
    effects.map(({ node }) => spotOf(unit, change, node))
  for (const change of changesIn(plan)) {
    const approved = theirs.get(identityOf(change))?.shift()
    if (!approved || operationOf(approved) !== operationOf(change)) {
      outcome.now.push(spotOf(unit, change))
      if (approved) outcome.then.push(spotOf(unit, approved))
      continue
    }
    const [now, then] = [effectsIn(change), effectsIn(approved)]
    outcome.now = outcome.now.concat(spotsAt(change, unmatched(now, then)))
    outcome.then = outcome.then.concat(spotsAt(approved, unmatched(then, now)))
    outcome.hasHidden ||=
      plan.form === 'stream' || now.some(({ after = '' }) => after !== UNKNOWN && isOpaque(after))
  }
  for (const change of [...theirs.values()].flat()) outcome.then.push(spotOf(unit, change))
  const approvedEffects = new Set(sideEffectsOf(reviewed))
  for (const address of sideEffectsOf(plan).filter(sideEffect => !approvedEffects.has(sideEffect)))
    outcome.now.push({ unit, address, action: 'no-op' })
  return outcome.now.length + outcome.then.length ? { ...outcome, kind: 'different' } : outcome
}

/** What a plan does besides its resources. An output's new value follows from those, if there are any. */
function sideEffectsOf({ changes, outputs, invocations }: Plan): string[] {
  const withAction = outputs.filter(({ action }) => action === 'delete' || changes.length === 0)
  return unique([
    ...withAction.map(({ name }) => `output.${name}`),
    ...(invocations ? [`${invocations} invoked actions`] : []),
  ])
}
