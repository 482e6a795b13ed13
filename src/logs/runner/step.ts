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
  runsApply?: boolean
  /** Its script goes through directories, so two plans in it are not two tries of one unit. */
  loops?: boolean
  /** It calls Terraform itself, and plans with it once. */
  plansOnce?: boolean
  /** It has a command that could print a plan a second time. */
  reprints?: boolean
  /** It starts commands without waiting for each. */
  isParallel?: boolean
  /** What its commands and inputs name, in order. */
  targets: Label[]
  /** The first line of its script, or its action. */
  command?: string
  isScript?: boolean
  /** A script or task that it starts, whose commands the log does not show. */
  program?: string
  /** What it does that a plan would follow. */
  prepares?: 'init' | 'login'
  /** Its one plan command has `-detailed-exitcode`, so 2 means changes and leaves nothing undone. */
  detailsExitCode?: boolean
  printedPlan?: boolean
  /** Terragrunt said that it had nothing to run. */
  foundNoUnits?: boolean
  /** How the runner reported its end, if it failed or was cancelled. */
  failure?: 'exit-2' | 'other'
}
