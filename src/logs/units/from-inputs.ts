import { UserError } from '../../model/errors.js'
import { anyOf, textGlob } from '../../model/globs.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { isReadable } from '../../model/plan.js'
import type { Settings } from '../../model/settings.js'
import { jobFromLog, jobNameInArchive, stepsOfLogs } from '../jobs/log-archive.js'
import { mayHoldPlan, type ReadFile, unitsFromFiles } from './from-files.js'
import { type JobOptions, unitsFromJobs } from './from-jobs.js'
import type { InputFile, OnProgress } from './input-file.js'
import type { FoundUnits } from './found.js'

/** Opens the files that may hold a plan, and accounts for them as `unitsFromReadFiles` does. */
export function unitsFromInputs(
  inputs: InputFile[],
  settings: Settings,
  onProgress?: OnProgress,
): FoundUnits {
  const logs = readInputs(inputs.filter(isNamedAsJob), onProgress)
  // A run's archive holds every log twice, so the second copy is not opened.
  const rest = othersIn(inputs, isRunArchive(logs) ? logs : [])
  return unitsFromReadFiles([...logs, ...readInputs(rest, onProgress)], settings)
}

/**
 * The units in some files, for the command line, the page and the library alike. A downloaded run's logs
 * are read as the jobs that they are, so that a job that failed before its plan is named.
 */
export function unitsFromReadFiles(files: ReadFile[], settings: Settings): FoundUnits {
  const logs = files.filter(isNamedAsJob)
  if (!isRunArchive(logs)) return unitsFromFiles(files, settings['unit-pattern'])
  const beside = unitsFromFiles(othersIn(files, logs), settings['unit-pattern'], false)
  const jobs = logs.flatMap(({ path, reading }) => (reading ? jobFromLog(path, reading) : []))
  try {
    const { units, notices, failure } = unitsFromJobs(jobs, jobOptionsOf(settings))
    return { units: [...units, ...beside.units], notices: [...notices, ...beside.notices], failure }
  } catch (error) {
    // Logs with no plan are no error when the files beside them have one.
    if (!(error instanceof UserError) || !beside.units.some(unit => isReadable(unit.plan))) throw error
    return { ...beside, notices: [error.message, ...beside.notices] }
  }
}

function isNamedAsJob({ path }: { path: string }): boolean {
  return jobNameInArchive(path) !== undefined
}

function isRunArchive(logs: ReadFile[]): boolean {
  return logs.some(({ reading }) => reading?.isJobLog)
}

function othersIn<File extends { path: string }>(files: File[], logs: ReadFile[]): File[] {
  const isRepeated = stepsOfLogs(logs.map(({ path }) => path))
  return files.filter(file => !isNamedAsJob(file) && !isRepeated(file.path))
}

export function readInputs(inputs: InputFile[], onProgress?: OnProgress): ReadFile[] {
  let plans = 0
  return inputs.map(({ read, ...file }, index) => {
    const reading = file.isExplicit || mayHoldPlan(file.path) ? read() : undefined
    plans += reading?.plans.length ?? 0
    if (plans > LIMITS.units) throw new UserError(PAST_LIMIT.units)
    onProgress?.(index + 1, inputs.length)
    return { ...file, reading }
  })
}

export function jobOptionsOf(settings: Settings): JobOptions {
  return {
    unitPattern: settings['unit-pattern'],
    isChosen: settings.jobs.length ? anyOf(settings.jobs, textGlob) : undefined,
  }
}
