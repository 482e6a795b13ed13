import type { Reading } from '../reading.js'
import type { Job } from './jobs.js'

/** In a run's log archive, each whole job is a numbered file at the top. The folders repeat it step by step. */
export function jobNameInArchive(path: string): string | undefined {
  return /^-?\d+_([^/]+)\.txt$/.exec(path)?.[1]
}

const NAME_KEPT = 60

/** Equal for a job's name and its file or folder in the archive, which cuts a long one and loses punctuation. */
export function bareName(name = ''): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '').slice(0, NAME_KEPT)
}

/** A test for the files of a run's log archive that only repeat one step of these job logs. */
export function stepsOfLogs(logs: string[]): (path: string) => boolean {
  const jobs = new Set(logs.map(path => bareName(jobNameInArchive(path))))
  return path => {
    const [, folder, step] = /^([^/]+)\/(-?\d+_[^/]+|system)\.txt$/.exec(path) ?? []
    return folder !== undefined && (step === 'system' ? logs.length > 0 : jobs.has(bareName(folder)))
  }
}

/** A job as far as its log alone tells. */
export function jobFromLog(path: string, reading: Reading): Job {
  const name = reading.jobName ?? jobNameInArchive(path) ?? path
  return { name, status: 'completed', conclusion: conclusionOf(reading), steps: [], reading }
}

export function conclusionOf({ steps }: Reading): 'failure' | 'success' {
  return steps?.some(step => step.failure) ? 'failure' : 'success'
}
