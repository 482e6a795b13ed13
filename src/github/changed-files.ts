import { isAllAdded, type PullRequestFiles } from '../causes/causes.js'
import type { ChangesSettings } from '../model/settings.js'
import type { GitHub } from './client.js'
import { fetchPullRequest, type PullRequest } from './pull-request.js'
import { PAGE, wholeList } from './whole-list.js'

/** GitHub lists no more of a pull request's files than this. */
const MOST_FILES = 3000

/** Throws if the list cannot be fetched whole. A list that is cut at `MOST_FILES` only gets a notice. */
export async function changedFilesOf(
  github: GitHub,
  pull: PullRequest,
  settings: ChangesSettings,
): Promise<{ changed: PullRequestFiles; notices: string[] }> {
  const { octokit, repo } = github
  let isRetry = false
  const files = await wholeList(github, async () => {
    // A push since the count was read would make a whole list look short.
    const { changedFiles = 0 } = isRetry ? await fetchPullRequest(github, pull.number) : pull
    isRetry = true
    const query = { ...repo, pull_number: pull.number, per_page: PAGE }
    return {
      items: await octokit.paginate(octokit.rest.pulls.listFiles, query),
      total: Math.min(changedFiles, MOST_FILES),
    }
  })
  const tops = new Set(files.flatMap(({ filename }) => /^([^/]+)\//.exec(filename)?.[1] ?? []))
  const mayAddAccount = settings['account-factory'] && [...tops].some(top => isAllAdded(files, top))
  const isPartial = files.length >= MOST_FILES
  const notices = isPartial
    ? [
        "GitHub lists only 3,000 of this pull request's changed files, so the causes, and the risks that show only in files, may be incomplete.",
      ]
    : []
  return {
    changed: {
      files,
      isPartial,
      baseDirectories: mayAddAccount ? await topDirectories(github, pull) : undefined,
    },
    notices,
  }
}

/** The names at the base branch's root. Without them more directories count as new accounts, which is stricter. */
function topDirectories(
  { octokit, repo }: GitHub,
  { baseBranch }: PullRequest,
): Promise<string[] | undefined> {
  return octokit.rest.repos.getContent({ ...repo, path: '', ref: baseBranch }).then(
    ({ data }) => [data].flat().map(entry => entry.name),
    () => undefined,
  )
}
