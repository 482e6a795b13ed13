import { countBy, maxBy, remembered, sortedUnique } from '../../model/collections.js'
import type { Peers, Variation } from '../../model/finding.js'
import type { Spot } from '../../model/spot.js'
import { MOST_CANDIDATES } from '../overlay/likeness.js'
import { namesOf, type Sample, unitsOf } from '../sample.js'
import { explain } from '../values/explain.js'
import {
  type Dimension,
  type Explanation,
  kindOfSplit,
  mostExceptions,
  type Question,
  type Scope,
} from '../values/question.js'

/** A sample that has what its peers lack, or lacks what they have. */
export interface Odd<Who extends Sample> {
  sample: Who
  peers: Peers
  /** One of those peers. */
  peer?: Who
}

export interface Presence<Who extends Sample> {
  extra: Odd<Who>[]
  lacking: Odd<Who>[]
  /** Absent when all agree but for the odd ones. */
  explanation?: Explanation
}

/** Samples that can be asked many times which of them have something. */
export class Population<Who extends Sample> {
  readonly units: number
  /** How many units may have something, and be odd for it. */
  readonly mostExceptions: number
  private readonly cohortSizes = remembered((dimension: Dimension) =>
    countBy(this.samples, sample => dimension.cohortOf(sample)),
  )

  constructor(
    readonly scope: Scope,
    readonly samples: Who[],
  ) {
    this.units = unitsOf(samples).size
    this.mostExceptions = this.units * scope.share <= 1 ? 0 : mostExceptions(this.units, scope)
  }

  ask(holders: Set<Who>): Presence<Who> {
    if (holders.size === 0 || holders.size === this.samples.length) return { extra: [], lacking: [] }
    const count = unitsOf(holders).size
    // This spares a pass over every unit for each of many rare things.
    if (count <= this.mostExceptions && !this.mayBeCohort(holders, count))
      return {
        extra: Array.from(holders, sample => ({ sample, peers: { count: this.units - count } })),
        lacking: [],
      }

    const { scope, samples } = this
    const question: Question = {
      scope,
      samples,
      about: 'fact',
      answers: samples.map(own => String(holders.has(own))),
    }
    const explanation = explain(question)
    if (explanation.exceptions.length && this.mostExceptions === 0)
      return { extra: [], lacking: [], explanation: { ...explanation, by: 'free', isSplit: true } }
    const odd = oddOnesOf(explanation, samples)
    return {
      extra: odd.filter(({ sample }) => holders.has(sample)),
      lacking: odd.filter(({ sample }) => !holders.has(sample)),
      explanation: explanation.by === 'constant' ? undefined : explanation,
    }
  }

  /** Who has it and who has not. */
  variation(
    holders: Set<Who>,
    explanation: Explanation | undefined,
    subject: Pick<Variation, 'group' | 'about'>,
    example: Spot,
  ): Variation {
    const have = namesOf(holders)
    const has = new Set(have)
    const lacking = this.samples.filter(sample =>
      has.size < this.units ? !has.has(sample.unit.name) : !holders.has(sample),
    )
    const sides = [{ units: have, example }, { units: namesOf(lacking) }]
    const dimension = explanation?.by === 'cohort' && explanation.predicts ? explanation.dimension : undefined
    if (!dimension) return { ...subject, kind: kindOfSplit(this.units, this.scope), sides }
    const held = countBy(holders, sample => dimension.cohortOf(sample))
    const sizes = this.cohortSizes(dimension)
    const isIn = (cohort: string): boolean => (held.get(cohort) ?? 0) * 2 > (sizes.get(cohort) ?? 0)
    const cohorts = sortedUnique(sizes.keys())
    return {
      ...subject,
      kind: 'cohort',
      sides: sides.map((side, index) => ({
        ...side,
        // An exception is a finding, and is not counted with the cohorts.
        units: namesOf(
          (index ? lacking : [...holders]).filter(own => isIn(dimension.cohortOf(own)) === (index === 0)),
        ),
        cohorts: cohorts.filter(cohort => isIn(cohort) === (index === 0)),
      })),
    }
  }

  private mayBeCohort(holders: Set<Who>, count: number): boolean {
    const fillsCohort = (dimension: Dimension): boolean =>
      [...countBy(holders, sample => dimension.cohortOf(sample))].some(
        ([cohort, held]) => held > 1 && held * 2 > (this.cohortSizes(dimension).get(cohort) ?? 0),
      )
    return count > 1 && this.scope.dimensions().some(fillsCohort)
  }
}

/** An explanation's exceptions, each with the other units that it is unlike. */
export function oddOnesOf<Who extends Sample>(
  { exceptions }: Pick<Explanation, 'exceptions'>,
  samples: Who[],
): Odd<Who>[] {
  const peerUnits = remembered((peers: number[]) => unitsOf(peers.map(peer => samples[peer] as Who)))
  return exceptions.map(({ index, peers, cohort }) => {
    const sample = samples[index] as Who
    const count = peerUnits(peers).size - Number(peerUnits(peers).has(sample.unit))
    // The peer to show is the one most like it, which starts from the same value in the same instance.
    const likeness = ({ unit, resource, branch }: Who): number =>
      unit === sample.unit
        ? -1
        : 2 * Number(branch?.before === sample.branch?.before) +
          Number(resource?.instanceKey === sample.resource?.instanceKey)
    const peer = maxBy(
      peers.slice(0, MOST_CANDIDATES).map(other => samples[other] as Who),
      likeness,
    )
    return { sample, peer, peers: { count, cohort: cohort || undefined } }
  })
}
