import { compareText, sum } from '../model/collections.js'
import type { Line } from '../model/plan.js'
import type { Instance, Member } from './member.js'

export interface Thresholds {
  share: number
  loneMin: number
}

/** A way to sort units into cohorts. */
export interface Dimension {
  cohortOf(row: Row): string
  /** In bits: the more of its kind there are to choose from, the less it means that one fits. */
  cost: number
}

/** The units that are compared with each other. */
export interface Peers extends Thresholds {
  members: Member[]
  dimensions: Dimension[]
}

/** Who gives an answer. A unit has several rows when it has several instances or values. */
export interface Row {
  member: Member
  instance?: Instance
  line?: Line
}

/** One thing asked of every unit. The rows of one unit are adjacent. */
export interface Question {
  peers: Peers
  rows: Row[]
  answers: string[]
  /** `fact`: yes or no. `part`: one word of a value. */
  about: 'fact' | 'value' | 'part'
  /** What is asked about, so that it is not taken for its own explanation. */
  key?: string
  path?: string
  side?: 'before' | 'after'
}

/** A row that an explanation does not cover, and the rows that it is unlike. Both are indexes. */
export interface Exception {
  index: number
  peers: number[]
  cohort?: string
}

/** How well an explanation covers the answers. */
export interface Fit {
  by: 'constant' | 'own-name' | 'cohort' | 'other-value' | 'tiers' | 'free'
  /** The bits that it takes to write the answers down with its help. The cheapest fit wins. */
  cost: number
  exceptions: Exception[]
  /** It predicts each answer, where tiers and free values only describe them. */
  isFirm: boolean
  /** The units fall on two sides, and nothing says why. */
  isSplit?: boolean
  dimension?: Dimension
  /** The other value, in words. */
  source?: string
  /** How the answer stands to it, such as "at 1.5 times". */
  relation?: string
}

/** `rival` is the best fit so far. To add an explanation, write one of these and list it in `explain.ts`. */
export type Explanation = (question: Question, rival: Fit | undefined) => Fit | undefined

export function cheapest(question: Question, explanations: readonly Explanation[]): Fit {
  let best: Fit | undefined
  for (const explanation of explanations) {
    if (best?.isFirm && best.exceptions.length === 0) break
    const fit = explanation(question, best)
    if (fit && fit.cost < (best?.cost ?? Infinity)) best = fit
  }
  return best ?? { by: 'free', cost: Infinity, exceptions: [], isFirm: false }
}

/** The rows that give one answer. */
export interface Vote {
  answer: string
  indexes: number[]
  units: number
}

/** Most common answer first. */
export function votesOf({ rows, answers }: Question, indexes: Iterable<number> = answers.keys()): Vote[] {
  const votes = new Map<string, Vote>()
  for (const index of indexes) {
    const answer = answers[index] ?? ''
    const vote = votes.get(answer)
    if (!vote) votes.set(answer, { answer, indexes: [index], units: 1 })
    else {
      if (rows[vote.indexes.at(-1) ?? 0]?.member !== rows[index]?.member) vote.units++
      vote.indexes.push(index)
    }
  }
  return [...votes.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer))
}

export function unitsAt({ rows }: Question, indexes: Iterable<number> = rows.keys()): number {
  const members = new Set<Member | undefined>()
  for (const index of indexes) members.add(rows[index]?.member)
  return members.size
}

export function exceptionUnits(question: Question, exceptions: Exception[]): number {
  return unitsAt(
    question,
    exceptions.map(exception => exception.index),
  )
}

export function subset(
  question: Question,
  indexes: number[],
  answers = indexes.map(index => question.answers[index] ?? ''),
): Question {
  return { ...question, rows: indexes.flatMap(index => question.rows[index] ?? []), answers }
}

/**
 * How many of `units` may differ and still be exceptions, not a second side. At the default share
 * that is three, or an eighth of a large fleet, and never more than 30%.
 */
export function mostExceptions(units: number, { share, loneMin }: Thresholds): number {
  if (units < loneMin) return 0
  return Math.max(1, Math.floor(Math.min(0.6 * share * units, Math.max(3, 0.25 * share * units)) + 1e-9))
}

/** Bits for spelling out one distinct answer. */
export const ANSWER_COST = 8
/** Bits against any explanation that is not clean: most questions have no odd unit. */
export const SURPRISE_COST = 3

export function exceptionCost(exceptions: number, units: number): number {
  let cost = exceptions ? SURPRISE_COST : 0
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units / count) + 2
  return cost
}

/** Bits for saying who gives which answer, when nothing predicts it. */
export function assignmentCost(counts: Iterable<number>): number {
  const all = [...counts]
  const total = sum(all, count => count)
  return sum(all, count => count * Math.log2(total / count))
}

export function unexplainedCost(votes: Vote[]): number {
  return votes.length * ANSWER_COST + assignmentCost(votes.map(vote => vote.units)) + SURPRISE_COST
}
