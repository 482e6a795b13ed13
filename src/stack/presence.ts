import { countBy, remembered } from '../model/collections.js'
import { explain } from './explain.js'
import { BY_INSTANCE_KEY } from './explanations/cohort.js'
import { unitCount } from './member.js'
import {
  type Dimension,
  type Fit,
  mostExceptions,
  type Peers,
  type Question,
  type Row,
  unitsAt,
} from './question.js'

/** A row that has what its peers lack, or lacks what they have. */
export interface OddRow {
  row: Row
  /** How many units it is unlike. */
  peers: number
  cohort?: string
}

export interface Presence {
  extra: OddRow[]
  lacking: OddRow[]
  /** Absent when all rows agree but for the odd ones. */
  fit?: Fit
}

/** Rows that can be asked many times whether they have something. */
export class Population {
  readonly units: number
  private readonly cohortSizes = remembered((dimension: Dimension) =>
    countBy(this.rows, row => dimension.cohortOf(row)),
  )

  constructor(
    readonly peers: Peers,
    readonly rows: Row[],
  ) {
    this.units = unitCount(rows)
  }

  get mostExceptions(): number {
    return this.units * this.peers.share <= 1 ? 0 : mostExceptions(this.units, this.peers)
  }

  /** Whether so many units have something of their own that having it is ordinary. */
  isEachItsOwn(holderLists: Row[][]): boolean {
    const rare = holderLists.filter(holders => unitCount(holders) <= this.mostExceptions)
    return unitCount(rare.flat()) > Math.max(this.mostExceptions, this.units / 3)
  }

  ask(holders: Row[], subject: Pick<Question, 'key' | 'path'>): Presence {
    if (holders.length === 0 || holders.length === this.rows.length) return { extra: [], lacking: [] }
    const count = unitCount(holders)
    // This spares a pass over every unit for each of many rare things.
    if (count <= this.mostExceptions && !this.mayBeCohort(holders, count))
      return { extra: holders.map(row => ({ row, peers: this.units - count })), lacking: [] }

    const has = new Set(holders)
    const question: Question = {
      ...subject,
      peers: this.peers,
      rows: this.rows,
      about: 'fact',
      answers: this.rows.map(row => (has.has(row) ? 'yes' : 'no')),
    }
    const fit = explain(question)
    if (fit.exceptions.length && this.mostExceptions === 0)
      return { extra: [], lacking: [], fit: { ...fit, isSplit: true } }
    const peerCount = remembered((peers: number[]) => unitsAt(question, peers))
    const odd = fit.exceptions.flatMap(({ index, peers, cohort }) => {
      const row = this.rows[index]
      return row
        ? { row, peers: peerCount(peers), cohort: fit.dimension === BY_INSTANCE_KEY ? undefined : cohort }
        : []
    })
    return {
      extra: odd.filter(({ row }) => has.has(row)),
      lacking: odd.filter(({ row }) => !has.has(row)),
      fit: fit.by === 'constant' ? undefined : fit,
    }
  }

  private mayBeCohort(holders: Row[], count: number): boolean {
    return (
      count > 1 &&
      [...this.peers.dimensions, BY_INSTANCE_KEY].some(dimension =>
        [...countBy(holders, row => dimension.cohortOf(row))].some(
          ([cohort, held]) => held > 1 && held * 2 > (this.cohortSizes(dimension).get(cohort) ?? 0),
        ),
      )
    )
  }
}
