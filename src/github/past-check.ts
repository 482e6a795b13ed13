import type { Inputs } from '../analyse.js'
import type { FoundUnits } from '../logs/units/found.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { Settings } from '../model/settings.js'
import { changedFilesOf } from './changed-files.js'
import type { GitHub } from './client.js'
import { faultInWords, statusOf } from './faults.js'
import { type FromRun, unitsFromRun } from './gather.js'
import { EXPIRED_LOG } from './logs.js'
import { otherRunsOf } from './other-runs.js'
import { fetchPullRequest, type PullRequest } from './pull-request.js'
import type { Run } from './run.js'
import { runReader } from './run-reader.js'

/**
 * The inputs that the check had when a merged pull request's run ended. Throws a `UserError` if they can no
 * longer be had, because a plan that was lost since must not count as a red check.
 */
export async function inputsOfPastCheck(
  github: GitHub,
  repositoryUrl: string,
  pull: PullRequest,
  run: Run,
  settings: Settings,
): Promise<Inputs> {
  if (!run.isFinished) throw new UserError(`Run ${run.id} has not finished.`)
  const { units, failure } = await plansOf(github, run, settings)
  // Fetched again for its count of changed files, which a list leaves out and `changedFilesOf` needs.
  const files = await fetchPullRequest(github, pull.number)
    .then(whole => changedFilesOf(github, whole, settings.changes))
    .catch((error: unknown) => {
      throw new UserError(`Could not read its changed files: ${faultInWords(error)}.`)
    })
  const occasion = { repositoryUrl, currentRuns: [run.id], pull, asOf: run.endedAt }
  const { baseline, notices } = await otherRunsOf(settings, '.', runReader(github, settings, occasion))
  const isRunAgain = run.attempt > 1 && Date.parse(run.startedAt ?? '') >= Date.parse(pull.mergedAt ?? '')
  return {
    units,
    failure,
    settings,
    baseline,
    pullRequest: files.changed,
    notices: [
      ...(isRunAgain ? [`Run ${run.id} was run again after the merge, so its plans may be later ones.`] : []),
      ...files.notices,
      ...notices,
    ],
    now: new Date(run.endedAt ?? github.clock.now()),
  }
}

async function plansOf(github: GitHub, run: Run, settings: Settings): Promise<FoundUnits> {
  const isFromArtifacts = settings.artifacts.length > 0
  let found: FromRun
  try {
    found = await unitsFromRun(github, run, settings, { workspace: '.' })
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    if (statusOf(error.cause) === 410) throw expired('logs', run)
    if (error.cause !== undefined) throw error
    // GitHub stops listing an artifact some time after it has expired.
    if (isFromArtifacts) throw new UserError(`${error.message} Those of run ${run.id} may have expired.`)
    // Any other error would have failed the step at the time too.
    return { units: [], notices: [], failure: error.message }
  }
  if (!isFromArtifacts && found.jobs.some(job => job.unavailable === EXPIRED_LOG)) throw expired('logs', run)
  // A cancelled job may never have had a log.
  const cancelled = found.jobs.filter(job => job.conclusion === 'cancelled').map(job => job.url)
  for (const { name, url, plan } of found.units) {
    const problem = plan.status === 'missing' ? (plan.problem ?? '') : ''
    if (problem.includes('artifact has expired')) throw expired('artifacts', run)
    if (problem.includes('GitHub has no log') && !cancelled.includes(url))
      throw new UserError(`The log of ${quoted(name)} in run ${run.id} has expired or was deleted.`)
    if (/could not be downloaded|^Could not read/.test(problem))
      throw new UserError(`In run ${run.id}, ${quoted(name)} could not be had. ${problem}`)
  }
  return found
}

function expired(what: 'logs' | 'artifacts', run: Run): UserError {
  return new UserError(`The ${what} of run ${run.id} have expired.`)
}
