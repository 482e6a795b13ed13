import { sum } from '../../model/collections.js'
import type { Tally } from './question.js'

// Explanations are weighed by the bits that it takes to write the answers down with their help.

/** For spelling out one distinct answer. */
export const ANSWER_COST = 8
/** Added to any explanation that leaves something unexplained, since most questions have no odd unit. */
export const SURPRISE_COST = 3
/** For each exception, beyond saying which unit it is. */
const EXCEPTION_COST = 2

export function exceptionCost(exceptions: number, units: number): number {
  let cost = exceptions ? SURPRISE_COST : 0
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units / count) + EXCEPTION_COST
  return cost
}

/** For saying who gives which answer, when nothing predicts it. */
export function assignmentCost(counts: Iterable<number>): number {
  const all = [...counts]
  const total = sum(all, count => count)
  return sum(all, count => count * Math.log2(total / count))
}

export function unexplainedCost(tallies: Tally[]): number {
  return tallies.length * ANSWER_COST + assignmentCost(tallies.map(tally => tally.units)) + SURPRISE_COST
}
