import type { Diagnostic } from '../../model/diagnostic.js'
import { CHECK_FAILED } from '../checks.js'
import { detached } from '../detached.js'
import { literalPattern } from '../literal-pattern.js'

// A box's bar and edges, also as Windows garbles them through its code pages. ASCII has only question marks.
const BARS = ['│', 'â”‚', 'Γöé', 'Ôöé', '???', '?', '\uFFFD']
const EDGES = ['╷', '╵', 'â•·', 'â•µ', 'Γò╖', 'Γò╡', '???', '?', '\uFFFD']
const SEVERITIES = ['Error', 'Warning']
export const DIAGNOSTIC_STARTS = [...SEVERITIES.map(severity => `${severity}: `), ...BARS, ...EDGES]

const BAR = new RegExp(`^${literalPattern(BARS)} ?`)
const BOX_EDGE = new RegExp(`^${literalPattern(EDGES)}$`)
const MAY_BE_DIAGNOSTIC = new RegExp(`^${literalPattern(DIAGNOSTIC_STARTS)}`)
const TITLE = new RegExp(`^(${literalPattern(SEVERITIES)}): (.+)`, 's')
/** Another program's report of an exit, which reads like a diagnostic in text copied from a browser. */
const NOT_TERRAFORMS = /^(?:Process completed with exit code|\w+ exited with code|The operation was canceled)/
const SOURCE_LINE = /^(?:\d+:|[├│]|\()/
const MOST_DETAIL_LINES = 8

export interface Titled {
  severity: 'errors' | 'warnings'
  diagnostic: Diagnostic
}

/**
 * Reads errors and warnings. Without colour they have no box and no end marker, so only the first
 * paragraph is kept: what follows it could be anything in the log.
 */
export class DiagnosticReader {
  /** An unboxed message may still be going on, and its text may imitate a plan's. */
  mayContinue = false
  private current: Diagnostic | undefined
  private detailLines = 0
  private sawGap = false
  private sawProse = false

  /** `hasEmptyLines` is false under Terragrunt, which drops the empty lines between paragraphs. */
  constructor(private readonly hasEmptyLines: boolean) {}

  get isCollecting(): boolean {
    return this.current !== undefined
  }

  /** A failed check always has a message, which its author may start with `Error:`. */
  private get awaitsCheckMessage(): boolean {
    return (
      this.mayContinue && this.current?.title === CHECK_FAILED && this.current.detail !== '' && !this.sawProse
    )
  }

  /** Returns the diagnostic that a line starts, or else whether the line was consumed. */
  read(text: string): Titled | boolean {
    if (!MAY_BE_DIAGNOSTIC.test(text)) return false
    if (BOX_EDGE.test(text)) {
      this.end()
      return true
    }
    const bar = BAR.exec(text)?.[0]
    if (bar !== undefined && this.mayContinue && !/^\S+ (?:Error|Warning): /.test(text)) return true
    const content = text.slice(bar?.length ?? 0)
    const [, severity, title] = TITLE.exec(content) ?? []
    if (title && NOT_TERRAFORMS.test(title)) {
      this.end()
      return true
    }
    if (title && bar === undefined && this.awaitsCheckMessage) {
      this.addDetail(content, false)
      return true
    }
    if (title && (bar === undefined || !this.current)) {
      this.end()
      this.current = { title: detached(title).trim(), detail: '' }
      this.mayContinue = bar === undefined
      return { severity: severity === 'Error' ? 'errors' : 'warnings', diagnostic: this.current }
    }
    if (bar !== undefined) this.addDetail(content.trim(), true)
    return bar !== undefined
  }

  /** Offers a line that is nothing else as the detail of an unboxed message. */
  offer(text: string): void {
    if (this.mayContinue) this.addDetail(text, false)
  }

  end(): void {
    this.current = undefined
    this.detailLines = 0
    this.mayContinue = this.sawGap = this.sawProse = false
  }

  private addDetail(text: string, boxed: boolean): void {
    const { current } = this
    if (!current) return
    const isOver = text === '' ? this.sawProse : this.hasEmptyLines && !this.sawGap
    if (isOver && !boxed) this.current = undefined
    else if (text === '') this.sawGap = true
    // Source lines and the values of expressions are left out: they may hold secrets.
    else if (!SOURCE_LINE.test(text) && this.detailLines++ < MOST_DETAIL_LINES) {
      this.sawProse ||= !/^(?:with|on) /.test(text)
      current.detail += `${current.detail && '\n'}${detached(text)}`
    }
  }
}
