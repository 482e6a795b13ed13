import { LIMITS } from '../../model/limits.js'
import { detached } from '../../parse/detached.js'

const ANNOUNCEMENT =
  /^(?:The (?:stack|runner) at (.+)|Unit queue) will be processed(?:.*? for (?:command )?(\w+))?|^The following units will be run/
const ENTRY = /^(?:- (?:Module|Unit) |[│\s]*[├╰└]── )(.+?)(?: \(excluded: .*)?$/
const DID_NOT_RUN =
  /^(?:Dependency \S+ of (?:module|unit) (.+?) just finished with an error|\s*\* Unit '(.+?)' did not run)/
const RUN_SUMMARY = /^\S{1,8} Run Summary +(\d+) units?\b/
const OUTCOME = /^ +(Excluded|Failed|Early Exits) +\(?(\d+)\)?\s*$/
const HOOK_FAILED = /^(?:Hook .* (?:exited with|failed)|Error running hook)/
const PLANNING_COMMANDS = ['plan', 'show', 'apply', 'destroy']

/** The units that Terragrunt set out to run, and what its own messages say about them. */
export class Queue {
  readonly units = new Set<string>()
  readonly blocked = new Set<string>()
  readonly failed = new Set<string>()
  /** Units whose hook failed, which may be after a whole plan. */
  readonly hookFailed = new Set<string>()
  /** Units planned with mock outputs; the empty name stands for a run of one unit. */
  readonly mocked = new Set<string>()
  /** Terragrunt said that it would plan. Version 1.0 does not say. */
  saidPlan = false
  /** How many units the closing summary counts. The summary is there even when the list of units is not. */
  counted = 0
  /** How many of them it counts as failed or stopped early. */
  countedAsFailed = 0
  private settled = { units: 0, failed: 0, counted: 0, countedAsFailed: 0 }
  private root = ''
  private isListing = false
  private isOtherCommand = false

  /** Reads the first line of a message. */
  addMessage(text: string, level: string, unit: string | undefined): void {
    const [announcement, root, command] = ANNOUNCEMENT.exec(text) ?? []
    if (announcement) {
      this.root = detached(root ?? '')
      this.isOtherCommand = command !== undefined && !PLANNING_COMMANDS.includes(command)
      this.saidPlan ||= command === 'plan'
    }
    this.isListing = announcement !== undefined || (unit === undefined && text.startsWith('- Unit '))
    if (text.includes('mock outputs provided')) this.mocked.add(unit ?? '')
    if (level === 'error' && unit !== undefined) this.failed.add(unit)
    if (level === 'error' && unit !== undefined && HOOK_FAILED.test(text)) this.hookFailed.add(unit)
    this.addContinuation(text)
  }

  /** Reads a line without a prefix. Returns true if it is part of the list of units. */
  addContinuation(text: string): boolean {
    const [, named, absolute] = DID_NOT_RUN.exec(text) ?? []
    const blocked = this.nameOf(named ?? absolute)
    if (blocked) this.blocked.add(blocked)
    if (!this.isListing) return false
    const unit = this.nameOf(ENTRY.exec(text.trimEnd())?.[1], false)
    if (unit && !this.isOtherCommand) this.units.add(unit)
    this.isListing = unit !== undefined || /^(?:Group \d+|\.|The .*|Unit queue .*|)\s*$/.test(text)
    return this.isListing
  }

  /** Reads a line of the closing summary. Returns true for its first. */
  addSummary(text: string): boolean {
    const [, total] = RUN_SUMMARY.exec(text) ?? []
    const [, outcome, count] = OUTCOME.exec(text) ?? []
    if (total) [this.counted, this.countedAsFailed] = [Math.min(Number(total), LIMITS.units), 0]
    else if (outcome === 'Excluded') this.counted -= Number(count)
    else if (outcome) this.countedAsFailed = Math.min(this.countedAsFailed + Number(count), this.counted)
    return total !== undefined
  }

  /** Ends a step. If it ran only `init` or `validate`, the units that it queued are dropped: they owe no plan. */
  endStep(hasPlanned: boolean): void {
    if (!hasPlanned) {
      for (const unit of [...this.units].slice(this.settled.units)) this.units.delete(unit)
      for (const unit of [...this.failed].slice(this.settled.failed)) this.failed.delete(unit)
    }
    this.counted = Math.max(hasPlanned ? this.counted : 0, this.settled.counted)
    if (!hasPlanned) this.countedAsFailed = this.settled.countedAsFailed
    const { counted, countedAsFailed } = this
    this.settled = { units: this.units.size, failed: this.failed.size, counted, countedAsFailed }
  }

  /** A unit's path as the queue has it, however a message spells it. */
  nameOf(path: string | undefined, isQueued = true): string | undefined {
    let name = path
      ?.replaceAll('\\', '/')
      .replace(/\/\.terragrunt-cache\/.*/, '')
      .replace(/^\.\//, '')
    if (name === undefined || name === '' || name === '.') return undefined
    if (this.root.length > 1 && name.startsWith(`${this.root}/`)) name = name.slice(this.root.length + 1)
    if (isQueued && /^(?:\w:)?\//.test(name) && !this.units.has(name)) {
      for (let slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1))
        if (this.units.has(name.slice(slash + 1))) return detached(name.slice(slash + 1))
    }
    return detached(name)
  }
}
