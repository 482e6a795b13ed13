import { type Diff, memberOf, valueOf } from '../model/diff.js'
import { unquoted } from '../model/value.js'
import { PAIR_VALUE } from './unordered.js'

const NAMING_KEYS = ['name', 'Name', 'Sid', 'sid', 'key', 'Key']

/** The key that names a list element. In a name and value pair, `ParameterValue` goes with `ParameterKey`. */
export function namingKeyAmong(keys: string[]): string | undefined {
  const prefix = keys.map(key => PAIR_VALUE.exec(key)?.[1]?.toLowerCase()).find(Boolean)
  const ofPair = prefix && keys.find(key => [`${prefix}name`, `${prefix}key`].includes(key.toLowerCase()))
  return ofPair || NAMING_KEYS.find(key => keys.includes(key))
}

/** The member that names an element, if it has one that is a string. */
export function namingMemberOf(element: Diff): Diff | undefined {
  if (element.kind !== 'object') return undefined
  const key = namingKeyAmong((element.children ?? []).map(child => child.key ?? ''))
  const member = key === undefined ? undefined : memberOf(element, key)
  return member?.kind === 'scalar' && /^"[^"]/.test(valueOf(member) ?? '') ? member : undefined
}

export function nameOfElement(element: Diff): string | undefined {
  const member = namingMemberOf(element)
  return member && unquoted(valueOf(member) ?? '')
}
