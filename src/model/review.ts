import type { Spot } from './spot.js'
import type { RunSource } from './other-run.js'

/** This run's plans against those that were approved. */
export interface Review {
  source: RunSource
  /** The other reviewed runs, oldest first. */
  earlier: RunSource[]
  /** The plans are a merge queue's, so the limits were already checked on their pull requests. */
  isQueued?: boolean
  outcomes: UnitReview[]
  /** Units with reviewed changes that have no plan now. */
  unplanned: { unit: string }[]
}

export interface UnitReview {
  unit: string
  kind: 'same' | 'different' | 'unreviewed'
  /** For `unreviewed`. */
  because?: 'absent' | 'unreadable-then' | 'unreadable-now'
  /** What only this run plans, and what only the reviewed one did. */
  now: Spot[]
  then: Spot[]
  /** It changes values that are hidden in either run, and so may differ. */
  hasHidden?: boolean
}
