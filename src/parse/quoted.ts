const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

const GO_ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs

/** The index after the closing quote, or the text's length. A regular expression would overflow on huge strings. */
export function endOfString(text: string, afterOpeningQuote: number): number {
  for (let quote = text.indexOf('"', afterOpeningQuote); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0
    while (text[quote - backslashes - 1] === '\\') backslashes++
    if (backslashes % 2 === 0) return quote + 1
  }
  return text.length
}

/** The content of a string that Go has quoted. */
export function unescaped(quoted: string): string {
  const content = quoted.slice(1, quoted.endsWith('"') ? -1 : undefined)
  if (!content.includes('\\')) return content
  try {
    // `JSON.parse` knows the usual escapes, and is fast even on millions of them.
    return JSON.parse(`"${content}"`) as string
  } catch {
    return content.replace(GO_ESCAPE, (_, escape: string) =>
      escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : (ESCAPES[escape] ?? escape),
    )
  }
}
