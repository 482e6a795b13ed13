import { SENSITIVE } from '../model/value.js'

/** From the user's name to the end of the URL, or to the start of the next. */
const AFTER_USER = /(:\/\/(?!git@)[^\s/:?#"[]{0,100}:)((?:(?!:\/\/)[^\s"]){1,500})/g
const PORT = /^\d{1,5}(?:[/?#,;]|$)/
/** A key in the place of the user, as in a Sentry DSN. */
const KEY_AS_USER = /(:\/\/)[A-Za-z\d]{32,200}(?=@)/g
/** The form of Go's MySQL driver, which has no scheme. */
const BEFORE_SOCKET = /((?<![\w.-])[\w.-]{1,60}:)(?!\/\/)[^\s"]{1,200}(?=@(?:tcp|unix)\()/g

/** Erases the password of each URL. People do not escape theirs, so it may hold `@` or `/`. */
export function withoutUrlPasswords(text: string): string {
  if (!text.includes('@')) return text
  const erased = text
    .replace(KEY_AS_USER, `$1${SENSITIVE}`)
    .replace(AFTER_USER, (whole, user: string, rest: string) => {
      const end = PORT.test(rest) ? -1 : endOfPassword(rest)
      return end > 0 ? user + SENSITIVE + rest.slice(end) : whole
    })
  return /@(?:tcp|unix)\(/.test(erased) ? erased.replace(BEFORE_SOCKET, `$1${SENSITIVE}`) : erased
}

/** The index of the last `@` before the query, since a query may hold an `@` too. */
function endOfPassword(rest: string): number {
  const first = rest.indexOf('@')
  if (first < 0) return first
  const query = rest.slice(first).search(/\?[\w.-]{1,40}=/)
  return rest.lastIndexOf('@', query < 0 ? undefined : first + query)
}
