import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { faultInWords, isRefusal, statusOf } from './faults.js'
import type { Occasion } from './occasion.js'
import { fetchPullRequest, type PullData, type PullRequest, pullRequestOf } from './pull-request.js'

const LATE_PULL_DELAYS = [2000, 4000, 8000]

/** The pull request whose merge is being planned. One in the merge queue counts as merged. */
export async function mergedPullOf(github: GitHub, occasion: Occasion): Promise<PullRequest> {
  const { event, commit, pull: given } = occasion
  const pull = given && !given.head ? await fetchPullRequest(github, given.number).catch(failed) : given
  if (pull && (pull.isMerged || event === 'merge_group')) return pull
  // A pushed commit can also be the head of an open pull request, as from `main` into `release`.
  if (pull && event !== 'push')
    throw new UserError(
      `Pull request ${pull.number} is not merged. Set \`reviewed\` only after the merge or under \`merge_group\`, or give it a run's id.`,
    )
  if (!commit)
    throw new UserError(
      "It is not known which commit was planned. Run this in its checkout, or give `reviewed` a run's id.",
    )
  const best = await awaitingMerge(github, () => mergedWith(github, commit))
  if (best) return pullRequestOf(best)
  throw new UserError(
    `Commit \`${commit.slice(0, 7)}\` came from no merged pull request, so nothing was reviewed. Make the change in a pull request, or give \`reviewed\` the id of a run that you have read.`,
  )
}

/** GitHub can take some seconds to link a commit to the pull request that has just merged. */
export async function awaitingMerge<Found>(
  { clock }: GitHub,
  lookUp: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  for (const delay of LATE_PULL_DELAYS) {
    const found = await lookUp()
    if (found !== undefined) return found
    await clock.sleep(delay)
  }
  return lookUp()
}

/** The pull request that merged the commit. Undefined if none is linked yet, and `null` if none ever will be. */
async function mergedWith({ octokit, repo }: GitHub, commit: string): Promise<PullData | null | undefined> {
  try {
    const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({
      ...repo,
      commit_sha: commit,
    })
    const merged = data.filter(pull => pull.merged_at)
    return merged.find(pull => pull.merge_commit_sha === commit) ?? merged[0]
  } catch (error) {
    // GitHub's answer for a commit that was never pushed.
    return statusOf(error) === 422 ? null : failed(error)
  }
}

function failed(error: unknown): never {
  throw new UserError(
    `Could not look up the merged pull request: ${faultInWords(error)}. ${isRefusal(error) ? 'Give the job `pull-requests: read`.' : 'Run this job again.'}`,
  )
}
