import { groupBy } from '../../model/collections.js'
import { joinToPlan } from '../plans/applies.js'
import { parseJobName } from './job-names.js'
import type { Job } from './jobs.js'

/** Drops each job that only applies what another job planned, and adds its applies to that job's plans. */
export function withAppliersJoined(jobs: Job[]): Job[] {
  const onlyApplies = ({ reading }: Job): boolean =>
    Boolean(reading?.plans.length && reading.plans.every(({ savedApply }) => savedApply))
  if (!jobs.some(onlyApplies)) return jobs
  const planners = groupBy(
    jobs.filter(job => job.reading?.plans.length && !onlyApplies(job)),
    subjectOf,
  )
  const joined = new Map<Job, Job | undefined>()
  for (const job of jobs.filter(onlyApplies)) {
    const [planner, another] = planners.get(subjectOf(job)) ?? []
    if (!planner?.reading || another || joined.has(planner)) continue
    const plans = planner.reading.plans.map(plan => ({ ...plan }))
    if (!job.reading?.plans.every(apply => joinToPlan(apply, plans))) continue
    // Whoever follows the link wants the apply's errors.
    joined.set(planner, { ...planner, url: job.url, reading: { ...planner.reading, plans } })
    joined.set(job, undefined)
  }
  return jobs.flatMap(job => (joined.has(job) ? (joined.get(job) ?? []) : job))
}

/** What `plan (dev)` and `apply (dev)` share, or `plan-dev` and `deploy-dev`. */
function subjectOf({ name }: Job): string {
  const { values } = parseJobName(name)
  if (values.length) return values.join('\n')
  return name
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(word => !/^(?:plan|apply|deploy|terraform|tofu|tf|)$/.test(word))
    .join('\n')
}
