import { UserError } from '../model/errors.js'
import { anyOf, textGlob } from '../model/globs.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import type { Settings } from '../model/settings.js'
import { mayHoldPlan, type ReadFile, unitsFromFiles } from '../parse/units/from-files.js'
import { type FromJobs, type JobOptions, unitsFromJobs } from '../parse/units/from-jobs.js'
import { jobFromLog, jobNameInArchive } from '../parse/units/from-logs.js'
import type { OnProgress, Source } from './source.js'

/** The units in some files. A downloaded run's logs are read as the jobs that they are. */
export function unitsFromSources(sources: Source[], settings: Settings, onProgress?: OnProgress): FromJobs {
  const numbered = new Set(sources.filter(({ path }) => jobNameInArchive(path) !== undefined))
  const logs = readSources([...numbered], onProgress)
  if (logs.some(({ reading }) => reading?.isJobLog))
    return unitsFromJobs(
      logs.flatMap(({ path, reading }) => (reading ? jobFromLog(path, reading) : [])),
      jobOptionsOf(settings),
    )
  const rest = readSources(
    sources.filter(source => !numbered.has(source)),
    onProgress,
  )
  return unitsFromFiles([...logs, ...rest], settings['unit-pattern'])
}

export function readSources(sources: Source[], onProgress?: OnProgress): ReadFile[] {
  let plans = 0
  return sources.map(({ path, isExplicit, read }, index) => {
    const reading = isExplicit || mayHoldPlan(path) ? read() : undefined
    plans += reading?.plans.length ?? 0
    if (plans > LIMITS.units) throw new UserError(PAST_LIMIT.units)
    onProgress?.(index + 1, sources.length)
    return { path, isExplicit, reading }
  })
}

export function jobOptionsOf(settings: Settings): JobOptions {
  return {
    unitPattern: settings['unit-pattern'],
    isChosen: settings.jobs.length ? anyOf(settings.jobs, textGlob) : undefined,
  }
}
