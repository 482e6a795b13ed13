import { countsAsChanged } from '../../model/changed.js'
import { groupBy } from '../../model/collections.js'
import { isReadable } from '../../model/plan.js'
import type { ReportChange, ReportUnit } from '../../model/report.js'
import { areAlike } from './alike.js'
import { capped, type Column, environmentsAmong } from './columns.js'
import { type Fact, factsOf } from './facts.js'
import { type EditRow, rowsOf } from './rows.js'

/** Up to this many changed units each have a column. */
const MOST_IN_FEW = 4

/** What the plans change, as facts and as the rows and columns of a table. */
export class Edits {
  private static readonly known = new WeakMap<ReportUnit[], Edits>()

  readonly read: ReportUnit[]
  readonly changed: ReportUnit[]
  readonly isFew: boolean
  /** All facts, also those that `ignore` or the baseline keep out of the rows. */
  readonly facts: Fact[]
  readonly rows: EditRow[]
  /** The facts that are only a footnote. */
  readonly noise: Fact[]
  readonly columns: Column[]
  /** The environments in which every plan was read, and none has changes. */
  readonly idle: Column[]
  private alike: boolean | undefined

  private constructor(units: ReportUnit[]) {
    this.read = units.filter(isReadable)
    this.changed = this.read.filter(countsAsChanged)
    this.isFew = this.changed.length <= MOST_IN_FEW
    this.facts = factsOf(this.read, this.isFew)
    const changed = new Set(this.changed.map(({ name }) => name))
    const kept = this.facts.filter(({ unit, change }) => changed.has(unit) && !isLeftOut(change))
    // Once a hash has a row, that row counts every unit in which it changes.
    const topicOf = ({ type, edit }: Fact): string => `${type} ${edit?.pattern ?? ''}`
    const withRows = new Set(kept.filter(({ noise }) => !noise).map(topicOf))
    const byNoise = groupBy(
      kept,
      fact =>
        fact.operation === 'read' ||
        (fact.noise === 'stamp' ? !withRows.has(topicOf(fact)) : fact.noise !== undefined),
    )
    this.rows = rowsOf(byNoise.get(false) ?? [], this.isFew)
    this.noise = byNoise.get(true) ?? []

    const statuses = new Map(units.map(unit => [unit.name, unit]))
    const environments = environmentsAmong(units.map(({ name }) => name))
    this.idle = environments.filter(
      ({ name, units: names }) => name && names.every(unit => statuses.get(unit)?.status === 'no-changes'),
    )
    const read = new Set(this.read.map(({ name }) => name))
    this.columns = this.isFew
      ? environments
          .flatMap(column => column.units.filter(name => changed.has(name)))
          .map(name => ({ name, units: [name] }))
      : capped(
          environments
            .map(column => ({ ...column, units: column.units.filter(name => read.has(name)) }))
            .filter(column => column.units.length && !this.idle.some(({ name }) => name === column.name)),
        )
  }

  get areAlike(): boolean {
    return (this.alike ??= areAlike(this.rows, this.changed, this.isFew))
  }

  /** Cached, because the report and each of its renderings need the same table. */
  static of(units: ReportUnit[]): Edits {
    const edits = Edits.known.get(units) ?? new Edits(units)
    Edits.known.set(units, edits)
    return edits
  }
}

export function isLeftOut({ ignored, preexisting }: ReportChange): boolean {
  return ignored === true || preexisting === 'whole'
}
