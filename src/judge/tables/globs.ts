import { remembered } from '../../model/collections.js'
import { wordsOf } from '../../model/words.js'

/** A table's cell: names with spaces between them, in which `*` is any text and case does not count. */
export type Globs = string

// Not regular expressions: those would take longer to compile than a hundred plans take to judge.
const cellOf = remembered((globs: Globs) => {
  const all = globs.trim().toLowerCase().split(/\s+/)
  return { exact: new Set(all), wild: all.filter(glob => glob.includes('*')).map(glob => glob.split('*')) }
})

export function isAmong(globs: Globs, name: string): boolean {
  const { exact, wild } = cellOf(globs)
  const lower = name.toLowerCase()
  return exact.has(lower) || wild.some(parts => fits(parts, lower))
}

function fits(parts: string[], name: string): boolean {
  const [first = '', last = ''] = [parts[0], parts.at(-1)]
  if (!name.startsWith(first) || !name.endsWith(last)) return false
  let at = first.length
  for (const part of parts.slice(1, -1)) {
    const found = name.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return at <= name.length - last.length
}

/** The length, in keys, of the longest end of a dotted path that a glob matches. `*` stays within one key. */
export function keysMatched(globs: Globs, path: string): number {
  const keys = path.split('.')
  const byDepth = depthsOf(globs)
  for (let count = Math.min(keys.length, byDepth.length); count > 0; count--)
    if (isAmong(byDepth[count - 1] ?? '', keys.slice(-count).join('.'))) return count
  return 0
}

/** The globs of one key, then those of two, and so on. */
const depthsOf = remembered((globs: Globs): Globs[] => {
  const byDepth: Globs[] = []
  for (const glob of globs.trim().split(/\s+/)) {
    const depth = glob.split('.').length - 1
    byDepth[depth] = `${byDepth[depth] ?? ''} ${glob}`
  }
  return byDepth
})

/** Manifests and API bodies write `roleRef` for a provider's `role_ref`. */
export function snakeCase(key: string): string {
  return /[A-Z.]/.test(key) ? wordsOf(key).join('_') : key
}
