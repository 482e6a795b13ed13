import { combined, type NetChange } from '../diff/combined.js'
import { effectsOf, identityOf, operationOf, type Placing, unmatched } from '../diff/effects.js'
import { type Ignored, ignoredIn } from '../diff/ignored.js'
import { isDestructive } from '../model/action.js'
import { append, countBy, remembered, unique } from '../model/collections.js'
import { type Spot, spotOf } from '../model/spot.js'
import type { ReviewedRuns } from '../model/other-run.js'
import { type Change, isReadable, type Plan, type Unit } from '../model/plan.js'
import type { Review, UnitReview } from '../model/review.js'
import type { Settings } from '../model/settings.js'
import { isOpaque, UNKNOWN } from '../model/value.js'

/** Up to this many plans of a unit, every subset is tried (255 at most). Beyond it, only consecutive ones. */
const MOST_MIXED = 8

/** Each unit must plan what some of the reviewed runs add up to, or nothing. */
export function reviewOf(units: Unit[], reviewed: ReviewedRuns, settings: Settings): Review {
  const { source, earlier = [], isQueued } = reviewed
  const planned = new Set(units.map(({ name }) => name))
  const changed = [...earlier, reviewed]
    .flatMap(run => run.units)
    .filter(({ plan }) => plan.status !== 'no-changes')
  return {
    source,
    earlier: earlier.map(run => run.source),
    isQueued,
    outcomes: units.map(reviewerOf(units, reviewed, settings)),
    unplanned: unique(changed.map(({ name }) => name))
      .filter(name => !planned.has(name))
      .map(unit => ({ unit })),
  }
}

/** Whether fetching another reviewed run could make a unit match that does not match yet. */
export function lacksReviews(units: Unit[], reviewed: ReviewedRuns, settings: Settings): boolean {
  const review = reviewerOf(units, reviewed, settings)
  return units.some(unit => {
    const { kind, because } = review(unit)
    return kind === 'different' || because === 'absent'
  })
}

function reviewerOf(units: Unit[], reviewed: ReviewedRuns, settings: Settings): (unit: Unit) => UnitReview {
  const runs = [...(reviewed.earlier ?? []), reviewed]
  const ignored = ignoredIn([...units, ...runs.flatMap(run => run.units)], settings.ignore)
  const plans = runs.map(run => new Map(run.units.map(({ name, plan }) => [name, plan])))
  return unit =>
    outcomeOf(
      unit,
      plans.map(byName => byName.get(unit.name)),
      ignored,
    )
}

/** `reviewed` has the unit's plan in each run, oldest first. */
function outcomeOf({ name: unit, plan }: Unit, reviewed: (Plan | undefined)[], ignored: Ignored): UnitReview {
  // `ignore` never hides that something is lost.
  const changesIn = ({ changes }: Plan): Change[] =>
    changes.filter(change => !ignored.changes.has(change) || isDestructive(change.action))
  const isIdle = (one: Plan): boolean => changesIn(one).length + sideEffectsOf(one).length === 0
  const unreviewed = (because: UnitReview['because']): UnitReview => ({
    unit,
    kind: 'unreviewed',
    because,
    now: changesIn(plan).map(change => spotOf(unit, change)),
    then: [],
  })
  const newest = reviewed.at(-1)
  if (!isReadable(plan)) return unreviewed('unreadable-now')
  if (newest && !isReadable(newest)) return unreviewed('unreadable-then')
  if (isIdle(plan)) return { unit, kind: 'same', now: [], then: [] }
  const readable = reviewed.flatMap(other => (other && isReadable(other) ? other : []))
  if (readable.length === 0) return unreviewed('absent')

  const netIn = (placing: Placing): ((one: Plan) => NetChange[]) =>
    remembered(one => changesIn(one).map(change => netOf(change, ignored, placing)))
  const [exact, named] = [netIn('exact'), netIn('names')]
  const against = (plans: Plan[]): UnitReview => {
    const net = plans.every(({ form }) => form === plan.form) ? exact : named
    return compared({ name: unit, plan }, net(plan), plans.map(net), plans.flatMap(sideEffectsOf))
  }
  const active = readable.filter(other => !isIdle(other))
  // If no selection of reviewed plans matches, the nearest one is shown.
  let nearest = against((active.length ? active : readable).slice(-1))
  for (const plans of selectionsOf(withoutStrays(active, plan, changesIn))) {
    if (nearest.kind === 'same') break
    const outcome = against(plans)
    if (distanceOf(outcome) < distanceOf(nearest)) nearest = outcome
  }
  return nearest
}

function distanceOf({ now, then }: UnitReview): number {
  return now.length + then.length
}

function netOf(change: Change, ignored: Ignored, placing: Placing): NetChange {
  const effects = ignored.changes.has(change) ? [] : effectsOf(change, ignored.nodes, placing)
  return { change, effects: effects.map(effect => ({ ...effect, origins: [{ change, node: effect.node }] })) }
}

/** Drops each reviewed plan that changes a resource which no other plan does: it cannot be a part of `now`. */
function withoutStrays(plans: Plan[], now: Plan, changesIn: (plan: Plan) => Change[]): Plan[] {
  const uses = countBy([now, ...plans].flatMap(changesIn), identityOf)
  return plans.filter(plan => changesIn(plan).every(change => uses.get(identityOf(change)) !== 1))
}

/** The combinations of plans to try, each in the order of the runs. */
function selectionsOf(plans: Plan[]): Plan[][] {
  return plans.length > MOST_MIXED
    ? plans.flatMap((_, start) => plans.slice(start).map((__, cut) => plans.slice(start, plans.length - cut)))
    : plans.reduce<Plan[][]>((found, plan) => [[plan], ...found.map(some => [...some, plan]), ...found], [])
}

/** What the plans do to each resource, one after the other. */
function sumOf(plans: NetChange[][]): Map<string, NetChange[]> {
  const sum = new Map<string, NetChange[]>()
  for (const plan of plans) {
    // Several deposed objects can share an address in one plan, and must not be combined with each other.
    const uses = countBy(plan, ({ change }) => identityOf(change))
    for (const net of plan) {
      const identity = identityOf(net.change)
      const last = uses.get(identity) === 1 ? sum.get(identity)?.pop() : undefined
      for (const part of last ? combined(last, net) : [net]) append(sum, identity, part)
    }
  }
  return sum
}

function compared(
  { name: unit, plan }: Unit,
  current: NetChange[],
  reviewed: NetChange[][],
  approvedSideEffects: string[],
): UnitReview {
  const outcome: UnitReview = { unit, kind: 'same', now: [], then: [] }
  const reviewedSum = sumOf(reviewed)
  const onlyIn = (one: NetChange, other: NetChange): Spot[] =>
    unmatched(one.effects, other.effects).flatMap(({ origins }) =>
      origins.map(({ change, node }) => spotOf(unit, change, node)),
    )
  for (const net of current) {
    const approved = reviewedSum.get(identityOf(net.change))?.shift()
    if (!approved || operationOf(approved.change) !== operationOf(net.change)) {
      outcome.now.push(spotOf(unit, net.change))
      if (approved) outcome.then.push(spotOf(unit, approved.change))
      continue
    }
    outcome.now = outcome.now.concat(onlyIn(net, approved))
    outcome.then = outcome.then.concat(onlyIn(approved, net))
    outcome.hasHidden ||=
      plan.form === 'stream' || net.effects.some(({ after = '' }) => after !== UNKNOWN && isOpaque(after))
  }
  for (const { change } of [...reviewedSum.values()].flat()) outcome.then.push(spotOf(unit, change))
  for (const address of sideEffectsOf(plan).filter(sideEffect => !approvedSideEffects.includes(sideEffect)))
    outcome.now.push({ unit, address, action: 'no-op' })
  return distanceOf(outcome) ? { ...outcome, kind: 'different' } : outcome
}

/** What a plan does besides changing resources. An output that is set counts only if no resource changes. */
function sideEffectsOf({ changes, outputs, invocations }: Plan): string[] {
  const withAction = outputs.filter(({ action }) => action === 'delete' || changes.length === 0)
  return unique([
    ...withAction.map(({ name }) => `output.${name}`),
    ...(invocations ? [`${invocations} invoked actions`] : []),
  ])
}
