import { sum } from '../../model/collections.js'
import { isBeyondChance } from './chance.js'
import { unexplainedCost } from './cost.js'
import {
  type Exception,
  type Explainer,
  mostExceptions,
  type Question,
  type Tally,
  talliesOf,
} from './question.js'

/** With more answers than this, each unit or cohort has its own. */
export const MOST_TIERS = 4
/** The fewest units in a tier. Two may agree by chance. */
const SMALLEST_TIER = 3

/** A few answers, each common. */
export const tiers: Explainer = (question, best) => {
  if (best) return undefined
  const tallies = talliesOf(question)
  const exceptions = outsideTiers(question, tallies)
  if (!exceptions) return undefined
  return { by: 'tiers', predicts: false, cost: unexplainedCost(tallies), exceptions }
}

/** The facts whose answer is in no tier, or undefined if the answers do not form tiers. */
export function outsideTiers(question: Question, tallies: Tally[]): Exception[] | undefined {
  const units = sum(tallies, tally => tally.units)
  const common = tallies.filter(
    tally => tally.units >= SMALLEST_TIER && tally.units > mostExceptions(units, question.scope) / 2,
  )
  const rare = tallies.slice(common.length)
  const rareUnits = sum(rare, tally => tally.units)
  if (common.length < 2 || common.length > MOST_TIERS) return undefined
  // A rare answer may be one more small tier, unless even the smallest tier has far more units.
  if (
    rareUnits &&
    (!isBeyondChance(rareUnits, common.at(-1)?.units ?? 0) ||
      rareUnits > mostExceptions(units, question.scope))
  )
    return undefined
  const peers = common.flatMap(tally => tally.indexes)
  return rare.flatMap(tally => tally.indexes.map(index => ({ index, peers })))
}
