// A plan's values as trees, with JSON in strings opened and base64 decoded.
import { gunzipSync } from 'node:zlib'

export const UNKNOWN = '\0unknown'

const contents = new Map()
const fingerprints = new WeakMap()

export const isTree = value => typeof value === 'object' && value !== null

export function withUnknowns(value, marks) {
  if (marks === true) return UNKNOWN
  if (!isTree(marks) || !JSON.stringify(marks).includes('true')) return value
  const copy = Array.isArray(marks) ? [...(value ?? [])] : { ...value }
  for (const [key, mark] of Object.entries(marks)) {
    const member = withUnknowns(copy[key], mark)
    if (member !== undefined) copy[key] = member
  }
  return copy
}

/** What a string holds: a tree, a decoded text, or itself. */
export function opened(value) {
  if (typeof value !== 'string') return value
  if (!contents.has(value)) contents.set(value, contentOf(value))
  return contents.get(value)
}

function contentOf(value) {
  if (/^\s*[[{]/.test(value)) {
    try {
      return JSON.parse(value)
    } catch {
      return value
    }
  }
  const text = decoded(value)
  return text === undefined ? value : opened(text)
}

function decoded(value) {
  if (value.length < 16 || value.length % 4 || !/^[A-Za-z0-9+/]+=*$/.test(value)) return undefined
  try {
    const bytes = Buffer.from(value, 'base64')
    const text = (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes).toString()
    return /\ufffd|[^\P{Cc}\t\r\n]/u.test(text) ? undefined : text
  } catch {
    return undefined
  }
}

/** Equal for values that differ only in the order of keys and elements. */
export function fingerprint(raw) {
  if (!isTree(raw)) return freshFingerprint(raw)
  if (!fingerprints.has(raw)) fingerprints.set(raw, freshFingerprint(raw))
  return fingerprints.get(raw)
}

function freshFingerprint(raw) {
  const value = opened(raw)
  if (!isTree(value)) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(fingerprint).sort()}]`
  const entries = Object.entries(value).filter(([, member]) => member !== null)
  return `{${entries.map(([key, member]) => `${key}:${fingerprint(member)}`).sort()}}`
}

/** Those of `some` that `others` has not, or has fewer times. */
export function without(some, others, keyOf = fingerprint) {
  const left = new Map()
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1)
  return some.filter(item => {
    const key = keyOf(item)
    return left.set(key, (left.get(key) ?? 0) - 1).get(key) < 0
  })
}

/** Every scalar and empty collection, with its key and its path. An element goes by its name. */
export function leavesOf(raw, path = '', key = '') {
  const value = opened(raw)
  if (value === null || value === undefined) return []
  if (!isTree(value) || !Object.keys(value).length) return [{ path, key, value }]
  if (Array.isArray(value))
    return value.flatMap(element => leavesOf(element, `${path}[${element?.Sid ?? element?.name ?? ''}]`, key))
  return Object.entries(value).flatMap(([name, member]) => leavesOf(member, `${path}.${name}`, name))
}

/** The lines of a text, each with the keys above it by indentation, as in YAML. */
export function linesOf(text) {
  const above = []
  return text
    .split('\n')
    .filter(line => line.trim())
    .map(line => {
      const [, indent, dash, bare] = /^(\s*)(- )?(.*)$/s.exec(line.trimEnd())
      const depth = indent.length + (dash ? 1 : 0)
      while (above.length && above.at(-1).depth >= depth) above.pop()
      const parents = above.map(({ key }) => key)
      const [, key, value] = /^["']?([^\s"']+?)["']?(?::| +=)(?:\s+(.*))?$/.exec(bare) ?? []
      if (key && !dash && /^[|>]?-?$/.test(value ?? '')) above.push({ depth, key })
      return { whole: line.trim(), bare, parents, key, value }
    })
}
