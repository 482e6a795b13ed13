import { DIAGNOSTIC_STARTS } from './diagnostics.js'
import { SUMMARY_START } from './summary.js'
import { LANDMARKS, TOOLS } from './wording.js'

/** Every progress line holds this. Those lines start with an address, so they cannot be told by their start. */
export const PROGRESS_MARK = '...'
export const REFRESHING = `: Refreshing state${PROGRESS_MARK}`
export const WARNING_LIST = 'Warnings:'
export const ACTION_STARTS = ['Action started: ', 'Action failed: ']
const HEADER_START = '# '

/** How every other line that matters outside a plan starts, after its indentation. */
export const LINE_STARTS: readonly string[] = [
  ...LANDMARKS.flatMap(([, starts]) => starts),
  ...TOOLS.map(tool => `${tool} v`),
  ...DIAGNOSTIC_STARTS,
  ...ACTION_STARTS,
  WARNING_LIST,
  HEADER_START,
  SUMMARY_START,
].map(start => start.trimEnd())
