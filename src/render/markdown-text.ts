import { shortened } from '../model/excerpt.js'
import type { Phrase, Piece } from '../model/phrase.js'
import { isWebUrl, printable } from './printable.js'

/** `html` is the inside of a `<summary>`, where Markdown is not read. */
export type Place = 'prose' | 'cell' | 'html'

const ZERO_WIDTH_SPACE = '&#8203;'

/** A phrase as GitHub's Markdown, in which no piece can become markup, a link or a mention. */
export function phraseAsMarkdown(phrase: Phrase, place: Place, longest: number): string {
  const words = (text: string): string => {
    const plain = printable(shortened(text, longest * 10))
    return withoutMentions(place === 'html' ? entities(plain, /[&<>"]/g) : escaped(plain))
  }
  const piece = (part: Piece): string => {
    if (typeof part === 'string') return words(part)
    if ('newLine' in part) return '<br>'
    if ('strong' in part)
      return place === 'html' ? `<b>${words(part.strong)}</b>` : `**${words(part.strong)}**`
    const text = 'code' in part ? codeSpan(printable(shortened(part.code, longest)), place) : words(part.link)
    if (!isWebUrl(part.url)) return 'code' in part && part.isStrong ? `<b>${text}</b>` : text
    const url = part.url.replace(/[()<>"'|\\`[\]]/g, character => `%${character.charCodeAt(0).toString(16)}`)
    return place === 'html' ? `<a href="${url}">${text}</a>` : `[${text}](${url})`
  }
  // Two code spans that touch would read as one longer run of backticks.
  return phrase
    .map(piece)
    .reduce(
      (text, next) => (text.endsWith('`') && next.startsWith('`') ? `${text} ${next}` : text + next),
      '',
    )
}

/** More backticks than any run in the text, and at least `fewest`. */
export function backticksAround(text: string, fewest: number): string {
  let length = fewest
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1)
  return '`'.repeat(length)
}

function codeSpan(text: string, place: Place): string {
  if (text.trim() === '') return '` `'
  if (place === 'html') return `<code>${entities(text, /[&<>"]/g)}</code>`
  // Parsers disagree on a backslash before a pipe in a table, and GitHub gives up on long runs of backticks.
  if ((place === 'cell' && text.includes('\\|')) || text.includes('`'.repeat(20)))
    return `<code>${entities(text, /[!-/:-@[-`{-~]/g)}</code>`
  const ticks = backticksAround(text, 1)
  const space = /^[` ]|[` ]$/.test(text) ? ' ' : ''
  return ticks + space + (place === 'cell' ? text.replaceAll('|', '\\|') : text) + space + ticks
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
}

function withoutMentions(text: string): string {
  return text.replace(/@(?=\S)|(?<!&)#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
}

function entities(text: string, special: RegExp): string {
  return text.replace(special, character => `&#${character.charCodeAt(0)};`)
}
