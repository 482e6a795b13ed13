import { unique } from '../../model/collections.js'
import { literalPattern } from '../../parse/literal-pattern.js'
import type { StreamState } from '../../parse/output-stream.js'
import { LINE_STARTS, PROGRESS_MARK, REFRESHING } from '../../parse/text/line-starts.js'
import { ANCHOR_MARKS } from '../prefixes/anchors.js'
import { RUNNER_STARTS } from '../runner/runner-log.js'
import { RECORD_STARTS } from '../terragrunt/record.js'

/** The reader as the skimmer sees it. */
export interface Skimmed {
  state(): StreamState
  /** How long the runner's timestamp is, or 0 where lines have none. */
  stampLength(): number
  skipped(lines: number): void
  refreshed(address: string): void
}

const [ESCAPE, BELL, BRACKET, SPACE, DASH, COLON, LETTER_M, LETTER_T, LETTER_Z] = Array.from(
  '\x1b\x07[ -:mTZ',
  character => character.charCodeAt(0),
)
const BEFORE_MARK = REFRESHING.slice(0, -PROGRESS_MARK.length)

/** The starts of the lines that some part of the reader acts on, apart from progress lines. */
export const WANTED_STARTS = [...LINE_STARTS, ...RUNNER_STARTS, ...RECORD_STARTS]
/** First characters that no wanted line has. Other punctuation is left to the reader. */
const HARMLESS_STARTS = new Set(
  Array.from('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/.')
    .filter(character => !WANTED_STARTS.some(start => start.startsWith(character)))
    .map(character => character.charCodeAt(0)),
)
/** Only first words are compared, because a colour code may follow any word. */
const WANTED_WORDS = unique(WANTED_STARTS.flatMap(start => /^[A-Za-z]+[ :]?/.exec(start) ?? []))
const HARMLESS_WORD = new RegExp(`(?!${literalPattern(WANTED_WORDS)})[A-Za-z]{2,}[ :._]`, 'y')

/** A data source is no part of the state, and a random id may be a password, which must be known to be hidden. */
const NOT_JUST_COUNTED = /data\.|random_/g
const ANCHOR = new RegExp(literalPattern(ANCHOR_MARKS), 'g')

/**
 * Most of a log is set-up noise and refresh lines. This passes over them in place, without making a
 * string of each, and stops at the first line that might matter. Skipping never changes a reading.
 * Without it, the benchmark's logs take more than twice as long.
 */
export class Skimmer {
  private text = ''
  /** Where the next `...` and the next address that must be read are, so that the chunk is searched once for each. */
  private dots = -1
  private data = -1
  /** The same for the next words that may show a prefix. */
  private anchor = -1

  constructor(private readonly reader: Skimmed) {}

  startChunk(text: string): void {
    this.text = text
    this.dots = this.data = this.anchor = -1
  }

  /** Returns the start of the first line from `from` that must be read. */
  skip(from: number): number {
    const state = this.reader.state()
    if (state === 'busy') return from
    const { text } = this
    const stampLength = this.reader.stampLength()
    let [start, lines] = [from, 0]
    for (let end; (end = text.indexOf('\n', start)) > start + stampLength; start = end + 1, lines++) {
      const isStamped = text.charCodeAt(start + 10) === LETTER_T && text.charCodeAt(start + 13) === COLON
      if (stampLength ? !isStamped || text.charCodeAt(start + stampLength - 2) !== LETTER_Z : isStamped) break
      const first = this.firstWord(start + stampLength, end)
      if (!this.isHarmless(first, end)) break
      if (this.dots < start) this.dots = this.next(PROGRESS_MARK, start)
      if (this.dots > end) {
        if (this.anchor < start) this.anchor = this.nextMatch(ANCHOR, start)
        if (this.anchor < end) break
        continue
      }
      if (this.data < start) this.data = this.nextMatch(NOT_JUST_COUNTED, start)
      if (
        state !== 'refreshing' ||
        this.data < this.dots ||
        !text.startsWith(BEFORE_MARK, this.dots - BEFORE_MARK.length)
      )
        break
      this.reader.refreshed(text.slice(first, this.dots - BEFORE_MARK.length))
    }
    if (lines) this.reader.skipped(lines)
    return start
  }

  private next(wanted: string, from: number): number {
    const at = this.text.indexOf(wanted, from)
    return at < 0 ? this.text.length : at
  }

  private nextMatch(pattern: RegExp, from: number): number {
    pattern.lastIndex = from
    return pattern.exec(this.text)?.index ?? this.text.length
  }

  /** Passes over colour and indentation. */
  private firstWord(from: number, end: number): number {
    const { text } = this
    let at = from
    for (let code; at < end; at++) {
      code = text.charCodeAt(at)
      if (code === ESCAPE) {
        // Buildkite's time is an escape sequence that ends in a bell.
        const last = text.charCodeAt(at + 1) === BRACKET ? LETTER_M : BELL
        while (at < end && text.charCodeAt(at) !== last) at++
      } else if (code !== SPACE && !(code === DASH && text.charCodeAt(at + 1) === SPACE && at === from)) break
    }
    return at
  }

  private isHarmless(at: number, end: number): boolean {
    const { text } = this
    // Terragrunt's lines start with the time of day.
    if (at >= end || text.charCodeAt(at + 2) === COLON) return false
    HARMLESS_WORD.lastIndex = at
    return HARMLESS_STARTS.has(text.charCodeAt(at)) || HARMLESS_WORD.test(text)
  }
}
