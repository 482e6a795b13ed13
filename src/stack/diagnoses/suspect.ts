import type { Diagnosis } from '../../model/diagnosis.js'
import type { Mismatch } from '../../model/finding.js'
import type { Plan } from '../../model/plan.js'
import type { ComparedUnit } from '../facts/fact.js'

/** A unit that is examined, with those of its mismatches that no diagnosis has claimed yet. */
export interface Suspect {
  unit: ComparedUnit
  plan: Plan
  mismatches: Mismatch[]
}

export interface Diagnosed {
  diagnosis: Diagnosis
  /** The mismatches that the diagnosis explains. A diagnosis that needs no peers may add new ones. */
  mismatches: Mismatch[]
}

export type Diagnoser = (suspect: Suspect) => Diagnosed | undefined

/** The attributes by which a provider tells one object from another. */
export const NAMING =
  /(?:^|\.)(?:name|Name|bucket|(?:\w+_)?identifier|(?:function|table|alarm|cluster)_name)$/
