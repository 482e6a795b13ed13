import stringWidth from 'string-width'
import { sum } from '../model/collections.js'
import { shortened } from '../model/excerpt.js'
import type { Phrase, Piece } from '../model/phrase.js'
import type { Report } from '../model/report.js'
import type { Block, DiffLine } from './blocks.js'
import { READABLE } from './detail.js'
import { closing, type Origin, outline } from './outline.js'
import { printable, printableDiffLine, printableLines, withoutCommands } from './printable.js'

type Colours = Record<
  'bold' | 'gray' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta',
  (text: string) => string
>

export interface TerminalOptions extends Origin {
  /** Without them the text is plain. */
  colours?: Colours
  /** Without it no line is wrapped. */
  fit?: { width: number; wrap: (text: string, width: number) => string }
}

const same = (text: string): string => text
const PLAIN: Colours = {
  bold: same,
  gray: same,
  red: same,
  green: same,
  yellow: same,
  cyan: same,
  magenta: same,
}
const SIGN_COLOURS: Record<DiffLine['sign'], keyof Colours> = {
  '+': 'green',
  '-': 'red',
  '!': 'yellow',
  ' ': 'gray',
  '#': 'gray',
  '@@': 'magenta',
}
const NARROWEST_COLUMN = 8
const GAP = '  '

/** The report for a terminal, which has no folds: what the comment folds comes last, in grey. */
export function renderText(report: Report, { colours, fit, ...origin }: TerminalOptions = {}): string {
  const blocks = [...outline(report, { ...READABLE, plans: 0 }), ...closing(report, origin)]
  return renderBlocks(blocks, { colours, fit })
}

export function renderBlocks(blocks: Block[], { colours = PLAIN, fit }: TerminalOptions): string {
  return withoutCommands(`${new Printer(colours, fit).blocks(blocks, '').join('\n\n')}\n`)
}

class Printer {
  constructor(
    private readonly colours: Colours,
    private readonly fit: TerminalOptions['fit'],
  ) {}

  blocks(blocks: Block[], indent: string): string[] {
    return blocks.map(block => this.block(block, indent))
  }

  private block(block: Block, indent: string): string {
    const { colours } = this
    switch (block.kind) {
      case 'heading':
        return this.wrapped(colours.bold(this.phrase(block.text)), indent)
      case 'alert': {
        const bar = `${indent}${colours[block.tone === 'caution' ? 'red' : 'yellow']('┃')} `
        return block.lines
          .map(line => this.wrapped(this.phrase(line), bar, bar, indent.length + 2))
          .join('\n')
      }
      case 'paragraph':
        return this.wrapped(
          block.quiet ? colours.gray(this.phrase(block.text, PLAIN)) : this.phrase(block.text),
          indent,
        )
      case 'list':
        return block.items
          .map(item => this.wrapped(this.phrase(item), `${indent}- `, `${indent}  `))
          .join('\n')
      case 'table':
        return this.table(block.head, block.rows, indent)
      case 'diff':
        return block.lines.map(line => this.diffLine(line, indent)).join('\n')
      case 'code':
      case 'footer':
        return this.wrapped(printableLines(block.kind === 'code' ? block.text : block.markdown), indent)
      case 'fold': {
        const title = block.open
          ? this.phrase(block.summary)
          : colours.gray(this.phrase(block.summary, PLAIN))
        const inner = block.open
          ? this
          : new Printer({ ...PLAIN, gray: colours.gray, magenta: colours.gray }, this.fit)
        return `${this.wrapped(title, indent)}\n${inner.blocks(block.blocks, indent + GAP).join('\n\n')}`
      }
    }
  }

  private diffLine(line: DiffLine, indent: string): string {
    const text = this.colours[SIGN_COLOURS[line.sign]](printableDiffLine(line, READABLE.text))
    return this.wrapped(text, indent, `${indent}    `)
  }

  private table(head: Phrase[], rows: Phrase[][], indent: string): string {
    const all = [head, ...rows]
    const room = (this.fit?.width ?? Infinity) - indent.length - GAP.length * (head.length - 1)
    const natural = head.map((_, column) =>
      all
        .flatMap(row => this.phrase(row[column] ?? [], PLAIN).split('\n'))
        .reduce((most, line) => Math.max(most, stringWidth(line)), 0),
    )
    const widths = fitted(natural, room)
    const printRow = (row: Phrase[], index: number): string => {
      const cells = row.map((cell, column) => {
        const text = index ? this.phrase(cell) : this.colours.gray(this.phrase(cell, PLAIN))
        return (this.fit?.wrap(text, widths[column] ?? 0) ?? text).split('\n')
      })
      const height = Math.max(...cells.map(lines => lines.length))
      const lineAt = (at: number): string =>
        cells
          .map((lines, column) =>
            column < row.length - 1 ? padded(lines[at] ?? '', widths[column] ?? 0) : (lines[at] ?? ''),
          )
          .join(GAP)
      return Array.from({ length: height }, (_, at) => (indent + lineAt(at)).trimEnd()).join('\n')
    }
    return all.map(printRow).join('\n')
  }

  private phrase(phrase: Phrase, colours = this.colours): string {
    const piece = (part: Piece): string => {
      if (typeof part === 'string') return printable(part)
      if ('newLine' in part) return '\n'
      if ('strong' in part) return colours.bold(printable(part.strong))
      return 'code' in part
        ? colours[part.isStrong ? 'bold' : 'cyan'](printable(shortened(part.code, READABLE.text)))
        : `${part.link} ${printable(part.url)}`
    }
    // Pieces that are harmless apart may spell a command together.
    return phrase.map(piece).join('').replaceAll('##[', '## [')
  }

  private wrapped(text: string, first: string, rest = first, taken = rest.length): string {
    const lines = this.fit?.wrap(text, Math.max(NARROWEST_COLUMN, this.fit.width - taken)) ?? text
    return first + lines.replaceAll('\n', `\n${rest}`)
  }
}

function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)))
}

/** The widest columns give way first. */
function fitted(widths: number[], room: number): number[] {
  let widest = Math.max(...widths)
  while (widest > NARROWEST_COLUMN && sum(widths, width => Math.min(width, widest)) > room) widest--
  return widths.map(width => Math.min(width, widest))
}
