import type { PullRequest } from './pull-request.js'

/** What is known of the plans at hand, from which another run is found. */
export interface Occasion {
  repositoryUrl: string
  /** The runs that made or report on these plans. Neither can be the other run. */
  currentRuns: number[]
  event?: string
  commit?: string
  /** For plans of the past: a run that ended after this time was not there to be their baseline. */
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
