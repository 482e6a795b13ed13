import { inputsMatching } from '../files/paths.js'
import { isGreen } from '../logs/jobs/jobs.js'
import { type ReadFile, unitsFromFiles } from '../logs/units/from-files.js'
import { jobOptionsOf, readInputs } from '../logs/units/from-inputs.js'
import { unitsFromJobs } from '../logs/units/from-jobs.js'
import type { OnProgress } from '../logs/units/input-file.js'
import { nameByPattern } from '../logs/names/unit-pattern.js'
import type { FoundUnits } from '../logs/units/found.js'
import { Uploads } from '../logs/units/uploads.js'
import { messageOf, UserError } from '../model/errors.js'
import { listed, plainText } from '../model/phrase.js'
import { emptyPlan, type Unit } from '../model/plan.js'
import type { Settings } from '../model/settings.js'
import { readArtifacts } from './artifacts.js'
import { catchUp } from './catch-up.js'
import type { GitHub } from './client.js'
import { isRefusal } from './faults.js'
import { type ListedJob, listJobs, type ReportingJob } from './jobs.js'
import { readLogs, readLogsSingly } from './logs.js'
import type { Run } from './run.js'

interface Surroundings {
  /** What `plan-files` is relative to. */
  workspace: string
  reportingJob?: ReportingJob
  onProgress?: OnProgress
  /** Called with a notice if the token may not list the run's jobs, so that the plans are not checked against them. */
  onUnchecked?: (notice: string) => void
}

export interface FromRun extends FoundUnits {
  jobs: ListedJob[]
}

/** A run's units: from its job logs, or from `artifacts` and `plan-files` checked against its jobs. */
export async function unitsFromRun(
  github: GitHub,
  run: Run,
  settings: Settings,
  surroundings: Surroundings,
): Promise<FromRun> {
  if (settings.artifacts.length || settings['plan-files'].length)
    return unitsFromUploads(github, run, settings, surroundings)
  const options = jobOptionsOf(settings)
  const jobs = await listJobs(github, run, surroundings.reportingJob)
  const notices = await readLogs(
    github,
    run,
    jobs.filter(job => options.isChosen?.(job.name) ?? true),
    surroundings.onProgress,
  )
  await catchUp(github, run, jobs, {
    source: 'logs',
    reportingJob: surroundings.reportingJob,
    isChosen: options.isChosen,
  })
  const found = unitsFromJobs(jobs, options)
  return { ...found, jobs, notices: [...notices, ...found.notices] }
}

async function unitsFromUploads(
  github: GitHub,
  run: Run,
  settings: Settings,
  { workspace, reportingJob, onProgress, onUnchecked }: Surroundings,
): Promise<FromRun> {
  const options = jobOptionsOf(settings)
  const { unitPattern, isChosen } = options
  const notices: string[] = []
  const unlisted: Unit[] = []
  const jobs = await listJobs(github, run, reportingJob).catch((error: unknown) => {
    const problem = `${messageOf(error)} A job that failed before it saved its plan would go unnoticed.`
    // `plan-files` works without `actions: read`, which is then the user's choice. `artifacts` needs it anyway.
    if (settings.artifacts.length === 0 && error instanceof Error && isRefusal(error.cause)) {
      notices.push(problem)
      onUnchecked?.(problem)
    } else unlisted.push({ name: 'other jobs', plan: emptyPlan('missing', problem) })
    return []
  })
  await catchUp(github, run, jobs, {
    source: settings['plan-files'].length ? 'plan-files' : 'artifacts',
    reportingJob,
    isChosen,
  })
  const artifacts = settings.artifacts.length
    ? await readArtifacts(github, run, settings.artifacts, onProgress)
    : []
  const named = [
    ...artifacts.flatMap(artifact => artifact.files),
    ...readInputs(inputsMatching(settings['plan-files'], workspace), onProgress),
  ]
  // With no file at all, the jobs say whether there was anything to plan.
  const files = named.every(file => file.isAbsent) ? [] : named
  const lost = artifacts.flatMap(({ name, unavailable }): Unit[] =>
    unavailable
      ? [{ name: nameByPattern(name, unitPattern) ?? name, plan: emptyPlan('missing', unavailable) }]
      : [],
  )
  // Keyed by `changes`: merging a plan's text with its JSON makes a new plan, but keeps that array.
  const uploadedAt = new Map(
    artifacts.flatMap(({ files: extracted, createdAt }) =>
      extracted.flatMap(
        file => file.reading?.plans.map(({ plan }) => [plan.changes, createdAt] as const) ?? [],
      ),
    ),
  )

  const { inFiles, problem } = plansIn(files, settings)
  const uploads = new Uploads(
    [...inFiles.units, ...lost],
    unit => uploadedAt.get(unit.plan.changes),
    jobs,
    options,
  )
  // A log can only clear a job that seems to lack a plan, so failing to read it is no error.
  for (let doubted; (doubted = uploads.inDoubt()).length;)
    await readLogsSingly(github, run, doubted).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error
    })
  const { hasNothingToPlan, ...found } = uploads.account()
  found.units.push(...unlisted)
  const isExplained =
    jobs.some(job => !isGreen(job) && job.conclusion !== 'skipped') && found.units.length > 0
  if (
    problem &&
    lost.length + unlisted.length === 0 &&
    !isExplained &&
    !(hasNothingToPlan && files.length === 0)
  )
    throw new UserError(problem)
  return {
    ...found,
    jobs,
    notices: [
      ...notices,
      ...(problem && files.length ? [problem] : []),
      ...inFiles.notices,
      ...found.notices,
    ],
  }
}

/** Finding no plan is not yet an error: the jobs may say why. */
function plansIn(files: ReadFile[], settings: Settings): { inFiles: FoundUnits; problem?: string } {
  const none = { units: [], notices: [] }
  if (files.length === 0) {
    const globs = plainText(listed([...settings.artifacts, ...settings['plan-files']]))
    const fix = settings.artifacts.length
      ? "`artifacts` is matched against the names of this run's artifacts"
      : '`plan-files` is matched from the workspace, so download the plans first'
    return { inFiles: none, problem: `Found no plan: nothing matches ${globs}. ${fix}.` }
  }
  try {
    return { inFiles: unitsFromFiles(files, settings['unit-pattern']) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { inFiles: none, problem: error.message }
  }
}
