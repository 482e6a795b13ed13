import { ANSWER_COST, exceptionCost } from './cost.js'
import { type Explainer, mostExceptions, talliesOf, unitsAt } from './question.js'
import { byResource } from './cohort.js'

/** All units give the same answer or, with several instances each, the same set of answers. */
export const constant: Explainer = question => {
  const tallies = talliesOf(question)
  const units = unitsAt(question)
  const universal = tallies.filter(tally => tally.units === units)
  const perResource = universal.length > 1 && byResource(question)
  if (perResource) return perResource
  const usual = universal.length ? universal : tallies.slice(0, 1)
  const odd = tallies.slice(usual.length).flatMap(tally => tally.indexes)
  const oddUnits = unitsAt(question, odd)
  if (oddUnits > mostExceptions(units, question.scope) || oddUnits >= (usual[0]?.units ?? 1)) return undefined
  const peers = usual.flatMap(tally => tally.indexes)
  return {
    by: 'constant',
    predicts: true,
    cost: tallies.length * ANSWER_COST + exceptionCost(oddUnits, units),
    exceptions: odd.map(index => ({ index, peers })),
  }
}
