import { HIDDEN, SENSITIVE } from '../model/value.js'
import { DOUBT, isSecretIn } from '../secrets/doubt.js'
import { isReference } from '../secrets/harmless.js'
import type { SecretNames } from '../secrets/secret-names.js'

/** A quote, which is escaped if its JSON stands in another string. */
const QUOTE = String.raw`\\{0,7}["']`
const NAME = String.raw`[\w.-]{1,100}`

/** The ways to give a name a value. Each captures the name, and ends where the value starts. */
const INTRODUCTIONS = [
  // "name": "password", "value": …
  String.raw`(?:[Nn]ame|[Kk]ey)(?:${QUOTE})? ?[:=] ?(?:${QUOTE})?(${NAME})(?:${QUOTE})?, ?(?:${QUOTE})?\w{0,20}[Vv]alue(?:${QUOTE})? ?[:=] ?`,
  // password=…, "password":…, password: …, var.password is "…"
  String.raw`(?<![\w.-])(${NAME})(?:${QUOTE}\]? {0,40}(?:=>|[:=])| {0,40}(?:=>|:?=(?!=))|:(?=[ \t"'])|(?<=Authorization|-Key|-Token|-Auth):| is(?= "))[ \t]{0,40}`,
  // --password …, "--password", …
  String.raw`(?<![\w.-])(--?[\w.-]{1,60})(?<!-stdin)(?: {1,40}|\n(?=\S)|${QUOTE}, ?)(?!(?:${QUOTE})?-)`,
  String.raw`<(${NAME})>(?!<)`,
].map(source => new RegExp(source, 'g'))

const OPENING_QUOTE = new RegExp(QUOTE, 'y')
const SCHEME = /(?:Basic|Bearer|Token|Digest|Negotiate|ApiKey|GenieKey|Splunk|SSWS|Bot) /iy
const END_OF_WORD = /[\s"']|\\["'n]|[;&,](?=[\s"'\\]|[\w. -]{1,40}=|$)/g
const END_OF_LINE = /\n/g
const LONGEST_IN_DOUBT = 2000

/** Hides what follows a secret's name inside a string: `password=…`, `--token …`, `<secret>…`. */
export function withoutAssigned(text: string, names: SecretNames): string {
  // An `=` at the very end is base64's padding, and introduces nothing.
  if (!/=(?!=?"?$)|[:<]|(?:^|[\s"'])-| is "/.test(text)) return text
  return INTRODUCTIONS.reduce((result, pattern) => hideAfter(pattern, result, names), text)
}

function hideAfter(introduction: RegExp, text: string, names: SecretNames): string {
  let result = ''
  let copied = 0
  introduction.lastIndex = 0
  for (let match = introduction.exec(text); match; match = introduction.exec(text)) {
    const { isSecret, doubt } = names.read(match[1] ?? '')
    if (!isSecret && doubt === DOUBT.none) continue
    // A value that is only suspected may stay, and is then searched again. The bound keeps the time linear.
    const [start, end] = extentOfValue(
      isSecret ? text : text.slice(0, introduction.lastIndex + LONGEST_IN_DOUBT),
      match,
    )
    const value = text.slice(start, end)
    if (!isSecret && (/[{["]/.test(value) || !isSecretIn(doubt, value))) continue
    introduction.lastIndex = end
    if (value === '' || isReference(value) || /^\$?\{\{/.test(value) || isErased(text, start, end)) continue
    result += text.slice(copied, start) + HIDDEN
    copied = end
  }
  return result + text.slice(copied)
}

function isErased(text: string, start: number, end: number): boolean {
  return [SENSITIVE, HIDDEN].some(mark => text.startsWith(mark, start) && end <= start + mark.length)
}

/** Where the value after an introduction starts and ends, without its quotes. */
function extentOfValue(text: string, { 0: introduction, index }: RegExpExecArray): [number, number] {
  const start = index + introduction.length
  const upTo = (end: RegExp, from = start): [number, number] => {
    end.lastIndex = from
    return [from, end.exec(text)?.index ?? text.length]
  }
  const matchAtStart = (pattern: RegExp): string => {
    pattern.lastIndex = start
    return pattern.exec(text)?.[0] ?? ''
  }
  if (introduction.startsWith('<')) return upTo(/</g)
  const quote = matchAtStart(OPENING_QUOTE)
  if (quote) return [start + quote.length, closingOf(quote, text, start + quote.length)]
  if (text[start] === '[') return upTo(/\]/g, start + 1)
  if (text[start] === '{' && text[start + 1] !== '{') return upTo(/\}/g, start + 1)
  const scheme = matchAtStart(SCHEME)
  if (scheme) return upTo(END_OF_WORD, start + scheme.length)
  const previous = text[index - 1] ?? '\n'
  // A connection string, a header and a line of YAML need no quotes around spaces.
  if (previous === ';') return upTo(/[;"\n]/g)
  if (/^[\w.-]+:[ \t]/.test(introduction)) {
    if (previous === '"' || previous === "'") return upTo(/\\?["'\n]/g)
    if (/\n *$/.test(`\n${text.slice(Math.max(0, index - 40), index)}`)) return upTo(END_OF_LINE)
  }
  return upTo(END_OF_WORD)
}

function closingOf(quote: string, text: string, from: number): number {
  let at = text.indexOf(quote, from)
  while (at > from && text[at - 1] === '\\') at = text.indexOf(quote, at + quote.length)
  return at < 0 ? text.length : at
}
