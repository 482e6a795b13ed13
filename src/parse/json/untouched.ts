import { hashOfValue, type ValueDigest } from '../../model/value-digest.js'
import { arrayOf, isObject, type JsonObject, numberText, objectOf, textOf } from './document.js'
import { parseAddress } from '../../model/address.js'

/** A longer string is a document, which is compared by its parts and never whole. */
const LONGEST_VALUE = 200

/** The values of the resources that a plan leaves alone. These show that a unit already has what its peers get. */
export function untouchedValuesOf(entries: JsonObject[]): ValueDigest {
  const hashes = new Set<number>()
  for (const entry of entries) {
    const { actions, after } = objectOf(entry.change)
    if (entry.mode !== 'managed' || arrayOf(actions).join() !== 'no-op') continue
    const { type } = parseAddress(textOf(entry.address) ?? '')
    const values: [key: string, value: unknown][] = [['', after]]
    for (const [key, value] of values) {
      const printed =
        typeof value === 'boolean' || (typeof value === 'string' && value.length <= LONGEST_VALUE)
          ? JSON.stringify(value)
          : numberText(value)
      if (printed !== undefined) hashes.add(hashOfValue(type, key, printed))
      else if (Array.isArray(value)) for (const item of value) values.push([key, item])
      else if (isObject(value)) for (const member of Object.entries(value)) values.push(member)
    }
  }
  return Int32Array.from(hashes)
}
