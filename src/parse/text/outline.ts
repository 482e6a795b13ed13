import { detached } from '../detached.js'
import { checkDepth } from '../values.js'

/** One attribute, element or block, with the lines nested in it. */
export interface Entry {
  glyph: string
  column: number
  lineNumber: number
  /** The opening line, then each closing line, which may open a second value (`] -> {`). */
  parts: Part[]
  /** For a `# (3 unchanged …)` comment: how many siblings it stands for. */
  hidden?: number
  /** Set if the comment above the entry says that it becomes sensitive, or stops being so. */
  marking?: Marking
}

interface Marking {
  isMarked: boolean
  isValueUnchanged: boolean
}

export interface Part {
  text: string
  forces: boolean
  children: Entry[]
  heredoc?: { glyph: string; text: string }[]
  /** Lines were seen inside it, if only comments. */
  hasContent?: true
  sensitive?: true
}

// Atlantis moves the glyph to column 0 and writes `!` for `~`.
const GLYPH = /^(?:([-+~!]) {3,}| *(?:([-+~]|[-+]\/[-+]) +)?)/
const BODY_COMMENT =
  /^# (?:\((?:\d+|\*\*\*) unchanged|Warning: this (?:attribute|block)|display in UI|after applying|At least one|so its contents)/
const FORCING = [' # forces replacement', ' # whitespace changes force replacement']
const SUFFIXES = [...FORCING, ' # whitespace changes', ',']
const OPENER = /(?:[{[(]|\*\*\*)$/
const HEREDOC_OPENER = /<<[-~]?EOT$/
const CLOSER = /^[}\])]/
const MASKED_CLOSER = /^\*\*\*(?: -> |$)/

/**
 * Builds the tree of a resource's body from its lines. It goes by indentation and not by counting
 * braces, because GitHub may have masked every brace.
 */
export class Outline {
  readonly entries: Entry[] = []
  isClosed = false
  private readonly open: Entry[] = []
  private marking: Marking | undefined

  /** `leftmost`: text that starts at or left of this column is not part of the body. */
  constructor(private leftmost: number) {}

  get inHeredoc(): boolean {
    return this.open.at(-1)?.parts.at(-1)?.heredoc !== undefined
  }

  /** Whether every value that was opened has been closed. */
  get isBalanced(): boolean {
    return this.open.every(
      entry => entry.parts.at(-1)?.text.endsWith('***') && !entry.parts.at(-1)?.hasContent,
    )
  }

  /** Returns false for a line that does not belong to the body. */
  add(rawLine: string, lineNumber: number): boolean {
    const line = detached(rawLine).trimEnd()
    const innermost = this.open.at(-1)
    if (innermost && this.inHeredoc) return this.addToHeredoc(innermost, line)
    if (line === '') return true
    const start = GLYPH.exec(line)
    const glyph = start?.[1] ?? start?.[2] ?? ''
    const column = start?.[0].length ?? 0
    const text = line.slice(column)
    if (!glyph && BODY_COMMENT.test(text)) return this.addComment(text, column, lineNumber)

    const part = partOf(text)
    const isCloser = !glyph && (CLOSER.test(text) || MASKED_CLOSER.test(part.text))
    const bodyColumn = this.entries[0]?.column ?? Infinity
    if (isCloser && column < bodyColumn && (this.open.length === 0 || column < bodyColumn - 2))
      return (this.isClosed = true)
    if (column <= this.leftmost) return false
    if (isCloser && this.close(part, column)) return true

    while ((this.open.at(-1)?.column ?? -1) >= column) this.open.pop()
    const parent = this.open.at(-1)?.parts.at(-1)
    const entry: Entry = { glyph, column, lineNumber, parts: [], marking: this.marking }
    this.marking = undefined
    if (parent) parent.hasContent = true
    if (this.entries.length === 0) this.leftmost = Math.max(this.leftmost, column - 4)
    ;(parent?.children ?? this.entries).push(entry)
    this.continueWith(entry, part)
    return true
  }

  private continueWith(entry: Entry, part: Part): void {
    const isBareCloser = entry.parts.length > 0 && !part.text.includes(' -> ')
    entry.parts.push(part)
    if (HEREDOC_OPENER.test(part.text.slice(-6))) part.heredoc = []
    else if (isBareCloser || !OPENER.test(part.text.slice(-3))) return
    checkDepth(this.open.push(entry))
  }

  private close(part: Part, column: number): boolean {
    // A masked value looks like an opener, until a line further left shows that nothing was in it.
    const isLoose = (entry: Entry | undefined): boolean =>
      entry !== undefined && entry.column > column && entry.parts.at(-1)?.text.endsWith('***') === true
    while (isLoose(this.open.at(-1))) this.open.pop()
    const entry = this.open.at(-1)
    if (!entry || (part.text.startsWith('***') && entry.column !== column)) return false
    this.open.pop()
    this.continueWith(entry, part)
    return true
  }

  private addComment(text: string, column: number, lineNumber: number): boolean {
    const part = this.open.findLast(entry => entry.column < column)?.parts.at(-1)
    if (part) part.hasContent = true
    if (part && text.startsWith('# At least one')) part.sensitive = true
    if (/^# (?:display in UI|after applying)/.test(text))
      this.marking = { isMarked: text.startsWith('# display'), isValueUnchanged: text.endsWith('unchanged.') }
    if (!text.startsWith('# (')) return true
    // GitHub may have masked the count.
    const hidden = parseInt(text.slice('# ('.length)) || 1
    const siblings = part?.children ?? (this.entries.length ? this.entries : undefined)
    siblings?.push({ glyph: '', column, lineNumber, parts: [], hidden })
    return true
  }

  private addToHeredoc(entry: Entry, line: string): boolean {
    const lines = entry.parts.at(-1)?.heredoc ?? []
    const indent = line.length - line.trimStart().length
    const content = entry.column + 4
    if (indent >= entry.column - 2 && indent <= entry.column + 1 && line.startsWith('EOT', indent)) {
      this.open.pop()
      this.continueWith(entry, partOf(line.slice(indent)))
    } else if (
      /^ *(?:[-+~!] *)?$/.test(line.slice(0, content)) &&
      (line.length >= content - 1 || line === '')
    ) {
      lines.push({ glyph: line.slice(0, content).trim(), text: line.slice(content) })
    } else {
      // The runner starts a new line at a lone carriage return in the content.
      const last = lines.at(-1)
      if (last) last.text += `\r${line}`
    }
    return true
  }
}

function partOf(line: string): Part {
  let text = line
  let forces = false
  const mayHaveSuffix = text.endsWith(',') || text.includes(' # ')
  for (let suffix; mayHaveSuffix && (suffix = SUFFIXES.find(candidate => text.endsWith(candidate)));) {
    forces ||= FORCING.includes(suffix)
    text = text.slice(0, -suffix.length).trimEnd()
  }
  return { text, forces, children: [] }
}
