import { unique } from '../../model/collections.js'
import type { SecretSet } from '../../model/secret-set.js'
import { SENSITIVE, UNKNOWN, type Value } from '../../model/value.js'
import { checkDepth, listValue, objectValue, plainValue } from '../values.js'
import { childOf, isObject, type JsonObject } from './document.js'

/** One place in a change, seen from one side. */
interface Place {
  value: unknown
  unknown: unknown
  mask: unknown
  otherMask: unknown
}

/** The two sides of a resource's change. */
export function sidesOf(change: JsonObject, secrets: SecretSet): [Value | undefined, Value | undefined] {
  const [before, after] = valuesOf(change, secrets)
  return [asResource(before), asResource(after)]
}

/** The old and the new value of a JSON change, with unknown values in and sensitive ones out. */
export function valuesOf(change: JsonObject, secrets: SecretSet): [Value | undefined, Value | undefined] {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change
  const old = { value: before, unknown: false, mask: before_sensitive, otherMask: after_sensitive }
  const next = { value: after, unknown: after_unknown, mask: after_sensitive, otherMask: before_sensitive }
  return [valueAt(old, 0, secrets), valueAt(next, 0, secrets)]
}

/** A side as an object without its empty strings, which plan text treats as null too. */
function asResource(value: Value | undefined): Value | undefined {
  if (value?.kind === 'sensitive') return { kind: 'object', members: new Map([['*', value]]) }
  if (value?.kind !== 'object') return value && { kind: 'object', members: new Map() }
  for (const [key, member] of value.members)
    if (member.kind === 'scalar' && member.printed === '""') value.members.delete(key)
  return { kind: 'object', members: value.members }
}

function valueAt(place: Place, depth: number, secrets: SecretSet): Value | undefined {
  checkDepth(depth)
  const { value, unknown, mask, otherMask } = place
  if (mask === true || otherMask === true) {
    if ((value == null || value === '') && unknown !== true) return undefined
    const spelling = unknown === true ? UNKNOWN : JSON.stringify(value)
    return { kind: 'sensitive', isMarked: mask === true, spelling }
  }
  if (unknown === true) return { kind: 'unknown' }
  const shape = value ?? unknown
  if (
    typeof shape !== 'object' ||
    (value == null && !JSON.stringify(shape).includes('true')) ||
    !(unknown || mask || otherMask)
  )
    return plainValue(value, depth, secrets)

  const child = (key: string): Value | undefined =>
    valueAt(
      {
        value: childOf(value, key),
        unknown: childOf(unknown, key),
        mask: childOf(mask, key),
        otherMask: childOf(otherMask, key),
      },
      depth + 1,
      secrets,
    )
  const keys = unique([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})])
  if (!isObject(shape)) return listValue(keys.map(child))
  return objectValue(keys.map(key => [secrets.replaceIn(key, SENSITIVE), child(key)]))
}
