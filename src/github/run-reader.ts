import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { findBaselineRun, isFromFork } from './baseline-run.js'
import type { GitHub } from './client.js'
import { earlierPullsOf } from './earlier-pulls.js'
import { unitsFromRun } from './gather.js'
import { EXPIRED_LOG } from './logs.js'
import { mergedPullOf } from './merged-pull.js'
import type { Occasion } from './occasion.js'
import type { FoundRun, Role, RunReader } from './other-runs.js'
import type { PullRequest } from './pull-request.js'
import { findReviewedRun } from './reviewed-run.js'
import { fetchRun, type Run } from './run.js'

/** Short, because a baseline or reviewed run has finished, so a log that it lacks is seldom just late. */
const PATIENCE = 6000

const AFTER_EXPIRY: Record<Role, string> = {
  baseline: 'Run its workflow again.',
  reviewed: 'Plan again in a new pull request, or give `reviewed` the id of a run that you have read.',
}

export function runReader(github: GitHub, settings: Settings, occasion: Occasion): RunReader {
  return async (role, reference, tell) => {
    const read = (run: Run, pull?: PullRequest): Promise<FoundRun> =>
      readRun(github, settings, role, run, pull?.number)
    if ('id' in reference) return read(await runById(github, role, reference.id, occasion))
    if (role === 'baseline') return read(await findBaselineRun(github, reference.workflow, occasion))
    const reviewOf = async (pull: PullRequest): Promise<FoundRun> =>
      read(await findReviewedRun(github, reference.workflow, pull, occasion, tell), pull)
    const pull = await mergedPullOf(github, occasion)
    return {
      ...(await reviewOf(pull)),
      findEarlier: async () =>
        (await earlierPullsOf(github, pull, occasion, tell)).map(other => ({
          pullRequest: other.number,
          read: () => reviewOf(other),
        })),
    }
  }
}

async function readRun(
  github: GitHub,
  settings: Settings,
  role: Role,
  run: Run,
  pullRequest?: number,
): Promise<FoundRun> {
  if (!run.isFinished) throw new UserError(`Run ${run.id} has not finished. Run this job again when it has.`)
  const { jobs, ...found } = await unitsFromRun(
    { ...github, patience: Math.min(github.patience, PATIENCE) },
    run,
    // The files in the workspace are the current plans, not the other run's.
    { ...settings, 'plan-files': [] },
    { workspace: '.' },
  ).catch((error: unknown) => {
    throw error instanceof UserError ? new UserError(`In run ${run.id}: ${error.message}`) : error
  })
  const isExpired = jobs.some(job => job.unavailable === EXPIRED_LOG) && !jobs.some(job => job.reading)
  if (isExpired && settings.artifacts.length === 0)
    throw new UserError(`The logs of run ${run.id} have expired. ${AFTER_EXPIRY[role]}`)
  const { url, branch, endedAt } = run
  return { ...found, source: { name: `run ${run.id}`, url, branch, endedAt, pullRequest } }
}

async function runById(github: GitHub, role: Role, id: number, occasion: Occasion): Promise<Run> {
  if (occasion.currentRuns.includes(id))
    throw new UserError(`Run ${id} is this run. Give \`${role}\` the id of another.`)
  const run = await fetchRun(github, id, occasion.repositoryUrl)
  if (role === 'baseline' && isFromFork(github, run))
    throw new UserError(`Run ${id} planned a fork's branch. Give a run on the base branch.`)
  return run
}
