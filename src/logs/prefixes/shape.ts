/** What the prefixes of one wrapper have in common. Its groups capture the words that may name a unit. */
export type Shape = RegExp

const CALENDAR = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)'
const WORD_CHARACTER = '[\\p{L}\\w./@-]'
const word = (pattern: string): string => `(?:${pattern})(?!${WORD_CHARACTER})`
const LEVELS = 'stdout|stderr|out|err|info|warn|warning|error|debug|trace|notice'

/** The parts that change from line to line of one unit, so that they name nothing. */
const VOLATILE = [
  `(?:${CALENDAR},? +)?(?:\\d\\d? ${CALENDAR} \\d{4}|${CALENDAR} +\\d\\d?(?:,? \\d{4})?),?(?= \\d\\d?:)`,
  '\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}(?:[T_-](?=\\d\\d:)|(?![\\w-]))',
  '\\d\\d?:\\d\\d(?::\\d\\d)?(?:[.,]\\d+)?(?:Z| ?[+-]\\d\\d:?\\d\\d)?(?: [AP]M)?(?: (?:GMT|UTC|[A-Z]{1,2}[SDE]T)(?: \\d{4})?)?',
  // Elapsed time, or the time since 1970.
  word('\\+?\\d+(?:\\.\\d+)?m?s|\\d+\\.\\d+|\\d{10}|\\d{13}'),
  // GitLab's mark of the stream.
  word('\\d\\d[OE]'),
  word(`${LEVELS}|${LEVELS.toUpperCase()}|Info|Information`),
].map(source => ({ source, pattern: new RegExp(source, 'uy') }))

const WORD = new RegExp(`[./@]*[\\p{L}\\w]${WORD_CHARACTER}*`, 'uy')
const LONGEST = 300
/** A quotation, a traced command, a line of a diff or of an error's box, or a provisioner's own Terraform. */
const NEVER_A_PREFIX =
  /["'`{]|^\s*(?:\++ |[-~!] |[│╷╵])|\b(?:echo|grep|printf) |-exec\)|\b(?:Error|Warning): /

/** Generalises one prefix, up to the white space that ends it. */
export function shapeOf(prefix: string): Shape | undefined {
  const text = prefix.trimEnd()
  if (!text || prefix.length > LONGEST || NEVER_A_PREFIX.test(prefix) || !/[\s|:>\]]$/.test(prefix))
    return undefined
  const parts: string[] = []
  for (let at = 0; at < text.length;) {
    const lengthOf = (pattern: RegExp): number => {
      pattern.lastIndex = at
      return pattern.exec(text)?.[0].length ?? 0
    }
    const volatile = VOLATILE.find(({ pattern }) => lengthOf(pattern))
    const [source, length] = volatile
      ? [volatile.source, lengthOf(volatile.pattern)]
      : lengthOf(WORD)
        ? [`(${word(`${WORD_CHARACTER}+`)})`, lengthOf(WORD)]
        : lengthOf(/[ \t]+/y)
          ? ['[ \\t]+', lengthOf(/[ \t]+/y)]
          : literalAt(text, at)
    // A number or a level may be padded, on either side.
    parts.push(volatile && at && !/\s/.test(text[at - 1] ?? '') ? ` {0,8}${source}` : source)
    if (volatile && /[\])]/.test(text[at + length] ?? '')) parts.push(' {0,8}')
    at += length
  }
  return new RegExp(`^${parts.join('')}`, 'u')
}

function literalAt(text: string, at: number): [string, number] {
  const code = text.codePointAt(at) ?? 0
  return [`\\u{${code.toString(16)}}`, code > 0xffff ? 2 : 1]
}

/** Where a prefix ends, and the name in it, which is empty if it has none. */
export interface Fit {
  end: number
  name: string
}

export function fit(shape: Shape, text: string): Fit | undefined {
  const match = shape.exec(text)
  if (!match) return undefined
  return { end: match[0].length, name: match.length === 2 ? (match[1] ?? '') : match.slice(1).join(' ') }
}
