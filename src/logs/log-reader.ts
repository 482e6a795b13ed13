import { withoutColour } from '../parse/colour.js'
import { checkDocumentDepth } from '../parse/json/document.js'
import { LineSplitter } from './lines/line-splitter.js'
import { LostColour } from './lines/lost-colour.js'
import { skim, type Skimmed } from './lines/skimmer.js'
import { plansOf } from './plans/log-plans.js'
import { type LogState, noteAnnouncement } from './plans/log-state.js'
import { Prefixes } from './prefixes/prefixes.js'
import { Speakers } from './prefixes/speakers.js'
import type { Reading } from './reading.js'
import { RunnerLog } from './runner/runner-log.js'
import { UnitSplitter } from './terragrunt/splitter.js'

const START_KEPT = 1000
const STARTS_AS_TERRAFORM =
  /Initializing (?:the backend|modules|provider)|Acquiring state lock|^(?:Terraform|OpenTofu) us|: Refresh/
const CRASH =
  /^panic: |(?:terraform|tofu|terragrunt): (?:command )?not found|^ *Enter a value:|^[\d:.]{12} ERROR /m

/**
 * Reads the text of one job's log, or of one file. Each line passes through three layers, which take off the
 * runner's timestamp, a wrapper's prefix and Terragrunt's, and the rest goes to `parse/`.
 */
export class LogReader {
  private readonly log: LogState = { step: { targets: [] }, attempts: [] }
  private readonly units = new UnitSplitter(this.log)
  private readonly speakers = new Speakers(this.log)
  private readonly prefixes: Prefixes = new Prefixes(this.units, this.speakers, (text, lineNumber) =>
    this.runner.addUnwrapped(text, lineNumber),
  )
  private readonly runner = new RunnerLog({
    output: (text, lineNumber) => this.prefixes.add(text, lineNumber),
    line: (text, lineNumber) => this.units.add(text, lineNumber),
    step: step => {
      this.units.finish()
      this.speakers.finish()
      this.prefixes.forget()
      this.log.step = step
      this.log.title = this.log.heading = undefined
    },
    title: (title, heading) => {
      if (title !== undefined && title !== this.log.title && !this.units.inBody) this.units.finishUnprefixed()
      this.log.title = title
      this.speakers.retitle()
      this.log.heading = heading
    },
    announce: announcement => {
      if (announcement.isHint && !this.units.inBody) this.units.finishUnprefixed()
      noteAnnouncement(this.log, announcement)
    },
  })
  private readonly skimmed: Skimmed = {
    streamOf: unit => (this.runner.isIdle && !this.prefixes.isActive ? this.units.streamOf(unit) : undefined),
    hasTimestamps: () => this.runner.hasTimestamps,
    skipped: lines => (this.runner.lineNumber += lines),
  }
  private readonly colour = new LostColour(() => this.units.inBody)
  private readonly lines = new LineSplitter(
    line => this.runner.add(this.colour.strip(line)),
    (text, from) => skim(text, from, this.skimmed),
  )
  private start = ''
  private lastCharacter = ''

  write(text: string): void {
    if (this.start.length < START_KEPT) {
      this.start = (this.start + text).trimStart().slice(0, START_KEPT)
      checkDocumentDepth(/^\[*/.exec(this.start)?.[0].length ?? 0)
    }
    this.lastCharacter = text.trimEnd().at(-1) ?? this.lastCharacter
    this.lines.write(text)
  }

  end(): Reading {
    this.lines.end()
    this.runner.end()
    this.units.finish()
    this.speakers.finish()
    const { hasTimestamps: isJobLog, jobName, ranPlan, steps, sawEnd } = this.runner
    const { attempts, wrongKind } = this.log
    const looksBroken =
      [STARTS_AS_TERRAFORM, CRASH].some(start => start.test(withoutColour(this.start))) ||
      (this.start.startsWith('{') && this.lastCharacter !== '}')
    const queued = this.speakers.settle(steps, ranPlan)
    const plans = [...plansOf(attempts, this.units.queue, ranPlan, this.log.marks), ...queued]
    for (const { step, errorOnly } of attempts) step.printedPlan ||= !errorOnly
    const asked = [...steps, this.log.step].filter(step => step.runsPlan || step.foundNoUnits)
    const hasNothingToPlan = plans.length === 0 && asked.length > 0 && asked.every(step => step.foundNoUnits)
    return {
      plans,
      printed: attempts.length + queued.length,
      wrongKind,
      isEmpty: this.start === '' && !wrongKind,
      looksBroken,
      hasNothingToPlan,
      isJobLog,
      jobName,
      ranPlan,
      steps,
      sawEnd,
    }
  }
}
