import { groupBy, remembered } from '../../model/collections.js'
import { isIdentifier } from '../../model/identifiers.js'
import type { OwnName } from '../../model/own-name.js'
import { unquoted } from '../../model/value.js'
import { ownNameOf, type Fact } from '../facts/fact.js'
import { isBeyondChance } from './chance.js'
import { explain } from './explain.js'
import { type Exception, exceptionUnits, type Explanation, type Question, unitsAt } from './question.js'

export interface ValueException extends Exception {
  explanation: Explanation
}

export interface ExplainedValue {
  whole: Explanation
  exceptions: ValueException[]
}

/** By depth: a value is split at punctuation, then each piece at dashes, underscores and the dots of an IP address. */
const SPLITS = [
  /(?:[\p{L}\p{N}_-]|(?<=\d)\.(?=\d))+|\*/gu,
  /(?<![\d.])v?\d+\.\d+(?:\.\d+)?(?![\d.])|[\p{L}\p{N}]+/gu,
]
/** Values whose parts mean nothing: timestamps and base64. */
const INDIVISIBLE = /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|[\w+/-]{20,}={1,2})$/i
/** Longer values, and those with more parts, are compared only whole, which bounds the time. */
const LONGEST_VALUE = 2000
const MOST_PARTS = 60
/** Units agree on a part this short, such as a zone's letter or a byte of an address, by chance. */
const LONGEST_BY_CHANCE = 5

/** Explains the values whole and, if no pattern predicts them, part by part. */
export function explainValue(question: Question, depth = 0): ExplainedValue {
  const whole = explain(question)
  const ofWhole = whole.exceptions.map((exception): ValueException => ({ ...exception, explanation: whole }))
  const parts =
    whole.predicts || unitsAt(question) < question.scope.fewestPeers ? [] : partsOf(question, depth)
  const areMostDistinct = new Set(question.answers).size * 2 > unitsAt(question)
  const ofParts = parts.flatMap(({ indexes, question: part, depth: next }) => {
    // Exceptions share one list of peers, which may have thousands.
    const inWhole = remembered((peers: number[]) => peers.map(peer => indexes[peer] ?? 0))
    return explainValue(part, next)
      .exceptions.filter(exception => isOddPart(exception, part, areMostDistinct))
      .map(exception => ({
        ...exception,
        index: indexes[exception.index] ?? 0,
        peers: inWhole(exception.peers),
      }))
  })
  // For one fact, a part's exception replaces the whole value's, since it is more exact.
  const byFact = new Map([...ofWhole, ...ofParts].map(exception => [exception.index, exception]))
  return { whole, exceptions: [...byFact.values()] }
}

/** Groups the values by their number of parts, and gives a question for each position at which a group differs. */
function partsOf(
  question: Question,
  depth: number,
): { indexes: number[]; question: Question; depth: number }[] {
  const split = SPLITS[depth]
  if (!split) return []
  const tokens = question.facts.map((fact, index) =>
    tokensOf(unquoted(question.answers[index] ?? ''), split, ownNameOf(fact)),
  )
  if (tokens.every(pieces => pieces.length <= 1))
    return tokens.some(pieces => pieces.length) ? partsOf(question, depth + 1) : []
  return [...groupBy(tokens.keys(), index => tokens[index]?.length ?? 0)]
    .filter(([, indexes]) => unitsAt(question, indexes) >= question.scope.fewestPeers)
    .flatMap(([length, indexes]) => {
      const facts = indexes.map(index => question.facts[index] as Fact)
      return Array.from({ length }, (_, position) => indexes.map(index => tokens[index]?.[position] ?? ''))
        .filter(answers => answers.some(answer => answer !== answers[0]))
        .map(answers => ({
          indexes,
          question: { ...question, facts, answers, about: 'part' as const },
          depth: depth + 1,
        }))
    })
}

/** A value has many parts, so one in which a few units differ counts only if chance cannot explain it. */
function isOddPart(
  { explanation, peers }: ValueException,
  part: Question,
  areMostDistinct: boolean,
): boolean {
  if (explanation.predicts && explanation.by !== 'constant') return true
  const isLong = (part.answers[peers[0] ?? 0]?.length ?? 0) > LONGEST_BY_CHANCE
  return (
    areMostDistinct &&
    (isLong || isBeyondChance(exceptionUnits(part, explanation.exceptions), unitsAt(part, peers)))
  )
}

/** The parts of a value. A run of the unit's own words is one part, however long its name is. */
function tokensOf(text: string, split: RegExp, ownName: OwnName): string[] {
  if (text.length > LONGEST_VALUE || INDIVISIBLE.test(text) || (isIdentifier(text) && text.includes('-')))
    return []
  const tokens: string[] = []
  let run = -1
  let end = 0
  for (const { 0: token, index } of text.matchAll(split)) {
    const continues = run >= 0 && index === end + 1 && ownName.covers(text.slice(run, index + token.length))
    end = index + token.length
    if (continues) tokens[tokens.length - 1] = text.slice(run, end)
    else {
      tokens.push(token)
      run = /\p{L}/u.test(token) && ownName.covers(token) ? index : -1
    }
  }
  return tokens.length > MOST_PARTS ? [] : tokens
}
