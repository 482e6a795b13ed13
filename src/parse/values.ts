import { UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import type { SecretSet } from '../model/secret-set.js'
import { SENSITIVE, type Value } from '../model/value.js'
import { withoutColour } from './colour.js'
import { isObject, numberText, parseJson } from './json/document.js'
import { withoutTokens } from './tokens.js'

export function listValue(items: (Value | undefined)[]): Value | undefined {
  const present = items.filter(item => item !== undefined)
  return present.length ? { kind: 'list', items: present } : undefined
}

export function mapValue(entries: Iterable<readonly [string, Value | undefined]>): Value | undefined {
  const present = new Map<string, Value>()
  for (const [key, value] of entries) if (value) present.set(withoutTokens(key), value)
  return present.size ? { kind: 'map', entries: present } : undefined
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw new UserError(PAST_LIMIT.nesting)
}

/** A string as plan text shows it: JSON opened up, several lines trimmed, secrets erased. */
export function stringValue(raw: string, depth: number, secrets?: SecretSet): Value | undefined {
  if (secrets?.has(raw)) return { kind: 'string', text: SENSITIVE }
  const visible = secrets?.replaceIn(raw, SENSITIVE) ?? raw
  const embedded = visible.startsWith('{') || visible.startsWith('[') ? parseJson(visible) : undefined
  if (embedded !== undefined) return plainValue(embedded, depth, secrets)
  let text = withoutTokens(visible)
  if (text.includes('\n')) {
    const lines = withoutColour(text).trim().split('\n')
    text = lines.flatMap(line => line.trimEnd() || []).join('\n')
  }
  return text === '' ? undefined : { kind: 'string', text }
}

/** Parsed JSON in which nothing is marked unknown or sensitive. */
export function plainValue(json: unknown, depth: number, secrets?: SecretSet): Value | undefined {
  checkDepth(depth)
  const literal = typeof json === 'boolean' ? String(json) : numberText(json)
  if (literal !== undefined) return { kind: 'literal', text: secrets?.has(literal) ? SENSITIVE : literal }
  if (typeof json === 'string') return stringValue(json, depth, secrets)
  if (Array.isArray(json)) return listValue(json.map(item => plainValue(item, depth + 1, secrets)))
  if (!isObject(json)) return undefined
  return mapValue(
    Object.entries(json).map(([key, item]) => [
      secrets?.replaceIn(key, SENSITIVE) ?? key,
      plainValue(item, depth + 1, secrets),
    ]),
  )
}
