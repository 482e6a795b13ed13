import { countChanges } from '../../model/action.js'
import { groupBy } from '../../model/collections.js'
import { isReadable, type Plan } from '../../model/plan.js'
import { ApplyProgress } from '../../parse/apply.js'
import type { Attempt } from './attempt.js'
import { sameLabel, withoutRepeats } from './repeats.js'

type Placed = Pick<Attempt, 'plan' | 'label' | 'savedApply'>

/** Why Terraform refuses a saved plan. */
const REFUSED = /^Saved plan (?:is stale|does not match)/

/** One attempt for each unit, with the apply of a saved plan joined to the plan that the log printed for it. */
export function withAppliesPlaced(attempts: Attempt[], distinct: ReadonlySet<Attempt>): Attempt[] {
  const refusals = attempts.filter(isRefusal)
  for (const attempt of refusals) {
    const progress = (attempt.savedApply = new ApplyProgress())
    progress.errors.push(...attempt.plan.errors)
  }
  const applies = attempts.filter(({ savedApply }) => savedApply)
  if (applies.length === 0) return withoutRepeats(attempts, distinct)
  const plans = withoutRepeats(
    attempts.filter(({ savedApply }) => !savedApply),
    distinct,
  )
  const order = new Map(attempts.map((attempt, index) => [attempt, index]))
  const byUnit = groupBy(plans, ({ label }) => label.unit)
  const alone = applies.filter(apply => {
    const earlier = (byUnit.get(apply.label.unit) ?? []).filter(
      plan => (order.get(plan) ?? 0) < (order.get(apply) ?? 0),
    )
    return !joinToPlan(apply, earlier) && !isEcho(apply, attempts)
  })
  for (const attempt of alone) {
    if (!REFUSED.test(attempt.plan.errors[0]?.title ?? '') || attempt.plan.apply) continue
    attempt.plan = { ...attempt.plan, apply: attempt.savedApply?.outcome(attempt.plan) }
    attempt.errorOnly = false
  }
  const kept = new Set([...plans.filter(attempt => !isErrorOfOtherCommand(attempt)), ...alone])
  return attempts.filter(attempt => kept.has(attempt))
}

/** Adds an apply to the first plan that it fits. Returns false if it fits none. */
export function joinToPlan({ savedApply, label }: Placed, plans: Placed[]): boolean {
  if (!savedApply) return false
  const { addresses } = savedApply
  const open = plans.filter(
    other =>
      isReadable(other.plan) &&
      other.plan.apply?.status !== 'complete' &&
      !other.plan.apply?.unsavedState &&
      // With only one plan, its log group and the apply's may have different titles.
      sameLabel(plans.length === 1 ? { ...label, title: undefined } : label, other.label),
  )
  const fits = ({ plan }: Placed): boolean => {
    const planned = new Set(plan.changes.map(({ address }) => address))
    if (addresses.length) return addresses.every(address => planned.has(address))
    return !savedApply.totals || hasTotals(plan, savedApply)
  }
  // A second apply counts as a retry only if its unit is named. Otherwise it may be another unit's.
  const host =
    open.find(other => !other.plan.apply && fits(other)) ??
    (label.unit === undefined ? undefined : open.find(fits))
  if (host) host.plan = { ...host.plan, apply: savedApply.outcome(host.plan) }
  return host !== undefined
}

function hasTotals({ changes }: Plan, { totals = {} }: ApplyProgress): boolean {
  const { add, change, replace, destroy } = countChanges(changes)
  const { added = 0, changed = 0, destroyed = 0 } = totals
  return added === add + replace && changed === change && destroyed === destroy + replace
}

/** An apply that failed before it printed a step. */
function isRefusal({ errorOnly, plan, step }: Attempt): boolean {
  if (!errorOnly) return false
  return REFUSED.test(plan.errors[0]?.title ?? '') || (step.runsApply === true && !step.runsPlan)
}

/** What a later step's `grep` leaves of an apply. */
function isEcho({ savedApply, plan }: Attempt, attempts: Attempt[]): boolean {
  if (!savedApply?.totals || savedApply.addresses.length) return false
  const told = JSON.stringify(plan.apply)
  return (
    !isReadable(plan) &&
    attempts.some(other => isReadable(other.plan) && JSON.stringify(other.plan.apply) === told)
  )
}

function isErrorOfOtherCommand({ errorOnly, isSeparateUnit, step, label }: Attempt): boolean {
  return (
    Boolean(errorOnly) &&
    !isSeparateUnit &&
    step.runsPlan === false &&
    !step.loops &&
    label.unit === undefined
  )
}
