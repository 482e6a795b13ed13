import { countBy, groupBy } from '../../model/collections.js'

interface JobName {
  /** The name without its matrix values, which the legs of one matrix share. */
  base: string
  values: string[]
  /** GitHub cut it at 100 characters. */
  isCut: boolean
}

const GENERIC = /^(?:terraform|opentofu|tofu|terragrunt|tf|plans?|planning|run|for|in|[^\p{L}\p{N}]*)$/iu
const GENERIC_AFFIX =
  /^(?:(?:terraform|tofu|terragrunt|tf|plan)[-_:])+|(?:[-_](?:terraform|tf))?[-_]plan$|:$/gi

export function parseJobName(name: string): JobName {
  const values: string[] = []
  // Either side of a reusable workflow's `caller / callee` may have values, and may be cut.
  const base = name.replace(/ \((.*?)(?:\)|\.\.\.)(?= \/ |$)/gs, (_, list: string) => {
    values.push(...list.split(', '))
    return ''
  })
  return { base, values, isCut: /\.\.\.(?: \/ |$)/.test(name) }
}

export function baseOf({ name }: { name: string }): string {
  return parseJobName(name).base
}

/** What is left of a job's name without the words that every plan job could have. */
export function distinctWords(base: string): string[] {
  return base
    .split(/\s+/)
    .map(word => word.replace(/^[[(]|[\]),]$/g, '').replace(GENERIC_AFFIX, ''))
    .filter(word => !GENERIC.test(word))
}

/** A short name for each plan job, from what tells it from the others. Empty where nothing does. */
export function labelsOf(names: string[]): string[] {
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
  const ownWords = (job: JobName, among: JobName[]): string => {
    const isShared = (word: string): boolean =>
      among.length > 1 && among.every(({ base }) => base.includes(word)) && !word.includes('/')
    const words = distinctWords(job.base)
    const telling = words.filter(word => !isShared(word))
    return (telling.length || job.values.length ? telling : words).map(tidy).join('/')
  }
  const custom = parsed.filter(({ values }) => values.length === 0)
  for (const job of custom) labels.set(job, ownWords(job, custom))

  // Two matrices over the same values are told apart by their own names.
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
    [job.values.length && colliding.has(job.base) ? ownWords(job, rivals) : '', labels.get(job)]
      .filter(Boolean)
      .join('/'),
  )
}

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
