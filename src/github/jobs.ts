import type { RestEndpointMethodTypes } from '@octokit/rest'
import type { Job } from '../logs/jobs/jobs.js'
import { saysPlan } from '../logs/jobs/planners.js'
import { groupBy, maxBy } from '../model/collections.js'
import type { GitHub } from './client.js'
import { isTransient } from './faults.js'
import { type Run, timeOf, unreadableRun } from './run.js'
import { joinedPages, PAGE, wholeList } from './whole-list.js'

type JobData =
  RestEndpointMethodTypes['actions']['listJobsForWorkflowRun']['response']['data']['jobs'][number]

export interface ListedJob extends Job {
  id: number
  attempt: number
  completedAt?: string
  /** The job ran in an earlier attempt, and GitHub lists it in this one under a new id. */
  isCopy: boolean
  /** Its log was a 404, which may only mean that it is late. */
  isLogAbsent?: boolean
}

/** What identifies the job that planstack runs in, among the run's jobs. */
export interface ReportingJob {
  id?: number
  runnerName?: string
  /** Its key in the workflow file, which is its name unless it is given one. */
  key?: string
}

const SMALL_PAGE = 30

/** The run's jobs, without the one that planstack runs in. */
export async function listJobs(github: GitHub, run: Run, reporting: ReportingJob = {}): Promise<ListedJob[]> {
  const fail = (error: unknown): never => {
    throw unreadableRun(`the jobs of run ${run.id}`, error)
  }
  const latest = await fetchJobs(github, run, 'latest').catch(fail)
  const reporter = reportingJobAmong(
    latest.filter(job => job.status !== 'completed'),
    reporting,
  )
  const jobs = latest.filter(job => job !== reporter).map(jobOf)
  const mayLackCopies = run.attempt > 1 && latest.length <= PAGE && !jobs.some(job => job.isCopy)
  if (!mayLackCopies) return jobs

  // GitHub has been seen to leave out the jobs that did not run again.
  const listed = new Set(latest.map(job => job.name))
  const absent = (await everyAttempt(github, run).catch(fail)).filter(
    job => !listed.has(job.name) && job.conclusion !== 'skipped',
  )
  return [
    ...jobs,
    ...[...groupBy(absent, job => job.name).values()].flatMap(tries =>
      tries.filter(job => tries.every(other => other.attempt <= job.attempt)),
    ),
  ]
}

function reportingJobAmong(running: JobData[], { id, runnerName, key }: ReportingJob): JobData | undefined {
  const named = running.find(job => job.name === key && (job.runner_name || runnerName) === runnerName)
  if (id !== undefined)
    return running.find(job => job.id === id || job.check_run_url?.endsWith(`/${id}`)) ?? named
  // A job that this runner has just finished may still read as running on it.
  const onRunner = running.filter(job => runnerName && job.runner_name === runnerName)
  return named ?? maxBy(onRunner, job => timeOf(job.started_at)) ?? running.find(job => job.name === key)
}

/** The jobs of the run's attempt and of those before it. */
export async function everyAttempt(github: GitHub, run: Run): Promise<ListedJob[]> {
  return (await fetchJobs(github, run, 'all')).map(jobOf).filter(job => job.attempt <= run.attempt)
}

function fetchJobs(github: GitHub, run: Run, filter: 'latest' | 'all'): Promise<JobData[]> {
  const { paginate, rest } = github.octokit
  const pages = (size: number): AsyncIterable<{ data: JobData[] }> => {
    const query = { ...github.repo, run_id: run.id, per_page: size }
    return run.isPinned && filter === 'latest'
      ? paginate.iterator(rest.actions.listJobsForWorkflowRunAttempt, {
          ...query,
          attempt_number: run.attempt,
        })
      : paginate.iterator(rest.actions.listJobsForWorkflowRun, { ...query, filter })
  }
  const list = (size: number): Promise<JobData[]> => wholeList(github, () => joinedPages(pages(size)))
  // A large page can fail every time where a small one works.
  return list(PAGE).catch((error: unknown) => {
    if (!isTransient(error)) throw error
    return list(SMALL_PAGE)
  })
}

function jobOf(job: JobData): ListedJob {
  return {
    id: job.id,
    attempt: job.run_attempt ?? 1,
    name: job.name,
    status: job.status,
    conclusion: job.conclusion ?? undefined,
    url: job.html_url ?? undefined,
    startedAt: job.started_at,
    completedAt: job.completed_at ?? undefined,
    steps: job.steps?.map(step => step.name) ?? [],
    skippedSteps: job.steps?.filter(step => step.conclusion === 'skipped').map(step => step.name),
    isCheckRun: isCheckRun(job),
    isCopy: Date.parse(job.started_at) < Date.parse(job.created_at),
  }
}

/**
 * Whether this is a check run that another action created, and no job. It has no labels, runner or steps, but
 * nor has a job that names only a runner group and never started, so the status decides between the two.
 */
function isCheckRun(job: JobData): boolean {
  if (job.labels?.length !== 0 || job.runner_name || job.runner_group_name || job.steps?.length) return false
  if (job.status !== 'completed') return job.status === 'in_progress'
  // Test reports often fail. A job fails before it starts only if its runner group does not exist.
  if (job.conclusion === 'failure') return !saysPlan(job.name)
  return ['success', 'neutral', 'skipped', 'action_required'].includes(job.conclusion ?? '')
}
