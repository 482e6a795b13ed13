import type { WrongKind } from '../parse/wrong-files.js'
import type { LoggedPlan } from './plans/attempt.js'
import type { Step } from './runner/step.js'

/** What one log or file holds. */
export interface Reading {
  plans: LoggedPlan[]
  /** How many plans were printed, repeats included. */
  printed: number
  /** Why it was not read, such as a size limit. It then has no plans. */
  refusal?: string
  wrongKind?: WrongKind
  isEmpty?: boolean
  /** It holds no plan, yet starts like one: as Terraform's output, as its crash, or as JSON that never ends. */
  looksBroken?: boolean
  /** Terragrunt found no unit, wherever it was asked to plan. */
  hasNothingToPlan?: boolean
  /** The fields below are known only for a GitHub job's log. */
  isJobLog?: boolean
  jobName?: string
  ranPlan?: boolean
  steps?: Step[]
  sawEnd?: boolean
}

export function refusedReading(refusal: string): Reading {
  return { plans: [], printed: 0, refusal }
}
