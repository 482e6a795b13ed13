import { countBy, unique } from '../../model/collections.js'
import type { Plan, Unit } from '../../model/plan.js'
import type { Job } from '../jobs/jobs.js'
import type { LoggedPlan } from '../plans/attempt.js'
import { nameOfSkippedJob } from './of-jobs.js'

/** One log or file, and the name that its job or its path gives it. */
export interface NamedLog {
  name: string
  plans: LoggedPlan[]
  url?: string
  /** Stands for what its job may have left unplanned. */
  rest?: Plan
}

/** A log's only plan is named after the log, unless Terragrunt names it. Several are named by their labels, or numbered. */
export function unitsOf(logs: NamedLog[]): Unit[] {
  const innerNames = new Map(logs.map(log => [log, innerNamesOf(log.plans)]))
  const uses = countBy(
    logs.flatMap(log => unique(innerNames.get(log)?.map(inner => inner ?? log.name) ?? [])),
    name => name,
  )
  return logs.flatMap(log => {
    const inner = innerNames.get(log) ?? []
    const collides = inner.some(name => name !== undefined && (uses.get(name) ?? 0) > 1)
    const isNumbered = inner.filter(name => name === undefined).length > 1
    let number = 0
    const units = log.plans.map(({ plan, label }, index): Unit => {
      const labelled = inner[index]
      const name =
        labelled === undefined
          ? `${log.name}${isNumbered ? ` #${++number}` : ''}`
          : collides
            ? `${log.name}/${labelled}`
            : labelled
      const directory = [label.directory, label.unit].filter(Boolean).join('/')
      return { name, plan, url: log.url, directory: directory || undefined }
    })
    return log.rest ? [...units, { name: restOf(log.name), plan: log.rest, url: log.url }] : units
  })
}

export function restOf(name: string): string {
  return `${name} (rest)`
}

export function skippedUnits(skipped: Map<Job, Plan>): Unit[] {
  return Array.from(skipped, ([job, plan]) => ({ name: nameOfSkippedJob(job), url: job.url, plan }))
}

/** The name that each plan's label gives it, from the fields that differ among the log's plans. */
function innerNamesOf(plans: LoggedPlan[]): (string | undefined)[] {
  const varies = (field: 'title' | 'directory' | 'workspace'): boolean =>
    new Set(plans.map(({ label }) => label[field])).size > 1
  const [byTitle, byDirectory, byWorkspace] = [varies('title'), varies('directory'), varies('workspace')]
  const holders = countBy(plans, ({ label }) => label.unit)
  return plans.map(({ label: { unit, title, directory, workspace } }) => {
    const place = (byDirectory && directory) || (byTitle && title) || undefined
    if (unit !== undefined) return place && holders.size < plans.length ? `${place}/${unit}` : unit
    return [place, byWorkspace && workspace].filter(Boolean).join(':') || undefined
  })
}
