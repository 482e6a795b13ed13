import type { Unit } from '../../model/plan.js'

/** The units of a run or of some files, with notices about what was left out. */
export interface FoundUnits {
  units: Unit[]
  notices: string[]
  /** Why the check fails whatever the limits are. */
  failure?: string
}
