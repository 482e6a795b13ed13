import type { GitHub } from '../github/client.js'
import { isTransient, RateLimited } from '../github/faults.js'
import { lastMerged } from '../github/merged-history.js'
import { inputsOfPastCheck } from '../github/past-check.js'
import type { PullRequest } from '../github/pull-request.js'
import { runOfLastCommit } from '../github/reviewed-run.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { Replay, ReplayedPull } from '../model/replay.js'
import type { Settings } from '../model/settings.js'
import { connectTo, originUrl } from './connection.js'
import { verdictOn } from './replayed-pull.js'
import { repositoryAddressOf } from './run-address.js'
import { progress, tell, type Terminal } from './terminal.js'

interface Request {
  workflow: string
  last: number
  repository?: string
  settings: Settings
}

const RATE_LIMITED = "The token's rate limit was reached. Replay later, or with a smaller `--last`."

/** Judges the last merged pull requests, newest first and one at a time. It only reads. */
export async function replayHistory(request: Request, terminal: Terminal): Promise<Replay> {
  const address = repositoryAddressOf(request.repository, terminal.env, () => originUrl(terminal))
  if (!address) throw new UserError('It is not known which repository to replay. Give `--repo OWNER/NAME`.')
  // These runs ended long ago, so no log is merely late.
  const github = { ...connectTo(address, terminal), patience: 0 }
  const isLimited = watchRateLimit(github)
  tell(terminal, `Replaying ${request.workflow} on the last merged pull requests of ${address.slug}`)
  const pulls = await lastMerged(github, request.last)

  const replay: Replay = { pulls: [], skipped: [] }
  const onProgress = progress(terminal, 'Replayed', 0)
  for (const [index, pull] of pulls.entries()) {
    onProgress(index, pulls.length)
    const outcome = isLimited()
      ? RATE_LIMITED
      : await replayOne(github, `${address.server}/${address.slug}`, pull, request)
    if (isLimited()) replay.skipped.push({ number: pull.number, why: RATE_LIMITED })
    else if (typeof outcome === 'string') replay.skipped.push({ number: pull.number, why: outcome })
    else replay.pulls.push(outcome)
  }
  onProgress(pulls.length, pulls.length)
  return replay
}

/** Tells whether any request met the rate limit. The readers hide that error in an unreadable unit or a notice. */
function watchRateLimit({ octokit }: GitHub): () => boolean {
  let isLimited = false
  octokit.hook.error('request', error => {
    isLimited ||= error instanceof RateLimited
    throw error
  })
  return () => isLimited
}

/** The verdict, or why there is none. */
async function replayOne(
  github: GitHub,
  repositoryUrl: string,
  pull: PullRequest,
  { workflow, settings }: Request,
): Promise<ReplayedPull | string> {
  const run = await runOfLastCommit(github, repositoryUrl, workflow, pull).catch((error: unknown) => {
    // A wrong name or a missing permission would skip every pull request alike.
    if (!(error instanceof UserError) || error.cause === undefined) throw error
    if (isTransient(error.cause) || error.cause instanceof RateLimited) return error.message
    throw error
  })
  if (typeof run === 'string') return run
  if (!run)
    return `${quoted(workflow)} has no run for its last commit: it did not start, was cancelled or has expired.`
  try {
    // Use the repository's current name: under an old one, every call is redirected.
    const renamed = { ...github, repo: run.repository ?? github.repo }
    const inputs = await inputsOfPastCheck(renamed, repositoryUrl, pull, run, settings)
    return { number: pull.number, title: pull.title ?? '', runId: run.id, ...verdictOn(inputs) }
  } catch (error) {
    if (error instanceof UserError) return error.message
    throw error
  }
}
