import { countBy, groupBy, sum } from '../../model/collections.js'
import { quantityOf } from '../quantity.js'
import {
  ANSWER_COST,
  assignmentCost,
  type Dimension,
  type Exception,
  exceptionCost,
  exceptionUnits,
  type Explanation,
  type Fit,
  mostExceptions,
  type Question,
  type Row,
  SURPRISE_COST,
  unitsAt,
  type Vote,
  votesOf,
} from '../question.js'
import { outsideTiers } from './tiers.js'

export const BY_INSTANCE_KEY: Dimension = { cost: 2, cohortOf: row => row.instance?.instanceKey ?? '' }

/** The answer follows a part of the unit's name, or the instance's key. */
export const cohort: Explanation = (question, rival) => {
  const hasKeys = question.rows.some(row => row.instance?.instanceKey)
  const dimensions = hasKeys ? [...question.peers.dimensions, BY_INSTANCE_KEY] : question.peers.dimensions
  // To say that the odd unit's small cohort is mixed explains nothing away.
  const fit = bestPartition(question, dimensions, rival?.cost, rival?.isFirm)
  return fit?.dimension && !fit.isFirm && rival
    ? { ...fit, exceptions: [...fit.exceptions, ...undecided(question, fit, fit.dimension, rival)] }
    : fit
}

/** A small cohort that disagrees with itself decides nothing, so what stood out before still does. */
function undecided(question: Question, fit: Fit, dimension: Dimension, rival: Fit): Exception[] {
  const cohortAt = (index: number): string => dimension.cohortOf(question.rows[index] as Row)
  const cohorts = groupBy(question.rows.keys(), cohortAt)
  return rival.exceptions.filter(({ index }) => {
    const own = cohorts.get(cohortAt(index)) ?? []
    return (
      unitsAt(question, own) < question.peers.loneMin &&
      votesOf(question, own).length > 1 &&
      fit.exceptions.every(other => other.index !== index)
    )
  })
}

/** The dimension whose cohorts predict the answers most cheaply, if any does for less than `ceiling`. */
export function bestPartition(
  question: Question,
  dimensions: Dimension[],
  ceiling = Infinity,
  mustBeFirm = false,
): Fit | undefined {
  const distinct = new Set(question.answers).size
  if (distinct === question.answers.length) return undefined
  const units = unitsAt(question)
  let best: Fit | undefined
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST
    if (floor >= (best?.cost ?? ceiling)) continue
    const fit = fitCohorts(question, dimension, units, distinct)
    if (fit && (fit.isFirm || !mustBeFirm) && floor + fit.cost < (best?.cost ?? ceiling))
      best = { ...fit, cost: floor + fit.cost }
  }
  return best
}

function fitCohorts(
  question: Question,
  dimension: Dimension,
  units: number,
  distinct: number,
): Fit | undefined {
  const { rows } = question
  const cohorts = groupBy(rows.keys(), index => dimension.cohortOf(rows[index] as Row))
  if (cohorts.size < 2) return undefined
  const most = mostExceptions(units, question.peers)
  const exceptions: Exception[] = []
  const usual: Vote[] = []
  const lone: Vote[] = []
  let cost = 0
  let mixedUnits = 0
  let isSplit = false
  for (const [cohort, indexes] of cohorts) {
    const votes = votesOf(question, indexes)
    const [top, ...rest] = votes as [Vote, ...Vote[]]
    const restUnits = sum(rest, vote => vote.units)
    if (rest.length === 0 && top.units === 1) lone.push(top)
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top)
      for (const index of rest.flatMap(vote => vote.indexes))
        exceptions.push({ index, peers: top.indexes, cohort })
    } else {
      // A cohort may have tiers of its own, as when only prod comes in several sizes.
      cost += assignmentCost(votes.map(vote => vote.units)) + votes.length * (Math.log2(distinct) + 1)
      for (const exception of outsideTiers(question, votes) ?? []) exceptions.push({ ...exception, cohort })
      mixedUnits += top.units + restUnits
      isSplit ||= votes.length === 2
    }
  }
  if (lone.length * 2 > units || (mixedUnits && cohorts.size - lone.length < 2)) return undefined

  const usualAnswers = countBy(usual, vote => vote.answer)
  const peers = lone.length ? usual.flatMap(vote => vote.indexes) : []
  for (const vote of lone) {
    if (!usualAnswers.has(vote.answer) && eachHasItsOwn(vote, usual, usualAnswers.size)) continue
    if (usualAnswers.has(vote.answer) || mixedUnits) cost += SURPRISE_COST
    else for (const index of vote.indexes) exceptions.push({ index, peers })
  }
  const oddUnits = exceptionUnits(question, exceptions)
  if (oddUnits > most || (usualAnswers.size < 2 && !mixedUnits)) return undefined
  cost +=
    assignmentCost(countBy([...usual, ...lone], vote => vote.answer).values()) +
    exceptionCost(oddUnits, units)
  return { by: 'cohort', isFirm: mixedUnits === 0, isSplit, cost, exceptions, dimension }
}

/** Where every cohort has an id of its own, so may a cohort of one. A size of its own is still odd. */
function eachHasItsOwn({ answer }: Vote, usual: Vote[], distinct: number): boolean {
  if (distinct >= 5) return true
  return distinct >= 2 && distinct >= usual.length * 0.75 && (distinct >= 4 || !quantityOf(answer))
}
