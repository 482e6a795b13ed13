import type { Plan } from '../model/plan.js'
import type { ApplyProgress } from './apply.js'
import type { WrongKind } from './wrong-files.js'

/** One plan, or one failure to plan, as Terraform printed it. */
export interface ParsedPlan {
  plan: Plan
  /** A sample of the state's ids by address, which tells equal plans of different units apart. */
  stateIds: Map<string, string>
  /** An error with no sign of a plan around it, which another program may have printed. */
  errorOnly?: boolean
  /** An error that follows a finished plan, such as one from the apply. */
  afterwards?: boolean
  /** An error right after the last line of the plan that was added before it. It may be that plan's. */
  followsPlan?: boolean
  /** The plan ends with the advice that `terraform plan` prints and `terraform show` does not. */
  hasFooter?: boolean
  /** Set if this is the apply of a saved plan, which may have been printed earlier. */
  savedApply?: ApplyProgress
}

/** Receives what is parsed from one stream of output. */
export interface PlanSink {
  /** A plan may start on the current line. The next `add` belongs to the latest `begin`. */
  begin(): void
  add(parsed: ParsedPlan): void
  /** A JSON document that is often given in place of a plan. */
  wrongKind(kind: WrongKind): void
}
