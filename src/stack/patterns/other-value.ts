import { isMost, mostCommon } from '../../model/collections.js'
import { WORD_CHARACTER } from '../../model/excerpt.js'
import type { Tie } from '../../model/finding.js'
import { unquoted } from '../../model/value.js'
import type { Fact } from '../facts/fact.js'
import { quantityOf } from './quantity.js'
import {
  type Explainer,
  type Explanation,
  exceptionUnits,
  mostExceptions,
  type Question,
  talliesOf,
  unitsAt,
} from './question.js'
import { otherValuesAround } from './sources.js'

/** Each other value is first tried on this many facts, and on all only if it fits most of them. */
const TRIAL_SIZE = 24

/** How an answer relates to another value, or undefined if it does not. A tie holds where the results are equal. */
type Measure = (answer: string, other: string) => string | undefined

const repeats: Measure = (answer, other) => {
  for (let at = answer ? other.indexOf(answer) : -1; at >= 0; at = other.indexOf(answer, at + 1))
    if (!WORD_CHARACTER.test(`${other[at - 1] ?? ''}${other[at + answer.length] ?? ''}`)) return 'repeats'
  return undefined
}

const ratio: Measure = (answer, other) => {
  const [a, b] = [answer, other].map(quantityOf)
  return a?.amount && b?.amount && a.unit === b.unit ? (a.amount / b.amount).toPrecision(6) : undefined
}

const RELATIONS: { relation: Tie['relation']; measure: Measure }[] = [
  { relation: 'repeats', measure: repeats },
  { relation: 'ratio', measure: ratio },
]

/** The answer follows another value of the same resource: it repeats it, or scales with it. */
export const otherValue: Explainer = (question, best) => {
  if (!best || question.about === 'fact') return undefined
  const oddUnits = ({ exceptions }: Explanation): number => exceptionUnits(question, exceptions)
  const ties = tiesOf(question).sort(
    (a, b) => Number(b.predicts) - Number(a.predicts) || oddUnits(a) - oddUnits(b),
  )
  // Against a pattern that predicts, a tie wins only if it is to an old value and leaves fewer units odd.
  if (best.predicts) return ties.find(tie => tie.predicts && oddUnits(tie) < oddUnits(best))
  const [tie] = ties
  if (!tie || tie.predicts) return tie
  const flagged = new Set(best.exceptions.map(exception => exception.index))
  return {
    ...tie,
    ...(flagged.size > 0 && { by: best.by }),
    exceptions: [...best.exceptions, ...tie.exceptions.filter(({ index }) => !flagged.has(index))],
  }
}

/** The result for each index, or undefined as soon as half of them have none. */
function ifMostHaveOne<Result>(
  indexes: number[],
  resultAt: (index: number) => Result | undefined,
): (Result | undefined)[] | undefined {
  const results: (Result | undefined)[] = []
  let without = 0
  for (const index of indexes) {
    const result = resultAt(index)
    if (result === undefined && ++without * 2 >= indexes.length) return undefined
    results.push(result)
  }
  return results
}

function tiesOf(question: Question): Explanation[] {
  const { facts } = question
  const answers = question.answers.map(unquoted)
  const tallies = talliesOf(question).slice(0, TRIAL_SIZE / 2)
  const trial = tallies.flatMap(tally => tally.indexes.slice(0, Math.ceil(TRIAL_SIZE / tallies.length)))
  const usual = tallies[0] && tallies[0].units > 1 ? unquoted(tallies[0].answer) : ''
  const most = mostExceptions(unitsAt(question), question.scope)
  const areAmounts = isMost(trial, index => quantityOf(answers[index] ?? ''))
  const relations = RELATIONS.filter(({ measure }) => areAmounts || measure === repeats)
  const ties: Explanation[] = []
  for (const other of otherValuesAround(facts[trial[0] ?? 0] as Fact)) {
    const valueAt = (index: number): string | undefined => other.find(facts[index] as Fact)?.value
    for (const { relation, measure } of relations) {
      const measured = (index: number, value: string | undefined): string | undefined => {
        const answer = answers[index] ?? ''
        const result = value === undefined ? undefined : measure(answer, value)
        // If the other value contains the usual answer too, it does not justify an unusual one.
        const isAmbiguous = result && measure === repeats && answer !== usual && repeats(usual, value ?? '')
        return isAmbiguous ? undefined : result
      }
      const results = ifMostHaveOne(trial, index => measured(index, valueAt(index)))
      if (!results) continue
      const common = mostCommon(results.filter(result => result !== undefined))
      // A tie must hold for two different answers, or it could be chance.
      const held = trial.filter((_, at) => common !== undefined && results[at] === common)
      if (held.length * 2 <= trial.length || new Set(held.map(index => answers[index])).size < 2) continue
      const [peers, broken]: [number[], number[]] = [[], []]
      for (const index of facts.keys())
        (measured(index, valueAt(index)) === common ? peers : broken).push(index)
      if (unitsAt(question, broken) > most) continue
      const checked = broken.filter(index => valueAt(index) !== undefined)
      const predicts = other.isSettled && checked.length === broken.length
      const exceptions = checked.map(index => ({
        index,
        peers,
        source: other.find(facts[index] as Fact),
      }))
      ties.push({ by: 'other-value', tie: { path: other.path, relation }, cost: 0, predicts, exceptions })
      if (predicts && exceptions.length === 0) return ties
    }
  }
  return ties
}
