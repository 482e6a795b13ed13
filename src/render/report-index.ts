import { groupBy } from '../model/collections.js'
import { counted, listed, type Phrase, say } from '../model/phrase.js'
import { isReadable } from '../model/plan.js'
import type { Report, ReportChange, ReportUnit, Risk, Subject } from '../model/report.js'
import type { DiffLine } from './blocks.js'
import type { Detail } from './detail.js'
import { Edits, isLeftOut } from './edits/edits.js'
import type { Fact } from './edits/facts.js'

export interface UnitChange {
  unit: string
  change: ReportChange
}

/** How many times more names `manyUnits` lists than a sentence does. */
const MANY_NAMES = 5

/** Diffs are the same at every level of detail, and costly to stack. */
const diffs = new WeakMap<Report, Map<string, DiffLine[]>>()

/** A report with the lookups that its sections share, at one level of detail. */
export class ReportIndex {
  /** Units that were compared with enough peers for agreement to mean something. */
  readonly judged: Set<string>
  readonly edits: Edits
  readonly unreadable: ReportUnit[]
  readonly seriousRisks: Risk[]
  /** The units that have a serious risk. */
  readonly risky: Set<string>

  private readonly byName: Map<string, ReportUnit>
  private risksByUnit: Map<string, (Subject & { risk: Risk })[]> | undefined
  private oddResources: Set<string> | undefined
  private byGroup: Map<string | undefined, UnitChange[]> | undefined

  constructor(
    readonly report: Report,
    readonly detail: Detail,
  ) {
    this.byName = new Map(report.units.map(unit => [unit.name, unit]))
    this.judged = new Set(report.families.flatMap(family => (family.judged ? family.units : [])))
    this.edits = Edits.of(report.units)
    this.unreadable = report.units.filter(unit => !isReadable(unit))
    this.seriousRisks = report.risks.filter(risk => risk.severity !== 'low')
    this.risky = new Set(this.seriousRisks.flatMap(risk => risk.units))
  }

  /** Whether a finding is about the fact, or about its resource as a whole. */
  isOdd({ unit, change, isFlagged }: Fact): boolean {
    this.oddResources ??= new Set(
      this.report.findings
        .flatMap(({ subjects }) => subjects)
        .flatMap(subject => (subject.attribute === undefined ? `${subject.unit}\n${subject.address}` : [])),
    )
    return isFlagged === true || this.oddResources.has(`${unit}\n${change.address}`)
  }

  unitNamed(name: string): ReportUnit | undefined {
    return this.byName.get(name)
  }

  /** A unit's name, linked to its log. */
  unit(name: string): { code: string; url?: string } {
    return { code: name, url: this.detail.links === 'none' ? undefined : this.byName.get(name)?.url }
  }

  units(names: readonly string[], most = this.detail.names): Phrase {
    return listed(names, most, name => this.unit(name))
  }

  changesIn(group: string): UnitChange[] {
    this.byGroup ??= groupBy(
      this.report.units
        .filter(isReadable)
        .flatMap(({ name, changes }) =>
          changes.filter(change => !isLeftOut(change)).map(change => ({ unit: name, change })),
        ),
      ({ change }) => change.group,
    )
    return this.byGroup.get(group) ?? []
  }

  risksIn(unit: string): (Subject & { risk: Risk })[] {
    this.risksByUnit ??= groupBy(
      this.report.risks.flatMap(risk => risk.subjects.map(subject => ({ ...subject, risk }))),
      subject => subject.unit,
    )
    return this.risksByUnit.get(unit) ?? []
  }

  remembered(name: string, linesOf: () => DiffLine[]): DiffLine[] {
    const known = diffs.get(this.report) ?? new Map<string, DiffLine[]>()
    diffs.set(this.report, known)
    const key = `${name} ${String(this.detail.exhaustive)}`
    const lines = known.get(key) ?? linesOf()
    known.set(key, lines)
    return lines
  }

  /** How many of a kind of line the first screen has room for. The page shows them all. */
  roomFor(most: number): number {
    return this.detail.exhaustive ? Infinity : Math.min(most, this.detail.rows)
  }

  /** A longer list, for where the reader needs every unit's name. */
  manyUnits(names: readonly string[]): Phrase {
    return this.units(names, this.detail.names * MANY_NAMES)
  }

  /** The first items in words, and how many are left out. */
  some<Item>(items: readonly Item[], inWords: (item: Item) => Phrase, most = this.detail.rows): Phrase[] {
    const shown = items.slice(0, most).map(inWords)
    return items.length > most ? [...shown, say`and ${items.length - most} more`] : shown
  }

  /** The first items as rows, and a last row that counts the rest. */
  rows<Item>(items: readonly Item[], noun: string, cellsOf: (item: Item) => Phrase[]): Phrase[][] {
    const rows = items.slice(0, this.detail.rows).map(cellsOf)
    const blanks = (rows[0] ?? []).slice(1).map((): Phrase => [])
    return rows.length < items.length
      ? [...rows, [say`and ${counted(items.length - rows.length, `more ${noun}`)}`, ...blanks]]
      : rows
  }
}
