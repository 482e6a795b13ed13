import { detached } from '../../parse/detached.js'
import { literalPattern } from '../../parse/literal-pattern.js'
import { titleOf } from '../names/in-logs.js'

/** A line that may say whose output comes next. */
export interface Announcement {
  name: string
  /** Equal for the lines that one wrapper prints for each of its units. */
  shape: string
  /** It may be about anything, so it names a plan only where its like take turns with the plans. */
  isHint?: boolean
  /** It says that a plan follows. */
  promisesPlan?: boolean
  /** Its wrapper can run several units at once. */
  mayOverlap?: boolean
  isWorkspace?: boolean
}

interface Form extends Omit<Announcement, 'name' | 'shape'> {
  /** Its groups are the parts of the name. */
  pattern: RegExp
}

const TERRAMATE_STACK = 'terramate: Entering stack in '
const PLAN_WORDS = ['Planning ', 'Plan for ', 'Running plan for ']
const LOOP_WORDS = ['Working ', 'Processing ', 'Running ', 'Entering ', 'Checking ', 'Executing ']
const NOUNS = ['Directory', 'Environment', 'Stack', 'Workspace', 'Component', 'Project', 'Account']
const WORKSPACE_WORDS = ['Switched to workspace "', 'Created and switched to workspace "']
const PLANNERS = ['terraform ', 'tofu ']

/** The words that announcements start with. The others start with punctuation, which is never skipped. */
export const ANNOUNCEMENT_STARTS = [
  TERRAMATE_STACK,
  ...PLAN_WORDS,
  ...LOOP_WORDS,
  ...NOUNS.map(noun => `${noun}: `),
  ...WORKSPACE_WORDS,
  ...PLANNERS,
  'Terraform plan ',
  'make:',
  'make[',
  '/',
]

const NAME = /[`'"]?([\w./@-]*\w)\/?[`'"]?/.source
const RULE = /(?:[=>#*-]{2,}|[^\p{ASCII}\p{L}│╷╵]{1,40}) ?/u.source
const END = /[ .:=<#*─━═-]*$/.source
const FILLER = `(?:(?:terraform|tofu|plan|planning|on|in|for|${NOUNS.join('|')}|dir|env|folder|module):? ){0,4}`
const unicode = (source: string): RegExp => new RegExp(source, 'u')

const FORMS: Form[] = [
  // Atlantis
  {
    pattern: /^#{1,3} (?:\d+\. )?(?:project: \S+ )?dir: `([^`]+)`(?: workspace: `(?!default`)([^`]+)`)?/,
    promisesPlan: true,
  },
  { pattern: unicode(`^${TERRAMATE_STACK}(\\S+)`), promisesPlan: true, mayOverlap: true },
  { pattern: /^(\/\S*) \(script:\d+ job:[\d.]+\)> /, promisesPlan: true, mayOverlap: true },
  {
    pattern: unicode(`^(?:${RULE})?${literalPattern(PLAN_WORDS)}${FILLER}${NAME}${END}`),
    promisesPlan: true,
  },
  { pattern: /^make(?:\[\d+\])?: Entering directory [`'‘]([^'’]+)['’]$/, isHint: true },
  // A command that make or `set -x` echoes.
  { pattern: /^(?:[+$>]+ )?(?:terraform|tofu) -chdir=(\S+) plan\b/, isHint: true, promisesPlan: true },
  { pattern: unicode(`^${literalPattern(WORKSPACE_WORDS)}([^"]+)"`), isHint: true, isWorkspace: true },
  {
    pattern: unicode(
      `^(?:(?:${RULE})?${literalPattern([...LOOP_WORDS, 'Terraform plan '])}|${RULE}|(?=${literalPattern(NOUNS)}: ))${caseless(FILLER)}${NAME}${END}`,
    ),
    isHint: true,
  },
]
const ANY_FORM = unicode(FORMS.map(({ pattern }) => pattern.source).join('|'))
const LONGEST_LINE = 400
/** What a script says around its plans, in the words that it announces them with. */
const NOT_A_UNIT =
  /^(?:failed|failures?|errors?|complete|completed|done|finished|succeeded|success|successful|started|skipped|summary|results?|comment|changes|all|init|validate|fmt|stdout|stderr)$/i

/** Lets each word start with a capital. */
function caseless(source: string): string {
  return source.replace(/\b[a-z](?=[a-z])/gi, letter => `[${letter.toLowerCase()}${letter.toUpperCase()}]`)
}

/** How Atlantis, Terramate, make and shell loops announce the next unit. */
export function announcementIn(text: string): Announcement | undefined {
  if (text.length > LONGEST_LINE || !ANY_FORM.test(text)) return undefined
  for (const [index, { pattern, ...traits }] of FORMS.entries()) {
    const [line, ...groups] = pattern.exec(text) ?? []
    if (line === undefined) continue
    const path = groups.filter(Boolean).join('/')
    const name = /^[./]$|^default$/.test(path) ? (traits.isWorkspace ? 'default' : '.') : titleOf(path)
    if (name === undefined || NOT_A_UNIT.test(name)) return undefined
    const words = index === FORMS.length - 1 ? wordsAround(line, path) : ''
    return { promisesPlan: /\bplan/i.test(words), ...traits, name, shape: `${index} ${words}` }
  }
  return undefined
}

/** A log group as the announcement of the unit in its title. */
export function groupAnnouncement(text: string): Announcement | undefined {
  const name = titleOf(text)
  if (name === undefined || NOT_A_UNIT.test(name)) return undefined
  const words = wordsAround(text.slice(0, LONGEST_LINE), name)
  return { name, shape: `group ${words}`, promisesPlan: /\bplan/i.test(words) }
}

function wordsAround(line: string, name: string): string {
  return detached(
    line
      .replace(name, ' ')
      .match(/\p{L}+/gu)
      ?.join(' ') ?? '',
  )
}
