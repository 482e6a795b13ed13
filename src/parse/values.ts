import type { Side } from '../model/diff.js'
import { UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import type { SecretSet } from '../model/secret-set.js'
import { SENSITIVE, type Value } from '../model/value.js'
import { withoutColour } from './colour.js'
import { isObject, numberText, parseJson } from './json/document.js'

export type Sides = Partial<Record<Side, Value>>

export function scalarValue(printed: string): Value {
  return { kind: 'scalar', printed }
}

export function listValue(items: (Value | undefined)[]): Value {
  if (items.length === 0) return scalarValue('[]')
  return { kind: 'list', items: items.map(item => item ?? scalarValue('null')) }
}

export function objectValue(entries: Iterable<readonly [string, Value | undefined]>): Value {
  const members = new Map<string, Value>()
  let nulls: string | undefined
  for (const [key, value] of entries)
    if (value) members.set(key, value)
    else nulls = `${nulls ?? ''} ${key}`
  return members.size
    ? { kind: 'object', members, spelling: nulls }
    : { kind: 'scalar', printed: '{}', spelling: nulls }
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw new UserError(PAST_LIMIT.nesting)
}

/** A string as plan text shows it: JSON is parsed, and a multi-line text is trimmed. */
export function stringValue(raw: string, depth: number, secrets?: SecretSet): Value {
  if (secrets?.has(raw)) return { kind: 'scalar', printed: SENSITIVE, spelling: raw }
  const visible = secrets?.replaceIn(raw, SENSITIVE) ?? raw
  const embedded = visible.startsWith('{') || visible.startsWith('[') ? parseJson(visible) : undefined
  const value = embedded === undefined ? undefined : plainValue(embedded, depth, secrets)
  if (value) return { kind: 'json', value, spelling: raw }
  if (visible.includes('\n')) {
    const lines = withoutColour(visible).trim().split('\n')
    return { kind: 'text', lines: lines.map(line => line.trimEnd()), spelling: raw }
  }
  const printed = JSON.stringify(visible)
  return visible === raw ? scalarValue(printed) : { kind: 'scalar', printed, spelling: raw }
}

/** Parsed JSON in which nothing is marked unknown or sensitive. */
export function plainValue(json: unknown, depth: number, secrets?: SecretSet): Value | undefined {
  checkDepth(depth)
  const literal = typeof json === 'boolean' ? String(json) : numberText(json)
  if (literal !== undefined)
    return secrets?.has(literal) ? { ...scalarValue(SENSITIVE), spelling: literal } : scalarValue(literal)
  if (typeof json === 'string') return stringValue(json, depth, secrets)
  if (Array.isArray(json)) return listValue(json.map(item => plainValue(item, depth + 1, secrets)))
  if (!isObject(json)) return undefined
  return objectValue(
    Object.entries(json).map(([key, item]) => [
      secrets?.replaceIn(key, SENSITIVE) ?? key,
      plainValue(item, depth + 1, secrets),
    ]),
  )
}
