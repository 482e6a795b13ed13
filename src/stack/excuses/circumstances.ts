import type { Diff } from '../../model/diff.js'
import type { Change } from '../../model/plan.js'
import type { Candidate } from '../candidates/candidate.js'
import type { Requests } from '../requests/requests.js'
import type { Comparison } from '../comparison.js'
import type { ComparedUnit } from '../facts/fact.js'

/** What an excuse may look at besides its candidate. */
export interface Circumstances {
  comparison: Comparison
  /** The changes whose action the base branch plans too. */
  pending: Set<Change>
  /** The nodes that are ignored or pending. */
  setAside: Set<Diff>
  /** The changes that have a diagnosis which needs no peers. */
  faulty: Set<Change>
  requests: Requests
  /** The changes that no changed file can have caused. */
  unexplained: Map<Change, unknown>
  /** Whether a diagnosis would explain the candidate. */
  hasDiagnosis: (candidate: Candidate) => boolean
  /** For a unit that starts from another version of the shared code than most: whether that is older or newer. */
  versions: Map<ComparedUnit, 'behind' | 'ahead'>
}
