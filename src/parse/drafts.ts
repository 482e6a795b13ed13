import type { Plan } from '../model/plan.js'
import type { ApplyProgress, Operation } from './apply.js'
import { isOnlyOfApply, leavesLock } from './apply-errors.js'
import { PlanDraft } from './draft.js'
import type { PlanSink } from './sink.js'

interface ApplyStep {
  address: string
  operation: Operation
}

/** The plans of one stream of output: the one being read, and where the finished ones go. */
export class Drafts {
  open: PlanDraft | undefined
  /** From a version line, which comes before the plans that it is about. */
  tool: Pick<Plan, 'tool' | 'version'> = {}
  private afterwards = false

  constructor(private readonly sink: PlanSink) {}

  current(): PlanDraft {
    if (!this.open) this.sink.begin()
    return (this.open ??= new PlanDraft())
  }

  get isApplying(): boolean {
    return this.open?.apply !== undefined && !this.open.apply.totals
  }

  /** The apply that a line belongs to. `step` is what the line begins, and is absent for any other line. */
  applying(step?: ApplyStep): ApplyProgress {
    if (this.open && !continues(this.open, step)) this.finish()
    return this.current().beginApply()
  }

  /** `afterwards`: the plan was complete, so an error that comes next does not belong to it. */
  finish({ afterwards = false } = {}): void {
    const draft = this.open
    if (draft && (draft.started || draft.plan.errors.length)) {
      if (draft.isSaved || (!draft.announcedFailure && draft.plan.errors.some(isOnlyOfApply)))
        draft.beginApply().errors.unshift(...draft.plan.errors.splice(0))
      const late = draft.hasLateErrors && !draft.announcedFailure ? draft.plan.errors.splice(0) : []
      const plan = draft.finish()
      const isSameTool = !plan.tool || plan.tool === this.tool.tool
      this.sink.add({
        plan: isSameTool && !plan.version ? { ...plan, ...this.tool } : plan,
        stateIds: draft.stateIds,
        errorOnly: !draft.started,
        afterwards: this.afterwards && !draft.started,
        hasFooter: draft.hasFooter,
        savedApply: draft.isSaved ? draft.apply : undefined,
      })
      if (late.length) this.addLateErrors(late)
    }
    this.open = undefined
    this.afterwards = afterwards
  }

  /** Passed on apart from the plan before them: only the log around them tells whether they belong to it. */
  private addLateErrors(errors: Plan['errors']): void {
    const failure = new PlanDraft()
    failure.plan.errors = errors
    this.sink.add({ plan: failure.finish(), stateIds: failure.stateIds, errorOnly: true, followsPlan: true })
  }

  /** Drops a draft that has only refresh lines, which `terraform import` and `terraform refresh` print too. */
  discardIfOnlyRefresh(): void {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = undefined
  }

  addWhole(plan: Plan): void {
    this.sink.begin()
    this.sink.add({ plan, stateIds: new Map() })
  }
}

/** Whether a line of an apply belongs to this draft, and does not start another. */
function continues(draft: PlanDraft, step?: ApplyStep): boolean {
  const { apply, plan } = draft
  if (!apply) {
    if (plan.errors.length || draft.announcedFailure) return false
    // After a plan that was saved, the apply may be of any plan before it.
    return draft.concluded ? !draft.hasFooter : !draft.opened && plan.changes.length === 0
  }
  if (apply.totals) return false
  if (apply.errors.length === 0) return true
  // Some versions print the last line although the lock was not released.
  if (!step && apply.errors.every(leavesLock)) return true
  // Standard error can overtake the line that begins the step which failed.
  return (
    step !== undefined &&
    !apply.hasBegun(step.address, step.operation) &&
    apply.errors.some(({ detail }) => detail.startsWith(`with ${step.address},`))
  )
}
