import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { faultInWords, isRefusal, RateLimited, statusOf } from './faults.js'
import { type PullData, type PullRequest, pullRequestOf } from './pull-request.js'
import { timeOf } from './run.js'
import { PAGE } from './whole-list.js'

/** Bounds the calls when a bot has updated every old pull request, which pushes the recent merges far back. */
const MOST_PAGES = 30

type Listed = PullData & { updated_at?: string }

/** The pull requests that were merged last, newest first. */
export async function lastMerged(github: GitHub, count: number): Promise<PullRequest[]> {
  const merged = new Map<number, Listed>()
  let latest: Listed[] = []
  for (let page = 1; page <= MOST_PAGES; page++) {
    const closed = await closedPulls(github, page)
    for (const pull of closed) if (pull.merged_at) merged.set(pull.number, pull)
    latest = [...merged.values()]
      .sort((a, b) => timeOf(b.merged_at) - timeOf(a.merged_at) || b.number - a.number)
      .slice(0, count)
    // GitHub cannot sort by merge time. A merge is an update, so no later page has one after this page's oldest update.
    const isSettled =
      latest.length === count && timeOf(latest.at(-1)?.merged_at) >= timeOf(closed.at(-1)?.updated_at)
    if (isSettled || closed.length < PAGE) break
  }
  return latest.map(pullRequestOf)
}

async function closedPulls({ octokit, repo }: GitHub, page: number): Promise<Listed[]> {
  try {
    const order = { sort: 'updated', direction: 'desc' } as const
    return (await octokit.rest.pulls.list({ ...repo, ...order, state: 'closed', per_page: PAGE, page })).data
  } catch (error) {
    const fault = error instanceof RateLimited ? "the token's rate limit is reached" : faultInWords(error)
    const fix =
      statusOf(error) === 401
        ? 'The token is not valid: check `GH_TOKEN` or `GH_ENTERPRISE_TOKEN`.'
        : isRefusal(error)
          ? 'Check `--repo`, and that the token has `pull-requests: read`.'
          : 'Try again later.'
    throw new UserError(`Could not list the pull requests of ${repo.owner}/${repo.repo}: ${fault}. ${fix}`)
  }
}
