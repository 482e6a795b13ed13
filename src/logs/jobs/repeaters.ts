import { append, groupBy } from '../../model/collections.js'
import { isReadable } from '../../model/plan.js'
import { fingerprintOf } from '../plans/fingerprint.js'
import { baseOf } from './job-names.js'
import type { Job } from './jobs.js'
import { Planners } from './planners.js'

/** Later jobs that only print again what several others planned. */
export function repeatersOf(jobs: Job[]): Set<Job> {
  const sizes = groupBy(jobs, baseOf)
  const suspects = jobs.filter(
    job => (job.reading?.printed ?? 0) > 1 && !job.reading?.ranPlan && sizes.get(baseOf(job))?.length === 1,
  )
  if (suspects.length === 0) return new Set()
  const printsOf = (job: Job): string[] =>
    job.reading?.plans.filter(({ plan }) => isReadable(plan)).map(({ plan }) => fingerprintOf(plan)) ?? []
  const printers = new Map<string, Job[]>()
  for (const job of jobs) for (const print of new Set(printsOf(job))) append(printers, print, job)
  return new Set(
    suspects.filter(job => {
      const isSource = (other: Job): boolean => {
        const [started, theirs, planner] = [job.startedAt ?? '', other.startedAt ?? '', new Planners([other])]
        // Jobs whose plans are all equal must not pass for repeats of each other.
        const isEarlier = suspects.includes(other) ? theirs < started : theirs <= started
        return (
          isEarlier &&
          !planner.hasLeg(job) &&
          !job.reading?.steps?.some(step => planner.planWith(step.command))
        )
      }
      const sources = printsOf(job).map(print => printers.get(print)?.filter(isSource) ?? [])
      return sources.every(found => found.length > 0) && new Set(sources.flat()).size > 1
    }),
  )
}
