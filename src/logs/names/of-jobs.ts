import { countBy, groupBy } from '../../model/collections.js'
import { wordsOf } from '../../model/words.js'
import { distinctWords, type JobName, parseJobName } from '../jobs/job-names.js'
import type { Job } from '../jobs/jobs.js'
import { nameByPattern } from './unit-pattern.js'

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

/** A skipped matrix is one job, with its expression still in its name. */
export function nameOfSkippedJob({ name }: Job): string {
  const bare = name.replace(/\s*\(?\$\{\{.*\}\}\)?/, '')
  return parseJobName(bare).values.join('/') || bare || name
}

/** An artifact's name cannot hold a slash, so the job's name is preferred where the artifact only spells it. */
export function nameOfArtifact(artifact: string, job: string): string {
  return !artifact.includes('/') && spelling(artifact).includes(spelling(job)) ? job : artifact
}

/** A name in a form that survives being made into an artifact's, which cannot hold a slash. */
export function spelling(name: string): string {
  return ` ${wordsOf(name).join(' ')} `
}

/** A short name for each plan job, from what tells it from the others. Empty where nothing does. */
function labelsOf(names: string[]): string[] {
  const parsed = names.map(parseJobName)
  const labels = new Map<JobName, string>()
  for (const legs of groupBy(
    parsed.filter(({ values }) => values.length),
    ({ base }) => base,
  ).values()) {
    const axes = axesToKeep(legs.map(({ values }) => values))
    for (const leg of legs)
      labels.set(
        leg,
        leg.values
          .filter((_, axis) => axes(axis))
          .map(tidy)
          .join('/'),
      )
  }
  const tellingWords = (job: JobName, among: JobName[]): string => {
    const isShared = (word: string): boolean =>
      among.length > 1 && among.every(({ base }) => base.includes(word)) && !word.includes('/')
    const words = distinctWords(job.base)
    const telling = words.filter(word => !isShared(word))
    return (telling.length || job.values.length ? telling : words).map(tidy).join('/')
  }
  const custom = parsed.filter(({ values }) => values.length === 0)
  for (const job of custom) labels.set(job, tellingWords(job, custom))

  // Two matrices over the same values are told apart by their base names.
  const bases = new Map(
    [...groupBy(parsed, job => labels.get(job))].map(([label, jobs]) => [
      label,
      countBy(jobs, ({ base }) => base).size,
    ]),
  )
  const colliding = new Set(
    parsed.filter(job => (bases.get(labels.get(job)) ?? 0) > 1).map(({ base }) => base),
  )
  const rivals = [
    ...new Map(parsed.filter(({ base }) => colliding.has(base)).map(job => [job.base, job])).values(),
  ]
  return parsed.map(job =>
    [job.values.length && colliding.has(job.base) ? tellingWords(job, rivals) : '', labels.get(job)]
      .filter(Boolean)
      .join('/'),
  )
}

/** A path that names every leg is enough alone. Otherwise the axes that vary are kept. */
function axesToKeep(legs: string[][]): (axis: number) => boolean {
  const width = legs[0]?.length ?? 0
  if (legs.some(values => values.length !== width)) return () => true
  const distinct = Array.from({ length: width }, (_, axis) => new Set(legs.map(values => values[axis])).size)
  const isPath = (axis: number): boolean => legs.some(values => values[axis]?.includes('/'))
  const path = distinct.findIndex((count, axis) => count === legs.length && isPath(axis))
  if (path >= 0) return axis => axis === path
  return distinct.some(count => count > 1) ? axis => (distinct[axis] ?? 0) > 1 || isPath(axis) : () => true
}

function tidy(value: string): string {
  return value.replace(/^\.\/|\/$/g, '') || value
}
