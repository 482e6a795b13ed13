import { inlineOf } from '../../diff/inline.js'
import { parseAddress } from '../../model/address.js'
import type { Side } from '../../model/diff.js'
import { isGeneratedKey } from '../../model/generated-keys.js'
import { isEmpty, isOpaque, UNKNOWN, unquoted } from '../../model/value.js'
import type { Resource } from '../facts/fact.js'
import { NAMING } from './suspect.js'

/** Attributes that say where an object belongs. Objects that differ in one of them are not the same. */
const BELONGING = /(?:^|_)(?:id|arn|url|name|role|type|location|region|zone|namespace|project|key|bucket)$/
/** Shorter values, such as `"tcp"` or `"ENABLED"`, are equal by chance. */
const SHORTEST_TELLING = 12

const attributes = new WeakMap<Resource, Map<string, string>>()

function attributesOf(resource: Resource, side: Side): Map<string, string> {
  const known =
    attributes.get(resource) ??
    new Map(
      (resource.change.diff.children ?? [])
        .map(node => [node.key ?? '', inlineOf(node, side)] as const)
        .filter(([key, value]) => !isEmpty(value) && !/^(?:tags|labels)/.test(key)),
    )
  attributes.set(resource, known)
  return known
}

/** The keys that both have, by whether the values are equal, differ, or cannot be seen. */
function compared(old: Resource, next: Resource): Record<'equal' | 'other' | 'unseen', string[]> {
  const before = attributesOf(old, 'before')
  const keys = { equal: [] as string[], other: [] as string[], unseen: [] as string[] }
  for (const [key, value] of attributesOf(next, 'after'))
    if (before.has(key))
      keys[
        value.includes(UNKNOWN) || isOpaque(value) ? 'unseen' : before.get(key) === value ? 'equal' : 'other'
      ].push(key)
  return keys
}

export function areOneObject(old: Resource, next: Resource): boolean {
  const { equal, other, unseen } = compared(old, next)
  if (other.some(key => NAMING.test(key) || BELONGING.test(key))) return false
  if (equal.some(key => NAMING.test(key))) return equal.length >= other.length
  return (
    other.length === 0 &&
    !unseen.some(key => key !== 'id' && key !== 'arn' && BELONGING.test(key)) &&
    equal.some(key => (attributesOf(next, 'after').get(key)?.length ?? 0) >= SHORTEST_TELLING)
  )
}

/** A generated key or password has no name, so it matches by its settings, but not under another instance key. */
export function areOneKey(old: Resource, next: Resource): boolean {
  const [from = '', to = ''] = [old, next].map(({ change }) => parseAddress(change.address).keys.join('\n'))
  return (
    isGeneratedKey(old.change.address) &&
    (from === to || from === '' || to === '') &&
    compared(old, next).other.length === 0
  )
}

export function haveOtherNames(old: Resource, next: Resource): boolean {
  return compared(old, next).other.some(key => NAMING.test(key))
}

/** Whether two instances of one resource are mostly equal, and one's name contains the other's. */
export function isRenaming(old: Resource, next: Resource): boolean {
  const { equal, other } = compared(old, next)
  const key = other.find(differing => NAMING.test(differing)) ?? ''
  const before = unquoted(attributesOf(old, 'before').get(key) ?? '')
  const after = unquoted(attributesOf(next, 'after').get(key) ?? '')
  return (
    key !== '' &&
    (before.includes(after) || after.includes(before)) &&
    equal.length > other.length &&
    parseAddress(old.change.address).resource === parseAddress(next.change.address).resource
  )
}
