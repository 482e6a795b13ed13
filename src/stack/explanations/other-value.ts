import { mostCommon } from '../../model/collections.js'
import { unquoted } from '../../model/value.js'
import { quantityOf } from '../quantity.js'
import {
  type Dimension,
  exceptionUnits,
  type Explanation,
  type Fit,
  mostExceptions,
  type Question,
  type Row,
  unitsAt,
  votesOf,
} from '../question.js'
import { type Source, sourcesAround } from '../sources.js'
import { bestPartition } from './cohort.js'

const SAMPLE = 24
const MOST_TRIED = 6
const WORD_CHARACTER = /[\p{L}\p{N}]/u

/** What a row's answer is to its source: the rows of a tie all give the same. */
type Relation = (answer: string, source: string) => string | undefined

const repeats: Relation = (answer, source) => {
  for (let at = answer ? source.indexOf(answer) : -1; at >= 0; at = source.indexOf(answer, at + 1)) {
    if (!WORD_CHARACTER.test(`${source[at - 1] ?? ''}${source[at + answer.length] ?? ''}`)) return 'repeats'
  }
  return undefined
}

function arithmetic(combine: (answer: number, source: number) => number): Relation {
  return (answer, source) => {
    const [a, b] = [answer, source].map(quantityOf)
    const result = a && b && a.unit === b.unit ? combine(a.amount, b.amount) : NaN
    return Number.isFinite(result) ? result.toPrecision(6) : undefined
  }
}

/** Each with the fewest distinct answers that make it more than chance, and its words for what the rows give. */
const RELATIONS: [Relation, number, (tie: number) => string | undefined][] = [
  [repeats, 2, () => undefined],
  [arithmetic((answer, source) => answer / source || NaN), 2, ratio => `at ${ratio} times`],
  [
    arithmetic((answer, source) => answer - source),
    3,
    step => `at ${Math.abs(step)} ${step < 0 ? 'less' : 'more'} than`,
  ],
]

/** The answer follows another value in the same plan: it repeats it, scales with it or goes with it. */
export const otherValue: Explanation = (question, rival) => {
  if (!rival) return undefined
  const sample = sampleOf(question)
  const sources = sourcesAround(question.rows[votesOf(question)[0]?.indexes[0] ?? 0] as Row, question)
  const fits = question.about === 'fact' ? [] : tiesOf(question, sources, sample)
  const oddUnits = (fit: Fit): number => exceptionUnits(question, fit.exceptions)
  fits.sort((a, b) => oddUnits(a) - oddUnits(b) || Number(b.isFirm) - Number(a.isFirm))

  // Only a settled value can clear a unit that a firm explanation leaves odd.
  if (rival.isFirm) return fits.find(fit => fit.isFirm && oddUnits(fit) < oddUnits(rival))
  const fit = fits[0] ?? mappingOf(question, sources, sample, rival)
  if (!fit || fit.isFirm) return fit
  const flagged = new Set(rival.exceptions.map(exception => exception.index))
  const exceptions = [...rival.exceptions, ...fit.exceptions.filter(({ index }) => !flagged.has(index))]
  return {
    ...fit,
    ...(flagged.size > 0 && { by: rival.by }),
    exceptions,
    isSplit: fit.isSplit && rival.isSplit,
  }
}

/** A few rows, with as many different answers as there are. */
function sampleOf(question: Question): number[] {
  const votes = votesOf(question).slice(0, SAMPLE / 2)
  return votes.flatMap(vote => vote.indexes.slice(0, Math.ceil(SAMPLE / votes.length)))
}

function tiesOf(question: Question, sources: Source[], sample: number[]): Fit[] {
  const { rows } = question
  const answers = question.answers.map(unquoted)
  const [top] = votesOf(question)
  const usual = top && top.units > 1 ? unquoted(top.answer) : ''
  const units = unitsAt(question)
  const most = mostExceptions(units, question.peers)
  const fits: Fit[] = []
  for (const source of sources) {
    for (const [relation, fewestAnswers, inWords] of RELATIONS) {
      const relationAt = (index: number): string | undefined => {
        const [answer = '', value] = [answers[index], source.valueIn(rows[index] as Row)]
        // A source that also holds the usual answer vouches for no other.
        const isAmbiguous =
          relation === repeats && value !== undefined && answer !== usual && repeats(usual, value)
        return value === undefined || isAmbiguous ? undefined : relation(answer, value)
      }
      const sampled = sample.map(relationAt)
      const tie = mostCommon(sampled.filter(found => found !== undefined))
      const held = sample.filter((_, at) => tie !== undefined && sampled[at] === tie)
      if (held.length * 2 <= sample.length || new Set(held.map(index => answers[index])).size < fewestAnswers)
        continue
      const [peers, broken]: [number[], number[]] = [[], []]
      for (const index of rows.keys()) (relationAt(index) === tie ? peers : broken).push(index)
      if (unitsAt(question, broken) > most) continue
      const checked = broken.filter(index => source.valueIn(rows[index] as Row) !== undefined)
      const isFirm = source.isSettled && checked.length === broken.length
      const exceptions = checked.map(index => ({ index, peers }))
      fits.push({
        by: 'other-value',
        source: source.name,
        relation: inWords(Number(tie)),
        cost: 0,
        isFirm,
        isSplit: !isFirm,
        exceptions,
      })
      if (fits.length >= MOST_TRIED) return fits
    }
  }
  return fits
}

/** The other value sorts the units into cohorts, as a tier's CPU does for its memory. */
function mappingOf(question: Question, sources: Source[], sample: number[], rival: Fit): Fit | undefined {
  const { rows, answers } = question
  const candidates = sources.filter(source => {
    const values = sample.map(index => source.valueIn(rows[index] as Row) ?? '')
    const pairs = new Set(sample.map((index, at) => `${values[at] ?? ''}\n${answers[index] ?? ''}`))
    const distinct = new Set(values).size
    return distinct > 1 && distinct * 2 <= sample.length && pairs.size <= distinct + 2
  })
  const dimensions = new Map<Dimension, Source>(
    candidates
      .slice(0, MOST_TRIED)
      .map(source => [{ cost: 5, cohortOf: row => source.valueIn(row) ?? '' }, source]),
  )
  const fit = bestPartition(question, [...dimensions.keys()], rival.cost)
  const source = fit?.dimension && dimensions.get(fit.dimension)
  if (!fit?.isFirm || !source) return undefined
  // The cohorts' names are values, which may not be printed.
  const exceptions = fit.exceptions.map(({ index, peers }) => ({ index, peers }))
  return {
    by: 'other-value',
    source: source.name,
    cost: fit.cost,
    isFirm: false,
    isSplit: !source.isSettled,
    exceptions,
  }
}
