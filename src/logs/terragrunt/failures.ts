import { counted } from '../../model/phrase.js'
import { emptyPlan, isSound } from '../../model/plan.js'
import type { LoggedPlan } from '../plans/attempt.js'
import type { Queue } from './queue.js'

/** Checks the plans against the failures that Terragrunt itself reports, so that none of those is lost. */
export function withFailures(plans: LoggedPlan[], queue: Queue): LoggedPlan[] {
  const unaccounted = (all: LoggedPlan[]): number =>
    queue.countedAsFailed - all.filter(({ plan }) => !isSound(plan)).length
  const failing = (all: LoggedPlan[], units: Set<string>, problem: string): LoggedPlan[] =>
    all.map(logged =>
      isSound(logged.plan) && units.has(logged.label.unit ?? '')
        ? { ...logged, plan: { ...logged.plan, status: 'failed', problem } }
        : logged,
    )
  const hooked = failing(
    plans,
    queue.hookFailed,
    'One of its Terragrunt hooks failed. Its log has the error.',
  )
  // An error alone does not count, since some versions log `-detailed-exitcode`'s 2 as one.
  const named =
    unaccounted(hooked) > 0
      ? failing(hooked, queue.failed, 'Terragrunt counts it as failed. Its log has the error.')
      : hooked
  const rest = unaccounted(named)
  if (rest <= 0 || plans.length === 0) return named
  const problem = `Terragrunt counts ${counted(rest, 'more unit')} as failed than the plans show, and the log does not say which.`
  return [...named, { plan: { ...emptyPlan('failed', problem), form: 'text' }, label: {} }]
}
