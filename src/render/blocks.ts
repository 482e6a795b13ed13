import type { Phrase } from '../model/phrase.js'

/** The report as a document. It is laid out once, and Markdown, the terminal and the page each print it. */
export type Block =
  | { kind: 'heading'; text: Phrase }
  | { kind: 'alert'; tone: 'caution' | 'warning'; lines: Phrase[] }
  | { kind: 'paragraph'; text: Phrase; quiet?: true }
  | { kind: 'list'; items: Phrase[] }
  | { kind: 'table'; head: Phrase[]; rows: Phrase[][] }
  | { kind: 'diff'; lines: DiffLine[] }
  | { kind: 'code'; language: string; text: string }
  | { kind: 'fold'; open: boolean; summary: Phrase; blocks: Block[] }
  /** The user's own Markdown. */
  | { kind: 'footer'; markdown: string }

export interface DiffLine {
  /** As a `diff` fence colours them: added, removed, changed, unchanged, grey, and a section's title. */
  sign: '+' | '-' | '!' | ' ' | '#' | '@@'
  text: string
  /** The text has Terraform's own sign, so `sign` is only a colour. The page does not print it. */
  hasSign?: boolean
  /** In one unit's diff: a finding is about this line. Only the page marks it. */
  isFlagged?: boolean
  /** All the units of which the text may name only a few. Only the page lists them. */
  units?: string[]
}

export function paragraph(text: Phrase): Block {
  return { kind: 'paragraph', text }
}

export function quiet(text: Phrase): Block {
  return { kind: 'paragraph', text, quiet: true }
}

/** Nothing for no items, so that a section need not check. */
export function list(items: Phrase[]): Block[] {
  return items.length ? [{ kind: 'list', items }] : []
}

export function table(head: (string | Phrase)[], rows: Phrase[][]): Block[] {
  return rows.length ? [{ kind: 'table', head: head.map(title => [title].flat()), rows }] : []
}

export function fold(summary: Phrase, blocks: Block[], open = false): Block[] {
  return blocks.length ? [{ kind: 'fold', open, summary, blocks }] : []
}
