import { listed, plainText, quoted } from '../../model/phrase.js'
import type { Reading } from '../reading.js'

/** A job of the run, and what came of fetching its log. */
export interface Job {
  name: string
  status: string
  conclusion?: string
  url?: string
  startedAt?: string
  steps: string[]
  /** The steps that never ran. */
  skippedSteps?: string[]
  /** It looks like a check run that another action created, and not like a job that never got a runner. */
  isCheckRun?: boolean
  reading?: Reading
  /** Why its log could not be had. */
  unavailable?: string
}

export function hasFailed({ status, conclusion }: Job): boolean {
  return status === 'completed' && !['success', 'skipped', 'neutral', undefined].includes(conclusion)
}

export function isGreen(job: Job): boolean {
  return job.status === 'completed' && job.conclusion !== 'skipped' && !hasFailed(job)
}

export function printsPlan(job: Job): boolean {
  return job.reading?.plans.some(plan => !plan.errorOnly) ?? false
}

export function endingOf({ conclusion = '' }: Job): string {
  const endings: Record<string, string> = {
    cancelled: 'was cancelled',
    timed_out: 'timed out',
    failure: 'failed',
  }
  return endings[conclusion] ?? `ended as ${quoted(conclusion)}`
}

export function jobsInWords(jobs: Job[]): string {
  return plainText(listed(jobs.map(job => job.name.replaceAll('`', "'")).sort()))
}
