import { parseAddress } from '../model/address.js'
import { type Diff, memberOf } from '../model/diff.js'
import { unquoted } from '../model/value.js'
import { wordsOf } from '../model/words.js'
import { DOUBT } from './doubt.js'
import type { SecretNames } from './secret-names.js'
import { IN_THE_OPEN, NAMED_SECRET, SECRET_BY_PLACE, type Standing } from './standing.js'

const GENERATOR = /^random_(?:string|id|uuid\d?|pet|bytes|integer|password)$/
/** Every encoding of a random value. The `id` is one of them. */
const GENERATED = /^(?:id|result|hex|dec|b64|b64_std|b64_url|base64)$/
const KEY_MATERIAL = /\b(?:keys?|pw|salts?|pepper|seed|hmac|jwt|auth|psk|pin|gossip|encrypt|verify|nonce)\b/
/** `secret_suffix` makes a secret's name unique. */
const PART_OF_A_NAME = /\b(?:suffix|prefix|postfix|names?|id|user|username|alias|key (?:vault|ring|pair))$/
/** A name that leaves it to the module to say what the resource is. */
const SAYS_NOTHING = /^(?:this|main|default|result|value|random|string|generated)$/
/** No cloud allows these in a name. */
const PASSWORD_SIGN = /[!#$%&*()=+[\]{}<>?@]/

const PAYLOAD =
  /^(?:(?:\w+_)?value|plaintext|payload|text|data|data_json|content|content_base64|input|output|result)$/
const MAY_BE_PAYLOAD = /^(?:key|key_string|triggers|triggers_replace)$/
const IN_DOUBT: Standing = { ...IN_THE_OPEN, doubt: DOUBT.fair, around: DOUBT.fair }
const IN_FAINT_DOUBT: Standing = { ...IN_THE_OPEN, doubt: DOUBT.faint, around: DOUBT.faint }

/** What a resource's type and name say of its attributes. */
export function standingOfResource(address: string, diff: Diff, names: SecretNames): Standing {
  const { type, resource, modules, keys } = parseAddress(address)
  const own = resource.slice(resource.lastIndexOf('.') + 1)
  const labels = [own, ...keys.slice(-1), ...(SAYS_NOTHING.test(own) ? modules.slice(-1) : [])]
  const isSecret = (name: string): boolean => names.read(name).isSecret
  if (GENERATOR.test(type)) {
    const phrases = labels.map(label => wordsOf(label).join(' '))
    const isCalledSecret =
      !phrases.some(phrase => PART_OF_A_NAME.test(phrase)) &&
      (labels.some(isSecret) || phrases.some(phrase => KEY_MATERIAL.test(phrase.replace('key vault', ''))))
    if (!isCalledSecret && !readsAsPassword(diff)) return IN_THE_OPEN
    return { ...IN_THE_OPEN, ofMember: key => (GENERATED.test(key) ? NAMED_SECRET : undefined) }
  }
  // Only the end of a type says what it is: a `secret_backend_role` is no secret.
  const kind = wordsOf(type.replace(/_(?:version|value|v\d)$/, '')).slice(1)
  const isSecretType =
    isSecret(kind.at(-1) ?? '') || (kind.at(-1) === 'key' && isSecret(kind.slice(-2).join('_')))
  if (isSecretType) return withPayload(SECRET_BY_PLACE, IN_DOUBT)
  if (labels.some(isSecret))
    return withPayload({ ...IN_DOUBT, doubt: DOUBT.strong, around: DOUBT.faint }, IN_FAINT_DOUBT)
  return [type, ...labels].some(name => /_key$/.test(name) && !/public|pub_key/.test(name))
    ? withPayload({ ...IN_DOUBT, around: DOUBT.faint }, IN_FAINT_DOUBT)
    : IN_THE_OPEN
}

function withPayload(payload: Standing, mayBePayload: Standing): Standing {
  return {
    ...IN_THE_OPEN,
    ofMember: key => (PAYLOAD.test(key) ? payload : MAY_BE_PAYLOAD.test(key) ? mayBePayload : undefined),
  }
}

function readsAsPassword(diff: Diff): boolean {
  const { before = '', after = '' } = memberOf(diff, 'result') ?? {}
  return [before, after].some(printed => printed.startsWith('"') && PASSWORD_SIGN.test(unquoted(printed)))
}
