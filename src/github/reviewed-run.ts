import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { GitHub } from './client.js'
import type { Occasion } from './occasion.js'
import { isSameName, preferring, type PullRequest } from './pull-request.js'
import type { Run } from './run.js'
import { newestRuns } from './workflow-runs.js'

/** The run whose plans were reviewed. Throws a `UserError` if there is none. */
export async function findReviewedRun(
  github: GitHub,
  workflow: string,
  pull: PullRequest,
  occasion: Occasion,
  tell: (notice: string) => void,
): Promise<Run> {
  const run = await runOfLastCommit(github, occasion.repositoryUrl, workflow, pull, occasion.currentRuns)
  if (!run)
    throw new UserError(
      `${quoted(workflow)} has no run for \`${pull.head?.slice(0, 7) ?? ''}\`, the last commit of pull request ${pull.number}, or only one that was cancelled or skipped. Make it run on every pull request, or give \`reviewed\` the id of a run that you have read.`,
    )
  if (run.attempt > 1 && isAfterMerge(pull, run.startedAt))
    tell(`Run ${run.id} was run again after the merge, so its plans may not be those that were approved.`)
  return run
}

/** The workflow's newest run for the pull request's last commit that was created before the merge. */
export async function runOfLastCommit(
  github: GitHub,
  repositoryUrl: string,
  workflow: string,
  pull: PullRequest,
  excludedRuns: number[] = [],
): Promise<Run | undefined> {
  const isWanted = (run: Run): boolean => isFor(pull, run) && !excludedRuns.includes(run.id)
  // One commit can also be planned on a push, and for a pull request into another branch.
  return preferring(
    await newestRuns(github, repositoryUrl, workflow, { head_sha: pull.head }, isWanted),
    ({ event }) => event.startsWith('pull_request'),
    ({ title }) => title === pull.title,
  )[0]
}

function isFor(pull: PullRequest, run: Run): boolean {
  const agree = (one?: string, other?: string): boolean => !one || !other || isSameName(one, other)
  return (
    run.commit === pull.head &&
    agree(run.branch, pull.headBranch) &&
    agree(run.headRepository, pull.headRepository) &&
    // Nobody reviewed a run that the merge itself started.
    !isAfterMerge(pull, run.createdAt)
  )
}

function isAfterMerge({ mergedAt = '' }: PullRequest, time = ''): boolean {
  return Date.parse(time) >= Date.parse(mergedAt)
}
