import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { faultWithFix, statusOf } from './faults.js'

/** The workflow run that made the plans. */
export interface Run {
  id: number
  attempt: number
  /** The user named this attempt, so it may not be the latest. */
  isPinned?: boolean
  isFinished: boolean
  conclusion?: string
  createdAt?: string
  /** When its latest attempt began. */
  startedAt?: string
  endedAt?: string
  /** For a pull request's run, that pull request's title. */
  title?: string
  /** Its repository's name as it is now. */
  repository?: { owner: string; repo: string }
  /** The workflow's file, or failing that its name. */
  workflow: string
  url: string
  event: string
  commit: string
  branch?: string
  /** `owner/name` of the repository that the branch is in, which may be a fork. */
  headRepository?: string
  /** Open pull requests from its branch, which need not include the one that started it. */
  pullNumbers: number[]
}

/** A run as the API and the `workflow_run` event give it. */
export interface RunData {
  id: number
  run_attempt?: number
  status?: string | null
  conclusion?: string | null
  path?: string
  name?: string | null
  html_url?: string
  created_at?: string
  run_started_at?: string
  updated_at?: string
  display_title?: string
  repository?: { full_name?: string }
  event?: string
  head_sha: string
  head_branch?: string | null
  head_repository?: { full_name?: string } | null
  pull_requests?: { number: number }[] | null
}

export function runOf(data: RunData, repositoryUrl: string): Run {
  const isFinished = (data.status ?? 'completed') === 'completed'
  const [owner, repo] = data.repository?.full_name?.split('/') ?? []
  return {
    id: data.id,
    attempt: data.run_attempt ?? 1,
    isFinished,
    conclusion: data.conclusion ?? undefined,
    createdAt: data.created_at,
    startedAt: data.run_started_at,
    endedAt: isFinished ? data.updated_at : undefined,
    title: data.display_title,
    repository: owner && repo ? { owner, repo } : undefined,
    workflow: data.path?.replace(/@.*/, '') ?? data.name ?? '',
    url: data.html_url ?? `${repositoryUrl}/actions/runs/${data.id}`,
    event: data.event ?? '',
    commit: data.head_sha,
    branch: data.head_branch ?? undefined,
    headRepository: data.head_repository?.full_name,
    pullNumbers: data.pull_requests?.map(pull => pull.number) ?? [],
  }
}

/** Its latest attempt, unless one is given. */
export async function fetchRun(
  github: GitHub,
  id: number,
  repositoryUrl: string,
  attempt?: number,
): Promise<Run> {
  const { actions } = github.octokit.rest
  const query = { ...github.repo, run_id: id }
  try {
    if (attempt === undefined) return runOf((await actions.getWorkflowRun(query)).data, repositoryUrl)
    const run = runOf(
      (await actions.getWorkflowRunAttempt({ ...query, attempt_number: attempt })).data,
      repositoryUrl,
    )
    return { ...run, isPinned: true, url: run.url.replace(/(?:\/attempts\/\d+)?$/, `/attempts/${attempt}`) }
  } catch (error) {
    throw unreadableRun(attempt === undefined ? `run ${id}` : `attempt ${attempt} of run ${id}`, error)
  }
}

/** The error for when a part of the run cannot be had at all. */
export function unreadableRun(what: string, error: unknown): UserError {
  const ifRefused = `The token needs \`actions: read\`: add it to the job's \`permissions\`${statusOf(error) === 404 ? ", and check the run's id" : ''}.`
  return new UserError(`Could not read ${what}: ${faultWithFix(error, ifRefused, 'Try again later.')}`, {
    cause: error,
  })
}

/** Milliseconds since 1970, or 0 for a timestamp that GitHub left out. */
export function timeOf(timestamp: string | null | undefined): number {
  return Date.parse(timestamp ?? '') || 0
}
