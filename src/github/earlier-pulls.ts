import { UserError } from '../model/errors.js'
import { latestOnBranch } from './baseline-run.js'
import type { GitHub } from './client.js'
import { faultInWords, isRefusal } from './faults.js'
import type { Occasion } from './occasion.js'
import { fetchPullRequest, type PullData, type PullRequest, pullRequestOf } from './pull-request.js'
import { timeOf } from './run.js'
import { PAGE } from './whole-list.js'

/** Includes the pull request that is being checked. Each costs a few calls and a run's logs. */
const MOST_PULLS = 20
/** A merge queue's branch name holds the pull request's number and the parent commit. */
const QUEUE_BRANCH = /\/pr-(\d+)-([0-9a-f]{40,})$/

/** The other pull requests whose changes the plans may hold, newest first. */
export async function earlierPullsOf(
  github: GitHub,
  pull: PullRequest,
  occasion: Occasion,
  tell: (notice: string) => void,
): Promise<PullRequest[]> {
  const orNone = (what: string) => (error: unknown) => {
    const why =
      error instanceof UserError
        ? error.message
        : `${faultInWords(error)}. ${isRefusal(error) ? 'Give the job `actions: read` and `pull-requests: read`.' : 'Run this job again.'}`
    tell(`Could not look up the pull requests ${what}, so their changes count as not reviewed: ${why}`)
    return []
  }
  const pulls = [
    ...(await queuedAhead(github, occasion).catch(orNone('that are queued ahead'))),
    ...(await mergedBefore(github, pull, occasion).catch(orNone('that were merged before'))),
  ].filter(
    ({ number }, at, all) => number !== pull.number && all.findIndex(one => one.number === number) === at,
  )
  if (pulls.length >= MOST_PULLS)
    tell(`Only the reviews of the latest ${MOST_PULLS} pull requests are looked at.`)
  return pulls.slice(0, MOST_PULLS - 1)
}

/** Walks the merge queue by the run of each entry's parent commit. `actions: read` shows the runs, but not the queue. */
async function queuedAhead(github: GitHub, { event, ref }: Occasion): Promise<PullRequest[]> {
  const ahead: PullRequest[] = []
  let parent = event === 'merge_group' ? QUEUE_BRANCH.exec(ref ?? '')?.[2] : undefined
  while (parent && ahead.length < MOST_PULLS) {
    const { data } = await github.octokit.rest.actions.listWorkflowRunsForRepo({
      ...github.repo,
      event: 'merge_group',
      head_sha: parent,
    })
    const run = data.workflow_runs.find(one => one.event === 'merge_group' && one.head_sha === parent)
    const [, number, next] = QUEUE_BRANCH.exec(run?.head_branch ?? '') ?? []
    if (!number) break
    const pull = await fetchPullRequest(github, Number(number))
    if (pull.isMerged) break
    ahead.push(pull)
    parent = next
  }
  return ahead
}

/** The pull requests of the same push, and those merged since this workflow last succeeded on the branch. */
async function mergedBefore(github: GitHub, pull: PullRequest, occasion: Occasion): Promise<PullRequest[]> {
  const { baseBranch: base } = pull
  if (!base) return []
  const { data } = await github.octokit.rest.pulls.list({
    ...github.repo,
    state: 'closed',
    base,
    sort: 'updated',
    direction: 'desc',
    per_page: PAGE,
  })
  const merged: PullData[] = data.filter(other => other.merged_at && other.base.ref === base)
  const workflow = /[^/]+\.ya?ml$/i.exec(occasion.workflow ?? '')?.[0]
  const success = workflow
    ? await latestOnBranch(github, workflow, base, occasion, run => run.conclusion === 'success')
    : undefined
  // A run is created some time after its commit, and another merge can fall between the two.
  const applied = success && merged.find(other => other.merge_commit_sha === success.commit)
  const since = timeOf(applied?.merged_at ?? success?.createdAt)
  const until = timeOf(pull.mergedAt) || Infinity
  const isUnapplied = (other: PullData): boolean =>
    other !== applied && timeOf(other.merged_at) >= since && timeOf(other.merged_at) <= until
  const placeInPush = (other: PullData): number =>
    occasion.pushed?.indexOf(other.merge_commit_sha ?? '') ?? -1
  return merged
    .filter(other => placeInPush(other) >= 0 || isUnapplied(other))
    .sort((a, b) => placeInPush(b) - placeInPush(a) || timeOf(b.merged_at) - timeOf(a.merged_at))
    .map(pullRequestOf)
}
