import type { PullRequest } from './pull-request.js'

/** Where the current plans come from, which is used to find the `baseline` and `reviewed` runs. */
export interface Occasion {
  repositoryUrl: string
  /** The runs that made or report on these plans. Neither can be the baseline or the reviewed run. */
  currentRuns: number[]
  event?: string
  commit?: string
  /** In a replay: a run that ended after this time cannot be the baseline. */
  asOf?: string
  /** The workflow that made these plans, and the branch that it ran on. */
  workflow?: string
  ref?: string
  pull?: PullRequest
  /** Why the pull request could not be looked up. */
  lookupFault?: unknown
  /** The base branch, where no pull request says. Without it, the repository's default is asked for. */
  branch?: string
  /** The commits that the push brought. */
  pushed?: string[]
}
