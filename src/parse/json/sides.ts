import type { SecretSet } from '../../model/secret-set.js'
import { SENSITIVE, type Value } from '../../model/value.js'
import { checkDepth, listValue, mapValue, plainValue } from '../values.js'
import { isObject, type JsonObject } from './document.js'
import { childOf } from './sensitive.js'

/** One place in a change, seen from one side. */
interface Place {
  value: unknown
  unknown: unknown
  mask: unknown
  otherValue: unknown
  otherMask: unknown
}

/** The old and the new value of a JSON change, with unknown values in and sensitive ones out. */
export function sidesOf(change: JsonObject, secrets: SecretSet): [Value | undefined, Value | undefined] {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change
  const old = { value: before, mask: before_sensitive, otherValue: after, otherMask: after_sensitive }
  const next = { value: after, mask: after_sensitive, otherValue: before, otherMask: before_sensitive }
  return [
    valueAt({ ...old, unknown: false }, 0, secrets),
    valueAt({ ...next, unknown: after_unknown }, 0, secrets),
  ]
}

function valueAt(place: Place, depth: number, secrets: SecretSet): Value | undefined {
  checkDepth(depth)
  const { value, unknown, mask, otherValue, otherMask } = place
  if (mask === true || otherMask === true) {
    if (isEmpty(value) && unknown !== true) return undefined
    return {
      kind: 'sensitive',
      changed: mask !== otherMask || JSON.stringify(value) !== JSON.stringify(otherValue),
    }
  }
  if (unknown === true) return { kind: 'unknown' }
  const shape = value ?? unknown
  if (typeof shape !== 'object' || !(unknown || mask || otherMask)) return plainValue(value, depth, secrets)

  const child = (key: string): Value | undefined =>
    valueAt(
      {
        value: childOf(value, key),
        unknown: childOf(unknown, key),
        mask: childOf(mask, key),
        otherValue: childOf(otherValue, key),
        otherMask: childOf(otherMask, key),
      },
      depth + 1,
      secrets,
    )
  const keys = [...new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})])]
  if (!isObject(shape)) return listValue(keys.map(child))
  return mapValue(keys.map(key => [secrets.replaceIn(key, SENSITIVE), child(key)]))
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === ''
}
