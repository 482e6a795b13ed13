import { sum } from '../../model/collections.js'
import { amountsOf } from '../quantity.js'
import {
  type Exception,
  type Explanation,
  mostExceptions,
  type Question,
  unexplainedCost,
  type Vote,
  votesOf,
} from '../question.js'

const MOST_TIERS = 4
const SMALLEST_TIER = 3
const USUAL_TIER = 5
const LARGEST_COUNT = 12

/** A few answers, each common. */
export const tiers: Explanation = (question, rival) => {
  if (rival) return undefined
  const votes = votesOf(question)
  const exceptions = outsideTiers(question, votes)
  if (!exceptions) return undefined
  const strays = new Set(exceptions.map(({ index }) => question.answers[index]))
  return {
    by: 'tiers',
    isFirm: false,
    isSplit: votes.length - strays.size === 2,
    cost: unexplainedCost(votes),
    exceptions,
  }
}

/** The rows with a size of their own, or undefined if the answers are not tiers at all. */
export function outsideTiers(question: Question, votes: Vote[]): Exception[] | undefined {
  const units = sum(votes, vote => vote.units)
  const common = votes.filter(vote => vote.units >= Math.max(SMALLEST_TIER, units / 12))
  const rare = votes.slice(common.length)
  const rareUnits = sum(rare, vote => vote.units)
  if (common.length < 2 || common.length > MOST_TIERS) return undefined
  // Rare answers stand out only when there is a clear gap between them and the smallest tier.
  // The more tiers there are, the likelier it is that one more is small by chance.
  const fewestUnits = common.length * (common.length < MOST_TIERS ? USUAL_TIER : 2 * USUAL_TIER)
  const isGap = (common.at(-1)?.units ?? 0) >= 5 * rareUnits - 2 && units >= fewestUnits
  if (rareUnits && (!isGap || rareUnits > mostExceptions(units, question.peers))) return undefined
  const peers = common.flatMap(vote => vote.indexes)
  return rare
    .filter(vote => !isNearbyCount(vote, common))
    .flatMap(vote => vote.indexes.map(index => ({ index, peers })))
}

/** Beside 2, 3 and 4 replicas, 5 is one more count and not a tier of its own. */
function isNearbyCount(vote: Vote, common: Vote[]): boolean {
  const [amount = 0, ...counts] = amountsOf([vote, ...common].map(({ answer }) => answer)) ?? []
  const areCounts =
    counts.length > 0 && counts.every(count => count <= LARGEST_COUNT) && !/[a-z]"?$/i.test(vote.answer)
  return areCounts && amount >= Math.min(...counts) / 2 && amount <= Math.max(...counts) * 2
}
