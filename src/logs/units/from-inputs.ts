import { UserError } from '../../model/errors.js'
import { anyOf, textGlob } from '../../model/globs.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { quoted } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { Settings } from '../../model/settings.js'
import { jobFromLog } from '../jobs/log-archive.js'
import { archivesAmong } from './archives.js'
import { mayHoldPlan, type ReadFile, unitsFromFiles } from './from-files.js'
import { type JobOptions, unitsFromJobs } from './from-jobs.js'
import type { InputFile, OnProgress } from './input-file.js'
import type { FoundUnits } from './found.js'

/** Opens the files that may hold a plan, and accounts for them. */
export function unitsFromInputs(
  inputs: InputFile[],
  settings: Settings,
  onProgress?: OnProgress,
): FoundUnits {
  return unitsAmong(inputs, some => readInputs(some, onProgress), settings)
}

/** Accounts for files that are read already, as the page's are. */
export function unitsFromReadFiles(files: ReadFile[], settings: Settings): FoundUnits {
  return unitsAmong(files, some => some, settings)
}

/** A downloaded run's logs are read as the jobs that they are, so that a job that failed before its plan is named. */
function unitsAmong<File extends { path: string }>(
  all: File[],
  read: (some: File[]) => ReadFile[],
  settings: Settings,
): FoundUnits {
  const { archives, others } = archivesAmong(all, read)
  const beside = unitsFromFiles(others, settings['unit-pattern'], archives.length === 0)
  const needsFolder = archives.length > 1 || beside.units.length > 0
  const runs = archives.map(({ folder, logs }): FoundUnits => {
    const jobs = logs.flatMap(({ path, reading }) =>
      reading ? jobFromLog(path.slice(folder.length), reading) : [],
    )
    try {
      const found = unitsFromJobs(jobs, jobOptionsOf(settings))
      return needsFolder
        ? { ...found, units: found.units.map(unit => ({ ...unit, name: folder + unit.name })) }
        : found
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      const message = folder ? `${quoted(folder.slice(0, -1))}: ${error.message}` : error.message
      // Logs with no plan are no error when the files beside them have one.
      if (!beside.units.some(unit => isReadable(unit.plan))) throw new UserError(message)
      return { units: [], notices: [message] }
    }
  })
  const parts = [...runs, beside]
  return {
    units: parts.flatMap(({ units }) => units),
    notices: parts.flatMap(({ notices }) => notices),
    failure: runs.find(({ failure }) => failure)?.failure,
  }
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
