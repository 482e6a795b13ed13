import { countBy, groupBy, type NonEmpty, sum } from '../../model/collections.js'
import type { Fact } from '../facts/fact.js'
import { isBeyondChance } from './chance.js'
import { THE_REST } from './cohorts.js'
import { ANSWER_COST, assignmentCost, exceptionCost, SURPRISE_COST } from './cost.js'
import { quantityOf } from './quantity.js'
import {
  type Dimension,
  type Exception,
  exceptionUnits,
  type Explainer,
  type Explanation,
  mostExceptions,
  type Question,
  talliesOf,
  type Tally,
  unitsAt,
} from './question.js'
import { MOST_TIERS, outsideTiers } from './tiers.js'

/** In bits. A little above the cheapest dimension of the units' names, which is thus preferred. */
const RESOURCE_COST = 2
/** Dimensions that sort the resources within a unit: by instance key, and by group. */
const WITHIN_UNITS: Dimension[] = [
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.instanceKey ?? '' },
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.group ?? '' },
]

/** The answer follows a part of the unit's name, or the resource's name or key. */
export const cohort: Explainer = (question, best) => {
  // Only a partition that predicts may replace a pattern that does: calling a cohort mixed clears no unit.
  const found = bestPartition(
    question,
    [...question.scope.dimensions(), ...WITHIN_UNITS],
    best?.cost,
    best?.predicts,
  )
  if (!found?.dimension) return undefined
  return WITHIN_UNITS.includes(found.dimension) ? asInstanceKey(question, found) : found
}

/** Where every unit gives several answers, each should come from the same resource everywhere. */
export function byResource(question: Question): Explanation | undefined {
  const found = bestPartition(question, WITHIN_UNITS, Infinity, true)
  return found && asInstanceKey(question, found)
}

/** Resources may share a key or name by chance, so an exception needs the usual `fewestPeers` to stand. */
function asInstanceKey(question: Question, explanation: Explanation): Explanation {
  return {
    ...explanation,
    by: 'instance-key',
    exceptions: explanation.exceptions
      .filter(({ peers }) => unitsAt(question, peers) + 1 >= question.scope.fewestPeers)
      .map(({ index, peers }) => ({ index, peers })),
  }
}

/** The dimension whose cohorts predict the answers most cheaply, if any does for less than `ceiling`. */
function bestPartition(
  question: Question,
  dimensions: Dimension[],
  ceiling = Infinity,
  mustPredict = false,
): Explanation | undefined {
  const distinct = new Set(question.answers).size
  if (distinct === question.answers.length) return undefined
  const units = unitsAt(question)
  let best: Explanation | undefined
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST
    if (floor >= (best?.cost ?? ceiling)) continue
    const explanation = explainedBy(question, dimension, units, distinct)
    if (
      explanation &&
      (explanation.predicts || !mustPredict) &&
      floor + explanation.cost < (best?.cost ?? ceiling)
    )
      best = { ...explanation, cost: floor + explanation.cost }
  }
  return best
}

function explainedBy(
  question: Question,
  dimension: Dimension,
  units: number,
  distinct: number,
): Explanation | undefined {
  const { facts } = question
  const cohorts = groupBy(facts.keys(), index => dimension.cohortOf(facts[index] as Fact))
  if (cohorts.size < 2) return undefined
  const most = mostExceptions(units, question.scope)
  const exceptions: Exception[] = []
  const usual: Tally[] = []
  const lone: Tally[] = []
  const isCommon = ({ answer, units: here }: Tally): boolean =>
    talliesOf(question).some(tally => tally.answer === answer && tally.units > here)
  let cost = 0
  let mixedUnits = 0
  for (const [cohort, indexes] of cohorts) {
    const tallies = talliesOf(question, indexes)
    const [top, ...rest] = tallies as NonEmpty<Tally>
    const restUnits = sum(rest, tally => tally.units)
    if (rest.length === 0 && top.units === 1) lone.push(top)
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top)
      // A cohort's majority may be chance: among the units that are in no cohort, or where it is small
      // and the minority's answers occur in other cohorts too.
      const isWeak =
        distinct > MOST_TIERS
          ? !isBeyondChance(restUnits, top.units)
          : top.units + 1 < question.scope.fewestPeers
      const mayBeChance =
        cohort === THE_REST ? !isBeyondChance(restUnits, top.units) : isWeak && rest.every(isCommon)
      for (const index of mayBeChance ? [] : rest.flatMap(tally => tally.indexes))
        exceptions.push({ index, peers: top.indexes, cohort })
      if (mayBeChance) cost += exceptionCost(restUnits, units)
    } else {
      // A cohort may have tiers of its own, as when only prod comes in several sizes.
      cost += assignmentCost(tallies.map(tally => tally.units)) + tallies.length * (Math.log2(distinct) + 1)
      for (const exception of outsideTiers(question, tallies) ?? []) exceptions.push({ ...exception, cohort })
      mixedUnits += top.units + restUnits
    }
  }
  if (lone.length * 2 > units || (mixedUnits && cohorts.size - lone.length < 2)) return undefined

  const usualAnswers = countBy(usual, tally => tally.answer)
  const peers = lone.length ? usual.flatMap(tally => tally.indexes) : []
  for (const tally of lone) {
    if (!usualAnswers.has(tally.answer) && eachHasItsOwn(tally, usual, usualAnswers.size)) continue
    if (usualAnswers.has(tally.answer) || mixedUnits) cost += SURPRISE_COST
    else for (const index of tally.indexes) exceptions.push({ index, peers })
  }
  const oddUnits = exceptionUnits(question, exceptions)
  if (oddUnits > most || (usualAnswers.size < 2 && !mixedUnits)) return undefined
  cost +=
    assignmentCost(countBy([...usual, ...lone], tally => tally.answer).values()) +
    exceptionCost(oddUnits, units)
  return { by: 'cohort', predicts: mixedUnits === 0, cost, exceptions, dimension }
}

/** Whether a cohort of one may differ: answers are many, or each cohort has its own and this is no amount. */
function eachHasItsOwn({ answer }: Tally, usual: Tally[], distinct: number): boolean {
  return distinct > MOST_TIERS || (distinct === usual.length && distinct > 1 && !quantityOf(answer))
}
