import { ADDRESS } from '../../model/address.js'
import { literalPattern } from '../../parse/literal-pattern.js'
import { LANDMARKS, type Landmark } from '../../parse/text/wording.js'

/** Where Terraform's own words start in a line, and how much they say. */
export interface Anchor {
  at: number
  /** `verdict`: a whole plan in one line, which scripts also quote. `progress`: it starts with an address. */
  kind: 'sentence' | 'verdict' | 'progress' | 'set-up'
}

const startsOf = (...wanted: Landmark[]): string[] =>
  LANDMARKS.flatMap(([landmark, starts]) => (wanted.includes(landmark) ? starts : []))

const SENTENCES = [
  ...startsOf('drift', 'legend', 'actions', 'failing-actions', 'outputs', 'starting'),
  'Planning failed. ',
  '{"format_version"',
  '{"@level":"info"',
]
const VERDICTS = startsOf('no-changes')
const SET_UP = ['Initializing the backend...', 'Initializing modules...', 'Acquiring state lock. ']
const TERRAGRUNT =
  /\d\d:\d\d:\d\d\.\d{3} (?:STD(?:OUT|ERR) |INFO +(?:The (?:stack at|runner at|following units)|- Unit ))/
const PROGRESS = /: (?:Refreshing state|Reading|Preparing import|Creating|Modifying|Destroying)\.\.\./
const ANCHOR = new RegExp(
  `(${literalPattern(VERDICTS)})|(${literalPattern(SET_UP)})|(${PROGRESS.source})|${literalPattern(SENTENCES)}|${TERRAGRUNT.source}`,
)
const LAST_ADDRESS = new RegExp(`(?<=^|[\\s|:>\\]])${ADDRESS}(?: \\(deposed[^)]*\\))?$`, 'u')
const SEARCHED = 600

/** Lines too common to reveal a new shape of prefix, but enough to reveal one more name in a known shape. */
export const WEAK_ANCHOR = /^(?:╷$|(?:│ )?Error: |Plan: \d+ to )/

/** Every anchor but a progress line holds one of these, whatever its colours. The skimmer stops at them. */
export const ANCHOR_MARKS = [
  'Terraform ',
  'OpenTofu ',
  'No changes.',
  'Changes to O',
  'An execution',
  'Objects have',
  'Acquiring state',
  'Initializing ',
  'Running plan',
  'Plan',
  'Error: ',
  'Entering ',
  '{"',
  'STD',
  'INFO ',
]

/** Finds the first of the lines that Terraform always starts at the margin. What stands before it is a prefix. */
export function anchorIn(line: string): Anchor | undefined {
  const match = ANCHOR.exec(line.length > SEARCHED ? line.slice(0, SEARCHED) : line)
  if (!match) return undefined
  const [, verdict, setUp, progress] = match
  if (!progress) return { at: match.index, kind: verdict ? 'verdict' : setUp ? 'set-up' : 'sentence' }
  const before = line.slice(0, match.index)
  const at = /[\s|:>]|^\[/.test(before) ? before.search(LAST_ADDRESS) : 0
  return at < 0 ? undefined : { at, kind: 'progress' }
}
