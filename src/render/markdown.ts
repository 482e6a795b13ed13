import { markdownTable } from 'markdown-table'
import { sum } from '../model/collections.js'
import { type Phrase, plainText } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import { type Block, quiet } from './blocks.js'
import { type Detail, levelsFrom, READABLE } from './detail.js'
import { backticksAround, phraseAsMarkdown, type Place } from './markdown-text.js'
import { closing, type Origin, outline } from './outline.js'
import { printableDiffLine, printableLines } from './printable.js'

const COMMENT_CHARACTERS = 65_536
/** Longer `accept` entries would crowd the diffs out of a comment. */
const LONGEST_OFFER = 10_000
const LONGEST_SMALL_PRINT = 80
const SUMMARY_BYTES = 1_048_576

export interface MarkdownOptions extends Origin {
  /** A comment fits 65,536 characters, and links only the units worth a look. A job summary fits 1 MiB. */
  target?: 'comment' | 'summary'
  /** Room to leave for what the caller adds. */
  reserved?: number
}

/** The report as GitHub's Markdown, with as much detail as fits. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  return fittedMarkdown(report, options).text
}

/** `isCut`: something was left out to make it fit. */
export function fittedMarkdown(
  report: Report,
  { target = 'comment', reserved = 0, ...origin }: MarkdownOptions,
): { text: string; isCut: boolean } {
  const isComment = target === 'comment'
  const room = (isComment ? COMMENT_CHARACTERS : SUMMARY_BYTES) - reserved
  const sizeOf = (text: string): number => (isComment ? text.length : new TextEncoder().encode(text).length)
  const levels = levelsFrom({
    ...READABLE,
    ...(isComment && { links: 'notable', plans: 1, offer: LONGEST_OFFER }),
  })
  let text = ''
  for (const [level, detail] of levels.entries()) {
    const blocks = [
      ...outline(report, detail),
      ...(level ? [quiet(leftOut(detail, isComment))] : []),
      ...closing(report, origin),
    ]
    if (level < levels.length - 1 && leastSize(blocks, detail.text) > room) continue
    text = `${blocksAsMarkdown(blocks, detail.text)}\n`
    if (sizeOf(text) <= room) return { text, isCut: level > 0 }
  }
  return { text, isCut: true }
}

/** Counting the text is far cheaper than escaping it, and rules out most levels of a huge report. */
function leastSize(part: unknown, longest: number): number {
  if (typeof part === 'string') return Math.min(part.length, longest)
  if (typeof part !== 'object' || part === null) return 0
  return sum(Object.entries(part), ([key, inner]) => (key === 'kind' ? 0 : leastSize(inner, longest)))
}

function leftOut({ consensus, diffs }: Detail, isComment: boolean): Phrase {
  const what =
    diffs === 0
      ? 'all diffs, and the rows and names that are only counted above'
      : `${consensus ? 'some' : 'the'} plans and consensus diffs, and the lines and rows that are only counted above`
  const where = isComment ? 'The job summary has more, and the' : 'The'
  return [
    `Left out to fit GitHub's size limit: ${what}. ${where} page (`,
    { code: 'html-file' },
    ' or ',
    { code: '--format html' },
    ') has everything.',
  ]
}

export function blocksAsMarkdown(blocks: Block[], longest: number): string {
  const text = (phrase: Phrase, place: Place = 'prose'): string => phraseAsMarkdown(phrase, place, longest)
  const fenced = (language: string, content: string): string => {
    const fence = backticksAround(content, 3)
    return `${fence}${language}\n${content}\n${fence}`
  }
  const print = (block: Block): string => {
    switch (block.kind) {
      case 'heading':
        return `## ${text(block.text)}`
      case 'alert':
        return `> [!${block.tone.toUpperCase()}]\n> ${block.lines.map(line => text(line)).join('\n>\n> ')}`
      case 'paragraph':
        // The lines of a `<sub>` that wraps lie on top of each other.
        return block.quiet && plainText(block.text).length <= LONGEST_SMALL_PRINT
          ? `<sub>${text(block.text)}</sub>`
          : text(block.text)
      case 'list':
        return block.items.map(item => `- ${text(item)}`).join('\n')
      case 'table':
        return markdownTable(
          [block.head, ...block.rows].map(row => row.map(cell => text(cell, 'cell'))),
          { alignDelimiters: false },
        )
      case 'diff':
        return fenced('diff', block.lines.map(line => printableDiffLine(line, longest)).join('\n'))
      case 'code':
        return fenced(block.language, printableLines(block.text))
      case 'fold':
        return `<details${block.open ? ' open' : ''}><summary>${text(block.summary, 'html')}</summary>\n\n${blocksAsMarkdown(block.blocks, longest)}\n\n</details>`
      case 'footer':
        return block.markdown
    }
  }
  return blocks.reduce(
    (result, block, index) => result + gapBetween(blocks[index - 1], block) + print(block),
    '',
  )
}

/** Folds in a row, and lists in a row, sit closer together. */
function gapBetween(previous: Block | undefined, next: Block): string {
  if (!previous) return ''
  return previous.kind === next.kind && (next.kind === 'fold' || next.kind === 'list') ? '\n' : '\n\n'
}
