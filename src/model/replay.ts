import type { Phrase } from './phrase.js'
import type { Settings, Severity } from './settings.js'

/** What the check would have said on some merged pull requests, newest first. */
export interface Replay {
  pulls: ReplayedPull[]
  skipped: { number: number; why: string }[]
}

/** The limits whose counts are taken whether they are set or not, so that a team can pick their values. */
export const MEASURED_LIMITS = [
  'max-outlier-units',
  'max-destroys',
  'max-replaces',
  'max-changed-units',
] as const

export interface ReplayedPull {
  number: number
  title: string
  runId: number
  passed: boolean
  /** Whether any limit is set. */
  isGated: boolean
  units: number
  outliers: string[]
  /** Those that no `accept` entry covers. */
  risks: { rule: string; severity: Severity }[]
  reasons: Phrase[]
  exceeded: (keyof Settings)[]
  /** It fails whatever the limits are, as when the plans did not run. */
  hasFailure: boolean
  /** What each measured limit counts, and under `allow-unreadable` the unreadable units. Absent for none. */
  counts: Partial<Record<keyof Settings, number>>
  notices: string[]
}
