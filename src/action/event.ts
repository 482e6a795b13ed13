import type { GitHub } from '../github/client.js'
import { faultInWords } from '../github/faults.js'
import { awaitingMerge } from '../github/merged-pull.js'
import {
  fetchPullRequest,
  type PullData,
  type PullRequest,
  pullRequestOf,
  pullRequestOfRun,
} from '../github/pull-request.js'
import { fetchRun, type Run, type RunData, runOf } from '../github/run.js'
import type { Options } from '../settings/resolve.js'
import type { Runner } from './runner.js'

/** What was planned: the commit, the run that planned it, and its pull request. */
export interface Revision {
  run: Run
  /** This step is part of the planning run. */
  isThisRun: boolean
  pull?: PullRequest
  /** Why the pull request could not be looked up. */
  lookupFault?: unknown
  /** The commit that was planned. */
  commit: string
  /** The review is over: the pull request is in the merge queue, or merged. */
  isLate: boolean
}

/** Events whose commit is the default branch's, whatever was planned. */
const DETACHED_EVENTS = ['issue_comment', 'workflow_dispatch', 'repository_dispatch', 'schedule']

export async function revisionOf(github: GitHub, runner: Runner, options: Options): Promise<Revision> {
  const run = await planningRun(github, runner, options['run-id'])
  let lookupFault: unknown
  const pull = await pullRequestFor(github, runner.context, run, options['pr-number']).catch(
    (error: unknown) => {
      lookupFault = error
      runner.warn(
        `Could not look up the pull request: ${faultInWords(error)}. Give the job \`pull-requests: write\`, or set \`pr-number\`.`,
      )
      return undefined
    },
  )
  const commit = (DETACHED_EVENTS.includes(run.event) && pull?.head) || run.commit
  const isLate = run.event === 'merge_group' || pull?.isMerged === true
  return { run, isThisRun: run.id === runner.context.runId, pull, lookupFault, commit, isLate }
}

export function repositoryUrlOf({ serverUrl, repo }: Runner['context']): string {
  return `${serverUrl}/${repo.owner}/${repo.repo}`
}

async function planningRun(github: GitHub, { context, env }: Runner, id: number | undefined): Promise<Run> {
  const { payload } = context
  const repositoryUrl = repositoryUrlOf(context)
  const trigger = payload.workflow_run as RunData | undefined
  if (trigger && (id ?? trigger.id) === trigger.id)
    return runOf({ event: 'pull_request', ...trigger }, repositoryUrl)
  if (id !== undefined && id !== context.runId) return fetchRun(github, id, repositoryUrl)
  const thisRun = {
    id: context.runId,
    run_attempt: context.runAttempt || 1,
    status: 'in_progress',
    path: /\.github\/workflows\/[^@]*/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    name: context.workflow,
    event: context.eventName,
    // `GITHUB_SHA` is a merge commit that nobody pushed.
    head_sha: (payload.pull_request as PullData | undefined)?.head?.sha ?? context.sha,
    head_branch: (payload.merge_group as { head_ref?: string } | undefined)?.head_ref ?? context.ref,
  }
  return runOf(thisRun, repositoryUrl)
}

async function pullRequestFor(
  github: GitHub,
  { payload, runId }: Runner['context'],
  run: Run,
  given: number | undefined,
): Promise<PullRequest | undefined> {
  const inEvent = payload.pull_request && pullRequestOf(payload.pull_request)
  const ofEvent = inEvent?.number ?? (payload.issue?.pull_request ? payload.issue.number : undefined)
  const lookUp = (): Promise<PullRequest | undefined> => pullRequestOfRun(github, run)
  // Only a push to the default branch is likely to be a merge, whose pull request is worth waiting for.
  const mayBeMerge = run.event === 'push' && run.branch === `refs/heads/${payload.repository?.default_branch}`
  const ofRun =
    given === undefined && (run.id !== runId || ofEvent === undefined)
      ? await (mayBeMerge ? awaitingMerge(github, lookUp) : lookUp())
      : undefined
  const number = given ?? ofEvent
  if (ofRun || number === undefined) return ofRun
  // Only the API knows the head as it is now, which tells whether this run is out of date.
  return fetchPullRequest(github, number).catch(() =>
    inEvent?.number === number ? { ...inEvent, head: undefined } : { number, isMerged: false },
  )
}
