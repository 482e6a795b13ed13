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
  /** In bits. The more dimensions of a kind there are to choose from, the less it means that one fits. */
  cost: number
}

/** The thresholds, units and cohorts that apply to a question. */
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

/** A pattern behind the answers, and the facts that break it. */
export interface Explanation extends Explained {
  /** The bits needed to write down all the answers, given the pattern. */
  cost: number
  exceptions: Exception[]
  /** The pattern predicts each answer. Tiers and free values only describe them. */
  predicts: boolean
  /** For `free`: there are at most two answers, or half of the units give the same one. */
  isSplit?: boolean
  dimension?: Dimension
}

/** Tries one pattern, given the best explanation so far. Explainers are listed in `explain.ts`. */
export type Explainer = (question: Question, best: Explanation | undefined) => Explanation | undefined

/** The cheapest explanation, trying each in turn. It stops at one that predicts every answer. */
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

/** Caches, since every explainer needs the same tallies and count. */
const talliesByQuestion = new WeakMap<Question, Tally[]>()
const unitsByFacts = new WeakMap<Fact[], number>()

/** The tallies of the facts at `indexes`, or of all facts. The commonest answer is first. */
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
