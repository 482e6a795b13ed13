import type { Operation } from './action.js'
import type { Diagnosis } from './diagnosis.js'
import type { Variation } from './finding.js'
import type { Spot } from './spot.js'

/** One edit that several units make: an operation on a type, or a change of one attribute. */
export interface RecipeEdit {
  operation: Operation
  units: string[]
  /** The types that it is made in. A tag is pooled across types. */
  types: string[]
  /** The commonest first: one for each new value of an attribute, or for each address of an operation. */
  outcomes: Example[]
  /** One for each old value. */
  starts: Example[]
  /** The values by cohort, if they follow one. */
  variation?: Variation
  /** What looks wrong with it, although most units do it. */
  diagnosis?: Diagnosis
}

export interface Example {
  spot: Spot
  /** How many units have the same. */
  count: number
}
