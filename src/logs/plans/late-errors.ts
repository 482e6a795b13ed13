import { countBy } from '../../model/collections.js'
import type { Attempt } from './attempt.js'

/** What can still go wrong once Terraform has printed a plan. */
const ERROR_AFTER_PLAN =
  /plan file|sav(?:e|ing) (?:the )?plan|releasing the state lock|cannot be destroyed|condition failed|polic(?:y|ies)|sensitive|asking for approval/i

/**
 * An error right after a `Plan:` line is that plan's, unless the step plans several units and does not
 * announce them. Then it is the next unit's, which failed before it printed anything else.
 */
export function withLateErrorsPlaced(attempts: Attempt[]): Attempt[] {
  const plansIn = countBy(
    attempts.filter(({ errorOnly, plan }) => !errorOnly && plan.form === 'text'),
    attempt => attempt.step,
  )
  const holders = countBy(attempts, ({ errorOnly, label }) => (errorOnly ? undefined : label.title))
  return attempts.filter((attempt, index) => {
    const before = attempts[index - 1]
    if (!attempt.followsPlan || !before) return true
    const { step, label, plan } = attempt
    const hasSeveral = step.loops === true || (!step.plansOnce && (plansIn.get(step) ?? 0) > 1)
    const isNamed =
      (label.unit ?? label.workspace) !== undefined ||
      (label.title !== undefined && (holders.get(label.title) ?? 0) < Math.max(plansIn.get(step) ?? 0, 2))
    if (hasSeveral && !isNamed && !plan.errors.some(({ title }) => ERROR_AFTER_PLAN.test(title)))
      return (attempt.isSeparateUnit = true)
    before.plan = { ...before.plan, status: 'failed', errors: plan.errors, problem: plan.problem }
    return false
  })
}
