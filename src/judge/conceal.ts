import { remembered } from '../model/collections.js'
import type { Change, Line, Unit } from '../model/plan.js'
import { SecretSet } from '../model/secret-set.js'
import type { Settings } from '../model/settings.js'
import { ELIDED, HIDDEN, SENSITIVE, UNKNOWN, unquoted } from '../model/value.js'
import { wordsOf } from '../model/words.js'

const SECRET_WORDS =
  /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|pass|pwd|psk|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration) key|connection ?string|webhook url)s?(?: |$)/
const KEY_VARIABLE =
  /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/
/** A name that ends like this says where a secret is, or something about it. */
const ABOUT_A_SECRET =
  /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|(?:key|kms|project|vault) id)$/
const REFERENCE =
  /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|(?:true|false|null|required|optional|enabled|disabled|\d{1,3})$)/i
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,60})(\\?["']? ?(?:=|: ) ?\\?["']?)([^\s"'\\;,&]+)/g
const OPTION = /(?<![\w-])(--[\w-]{1,60})( )([^\s"'\\-][^\s"'\\]*)/g
const ELEMENT = /(?<=<)([\w.-]{1,60})(>)([^<]+)(?=<\/)/g
const LOGIN = /( (?:-u|--user) \\?["']?[\w.@-]{1,60}:)[^\s"'\\$]{4,}/g
const TEXT_KEY = /^[^:=]{0,200}[:=] ?/

/** The second tier of secrecy: values that are compared but never printed. */
export interface Concealer {
  line: (line: Line, change: Change) => Line
  /** For messages and other text that is not a value. */
  text: (text: string) => string
}

export function concealerFor(units: readonly Unit[], settings: Settings): Concealer {
  const masks = settings.mask.map(source => new RegExp(source, 'g'))
  const isSecretName = remembered((name: string) => {
    const words = wordsOf(name).join(' ')
    return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words)
  })
  const isSecretPlace = remembered((place: string) => {
    const keys = place.split('.').filter(key => !/^value$/i.test(key))
    const own = wordsOf(keys.at(-1) ?? '').join(' ')
    return isSecretName(keys.at(-1) ?? '') || (!ABOUT_A_SECRET.test(own) && keys.some(isSecretName))
  })
  const placeOf = ({ path, label, inText }: Line): string =>
    label && (inText || /value$/i.test(path) || label.includes(', ')) ? `${path}.${label}` : path
  const bareValue = (line: Line, printed: string): string =>
    unquoted(line.inText ? printed.replace(TEXT_KEY, '') : printed)
  const isSecret = (line: Line, printed: string): boolean =>
    isSecretPlace(placeOf(line)) && !REFERENCE.test(bareValue(line, printed))

  // A secret may turn up again under an innocent name, or in an error.
  const known = new SecretSet()
  const endsInSecretName = remembered((place: string) =>
    isSecretName(
      place
        .replace(/\.value$/i, '')
        .split('.')
        .at(-1) ?? '',
    ),
  )
  for (const line of units.flatMap(unit => unit.plan.changes.flatMap(change => change.lines))) {
    if (!endsInSecretName(placeOf(line))) continue
    for (const printed of [line.before, line.after])
      if (printed && isValue(printed) && isSecret(line, printed)) known.add(bareValue(line, printed))
  }

  const text = remembered((raw: string): string => {
    const masked = masks.reduce(
      (result, mask) => result.replace(mask, match => match && HIDDEN),
      known.replaceIn(raw, HIDDEN),
    )
    if (!/[=:<]|--/.test(masked)) return masked
    const unlessSecret = (whole: string, name: string, between: string, value: string): string =>
      isSecretName(name) && !REFERENCE.test(value) && !value.startsWith('(') ? name + between + HIDDEN : whole
    return [ASSIGNMENT, OPTION, ELEMENT]
      .reduce((result, pattern) => result.replace(pattern, unlessSecret), masked)
      .replace(LOGIN, `$1${HIDDEN}`)
  })

  const line = (raw: Line, change: Change): Line => {
    const hidesAll = !settings['show-values'] || change.unmarked === true
    const shown = (printed: string | undefined): string | undefined => {
      if (printed === undefined || !isValue(printed)) return printed
      if (hidesAll) return HIDDEN
      if (!isSecret(raw, printed) || bareValue(raw, printed) === '') return text(printed)
      return raw.inText ? ownKeyOf(printed, raw.label) + HIDDEN : HIDDEN
    }
    return {
      path: raw.path,
      label: hidesAll ? undefined : raw.label,
      inText: raw.inText,
      before: shown(raw.before),
      after: shown(raw.after),
    }
  }
  return { line, text }
}

/** The `password: ` of a line of text, if the line has a key and is not itself part of a secret. */
function ownKeyOf(printed: string, label = ''): string {
  const [prefix = '', key] =
    /^(?:- |export )?["']?([\w./-]{1,40})["']? *(?:: |= ?)(?=[^=])/.exec(printed) ?? []
  return key && label.endsWith(key) ? prefix : ''
}

function isValue(printed: string): boolean {
  return printed !== UNKNOWN && printed !== SENSITIVE && printed !== ELIDED
}

/** Fields that hold planstack's own words or a unit's name, which a broad `mask` must not garble. */
const NEVER_MASKED = new Set([
  'status',
  'action',
  'kind',
  'rule',
  'severity',
  'cause',
  'url',
  'header',
  'footer',
  'excusedBy',
  'name',
  'unit',
  'units',
  'flagged',
  'summary',
  'strong',
])
const PHRASES = new Set(['detail', 'details', 'advice'])

/** Applies `mask` to addresses, paths and messages too: a match is printed nowhere. */
export function maskedThroughout<Data>(data: Data, text: Concealer['text'], inPhrase = false): Data {
  if (typeof data === 'string') return (inPhrase ? data : text(data)) as Data
  if (Array.isArray(data)) return data.map((item: unknown) => maskedThroughout(item, text, inPhrase)) as Data
  if (typeof data !== 'object' || data === null) return data
  const entries = Object.entries(data).map(([key, value]: [string, unknown]) => [
    key,
    NEVER_MASKED.has(key) ? value : maskedThroughout(value, text, PHRASES.has(key) && Array.isArray(value)),
  ])
  return Object.fromEntries(entries) as Data
}
