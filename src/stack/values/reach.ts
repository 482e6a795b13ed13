import { groupBy } from '../../model/collections.js'
import { prefixLengthOf } from '../../model/networks.js'
import { type BranchSample, unitsOf } from '../sample.js'
import type { ValueException } from './parts.js'

/** The length of a network's prefix, or 0 for a wildcard: the lower, the more it lets in. */
function narrownessOf({ branch: { after = '' } }: BranchSample): number {
  return /^"(?:[\w-]+:)?\*"$/.test(after) ? 0 : (prefixLengthOf(after) ?? Infinity)
}

/** Among too few units to outvote a value, one that alone lets in more than the others, which agree. */
export function widerAlone(samples: BranchSample[]): ValueException[] {
  const [widest, usual, third] = [
    ...groupBy(samples.keys(), index => narrownessOf(samples[index] as BranchSample)),
  ]
    .sort(([a], [b]) => a - b)
    .map(([, indexes]) => indexes)
  const unitsAt = (indexes: number[]): number =>
    unitsOf(indexes.map(index => samples[index] as BranchSample)).size
  if (!widest || !usual || third || unitsAt(widest) > 1 || unitsAt(usual) < 2) return []
  return widest.map(index => ({
    index,
    peers: usual,
    explanation: { by: 'constant', cost: 0, exceptions: [], predicts: true },
  }))
}
