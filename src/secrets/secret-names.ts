import { remembered } from '../model/collections.js'
import { wordsOf } from '../model/words.js'
import { DOUBT, type Doubt, greatest } from './doubt.js'

const SECRET_WORDS =
  /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|(?<!proxy )pass(?! through| role)|pwd|psk|cred|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration|service|subscription|functions?) ?key|connection ?string|webhook url|dockerconfigjson|(?:basic auth|cookie)(?=$))s?\d*(?: |$)/
const KEY_VARIABLE =
  /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/
/** A name that ends like this says where a secret is, or something about it. */
const ABOUT_A_SECRET =
  /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|hours|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|permissions|scopes?|audiences?|issuer|claims?|region|namespace|provider|lifetime|duration|timeout|interval|limit|size|strategy|method|format|status|source|location|behaviou?r|schedule|period|window|frequency|max age|prevention|protection|usage|spec|tier|image|repository|token url|(?:key|kms|project|vault) id|(?:existing|pull) secrets?|(?:max|min) tokens)$/
/** Names of values that look generated and yet are no secret. */
const PUBLIC =
  /(?:^| )(?:ids?|guid|fdid|user|username|etag|hash|sha\d*|md5|digest|checksum|thumbprints?|fingerprints?|certs?|certificates?)$|(?:^| )(?:public|pub|publishable|site|host) ?keys?(?: |$)/
const AUTH = /(?:^| )(?:o?auth[n\d]?|authentication)(?: |$)/
/** Names of HTTP headers, except a response's, which are sent to anyone. */
const HEADERS = /^(?!.*response).*\bheaders?\b/
const PROOF = /(?:^| )(?:auth|authentication|verify|signature|hmac|bearer|jwt|salt|pepper|pw|search string)$/
/** The host in `token.actions.githubusercontent.com:sub` or `secrets.example.io/owner` only says whose key it is. */
const HOST = /^[a-z\d.-]{1,200}\.(?:com|io|org|net|dev|sh)[:/]/
/** No secret's name is longer, and the patterns above need a bound. */
const LONGEST_NAME = 300

/** What a key says of the value under it. */
interface NameReading {
  /** The value is a secret. */
  isSecret: boolean
  /** One of its dotted parts is a secret's name, so what lies below it is secret too. */
  holdsSecrets: boolean
  /** The value only says something about a secret, such as where it is. */
  isAbout: boolean
  /** The value is an id or the like, however random it looks. */
  isPublic: boolean
  doubt: Doubt
  /** The doubt that the key casts on every value nested under it. */
  doubtBelow: Doubt
}

/** Judges values by their names. It caches every answer, so an instance should not outlive one report. */
export class SecretNames {
  readonly read = remembered((key: string): NameReading => {
    const parts = key
      .replace(HOST, '')
      .split('.')
      .filter(part => !/^value$/i.test(part))
      .map(part => part.slice(-LONGEST_NAME))
    const last = parts.at(-1) ?? ''
    const phrases = parts.map(part => wordsOf(part).join(' '))
    const phrase = phrases.at(-1) ?? ''
    const isAbout = ABOUT_A_SECRET.test(phrase)
    const isPublic = isAbout || PUBLIC.test(phrase)
    const doubtBelow = greatest(...phrases.map(doubtUnder))
    const above = greatest(...phrases.slice(0, -1).map(doubtUnder))
    return {
      isSecret: isSecretName(last),
      holdsSecrets: parts.some(isSecretName),
      isAbout,
      isPublic,
      doubt: isPublic ? DOUBT.none : greatest(doubtOf(last, phrase), above),
      doubtBelow,
    }
  })

  /** Whether this argument of a command says that the next one is a secret. */
  isSecretFlag(argument: string): boolean {
    return (
      /^--?[\w.-]{1,60}$/.test(argument) && !/^--no-|-stdin$/.test(argument) && this.read(argument).isSecret
    )
  }
}

/** Whether a block of this name holds a credential as its `value`. */
export function isAuthBlock(key = ''): boolean {
  return /(?:^| )(?:auth|authentication)$/.test(wordsOf(key.slice(-LONGEST_NAME)).join(' '))
}

function doubtOf(name: string, phrase: string): Doubt {
  const isCustomHeader = /^x-/i.test(name)
  if (PROOF.test(phrase)) return isCustomHeader ? DOUBT.strong : DOUBT.fair
  if (isCustomHeader || HEADERS.test(phrase)) return DOUBT.fair
  return /(?:^| )key$/.test(phrase) || AUTH.test(phrase) ? DOUBT.faint : DOUBT.none
}

function doubtUnder(phrase: string): Doubt {
  if (HEADERS.test(phrase)) return DOUBT.fair
  return AUTH.test(phrase) ? DOUBT.faint : DOUBT.none
}

function isSecretName(name: string): boolean {
  const words = wordsOf(name).join(' ')
  return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words)
}
