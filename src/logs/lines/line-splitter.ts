import { UserError } from '../../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { withoutColour } from '../../parse/colour.js'

const CARRIAGE_RETURN = 0x0d

/** Splits text on line feeds as it arrives, and drops colour and carriage returns at the ends. */
export class LineSplitter {
  private pending = ''
  private sawLineFeed = false

  constructor(
    private readonly onLine: (line: string) => void,
    /** Where the next line that must be read starts. */
    private readonly skim = (_text: string, from: number): number => from,
  ) {}

  write(text: string): void {
    let start = 0
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      this.emit(start ? text.slice(start, end) : this.pending + text.slice(0, end))
      start = this.skim(text, end + 1)
    }
    this.sawLineFeed ||= start > 0
    this.pending = start ? text.slice(start) : this.pending + text
    // Only a JSON document makes a line this long.
    if (this.pending.length > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json)
  }

  end(): void {
    // A file with no line feed at all may still have lines, ended the old Mac way.
    const lines = this.sawLineFeed ? [this.pending] : this.pending.split('\r')
    this.pending = ''
    if (lines.at(-1) === '') lines.pop()
    for (const line of lines) this.emit(line)
  }

  private emit(line: string): void {
    const text = withoutColour(line)
    let end = text.length
    while (text.charCodeAt(end - 1) === CARRIAGE_RETURN) end--
    this.onLine(end < text.length ? text.slice(0, end) : text)
  }
}
