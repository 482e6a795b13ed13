import {
  ANSWER_COST,
  exceptionCost,
  type Explanation,
  mostExceptions,
  unitsAt,
  votesOf,
} from '../question.js'

/** All say the same. With several instances, all say the same several things. */
export const constant: Explanation = question => {
  const votes = votesOf(question)
  const units = unitsAt(question)
  const universal = votes.filter(vote => vote.units === units)
  const usual = universal.length ? universal : votes.slice(0, 1)
  const odd = votes.slice(usual.length).flatMap(vote => vote.indexes)
  const oddUnits = unitsAt(question, odd)
  if (oddUnits > mostExceptions(units, question.peers) || oddUnits >= (usual[0]?.units ?? 1)) return undefined
  const peers = usual.flatMap(vote => vote.indexes)
  return {
    by: 'constant',
    isFirm: true,
    cost: votes.length * ANSWER_COST + exceptionCost(oddUnits, units),
    exceptions: odd.map(index => ({ index, peers })),
  }
}
