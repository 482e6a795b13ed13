import type { Plan } from '../model/plan.js'
import type { Attempt, Label, Step } from './attempt.js'
import { PlanDraft } from './draft.js'
import type { WrongKind } from './wrong-files.js'

/** What the streams of one log share: where the reader is, and what has been found. */
export interface LogState {
  step: Step
  title?: string
  attempts: Attempt[]
  wrongKind?: WrongKind
}

/** The plans of one stream of output: the one being read, and where the finished ones go. */
export class Drafts {
  open: PlanDraft | undefined
  /** From a version line, which comes before the plans that it is about. */
  tool: Pick<Plan, 'tool' | 'version'> = {}
  private place: Pick<Attempt, 'label' | 'step'> | undefined
  private afterwards = false

  constructor(
    private readonly log: LogState,
    private readonly unit: string | undefined,
  ) {}

  current(): PlanDraft {
    if (!this.open) this.place = this.here()
    return (this.open ??= new PlanDraft())
  }

  /** `afterwards`: what comes next follows a plan that Terraform had finished with. */
  finish({ afterwards = false } = {}): void {
    const draft = this.open
    if (draft && (draft.started || draft.plan.errors.length)) {
      const plan = draft.finish()
      const isOwnTool = !plan.tool || plan.tool === this.tool.tool
      this.log.attempts.push({
        ...(this.place ?? this.here()),
        plan: isOwnTool && !plan.version ? { ...plan, ...this.tool } : plan,
        stateIds: draft.stateIds,
        errorOnly: !draft.started,
        afterwards: this.afterwards && !draft.started,
      })
    }
    this.open = undefined
    this.afterwards = afterwards
  }

  /** `import` and `refresh` print the same progress as a plan does. */
  discardIfOnlyRefresh(): void {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = undefined
  }

  addWhole(plan: Plan): void {
    this.log.attempts.push({ ...this.here(), plan, stateIds: new Map() })
  }

  private here(): { label: Label; step: Step } {
    const label = this.unit === undefined ? { title: this.log.title } : { unit: this.unit }
    return { label, step: this.log.step }
  }
}
