import { isAllAdded, type PullRequestFiles } from '../causes/causes.js'
import type { ChangesSettings } from '../model/settings.js'
import type { GitHub } from './client.js'
import type { Run } from './run.js'

export interface PullRequest {
  number: number
  /** Its newest commit. */
  head?: string
  baseBranch?: string
  isMerged: boolean
}

/** A pull request as the API and the events give it. */
export interface PullData {
  number: number
  state?: string
  merged?: boolean
  merged_at?: string | null
  merge_commit_sha?: string | null
  head?: { sha?: string; repo?: { full_name?: string } | null }
  base?: { ref?: string }
}

const MOST_FILES = 3000

export function pullRequestOf({ number, head, base, merged, merged_at }: PullData): PullRequest {
  return { number, head: head?.sha, baseBranch: base?.ref, isMerged: Boolean(merged ?? merged_at) }
}

export async function fetchPullRequest({ octokit, repo }: GitHub, number: number): Promise<PullRequest> {
  return pullRequestOf((await octokit.rest.pulls.get({ ...repo, pull_number: number })).data)
}

/** The pull request that a run is for, where its event does not say. */
export async function pullRequestOfRun(github: GitHub, run: Run): Promise<PullRequest | undefined> {
  const { octokit, repo } = github
  const queued = run.event === 'merge_group' ? /\/pr-(\d+)-[^/]*$/.exec(run.branch ?? '')?.[1] : undefined
  const isFork =
    run.headRepository !== undefined &&
    run.headRepository.toLowerCase() !== `${repo.owner}/${repo.repo}`.toLowerCase()
  // A run lists every open pull request from its branch, which for a push to `main` may be anyone's.
  const listed = run.event.startsWith('pull_request') && !isFork ? run.pullNumbers[0] : undefined
  const number = queued ? Number(queued) : listed
  if (number) return fetchPullRequest(github, number).catch(() => ({ number, isMerged: false }))

  let pulls: PullData[] = []
  if (isFork || run.event.startsWith('pull_request')) {
    const source = run.headRepository ?? `${repo.owner}/${repo.repo}`
    const { data } = await octokit.rest.pulls.list({
      ...repo,
      head: `${source.split('/')[0] ?? ''}:${run.branch ?? ''}`,
      state: 'open',
      per_page: 100,
    })
    pulls = data.filter(
      (pull: PullData) => pull.head?.sha === run.commit && (pull.head.repo?.full_name ?? source) === source,
    )
  } else if (run.event === 'push')
    pulls = (
      await octokit.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: run.commit })
    ).data
  const open = pulls.filter(pull => (pull.state ?? 'open') === 'open')
  const best =
    pulls.find(pull => pull.merged_at && pull.merge_commit_sha === run.commit) ??
    open.find(pull => pull.head?.sha === run.commit) ??
    pulls.find(pull => pull.merged_at) ??
    open[0]
  return best && pullRequestOf(best)
}

/** The changed files, or nothing if they cannot be had: a report is whole without its causes. */
export async function changedFilesOf(
  github: GitHub,
  pull: PullRequest,
  settings: ChangesSettings,
): Promise<{ changed?: PullRequestFiles; notices: string[] }> {
  const { octokit, repo } = github
  try {
    const files = await octokit.paginate(octokit.rest.pulls.listFiles, {
      ...repo,
      pull_number: pull.number,
      per_page: 100,
    })
    const tops = new Set(files.flatMap(({ filename }) => /^([^/]+)\//.exec(filename)?.[1] ?? []))
    const mayAddAccount = settings['account-factory'] && [...tops].some(top => isAllAdded(files, top))
    const notices =
      files.length >= MOST_FILES
        ? ["GitHub lists only 3,000 of this pull request's changed files, so the causes may be incomplete."]
        : []
    return {
      changed: { files, baseDirectories: mayAddAccount ? await topDirectories(github, pull) : undefined },
      notices,
    }
  } catch {
    return { notices: [] }
  }
}

function topDirectories(
  { octokit, repo }: GitHub,
  { baseBranch }: PullRequest,
): Promise<string[] | undefined> {
  return octokit.rest.repos.getContent({ ...repo, path: '', ref: baseBranch }).then(
    ({ data }) => [data].flat().map(entry => entry.name),
    () => undefined,
  )
}

/** When the label was last applied, in seconds since 1970, if it is on the pull request now. */
export async function labelledAt(
  { octokit, repo }: GitHub,
  { number }: PullRequest,
  label: string,
): Promise<number | undefined> {
  const issue = { ...repo, issue_number: number, per_page: 100 }
  const isIt = (name: string | null | undefined): boolean => name?.toLowerCase() === label.toLowerCase()
  // The event's own list of labels is stale on a re-run.
  const labels = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, issue)
  if (!labels.some(({ name }) => isIt(name))) return undefined
  const events = await octokit.paginate(octokit.rest.issues.listEvents, issue)
  const times = events
    .filter(event => event.event === 'labeled' && 'label' in event && isIt(event.label.name))
    .map(event => Date.parse(event.created_at) / 1000)
  return Math.floor(Math.max(0, ...times))
}
