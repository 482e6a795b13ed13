import { detached } from '../../parse/detached.js'
import { titleOf } from '../names/in-logs.js'
import {
  type Announcement,
  ANNOUNCEMENT_STARTS,
  announcementIn,
  groupAnnouncement,
} from '../plans/announcements.js'
import type { Label, Step } from './step.js'
import { HEADER_FIELD, isActionOfRepository, runsPlan, stepOf } from './step-header.js'

interface RunnerSink {
  /** A line as the job printed it. What is left without a wrapper's prefix comes back through `addUnwrapped`. */
  output(text: string, lineNumber: number): void
  line(text: string, lineNumber: number): void
  step(step: Step): void
  title(title: string | undefined, heading?: string): void
  announce(announcement: Announcement): void
}

const BYTE_ORDER_MARK = 0xfeff
export const TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{1,9}Z/.source
const STAMPED = new RegExp(`^${TIMESTAMP}(?: |$)`)
/** The time as GitHub's log page shows it. In copied text it stands before its line, or on a line by itself. */
const SHOWN_TIME = /^[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT(?:[ \t]|$)/
/** Copied text may start in the middle of a time. */
const END_OF_SHOWN_TIME = /^(?:[\w,: ]{0,26}G)?M?T(?:[ \t]|$)/
const USUAL_TIMESTAMP_LENGTH = 29
const TAG = /^(?:##\[([\w-]+)[^\]]*\]|::([\w-]+)(?: [^:]*)?::|\[(command)\])/
const JOB_NAME = 'Complete job name: '
const CLOSING_LINES = ['Post job cleanup.', 'Cleaning up orphan processes']
/** The words that lines read here start with. The others start with punctuation, which is never skipped. */
export const RUNNER_STARTS = [JOB_NAME, ...CLOSING_LINES, ...ANNOUNCEMENT_STARTS]
const LONGEST_HEADER = 3000
/** The errors with which the runner ends a script. Any other error in a script is an annotation, which fails nothing. */
const SCRIPT_ENDED = /^(?:Process completed with exit code|The (?:operation|runner|action|job) )/
/** `exited with` is from setup-terraform's wrapper, which then exits with 1 itself. */
const EXIT_2 = /^(?:Process completed with exit|\w+ exited with) code 2\b/

/** Takes off what the GitHub runner puts around a job's output, and tells where steps and groups begin. */
export class RunnerLog {
  /** From the log's own `Complete job name` line. */
  jobName: string | undefined
  /** A step ran a plan command, whether or not the plan reached the log. */
  ranPlan = false
  /** The runner's closing lines are there, which hints that nothing was lost. */
  sawEnd = false
  /** The first is the runner's own set-up. */
  readonly steps: Step[] = [{ targets: [] }]
  hasTimestamps = false
  lineNumber = 0
  /** The directory and workspace given to the latest local action, whose inner steps do not print them again. */
  private composite: Label | undefined
  /** A message of the runner's may go on in lines without a timestamp. */
  private inMessage = false
  private header: { title: string; lines: string[]; firstLine: number; isCertain: boolean } | undefined

  constructor(private readonly sink: RunnerSink) {}

  get isIdle(): boolean {
    return !this.header && !this.inMessage
  }

  add(raw: string): void {
    this.lineNumber++
    const line = raw.charCodeAt(0) === BYTE_ORDER_MARK ? raw.replace(/^\uFEFF+/, '') : raw
    const start = timestampLength(line)
    if (start) this.hasTimestamps = true
    else if (this.hasTimestamps && (this.inMessage || this.header?.isCertain)) return
    this.inMessage = false
    const shown = start ? undefined : (this.lineNumber === 1 ? END_OF_SHOWN_TIME : SHOWN_TIME).exec(line)?.[0]
    if (shown === line && shown.endsWith('T')) return
    let text = line.slice(shown?.length ?? start)
    // Browsers hand over indentation as no-break spaces.
    if ((text[0] === ' ' || text[0] === '\u00a0') && text.includes('\u00a0'))
      text = text.replaceAll('\u00a0', ' ')
    if (text[0] === '\t') text = text.replace(/^\t+/, tabs => ' '.repeat(4 * tabs.length))
    if (this.header) this.addToHeader(text)
    else this.addOutput(text, this.lineNumber)
  }

  end(): void {
    if (this.header) this.endHeader()
  }

  private addOutput(text: string, lineNumber: number): void {
    const first = text[0]
    if ((first === '#' || first === ':' || first === '[') && this.addTagged(text, lineNumber)) return
    this.sink.output(text, lineNumber)
  }

  addUnwrapped(text: string, lineNumber: number): void {
    const first = text[0] ?? ' '
    if (first === ' ') return this.sink.line(text, lineNumber)
    if ('#:['.includes(first) && this.addTagged(text, lineNumber)) return
    this.noteRunnerLine(text)
    const announcement = announcementIn(text)
    if (announcement && !announcement.isHint) this.sink.title(announcement.name)
    if (announcement) this.sink.announce(announcement)
    this.sink.line(text, lineNumber)
  }

  private startGroup(text: string): void {
    const title = titleOf(text)
    this.sink.title(title, title === undefined ? detached(text.slice(0, 300)) : undefined)
    const announcement = groupAnnouncement(text)
    if (announcement) this.sink.announce(announcement)
  }

  private noteRunnerLine(text: string): void {
    if (text.startsWith(JOB_NAME)) this.jobName ??= detached(text.slice(JOB_NAME.length))
    if (!CLOSING_LINES.includes(text)) return
    this.sawEnd = true
    this.startStep({ runsPlan: false, targets: [] })
  }

  private startStep(step: Step): void {
    this.steps.push(step)
    this.sink.step(step)
  }

  private noteError(message: string): void {
    const step = this.steps.at(-1)
    if (!step) return
    if (EXIT_2.test(message)) step.failure ??= 'exit-2'
    else if (!step.isScript || SCRIPT_ENDED.test(message)) step.failure ??= 'other'
  }

  private addTagged(text: string, lineNumber: number): boolean {
    const [prefix, ...names] = TAG.exec(text) ?? []
    if (prefix === undefined) return false
    const tag = names.join('')
    const rest = text.slice(prefix.length)
    if (prefix === '##[error]') this.noteError(rest)
    if (prefix === '##[group]' && rest.startsWith('Run ') && lineNumber === this.lineNumber)
      this.header = {
        title: rest.slice('Run '.length),
        lines: [],
        firstLine: lineNumber + 1,
        isCertain: false,
      }
    else if (tag === 'group') this.startGroup(rest)
    else if (tag === 'endgroup') this.sink.title(undefined)
    else if (tag === 'command') this.ranPlan ||= runsPlan(rest)
    // A problem matcher puts its tag in front of Terraform's own line.
    else if (prefix.startsWith('##') && tag !== 'debug' && /^(?:│ )?(?:Error|Warning): /.test(rest))
      this.sink.line(rest, lineNumber)
    else this.inMessage = true
    return true
  }

  private addToHeader(text: string): void {
    const { header } = this
    if (!header) return
    if (text === '##[endgroup]') return this.endHeader()
    if (!header.isCertain && (text.startsWith('##[group]') || header.lines.length >= LONGEST_HEADER)) {
      this.endHeader()
      return this.addOutput(text, this.lineNumber)
    }
    header.isCertain ||= HEADER_FIELD.test(text) || (header.lines.length === 0 && text === header.title)
    if (header.lines.length < LONGEST_HEADER) header.lines.push(header.isCertain ? text.slice(0, 2000) : text)
  }

  private endHeader(): void {
    const { header } = this
    this.header = undefined
    if (!header) return
    if (header.isCertain || header.lines.length === 0) {
      const step = stepOf(header.title.slice(0, 2000), header.lines, this.composite)
      if (isActionOfRepository(header.title, header.lines)) this.composite = step.targets[0]
      this.ranPlan ||= step.runsPlan === true
      return this.startStep(step)
    }
    // A user's own group that happens to be called "Run …".
    this.startGroup(header.title)
    header.lines.forEach((line, index) => this.addOutput(line, header.firstLine + index))
    this.sink.title(undefined)
  }
}

function timestampLength(line: string): number {
  if (line[10] !== 'T' || line[4] !== '-') return 0
  if (line[27] === 'Z' && line[28] === ' ' && line[19] === '.') return USUAL_TIMESTAMP_LENGTH
  return STAMPED.exec(line)?.[0].length ?? 0
}
