import type { Plan } from '../../model/plan.js'
import type { ParsedPlan } from '../../parse/sink.js'
import type { Label, Step } from '../runner/step.js'
import type { Announcement } from './announcements.js'

/** An announcement, and where in the log it stands. */
export interface Mark extends Announcement {
  step: Step
  index: number
}

/** One printing of a plan, or of a failure to plan. Several may turn out to be the same unit. */
export interface Attempt extends ParsedPlan {
  label: Label
  step: Step
  /** The title of its log group, if that names no unit. */
  heading?: string
  /** How many announcements the log had made when it began. */
  marksBefore?: number
  /** It follows one of several announcements, so its name is a unit's and not a heading over all of them. */
  isAnnounced?: boolean
  /** It is known to be a unit: neither a repeat of another attempt nor another command's error. */
  isSeparateUnit?: boolean
  /** A failure in an earlier step, assumed to be a try of this same unit. It counts if the job failed. */
  presumedTry?: Plan
}

/** One unit's plan, as far as a single log can tell. */
export type LoggedPlan = Pick<Attempt, 'plan' | 'label' | 'errorOnly' | 'presumedTry' | 'savedApply'>
