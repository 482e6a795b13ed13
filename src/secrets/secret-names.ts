import { remembered } from '../model/collections.js'
import { wordsOf } from '../model/words.js'

const SECRET_WORDS =
  /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|(?<!proxy )pass(?! through| role)|pwd|psk|cred|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration|service|subscription|functions?) ?key|connection ?string|webhook url|dockerconfigjson|(?:basic auth|cookie)(?=$))s?\d*(?: |$)/
const KEY_VARIABLE =
  /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/
/** A name that ends like this says where a secret is, or something about it. */
const ABOUT_A_SECRET =
  /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|hours|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|permissions|scopes?|audiences?|issuer|claims?|region|namespace|provider|lifetime|duration|timeout|interval|limit|size|strategy|method|format|status|source|location|behaviou?r|schedule|period|window|frequency|max age|prevention|protection|usage|spec|tier|image|repository|token url|(?:key|kms|project|vault) id|(?:existing|pull) secrets?|(?:max|min) tokens)$/
/** The host in `token.actions.githubusercontent.com:sub` or `secrets.example.io/owner` only says whose key it is. */
const HOST = /^[a-z\d.-]{1,200}\.(?:com|io|org|net|dev|sh)[:/]/
/** No secret's name is longer, and the patterns above need a bound. */
const LONGEST_NAME = 300

/** What a key says of the value under it. */
export interface NameReading {
  /** The value is a secret. */
  isSecret: boolean
  /** One of its dotted parts is a secret's name, so what lies below it is secret too. */
  holdsSecrets: boolean
  /** The value only says something about a secret, such as where it is. */
  isAbout: boolean
}

/** Judges values by the names that they stand under. It remembers, so there is one for each report. */
export class SecretNames {
  readonly read = remembered((key: string): NameReading => {
    const parts = key
      .replace(HOST, '')
      .split('.')
      .filter(part => !/^value$/i.test(part))
      .map(part => part.slice(-LONGEST_NAME))
    const last = parts.at(-1) ?? ''
    return {
      isSecret: isSecretName(last),
      holdsSecrets: parts.some(isSecretName),
      isAbout: ABOUT_A_SECRET.test(wordsOf(last).join(' ')),
    }
  })

  /** Whether this argument of a command says that the next one is a secret. */
  isSecretFlag(argument: string): boolean {
    return (
      /^--?[\w.-]{1,60}$/.test(argument) && !/^--no-|-stdin$/.test(argument) && this.read(argument).isSecret
    )
  }
}

function isSecretName(name: string): boolean {
  const words = wordsOf(name).join(' ')
  return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words)
}
