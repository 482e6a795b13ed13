import type { Plan } from '../model/plan.js'

/** What a log says about whose plan something is. */
export interface Label {
  /** A Terragrunt log prefix. */
  unit?: string
  /** The title of the log group that it is printed in. */
  title?: string
  directory?: string
  workspace?: string
}

/** One step of a job. A plain file is a single step about which nothing is known. */
export interface Step {
  runsPlan?: boolean
  /** Its script goes through directories, so two plans in it are not two tries of one unit. */
  loops?: boolean
  /** What its commands and inputs name, in order. */
  targets: Label[]
}

/** One printing of a plan, or of a failure to plan. Several may turn out to be the same unit. */
export interface Attempt {
  plan: Plan
  label: Label
  step: Step
  stateIds: Map<string, string>
  /** An error with no sign of a plan around it, which another program may have printed. */
  errorOnly?: boolean
  /** It comes after a plan that Terraform had finished with, such as an error of the apply. */
  afterwards?: boolean
  /** An earlier step's failure that is taken for a try of this unit only because nothing says otherwise. */
  presumedTry?: Plan
}
