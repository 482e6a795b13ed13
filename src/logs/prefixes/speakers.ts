import { emptyPlan } from '../../model/plan.js'
import { Streams } from '../lines/streams.js'
import { namesOfTasks } from '../names/in-logs.js'
import type { Attempt, LoggedPlan } from '../plans/attempt.js'
import { plansOf } from '../plans/log-plans.js'
import type { LogState } from '../plans/log-state.js'
import type { Step } from '../runner/step.js'
import { UnitSplitter } from '../terragrunt/splitter.js'

const SET_UP = /^(?:Initializing (?:the backend|modules)|Acquiring state lock)/
const NO_PLAN = 'Terraform started under this name, as under the others, but the log holds no plan for it.'

/** Reads the lines that one name stands before, as a log of their own. */
export class Speaker {
  readonly log: LogState
  readonly units: UnitSplitter
  /** The step in which it last set Terraform up. */
  setUpIn: Step | undefined
  lines = 0

  constructor(outer: LogState) {
    this.log = { step: outer.step, title: outer.title, attempts: [] }
    this.units = new UnitSplitter(this.log)
  }

  get inBody(): boolean {
    return this.units.inBody
  }

  add(line: string, lineNumber: number): void {
    this.lines++
    if (SET_UP.test(line)) this.setUpIn = this.log.step
    this.units.add(line, lineNumber)
  }
}

/** The names that a log's prefixes hold, and what was printed under each. */
export class Speakers {
  private readonly all = new Streams<string, Speaker>(() => new Speaker(this.log))
  private readonly active = new Set<Speaker>()

  constructor(private readonly log: LogState) {}

  named(name: string): Speaker {
    const speaker = this.all.of(name)
    this.active.add(speaker)
    speaker.log.step = this.log.step
    speaker.log.title = this.log.title
    return speaker
  }

  /** A name that is the same for every unit, such as a container's, leaves it to the groups to tell them apart. */
  retitle(): void {
    const [only] = this.active
    if (!only || this.active.size > 1 || only.log.title === this.log.title) return
    if (this.log.title !== undefined && !only.inBody) only.units.finishUnprefixed()
    only.log.title = this.log.title
  }

  finish(): void {
    for (const { units } of this.active) units.finish()
    this.active.clear()
  }

  /**
   * Adds what was printed under each name to the log's attempts. A name that ran a Terragrunt queue is
   * checked against that queue, so its plans are returned instead.
   */
  settle(steps: Step[], ranPlan: boolean): LoggedPlan[] {
    if (this.all.size === 0) return []
    this.dropStrays()
    this.addSilent()
    const holders = [...this.all].filter(([, speaker]) => speaker.log.attempts.length || hasQueue(speaker))
    const names = namesOfTasks(holders.map(([name]) => name))
    const queued = holders.flatMap(([, speaker], index) => {
      const { attempts } = speaker.log
      const plans = hasQueue(speaker) ? plansOf(attempts, speaker.units.queue, ranPlan) : undefined
      if (holders.length > 1)
        for (const held of plans ?? attempts)
          held.label = { ...held.label, unit: [names[index], held.label.unit].filter(Boolean).join('/') }
      for (const attempt of attempts)
        if (plans) attempt.step.printedPlan ||= !attempt.errorOnly
        else this.log.attempts.push(attempt)
      return plans ?? []
    })
    const order = new Map(steps.map((step, index) => [step, index]))
    this.log.attempts.sort((a, b) => (order.get(a.step) ?? 0) - (order.get(b.step) ?? 0))
    return queued
  }

  /** `echo "Result: $plan"` puts a word before one line only, and the rest of that plan is there without it. */
  private dropStrays(): void {
    const plain = new Set(this.log.attempts.filter(({ errorOnly }) => !errorOnly).map(({ step }) => step))
    for (const { log, lines } of this.all.values())
      if (
        lines === 1 &&
        log.attempts.every(({ plan, step }) => plan.status === 'incomplete' && plain.has(step))
      )
        log.attempts.length = 0
  }

  /** A name that set Terraform up and printed no plan is unreadable, if other names in that step did print one. */
  private addSilent(): void {
    const speakers = [...this.all.values()]
    const planned = new Set(speakers.filter(({ log }) => log.attempts.length).map(({ setUpIn }) => setUpIn))
    for (const speaker of speakers) {
      const { log, setUpIn: step } = speaker
      if (!step || log.attempts.length || hasQueue(speaker) || !planned.has(step)) continue
      log.attempts.push(silentAttempt(step))
    }
  }
}

function silentAttempt(step: Step): Attempt {
  const plan = { ...emptyPlan('incomplete', NO_PLAN), form: 'text' as const }
  return { plan, label: {}, step, stateIds: new Map() }
}

function hasQueue({ units: { queue } }: Speaker): boolean {
  return queue.units.size + queue.failed.size + queue.mocked.size + queue.counted > 0
}
