import { undoneBy } from '../../diff/drift.js'
import { linesAt } from '../../diff/subjects.js'
import type { Spot } from '../../model/spot.js'
import type { Diagnoser } from './suspect.js'

/** A unit that stands out by undoing a change made outside Terraform. */
export const revertsDrift: Diagnoser = ({ plan, mismatches }) => {
  const undoes = (spot: Spot): boolean => {
    const { change, node } = spot
    const undoing = change ? undoneBy(plan, change) : []
    if (!change || !node) return change !== undefined && undoing.includes(change.diff)
    return linesAt(spot).some(({ nodes }) => nodes.some(leaf => undoing.includes(leaf)))
  }
  const reverts = mismatches.filter(({ spot }) => undoes(spot))
  return reverts.length
    ? { diagnosis: { kind: 'reverts-drift', values: reverts.map(({ spot }) => spot) }, mismatches: reverts }
    : undefined
}
