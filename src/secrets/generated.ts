import { parseAddress } from '../model/address.js'
import { wordsOf } from '../model/words.js'
import { SecretNames } from './secret-names.js'

const GENERATOR = /^random_(?:string|id|uuid\d?|pet|bytes|integer|password)$/
/** The attributes that hold a random resource's value in some encoding, `id` included. */
export const ENCODING = /^(?:id|result|hex|dec|b64|b64_std|b64_url|base64)$/
const KEY_MATERIAL =
  /\b(?:keys?(?! vault)|pw|salts?|pepper|seed|hmac|jwt|auth|psk|pin|gossip|encrypt|verify|nonce)\b/
/** Endings that mean a part of a name: `secret_suffix` only makes a secret's name unique. */
const PART_OF_A_NAME =
  /\b(?:suffix|prefix|postfix|names?|id|user|username|alias|bucket|key (?:vault|ring|pair))$/
/** Resource names so generic that the module's name says what the resource is. */
const SAYS_NOTHING = /^(?:this|main|default|result|value|random|string|generated)$/
/** No cloud allows these signs in a name, so a random value that has one is a password. */
const PASSWORD_SIGN = /[!#$%&*()=+[\]{}<>?@]/

export function isGenerator(address: string): boolean {
  return address.includes('random_') && GENERATOR.test(parseAddress(address).type)
}

/** A resource's name, its last instance key and, if the name is generic, its module's name. */
export function labelsOf(address: string): string[] {
  const { resource, modules, keys } = parseAddress(address)
  const name = resource.slice(resource.lastIndexOf('.') + 1)
  return [name, ...keys.slice(-1), ...(SAYS_NOTHING.test(name) ? modules.slice(-1) : [])]
}

/** Whether a random resource is called a secret, or has a `result` that only a password would have. */
export function generatesSecret(address: string, result: string, names: SecretNames): boolean {
  if (PASSWORD_SIGN.test(result)) return true
  const labels = labelsOf(address)
  const phrases = labels.map(label => wordsOf(label).join(' '))
  return (
    !phrases.some(phrase => PART_OF_A_NAME.test(phrase)) &&
    (labels.some(label => names.read(label).isSecret) || phrases.some(phrase => KEY_MATERIAL.test(phrase)))
  )
}

/** The secret of a random resource in each encoding, derived from its id, which is all that a refresh line shows. */
export function secretsBehindId(address: string, id: string | undefined): string[] {
  if (!id || !isGenerator(address) || !generatesSecret(address, id, new SecretNames())) return []
  if (parseAddress(address).type !== 'random_id' || !/^[\w-]{2,2000}$/.test(id) || id.length % 4 === 1)
    return [id]
  const bytes = atob(id.replaceAll('-', '+').replaceAll('_', '/'))
  const hex = Array.from(bytes, byte => byte.charCodeAt(0).toString(16).padStart(2, '0')).join('')
  return [id, btoa(bytes), hex, BigInt(`0x${hex}`).toString()]
}
