import { parseAddress } from '../model/address.js'
import { type Diff, memberOf } from '../model/diff.js'
import { wordsOf } from '../model/words.js'
import { DOUBT } from './doubt.js'
import { ENCODING, generatesSecret, isGenerator, labelsOf } from './generated.js'
import type { SecretNames } from './secret-names.js'
import { IN_THE_OPEN, NAMED_SECRET, SECRET_BY_PLACE, type Standing } from './standing.js'

const PAYLOAD =
  /^(?:(?:\w+_)?value|plaintext|payload|text|data|data_json|content|content_base64|input|output|result)$/
const MAY_BE_PAYLOAD = /^(?:key|key_string|triggers|triggers_replace)$/
const IN_DOUBT: Standing = { ...IN_THE_OPEN, doubt: DOUBT.fair, doubtBelow: DOUBT.fair }
const IN_FAINT_DOUBT: Standing = { ...IN_THE_OPEN, doubt: DOUBT.faint, doubtBelow: DOUBT.faint }

/** What a resource's type and name say of its attributes. */
export function standingOfResource(address: string, diff: Diff, names: SecretNames): Standing {
  if (isGenerator(address)) {
    const { before = '', after = '' } = memberOf(diff, 'result') ?? {}
    const results = [before, after].filter(printed => printed.startsWith('"')).join('')
    if (!generatesSecret(address, results, names)) return IN_THE_OPEN
    return { ...IN_THE_OPEN, ofMember: key => (ENCODING.test(key) ? NAMED_SECRET : undefined) }
  }
  const { type } = parseAddress(address)
  const labels = labelsOf(address)
  const isSecret = (name: string): boolean => names.read(name).isSecret
  // Only the end of a type says what it is: a `secret_backend_role` is no secret.
  const kind = wordsOf(type.replace(/_(?:version|value|v\d)$/, '')).slice(1)
  const isSecretType =
    isSecret(kind.at(-1) ?? '') || (kind.at(-1) === 'key' && isSecret(kind.slice(-2).join('_')))
  if (isSecretType) return withPayload(SECRET_BY_PLACE, IN_DOUBT)
  if (labels.some(isSecret))
    return withPayload({ ...IN_DOUBT, doubt: DOUBT.strong, doubtBelow: DOUBT.faint }, IN_FAINT_DOUBT)
  return [type, ...labels].some(name => /_key$/.test(name) && !/public|pub_key/.test(name))
    ? withPayload({ ...IN_DOUBT, doubtBelow: DOUBT.faint }, IN_FAINT_DOUBT)
    : IN_THE_OPEN
}

function withPayload(payload: Standing, mayBePayload: Standing): Standing {
  return {
    ...IN_THE_OPEN,
    ofMember: key => (PAYLOAD.test(key) ? payload : MAY_BE_PAYLOAD.test(key) ? mayBePayload : undefined),
  }
}
