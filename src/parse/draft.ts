import { withoutLastKey } from '../model/address.js'
import { countChanges } from '../model/action.js'
import { compareText, rememberedOnce, sortedUnique } from '../model/collections.js'
import { quoted } from '../model/phrase.js'
import { emptyPlan, type Plan, type Status } from '../model/plan.js'
import type { Diagnostic } from '../model/diagnostic.js'
import { isGenerator, secretsBehindId } from '../secrets/generated.js'
import { ApplyProgress } from './apply.js'
import { leavesLock } from './apply-errors.js'
import { failedChecksIn } from './checks.js'
import { detached } from './detached.js'

/** What Terraform's `Plan:` line counts. A figure that GitHub masked is absent. */
export type Totals = Partial<Record<'add' | 'change' | 'destroy' | 'import' | 'forget', number>>

export const DEFERRED = 'changes deferred to a later plan'

/** The modules are matched first, because one may be called `data` too. */
const DATA_SOURCE = /^(?:module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*data\./
const MASKED_TEXT =
  'GitHub has masked signs or words of this plan as `***`, because a secret is that short or has such a line. Change the secret, or upload the plan as an artifact.'
const IDS_KEPT = 64
const MOST_NOTICES = 10

/** A plan while it is being read, and the judgement of whether it was read whole. */
export class PlanDraft {
  readonly plan: Plan = { ...emptyPlan('incomplete'), form: 'text' }
  /** A sample of the state's ids by address, which tells equal plans of different units apart. */
  readonly stateIds = new Map<string, string>()
  /** Something shows that a plan was under way, beyond an error alone. */
  started = false
  /** It has the line that ends a plan. */
  concluded = false
  /** It has the sentence that opens the list of actions. */
  opened = false
  /** Terraform has finished with the plan, so a later error belongs to something else. */
  closed = false
  /** Terraform said that planning failed. */
  announcedFailure = false
  /** Its first error came after its last line. */
  hasLateErrors = false
  hasFooter = false

  /** GitHub has masked some of Terraform's own signs or words. */
  isMasked = false

  apply: ApplyProgress | undefined
  /** Its apply came without a whole plan before it. */
  isSaved = false

  totals: Totals | undefined
  /** Instances come in runs, which then share one string. */
  private readonly keptResource = rememberedOnce(detached)
  private flaw: string | undefined
  /** Its first line has something in front of Terraform's words. */
  private hasPrefix = false

  /** It has come to an end, good or bad. */
  get isOver(): boolean {
    return this.concluded || this.announcedFailure || this.plan.errors.length > 0
  }

  get onlyCountsRefreshes(): boolean {
    return this.stateIds.size >= IDS_KEPT && !this.isOver
  }

  countRefresh(address: string): void {
    const inState = (this.plan.inState ??= new Map<string, number>())
    const resource = this.keptResource(withoutLastKey(address))
    inState.set(resource, (inState.get(resource) ?? 0) + 1)
    this.plan.stateSize = (this.plan.stateSize ?? 0) + 1
  }

  addRefresh(address: string, id: string): void {
    if (!this.started) this.hasPrefix = /^[^"\s]*\s/.test(address)
    this.started = true
    if (DATA_SOURCE.test(address)) return
    this.countRefresh(address)
    if (this.stateIds.size < IDS_KEPT) this.stateIds.set(detached(address), detached(id))
    if (!isGenerator(address)) return
    for (const secret of secretsBehindId(address, /^ \[id=(.*)\]/.exec(id)?.[1]))
      (this.plan.secrets ??= []).push(detached(secret))
  }

  /** Wording that may hide a change, which makes the plan incomplete. */
  addUnknown(lineNumber: number, wording?: string): void {
    const quote = wording === undefined ? '' : `: ${quoted(detached(wording))}`
    this.addFlaw(`Unknown wording on line ${lineNumber}${quote}. Read this plan in its log.`)
  }

  addFlaw(problem: string): void {
    if (this.flaw === undefined) this.flaw = problem
    else this.addNotice(problem)
  }

  addNotice(notice: string): void {
    const { notices } = this.plan
    if (notices.length < MOST_NOTICES) notices.push(notice)
    else notices[MOST_NOTICES] = 'More lines like these follow.'
  }

  beginApply(): ApplyProgress {
    if (!this.apply) this.isSaved = !this.concluded
    this.started = this.concluded = this.closed = true
    return (this.apply ??= new ApplyProgress())
  }

  finish(): Plan {
    const { plan, apply } = this
    if (!apply) return this.judged()
    // The JSON stream lists a saved plan's changes again. Text has only the progress.
    const isUnlisted = this.isSaved && plan.changes.length === 0
    if (isUnlisted) plan.changes = apply.changes()
    const { status, added, changed, destroyed } = (plan.apply = apply.outcome(plan))
    if (!isUnlisted) return this.judged()
    if (status !== 'complete')
      return { ...this.judged(), status, problem: 'The log has only a part of its apply, and no plan.' }
    if (plan.changes.length) this.addNotice('The log has its apply and no plan, so no values are known.')
    else if (added + changed + destroyed)
      this.addFlaw('The log has only the last line of its apply, and no plan.')
    return this.judged()
  }

  private judged(): Plan {
    const { plan } = this
    plan.drift = sortedUnique(plan.drift)
    plan.outputs.sort((a, b) => compareText(a.name, b.name))
    if (plan.warnings.some(warning => /targeting is in effect/i.test(warning.title)))
      plan.partial.push('planned with -target')
    const failedChecks = failedChecksIn(plan.warnings)
    if (failedChecks.length) plan.failedChecks = failedChecks
    if (plan.errors.length || this.announcedFailure)
      return { ...plan, status: 'failed', problem: failureInWords(plan.errors[0]) }
    const problem = [this.flaw, this.concluded ? this.mismatch() : this.cutOff()].filter(Boolean).join(' ')
    if (problem) return { ...plan, status: 'incomplete', problem: this.isMasked ? MASKED_TEXT : problem }
    return { ...plan, status: statusOfWhole(plan) }
  }

  private cutOff(): string {
    if (this.hasPrefix && !this.opened)
      return 'Each line has a prefix that planstack could not take off. Give the raw log.'
    if (this.totals) return this.mismatch() ?? 'Only the summary line is there, without the plan.'
    if (this.plan.outputs.length) return 'Only changed outputs are there, without the rest of the plan.'
    return this.opened || this.plan.changes.length
      ? 'The log ends in the middle of the plan, before its `Plan:` line. Run the plan again.'
      : 'Planning started, but the log ends before the plan.'
  }

  private mismatch(): string | undefined {
    const { totals } = this
    if (!totals) return undefined
    const { changes } = this.plan
    const { add, change, replace, destroy } = countChanges(changes)
    const read: Required<Totals> = {
      add: add + replace,
      change,
      destroy: destroy + replace,
      import: changes.filter(entry => entry.importing).length,
      forget: changes.filter(entry => entry.action === 'forget').length,
    }
    // OpenTofu may count the object that a create leaves behind among those it forgets.
    const leftBehind = changes.filter(entry => entry.forgetsOld).length
    if (totals.forget === read.forget + leftBehind) read.forget = totals.forget
    const keys = (['import', 'add', 'change', 'destroy', 'forget'] as const).filter(
      key => totals[key] !== undefined,
    )
    if (keys.every(key => totals[key] === read[key])) return undefined
    const inWords = (figures: Totals): string =>
      keys
        .filter(key => key !== 'import' || totals.import || read.import)
        .map(key => `${figures[key] ?? 0} to ${key}`)
        .join(', ')
    const cause = changes.length ? '' : ' Its resources may have been filtered out of the log.'
    return `Terraform counts ${inWords(totals)}, but planstack read ${inWords(read)}.${cause} Trust Terraform's numbers, and read this plan in its log.`
  }
}

export function statusOfWhole({ changes, outputs, invocations }: Plan): Status {
  return changes.length || outputs.length || invocations ? 'changes' : 'no-changes'
}

function failureInWords(error: Diagnostic | undefined): string {
  if (!error) return 'Terraform reported that planning failed, but the error is not in the log.'
  const title = quoted(error.title)
  if (leavesLock(error))
    return `The state lock was not released. If no other run holds it, use \`force-unlock\` first: ${title}`
  if (/state lock/i.test(error.title))
    return `The state lock could not be acquired; another run may hold it: ${title}`
  if (!/cannot be destroyed/i.test(error.title)) return `Planning stopped with the error ${title}.`
  const address = /Resource (?:instance )?(\S+) has/.exec(error.detail)?.[1]
  return `The plan would destroy ${address ? quoted(address) : 'a resource'}, which \`prevent_destroy\` protects: ${title}`
}
