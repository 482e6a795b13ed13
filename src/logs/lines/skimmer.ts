import { unique } from '../../model/collections.js'
import { literalPattern } from '../../parse/literal-pattern.js'
import type { OutputStream } from '../../parse/output-stream.js'
import { LINE_STARTS, PROGRESS_MARK, REFRESHING } from '../../parse/text/line-starts.js'
import { ANCHOR_MARKS } from '../prefixes/anchors.js'
import { RUNNER_STARTS, TIMESTAMP } from '../runner/runner-log.js'
import { RECORD_STARTS } from '../terragrunt/record.js'

/** The reader as the skimmer sees it. */
export interface Skimmed {
  /** The stream of a Terragrunt unit, or of unprefixed lines, unless something before it needs every line. */
  streamOf(unit: string | undefined): Pick<OutputStream, 'state' | 'countRefresh'> | undefined
  hasTimestamps(): boolean
  skipped(lines: number): void
}

/** The starts of the lines that some part of the reader acts on, apart from progress lines. */
export const WANTED_STARTS = [...LINE_STARTS, ...RUNNER_STARTS, ...RECORD_STARTS]
/** Only first words are compared, because a colour code may follow any word. */
const WANTED_WORDS = unique(WANTED_STARTS.flatMap(start => /^[A-Za-z]+[ :]?/.exec(start) ?? []))
/** Colour and Buildkite's time count as indentation. */
const INDENT = String.raw`(?: |\x1b\[[\d;]*m|\x1b_bk;t=\d+\x07){0,100}`
/** Terragrunt's default prefix for what a unit printed. */
const RELAYED = String.raw`[\d:.]{12}${INDENT}STDOUT${INDENT}\[([\w./-]+)\]${INDENT}(?:terraform|tofu):${INDENT}`
/** Terragrunt's other lines start with the time of day. Any punctuation is left to the reader too. */
const HARMLESS_WORD = String.raw`(?=(?:- )?(?!${literalPattern(WANTED_WORDS)}|\d\d:)\w[\w-]*[ :./])`
const HARMLESS_START = `${INDENT}(?:${RELAYED})?${HARMLESS_WORD}`
const STAMPED_START = new RegExp(`${TIMESTAMP} ${HARMLESS_START}`, 'y')
const PLAIN_START = new RegExp(`(?!${TIMESTAMP})${HARMLESS_START}`, 'y')
/** These matter wherever they stand, because an address or a wrapper's prefix may come first. */
const WANTED_ANYWHERE = new RegExp(literalPattern([PROGRESS_MARK, ...ANCHOR_MARKS]))
/** A data source is no part of the state, and a random id may be a password, which must be known to be hidden. */
const NOT_JUST_COUNTED = /data\.|random_/

/**
 * Passes over set-up noise and refresh lines, which are most of a log, and returns the start of the first line
 * that must be read. It never changes a reading. Without it, the benchmark's logs take twice as long.
 */
export function skim(text: string, from: number, reader: Skimmed): number {
  const harmlessStart = reader.hasTimestamps() ? STAMPED_START : PLAIN_START
  let [start, lines] = [from, 0]
  for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1, lines++) {
    harmlessStart.lastIndex = start
    const match = harmlessStart.exec(text)
    const stream = match && reader.streamOf(match[1])
    const state = stream?.state
    if (!stream || state === 'busy') break
    const line = text.slice(harmlessStart.lastIndex, end)
    const address = state === 'refreshing' ? refreshedIn(line) : undefined
    if (address) stream.countRefresh(address)
    else if (WANTED_ANYWHERE.test(line)) break
  }
  reader.skipped(lines)
  return start
}

function refreshedIn(line: string): string | undefined {
  const address = line.slice(0, Math.max(0, line.indexOf(REFRESHING)))
  return NOT_JUST_COUNTED.test(address) || address.includes('\x1b') ? undefined : address
}
