import { mostCommon, unique } from '../../model/collections.js'
import { isIdentifier } from '../../model/identifiers.js'
import { unquoted } from '../../model/value.js'
import { unexplainedCost } from './cost.js'
import { isBeyondChance } from './chance.js'
import { amountsOf } from './quantity.js'
import { type Explainer, mostExceptions, talliesOf, unitsAt } from './question.js'

const SHAPES = {
  id: { test: isIdentifier },
  number: /^-?\d+(?:\.\d+)?$/,
  version: /^v?\d+\.\d+/,
  'no wildcard': /^[^*]+$/,
}
/** An amount is an exception if its ratio to the nearest other is above this, and above the others' own spread. */
const FAR = 3

/** Each unit has its own value: ids, hashes, address ranges. Only another shape or a far-off amount is odd. */
export const free: Explainer = (question, best) => {
  if (best) return undefined
  const tallies = talliesOf(question)
  const units = unitsAt(question)
  const texts = question.answers.map(unquoted)
  const isFew = (odd: number[]): boolean => {
    const count = unitsAt(question, odd)
    return count <= mostExceptions(units, question.scope) && isBeyondChance(count, units - count)
  }
  const breaks =
    tallies.length <= 2 ? [] : [...shapeBreaks(texts), question.about === 'value' ? rangeBreaks(texts) : []]
  const odd = new Set(breaks.filter(isFew).flat())
  const peers = [...texts.keys()].filter(index => !odd.has(index))
  return {
    by: 'free',
    predicts: false,
    isSplit: tallies.length <= 2 || (tallies[0]?.units ?? 0) * 2 >= units,
    cost: unexplainedCost(tallies),
    exceptions: [...odd].map(index => ({ index, peers })),
  }
}

/** For each shape, the values that do not have it. */
function shapeBreaks(texts: string[]): number[][] {
  const unlike = (traits: unknown[], usual: unknown = mostCommon(traits)): number[] =>
    [...traits.keys()].filter(index => traits[index] !== usual)
  return [
    ...Object.values(SHAPES).map(shape =>
      unlike(
        texts.map(text => shape.test(text)),
        true,
      ),
    ),
    unlike(texts.map(text => text.replace(/[^:/@]/g, ''))),
  ]
}

/** The amounts at either end that lie far from all the others. */
function rangeBreaks(texts: string[]): number[] {
  const amounts = amountsOf(texts) ?? []
  const sorted = unique(amounts).sort((a, b) => a - b)
  const ratio = (a: number, b: number): number => (Math.max(a, b) + 1) / (Math.min(a, b) + 1)
  const isFar = (amount: number, nearest: number, furthest: number): boolean =>
    ratio(amount, nearest) > Math.max(FAR, ratio(nearest, furthest))
  const [lowest = 0, low = 0] = sorted
  const [high = 0, highest = 0] = sorted.slice(-2)
  const odd = [isFar(lowest, low, highest) && lowest, isFar(highest, high, lowest) && highest]
  return [...amounts.keys()].filter(index => odd.includes(amounts[index] ?? NaN))
}
