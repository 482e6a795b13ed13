import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { GitHub } from './client.js'
import { faultInWords } from './faults.js'
import type { Occasion } from './occasion.js'
import { isSameName } from './pull-request.js'
import type { Run } from './run.js'
import { newestRuns } from './workflow-runs.js'

/** `issue_comment` and `workflow_run` runs are listed under the default branch, but may plan a pull request. */
const FOR_A_PULL_REQUEST = /^(?:pull_request|merge_group|issue_comment|workflow_run)/

/** The workflow's latest finished run on the base branch. */
export async function findBaselineRun(github: GitHub, workflow: string, occasion: Occasion): Promise<Run> {
  const branch = await baseBranchOf(github, occasion)
  const run = await latestOnBranch(github, workflow, branch, occasion)
  if (run) return run
  throw new UserError(
    `${quoted(workflow)} has no finished run on ${quoted(branch)} in this repository. Run it there once.`,
  )
}

/** The latest finished run that planned the branch itself. */
export async function latestOnBranch(
  github: GitHub,
  workflow: string,
  branch: string,
  occasion: Occasion,
  isWanted: (run: Run) => boolean = () => true,
): Promise<Run | undefined> {
  const [run] = await newestRuns(
    github,
    occasion.repositoryUrl,
    workflow,
    { branch, status: 'completed' },
    other =>
      other.isFinished &&
      !(Date.parse(other.endedAt ?? '') > Date.parse(occasion.asOf ?? '')) &&
      other.branch === branch &&
      !isFromFork(github, other) &&
      !FOR_A_PULL_REQUEST.test(other.event) &&
      !occasion.currentRuns.includes(other.id) &&
      isWanted(other),
  )
  return run
}

/** A deleted fork leaves its runs with no repository. */
export function isFromFork({ repo }: GitHub, run: Run): boolean {
  const repository = run.repository ?? repo
  return !isSameName(run.headRepository ?? '', `${repository.owner}/${repository.repo}`)
}

async function baseBranchOf(
  { octokit, repo }: GitHub,
  { pull, lookupFault, branch }: Occasion,
): Promise<string> {
  if (pull?.baseBranch) return pull.baseBranch
  // Do not guess the default branch: the wrong branch's pending changes could excuse this pull request's.
  if (pull || lookupFault !== undefined)
    throw new UserError(
      "The pull request's base branch is not known. Give the job `pull-requests: read`, and run it again.",
    )
  try {
    return branch ?? (await octokit.rest.repos.get(repo)).data.default_branch
  } catch (error) {
    throw new UserError(
      `Could not look up the default branch: ${faultInWords(error)}. Try again, or give a run's id.`,
    )
  }
}
