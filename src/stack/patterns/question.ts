import { compareText } from '../../model/collections.js'
import type { Explained } from '../../model/finding.js'
import { type ComparedUnit, type Fact, unitsOf } from '../facts/fact.js'
import type { Found } from './sources.js'

export interface Thresholds {
  /** `outlier-share`. */
  share: number
  /** `lone-line-min`. */
  fewestPeers: number
}

/** A way to sort facts into cohorts. */
export interface Dimension {
  cohortOf(fact: Fact): string
  /** In bits: the more of its kind there are to choose from, the less it means that one fits. */
  cost: number
}

/** What a question is asked under. */
export interface Scope extends Thresholds {
  /** The units that could be asked. */
  units: ComparedUnit[]
  dimensions(): Dimension[]
}

/** One thing asked of many units. The facts of one unit are adjacent. */
export interface Question {
  scope: Scope
  facts: Fact[]
  answers: string[]
  /** `fact`: one of a few fixed answers. `part`: one word of a value. */
  about: 'fact' | 'value' | 'part'
}

/** A fact that an explanation does not cover, and those that it is unlike. Both are indexes. */
export interface Exception {
  index: number
  peers: number[]
  cohort?: string
  /** For a broken tie, the value that it should follow. */
  source?: Found
}

/** Why the answers are what they are, and which it leaves over. */
export interface Explanation extends Explained {
  /** The bits that it takes to write the answers down with its help. */
  cost: number
  exceptions: Exception[]
  /** It predicts each answer, where tiers and free values only describe them. */
  predicts: boolean
  /** For `free`: there are at most two answers, or half of the units give the same one. */
  isSplit?: boolean
  dimension?: Dimension
}

/** `best` is the best explanation so far. To add one, write one of these and list it in `explain.ts`. */
export type Explainer = (question: Question, best: Explanation | undefined) => Explanation | undefined

/** Tries each in turn, and keeps a later one only if it is cheaper. It stops at one that leaves nothing over. */
export function bestOf(question: Question, explainers: readonly Explainer[]): Explanation {
  let best: Explanation | undefined
  for (const explainer of explainers) {
    if (best?.predicts && best.exceptions.length === 0) break
    const explanation = explainer(question, best)
    if (explanation && explanation.cost < (best?.cost ?? Infinity)) best = explanation
  }
  return best ?? { by: 'free', cost: Infinity, exceptions: [], predicts: false }
}

/** The facts that give one answer. */
export interface Tally {
  answer: string
  indexes: number[]
  units: number
}

/** Each explainer asks for these again. */
const talliesByQuestion = new WeakMap<Question, Tally[]>()
const unitsByFacts = new WeakMap<Fact[], number>()

/** Of some facts, or else of all. The commonest answer first. */
export function talliesOf(question: Question, indexes?: Iterable<number>): Tally[] {
  if (indexes) return talliesAt(question, indexes)
  const tallies = talliesByQuestion.get(question) ?? talliesAt(question, question.answers.keys())
  talliesByQuestion.set(question, tallies)
  return tallies
}

function talliesAt({ facts, answers }: Question, indexes: Iterable<number>): Tally[] {
  const tallies = new Map<string, Tally>()
  for (const index of indexes) {
    const answer = answers[index] ?? ''
    const tally = tallies.get(answer)
    if (!tally) tallies.set(answer, { answer, indexes: [index], units: 1 })
    else {
      if (facts[tally.indexes.at(-1) ?? 0]?.unit !== facts[index]?.unit) tally.units++
      tally.indexes.push(index)
    }
  }
  return [...tallies.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer))
}

export function unitsAt({ facts }: Question, indexes?: Iterable<number>): number {
  if (!indexes) {
    const count = unitsByFacts.get(facts) ?? unitsOf(facts).size
    unitsByFacts.set(facts, count)
    return count
  }
  const units = new Set<ComparedUnit | undefined>()
  for (const index of indexes) units.add(facts[index]?.unit)
  return units.size
}

export function exceptionUnits(question: Question, exceptions: Exception[]): number {
  return unitsAt(
    question,
    exceptions.map(exception => exception.index),
  )
}

/** At the default `outlier-share` of a half: up to three units, or an eighth of many, and never more than 30%. */
const EXCEPTIONS = { always: 3, ofMany: 0.25, atMost: 0.6 }

/** How many of `units` may differ and still be exceptions, not a second side. */
export function mostExceptions(units: number, { share, fewestPeers }: Thresholds): number {
  if (units < fewestPeers) return 0
  const { always, ofMany, atMost } = EXCEPTIONS
  const most = Math.min(atMost * share * units, Math.max(always, ofMany * share * units))
  return Math.max(1, Math.floor(Number(most.toFixed(6))))
}
