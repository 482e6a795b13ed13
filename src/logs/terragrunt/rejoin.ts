import { withoutColour } from '../../parse/colour.js'
import { SUMMARY } from '../../parse/text/summary.js'
import { landmarkIn } from '../../parse/text/wording.js'

const STARTS_A_LINE =
  /^(?: {4,}(?![ =]|-> )| {1,2}[#+~.-] | <= | {0,2}[-+.]\/[-+.] | \(because|\}$|\*\*\*$|Plan: |[╷│╵]|(?:Error|Warning): |\s*$)/
const SHALLOWEST_HEREDOC = 12

/**
 * Terragrunt relays output in reads of 32 KiB, and logs a line that straddles two reads as two lines.
 * Inside a plan every line has a known start, so a line without one is the rest of the one before.
 */
export class LineRejoiner {
  private held: { line: string; lineNumber: number } | undefined

  constructor(private readonly onLine: (line: string, lineNumber: number) => void) {}

  get isIdle(): boolean {
    return !this.held
  }

  add(line: string, lineNumber: number): void {
    const { held } = this
    if (held && !opensActions(held.line) && isRestOf(held.line, line)) {
      held.line = withoutColour(held.line + line)
    } else {
      this.flush()
      if (!held && !opensActions(line)) return this.onLine(line, lineNumber)
      this.held = { line, lineNumber }
    }
    const latest = this.held?.line ?? ''
    if (SUMMARY.test(latest) || /^(?:Error: |╷|Changes to Outputs)/.test(latest)) this.flush()
  }

  flush(): void {
    if (this.held) this.onLine(this.held.line, this.held.lineNumber)
    this.held = undefined
  }
}

function opensActions(line: string): boolean {
  const landmark = landmarkIn(line)
  return landmark === 'actions' || landmark === 'failing-actions'
}

function isRestOf(previous: string, line: string): boolean {
  if (previous === '') return false
  if (previous.trim() !== '')
    return !STARTS_A_LINE.test(line) || /^ {0,2}(?:#|[-+~<][/=]?[-+]?) ?$/.test(previous)
  const isEmptyHeredocLine =
    previous.length >= SHALLOWEST_HEREDOC && previous.length % 4 === 0 && line.startsWith(' '.repeat(8))
  return !isEmptyHeredocLine
}
