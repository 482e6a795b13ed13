import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { FINGERPRINT_LENGTH, type Memory } from '../judge/history.js'
import { groupBy } from '../model/collections.js'

/** What a comment records about itself, in the HTML comment that it starts with. */
export interface Stamp {
  commit?: string
  run?: number
  /** A digest of the step that wrote it, by which a step that cannot read its config finds it. */
  step?: string
  /** It was written in the merge queue or after the merge, so nobody reviewed it. */
  late?: boolean
  memory?: Memory
}

const VERSION = 1
const MARKER = /^<!-- planstack:v(\d+) ([\da-f]+)\b(.*)/
const FINGERPRINTS = v.pipe(v.string(), v.regex(/^[\w+/]*$/))
const STORED = v.object({
  commit: v.optional(v.string()),
  run: v.optional(v.number()),
  step: v.optional(v.string()),
  late: v.optional(v.boolean()),
  seen: v.optional(v.record(v.pipe(v.string(), v.digits()), FINGERPRINTS)),
  entries: v.optional(FINGERPRINTS),
  versions: v.optional(v.boolean()),
  plans: v.optional(FINGERPRINTS),
})

/** There is one comment per planning workflow and header. */
export function commentKey(workflow: string, header: string): string {
  return createHash('sha256').update(`${workflow}\n${header}`).digest('hex').slice(0, 16)
}

export function markerOf(key: string, { commit, run, step, late, memory }: Stamp): string {
  const byTime = groupBy(Object.entries(memory?.seen ?? {}), ([, time]) => time)
  const seen = Object.fromEntries(
    Array.from(byTime, ([time, entries]) => [time, entries.map(([fingerprint]) => fingerprint).join('')]),
  )
  const stored = {
    commit: commit?.replace(/\W/g, ''),
    run,
    step,
    late: late || undefined,
    ...(memory && {
      seen,
      entries: memory.entries.join(''),
      versions: memory.hasVersions,
      plans: memory.plans?.join(''),
    }),
  }
  return `<!-- planstack:v${VERSION} ${key} ${JSON.stringify(stored)} -->\n`
}

export function keyIn(body: string): string | undefined {
  return MARKER.exec(body)?.[2]
}

/** Undefined for a comment with another key or none. A stamp that cannot be read is an empty one. */
export function stampIn(body: string, key: string): Stamp | undefined {
  const [, version, markedKey, rest = ''] = MARKER.exec(body) ?? []
  if (markedKey !== key) return undefined
  try {
    const {
      seen,
      entries = '',
      versions,
      plans,
      ...stamp
    } = v.parse(STORED, Number(version) === VERSION && JSON.parse(rest.replace(/-->\s*$/, '')))
    const split = (joined: string): string[] =>
      joined.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, 'g')) ?? []
    const times = Object.entries(seen ?? {}).flatMap(([time, joined]) =>
      split(joined).map(fingerprint => [fingerprint, Number(time)] as const),
    )
    return {
      ...stamp,
      memory: seen && {
        seen: Object.fromEntries(times),
        entries: split(entries),
        hasVersions: versions,
        plans: plans === undefined ? undefined : split(plans),
      },
    }
  } catch {
    return {}
  }
}
