import { UserError } from '../../model/errors.js'
import type { Plan } from '../../model/plan.js'
import { accountOf, MUST_REACH_LOG } from '../jobs/account.js'
import { withAppliersJoined } from '../jobs/appliers.js'
import { hasFailed, isGreen, type Job, jobsInWords, printsPlan } from '../jobs/jobs.js'
import { repeatersOf } from '../jobs/repeaters.js'
import { namesOfJobs } from '../names/of-jobs.js'
import { type NamedLog, skippedUnits, unitsOf } from '../names/units.js'
import type { LoggedPlan } from '../plans/attempt.js'
import type { FoundUnits } from './found.js'

export interface JobOptions {
  unitPattern?: string
  /** Whether a job passes the `jobs` input, if it is set. */
  isChosen?: (name: string) => boolean
}

/** Finds and names the units of a workflow run. `jobs` are all but the one that is reporting. */
export function unitsFromJobs(jobs: Job[], { unitPattern, isChosen }: JobOptions = {}): FoundUnits {
  const chosen = withAppliersJoined(jobs.filter(job => isChosen?.(job.name) ?? true))
  const repeaters = repeatersOf(chosen.filter(printsPlan))
  const originals = chosen.filter(job => !repeaters.has(job))
  const held = new Map(originals.filter(printsPlan).map(job => [job, plansOf(job).map(({ plan }) => plan)]))
  const account = accountOf({
    source: 'logs',
    all: jobs,
    jobs: originals,
    held,
    areChosen: isChosen !== undefined,
  })
  const { gaps, notices, failure } = account
  const planJobs = originals.filter(job => held.has(job) || gaps.has(job))
  const isSilent = (job: Job): boolean =>
    isGreen(job) && job.reading?.plans.length === 0 && !job.reading.refusal
  if (planJobs.every(isSilent) && !account.hasNothingToPlan && !failure)
    throw new UserError(noPlanIn(chosen, isChosen !== undefined))

  const names = namesOfJobs(planJobs, unitPattern)
  const logs = planJobs.map((job, index): NamedLog => {
    const [plans, gap] = [plansOf(job), gaps.get(job)]
    const log = { name: names[index] ?? job.name, url: job.url }
    // Without a plan, an error in the log says more than the account can.
    return held.has(job)
      ? { ...log, plans, rest: gap }
      : { ...log, plans: plans.length ? plans : unlabelled(gap) }
  })
  return { units: [...unitsOf(logs), ...skippedUnits(account.skipped)], notices, failure }
}

function plansOf(job: Job): LoggedPlan[] {
  const plans = job.reading?.plans ?? []
  // A retry that worked would have left the job green, so in a failed job the earlier failure stands.
  return hasFailed(job) ? [...plans.flatMap(({ presumedTry }) => unlabelled(presumedTry)), ...plans] : plans
}

function unlabelled(plan: Plan | undefined): LoggedPlan[] {
  return plan ? [{ plan, label: {} }] : []
}

function noPlanIn(chosen: Job[], isFiltered: boolean): string {
  if (chosen.every(job => job.conclusion === 'skipped')) {
    return isFiltered
      ? 'No job matches `jobs`. Its globs are matched against whole job names, such as `plan (*)`.'
      : 'Found no plan: the run has no other job. Run planstack in a job of its own that `needs` the plan jobs, or use `plan-files`.'
  }
  const running = chosen.filter(job => job.status !== 'completed')
  const hint = running.length
    ? ` ${jobsInWords(running)} had not finished: add the plan jobs to \`needs\`.`
    : ''
  return `Found no plan in the logs of ${jobsInWords(chosen.filter(job => job.conclusion !== 'skipped'))}. ${MUST_REACH_LOG}${hint}`
}
