import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { statusOf } from './faults.js'
import type { Run } from './run.js'
import { PAGE } from './whole-list.js'

export interface PullRequest {
  number: number
  /** Its newest commit. */
  head?: string
  headBranch?: string
  /** `owner/name` of the repository that its branch is in. */
  headRepository?: string
  baseBranch?: string
  title?: string
  author?: string
  isMerged: boolean
  mergedAt?: string
  /** How many files it changes. */
  changedFiles?: number
}

/** A pull request as the API and the events give it. */
export interface PullData {
  number: number
  state?: string
  title?: string
  user?: { login: string } | null
  created_at?: string
  changed_files?: number
  merged?: boolean
  merged_at?: string | null
  merge_commit_sha?: string | null
  head?: { sha?: string; ref?: string; repo?: { full_name?: string } | null }
  base?: { ref?: string }
}

export function pullRequestOf({
  number,
  head,
  base,
  title,
  user,
  merged,
  merged_at,
  changed_files,
}: PullData): PullRequest {
  return {
    number,
    head: head?.sha,
    headBranch: head?.ref,
    headRepository: head?.repo?.full_name,
    baseBranch: base?.ref,
    title,
    author: user?.login,
    isMerged: Boolean(merged ?? merged_at),
    mergedAt: merged_at ?? undefined,
    changedFiles: changed_files,
  }
}

export async function fetchPullRequest({ octokit, repo }: GitHub, number: number): Promise<PullRequest> {
  return pullRequestOf((await octokit.rest.pulls.get({ ...repo, pull_number: number })).data)
}

/** The pull request that a run is for, where its event does not say. */
export async function pullRequestOfRun(github: GitHub, run: Run): Promise<PullRequest | undefined> {
  const { octokit, repo } = github
  const queued = run.event === 'merge_group' ? /\/pr-(\d+)-[^/]*$/.exec(run.branch ?? '')?.[1] : undefined
  if (queued)
    return fetchPullRequest(github, Number(queued)).catch(() => ({ number: Number(queued), isMerged: false }))
  const fullName = `${repo.owner}/${repo.repo}`
  const source = run.headRepository ?? fullName
  const isFork = !isSameName(source, fullName)
  let best: PullData | undefined
  if (isFork || run.event.startsWith('pull_request')) {
    // A fork's run lists none of this repository's pull requests, and no run lists a merged one.
    const listed = isFork ? [] : await Promise.all(run.pullNumbers.map(number => pullIfAny(github, number)))
    const fitting = listed.flat().filter(pull => couldHaveStarted(pull, run, source))
    best = onlyOne(fitting.length ? fitting : await pullsAtCommit(github, run, source), run)
  } else if (run.event === 'push') {
    const pulls: PullData[] = (
      await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: run.commit })
    ).data
    best =
      pulls.find(pull => pull.merged_at && pull.merge_commit_sha === run.commit) ??
      pulls.find(pull => isOpen(pull) && pull.head?.sha === run.commit) ??
      pulls.find(pull => pull.merged_at) ??
      pulls.find(isOpen)
  }
  if (!best) return undefined
  const found = pullRequestOf(best)
  // Fetched again for its count of changed files, which a list leaves out and `changedFilesOf` needs.
  return found.changedFiles === undefined ? fetchPullRequest(github, found.number).catch(() => found) : found
}

/** A run also lists pull requests into other repositories, whose numbers mean nothing here. */
function pullIfAny({ octokit, repo }: GitHub, number: number): Promise<PullData[]> {
  return octokit.rest.pulls.get({ ...repo, pull_number: number }).then(
    ({ data }) => [data],
    (error: unknown) => {
      if (statusOf(error) !== 404) throw error
      return []
    },
  )
}

async function pullsAtCommit({ octokit, repo }: GitHub, run: Run, source: string): Promise<PullData[]> {
  const head = `${source.split('/')[0] ?? ''}:${run.branch ?? ''}`
  const pulls: PullData[] = (await octokit.rest.pulls.list({ ...repo, head, state: 'all', per_page: PAGE }))
    .data
  return pulls.filter(
    pull =>
      pull.head?.sha === run.commit &&
      (isOpen(pull) || pull.merged_at) &&
      couldHaveStarted(pull, run, source),
  )
}

function couldHaveStarted({ head, created_at = '' }: PullData, run: Run, source: string): boolean {
  const isLater =
    run.event.startsWith('pull_request') && Date.parse(created_at) > Date.parse(run.createdAt ?? '')
  const isOtherBranch = head?.ref !== undefined && run.branch !== undefined && head.ref !== run.branch
  return isSameName(head?.repo?.full_name ?? source, source) && !isOtherBranch && !isLater
}

/** One branch can have pull requests into several others. The wrong one's label and config must not be used. */
function onlyOne(pulls: PullData[], run: Run): PullData | undefined {
  const left = preferring(pulls, pull => pull.title === run.title, isOpen)
  if (left.length > 1)
    throw new UserError(
      `run ${run.id} could be for any of the pull requests ${left.map(pull => pull.number).join(', ')}`,
    )
  return left[0]
}

/** Filters the items by each test in turn, skipping a test that none passes. */
export function preferring<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item[] {
  return tests.reduce((rest, test) => (rest.some(test) ? rest.filter(test) : rest), items)
}

function isOpen({ state = 'open' }: PullData): boolean {
  return state === 'open'
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}
