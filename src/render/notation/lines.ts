import { counted } from '../../model/phrase.js'
import type { DiffLine } from '../blocks.js'
import type { Row } from './rows.js'

/** The colours of a `diff` fence, which has none for Terraform's `~`. */
export const SIGNS: Record<Row['glyph'], DiffLine['sign']> = { '+': '+', '-': '-', '~': '!', ' ': ' ' }
const INDENT = '    '

export function indented(
  depth: number,
  glyph: Row['glyph'],
  text: string,
  notes: readonly string[] = [],
): string {
  return `${INDENT.repeat(depth)}${glyph} ${text}${notes.length ? `  # ${notes.join('; ')}` : ''}`
}

export function notesOf({ notes, isForcing }: Row): readonly string[] {
  return isForcing ? ['forces replacement', ...notes] : notes
}

/** One resource's rows, as Terraform prints them. */
export function linesOfRows(rows: Row[], depth = 0, isInFlagged = false): DiffLine[] {
  return rows.flatMap((row): DiffLine[] => {
    const { glyph, text, closing, children = [] } = row
    const isFlagged = isInFlagged || row.node.outlier === true
    return [
      { sign: SIGNS[glyph], text: indented(depth, glyph, text, notesOf(row)), isFlagged, hasSign: true },
      ...linesOfRows(children, depth + 1, isFlagged),
      ...(closing
        ? [{ sign: ' ' as const, text: indented(depth, ' ', closing), isFlagged, hasSign: true }]
        : []),
    ]
  })
}

/** The lines that there is room for, in their order. Grey ones go first. */
export function within(lines: DiffLine[], most: number): DiffLine[] {
  if (lines.length <= most) return lines
  const kept = new Set(
    [...lines.filter(({ sign }) => sign !== '#'), ...lines.filter(({ sign }) => sign === '#')].slice(0, most),
  )
  return [
    ...lines.filter(line => kept.has(line)),
    { sign: '#', text: `and ${counted(lines.length - most, 'more line')}` },
  ]
}
