import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { faultInWords, isRefusal, statusOf } from './faults.js'

/** The workflow run that made the plans. */
export interface Run {
  id: number
  attempt: number
  isFinished: boolean
  /** The workflow's file, or failing that its name. */
  workflow: string
  url: string
  event: string
  commit: string
  branch?: string
  /** `owner/name` of the repository that the branch is in, which may be a fork. */
  headRepository?: string
  pullNumbers: number[]
}

/** A run as the API and the `workflow_run` event give it. */
export interface RunData {
  id: number
  run_attempt?: number
  status?: string | null
  path?: string
  name?: string | null
  html_url?: string
  event?: string
  head_sha: string
  head_branch?: string | null
  head_repository?: { full_name?: string } | null
  pull_requests?: { number: number }[] | null
}

export function runOf(data: RunData, repositoryUrl: string): Run {
  return {
    id: data.id,
    attempt: data.run_attempt ?? 1,
    isFinished: (data.status ?? 'completed') === 'completed',
    workflow: data.path?.replace(/@.*/, '') ?? data.name ?? '',
    url: data.html_url ?? `${repositoryUrl}/actions/runs/${data.id}`,
    event: data.event ?? '',
    commit: data.head_sha,
    branch: data.head_branch ?? undefined,
    headRepository: data.head_repository?.full_name,
    pullNumbers: data.pull_requests?.map(pull => pull.number) ?? [],
  }
}

export async function fetchRun(github: GitHub, id: number, repositoryUrl: string): Promise<Run> {
  try {
    return runOf(
      (await github.octokit.rest.actions.getWorkflowRun({ ...github.repo, run_id: id })).data,
      repositoryUrl,
    )
  } catch (error) {
    throw unreadableRun(`run ${id}`, error)
  }
}

/** The error for when a part of the run cannot be had at all. */
export function unreadableRun(what: string, error: unknown): UserError {
  const fix =
    statusOf(error) === 401
      ? ' The token is not valid: check `github-token`, or `GH_TOKEN` in a terminal.'
      : isRefusal(error)
        ? ` The token needs \`actions: read\`: add it to the job's \`permissions\`${statusOf(error) === 404 ? ", and check the run's id" : ''}.`
        : ' Try again later.'
  return new UserError(`Could not read ${what}: ${faultInWords(error)}.${fix}`, { cause: error })
}
