import { parseAddress } from '../model/address.js'
import { wordsOf } from '../model/words.js'
import { SecretNames } from './secret-names.js'

const GENERATOR = /^random_(?:string|id|uuid\d?|pet|bytes|integer|password)$/
/** Every encoding of a random value. The `id` is one of them. */
export const ENCODING = /^(?:id|result|hex|dec|b64|b64_std|b64_url|base64)$/
const KEY_MATERIAL =
  /\b(?:keys?(?! vault)|pw|salts?|pepper|seed|hmac|jwt|auth|psk|pin|gossip|encrypt|verify|nonce)\b/
/** `secret_suffix` makes a secret's name unique. */
const PART_OF_A_NAME =
  /\b(?:suffix|prefix|postfix|names?|id|user|username|alias|bucket|key (?:vault|ring|pair))$/
/** A name that leaves it to the module to say what the resource is. */
const SAYS_NOTHING = /^(?:this|main|default|result|value|random|string|generated)$/
/** No cloud allows these in a name. */
const PASSWORD_SIGN = /[!#$%&*()=+[\]{}<>?@]/

export function isGenerator(address: string): boolean {
  return address.includes('random_') && GENERATOR.test(parseAddress(address).type)
}

/** The names that people have given a resource. */
export function labelsOf(address: string): string[] {
  const { resource, modules, keys } = parseAddress(address)
  const own = resource.slice(resource.lastIndexOf('.') + 1)
  return [own, ...keys.slice(-1), ...(SAYS_NOTHING.test(own) ? modules.slice(-1) : [])]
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

/** The secret that a resource in the state stands for, in each encoding. Its id is all that a log tells of it. */
export function secretsBehindId(address: string, id: string | undefined): string[] {
  if (!id || !isGenerator(address) || !generatesSecret(address, id, new SecretNames())) return []
  if (parseAddress(address).type !== 'random_id' || !/^[\w-]{2,2000}$/.test(id) || id.length % 4 === 1)
    return [id]
  const bytes = atob(id.replaceAll('-', '+').replaceAll('_', '/'))
  const hex = Array.from(bytes, byte => byte.charCodeAt(0).toString(16).padStart(2, '0')).join('')
  return [id, btoa(bytes), hex, BigInt(`0x${hex}`).toString()]
}
