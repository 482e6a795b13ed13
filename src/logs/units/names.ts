// Every rule by which a unit gets its name: from a file, a job, an artifact, a wrapper's task or a label in a log.
import { countBy } from '../../model/collections.js'
import type { Plan, Unit } from '../../model/plan.js'
import { wordsOf } from '../../model/words.js'
import { labelsOf, parseJobName } from '../jobs/job-names.js'
import type { Job } from '../jobs/jobs.js'
import type { LoggedPlan } from '../plans/attempt.js'

const GENERIC_NAME = /(?:^|\/)(?:plan|tfplan|output|stdout)$/i
/** Terragrunt runs Terraform in a copy of the module, below the unit's own directory. */
const CACHE = /(?<=^|\/)\.terragrunt-cache\/.*\//
export const PLAN_EXTENSION = /(?:\.(?:txt|json|jsonl|ndjson|log|out|stdout|tfplan|plan))+$/i

/** One log or file with its own name. */
export interface NamedLog {
  name: string
  plans: LoggedPlan[]
  url?: string
  /** Stands for what its job may have left unplanned. */
  rest?: Plan
}

/** The name that `unit-pattern` makes of a job name or a path, if it matches. */
export function nameByPattern(text: string, pattern: string | undefined): string | undefined {
  const match = pattern === undefined ? null : new RegExp(pattern).exec(text)
  return (match && (match.length > 1 ? match.slice(1).filter(Boolean).join('/') : match[0])) || undefined
}

/** `prod/api.txt` and `prod/api/plan.json` are both `prod/api`. */
export function nameOfFile(path: string, unitPattern: string | undefined): string {
  const bare = path
    .replace(CACHE, '')
    .replace(PLAN_EXTENSION.test(path) ? PLAN_EXTENSION : /(?<=[^/])\.[a-z]{1,5}$/i, '')
  return nameByPattern(path, unitPattern) ?? (bare.replace(GENERIC_NAME, '') || bare || path)
}

/** Whether a path says nothing of whose plan it is. */
export function isGenericName(path: string): boolean {
  return path.replace(CACHE, '').replace(PLAN_EXTENSION, '').replace(GENERIC_NAME, '') === ''
}

/** Names each job's unit after the job. Where that name is cut, shared or generic, the directory in its log is used. */
export function namesOfJobs(jobs: Job[], unitPattern: string | undefined): string[] {
  const labels = labelsOf(jobs.map(job => job.name))
  const uses = countBy(labels, label => label)
  return jobs.map((job, index) => {
    const label = labels[index] ?? ''
    const { values, isCut } = parseJobName(job.name)
    const [only, ...more] = job.reading?.plans ?? []
    const fromLog = more.length
      ? ''
      : [only?.label.directory, only?.label.workspace].filter(Boolean).join(':')
    const isWeak =
      label === '' || isCut || (uses.get(label) ?? 0) > 1 || (values.length === 0 && jobs.length === 1)
    return nameByPattern(job.name, unitPattern) ?? ((isWeak && fromLog) || label || job.name)
  })
}

/** An artifact's name cannot hold a slash, so the job's name is preferred where the artifact only spells it. */
export function nameOfArtifact(artifact: string, job: string): string {
  return !artifact.includes('/') && spelling(artifact).includes(spelling(job)) ? job : artifact
}

/** A name in a form that survives being made into an artifact's, which cannot hold a slash. */
export function spelling(name: string): string {
  return ` ${wordsOf(name).join(' ')} `
}

/** Leaves out the words that every task's name has, such as `plan` in `dev:plan:`. */
export function namesOfTasks(names: string[]): string[] {
  const words = names.map(name => name.split(' '))
  const shared = new Set(words[0]?.filter(word => words.every(others => others.includes(word))))
  const short = words.map(name => name.filter(word => !shared.has(word)).join('/'))
  return short.includes('') || new Set(short).size < short.length ? words.map(name => name.join('/')) : short
}

/** A log's only plan is named after the log, unless Terragrunt names it. Several are named by their labels, or numbered. */
export function unitsOf(logs: NamedLog[]): Unit[] {
  const innerNames = new Map(logs.map(log => [log, innerNamesOf(log.plans)]))
  const uses = countBy(
    logs.flatMap(log => [...new Set(innerNames.get(log)?.map(inner => inner ?? log.name))]),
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

/** A skipped matrix is one job, with its expression still in its name. */
export function skippedUnits(skipped: Map<Job, Plan>): Unit[] {
  return Array.from(skipped, ([job, plan]) => {
    const bare = job.name.replace(/\s*\(?\$\{\{.*\}\}\)?/, '')
    return { name: parseJobName(bare).values.join('/') || bare || job.name, url: job.url, plan }
  })
}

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

/** Drops the folders that all the paths are in. */
export function withoutCommonFolder(paths: string[][]): string[][] {
  const [first = []] = paths
  let depth = 0
  while (paths.length && paths.every(path => depth < path.length - 1 && path[depth] === first[depth])) depth++
  return paths.map(path => path.slice(depth))
}
