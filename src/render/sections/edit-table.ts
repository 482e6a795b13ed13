import { groupBy, unique } from '../../model/collections.js'
import { environmentOf } from '../../model/environments.js'
import { sharedFolder } from '../../model/excerpt.js'
import { code, figure, joined, NEW_LINE, type Phrase, say, strong } from '../../model/phrase.js'
import { type Block, table } from '../blocks.js'
import type { Column } from '../edits/columns.js'
import { type Fact, unitsOf } from '../edits/facts.js'
import type { NamedRow } from '../edits/named-rows.js'
import { outcomeOf, textOf, type Variant, variantsBesideOutliers } from '../edits/variants.js'
import { stepLines } from '../notation/steps.js'
import type { ReportIndex } from '../report-index.js'

export const ABSENT = '·'
const FLAG = '⚠️ '
const INDENT = '\u2003'
const MOST_VARIANTS = 4
const MOST_IN_CELL = 3
const MOST_NAMED = 2
const MOST_LINES = 4
const LONGEST_VALUE = 60
/** A value that only comes or goes gets more room, since no other side shows which part of it matters. */
const LONGEST_ELEMENT = 240
/** Values of up to this many characters in all fit in the cells, side by side. */
const ROOM_FOR_CELLS = 54

/** A line of the table. Those of one resource with equal cells are printed as one row. */
interface Line {
  label: Phrase
  cells: Phrase[]
  /** The units that it counts. A line with values in its cells has none. */
  units?: string[]
}

/** A row for each edit, and a column for each environment or unit. */
export function editTable(index: ReportIndex, rows: NamedRow[], prefix: string): Block[] {
  const { columns, isFew } = index.edits
  const cells = new Cells(index, columns)
  const printed = [...groupBy(rows, ({ title }) => title).values()].flatMap(alike => {
    const lines = alike.flatMap(row => cells.linesOf(row))
    const together = [...groupBy(lines, line => (line.units ? JSON.stringify(line.units) : line)).values()]
    return together.map((same, at): Phrase[] => {
      const labels = same.filter(({ label }) => label.length).map(({ label }) => say`${INDENT}${label}`)
      const title = at ? [] : [titleOf(alike[0], prefix)]
      const flagged = columns.map((_, column) => same.map(line => line.cells[column] ?? []))
      return [
        say`${joined([...title, ...labels], NEW_LINE)}${whoseOf(index, same[0]?.units ?? [])}`,
        ...flagged.map(all => all.find(cell => JSON.stringify(cell).includes(FLAG)) ?? all[0] ?? []),
      ]
    })
  })
  const folder = isFew ? sharedFolder(columns.flatMap(({ units }) => units)) : ''
  const headOf = ({ name, units }: Column): Phrase =>
    isFew || (units.length === 1 && name === undefined)
      ? [{ ...index.unit(units.join()), code: units.join().slice(folder.length) }]
      : say`${name ? code(name) : columns.length > 1 ? 'other' : 'Plans'} (${units.length})`
  return table(
    [prefix ? say`Change, in ${code(prefix)}` : 'Change', ...columns.map(headOf)],
    index.rows(printed, 'row', row => row),
  )
}

function titleOf(
  { operation, verb, movedFrom, facts, names, isGeneric, isRemainder }: NamedRow,
  prefix: string,
): Phrase {
  const resources = joined(
    names.map(name =>
      isGeneric ? name : { code: name.startsWith(prefix) ? name.slice(prefix.length) : name, isStrong: true },
    ),
    ', ',
  )
  const lead =
    operation === 'update' && facts[0]?.edit
      ? []
      : say`${operation === 'delete' || operation === 'replace' ? strong(verb) : verb} `
  const from = movedFrom ? say` from ${code(movedFrom)}` : ''
  return say`${lead}${isRemainder ? 'other ' : ''}${resources}${from}`
}

/** Names the units of a row, if they are few or are one service in every environment. */
function whoseOf(index: ReportIndex, units: string[]): Phrase {
  const { isFew, read } = index.edits
  if (isFew || units.length === 0) return []
  if (units.length <= MOST_NAMED) return say` in ${index.units(units)}`
  const lastOf = (name: string): string => name.slice(name.lastIndexOf('/') + 1)
  const [last = '', other] = unique(units.map(lastOf))
  const isService =
    !other && !environmentOf(last) && read.filter(({ name }) => lastOf(name) === last).length === units.length
  return isService && units.length < read.length ? say` in ${code(`*/${last}`)}` : []
}

class Cells {
  private readonly columnOf: Map<string, number>
  /** By group: what a unit is flagged for lacking. */
  private readonly lacking: Map<string, { unit: string; attribute?: string }[]>

  constructor(
    private readonly index: ReportIndex,
    private readonly columns: Column[],
  ) {
    this.columnOf = new Map(columns.flatMap(({ units }, at) => units.map(unit => [unit, at] as const)))
    const { findings } = index.report
    const absences = findings
      .filter(({ kind }) => kind === 'absence')
      .flatMap(({ groups, subjects }) =>
        groups.flatMap(group => subjects.map(subject => ({ ...subject, group }))),
      )
    this.lacking = groupBy(absences, ({ group }) => group)
  }

  linesOf(row: NamedRow): Line[] {
    const { attribute, facts } = row
    if (attribute === undefined) return [this.counted([], row, facts)]
    const note = facts.every(({ isForcing }) => isForcing) ? ' (forces replacement)' : ''
    const valuesOf = (variant: Variant, rivals: Variant[] = []): string[] =>
      stepLines(
        variant,
        variant.steps.some(({ before, after }) => before && after) ? LONGEST_VALUE : LONGEST_ELEMENT,
        MOST_LINES,
        rivals,
      )
    const { isFew } = this.index.edits
    const variants = variantsBesideOutliers(facts, MOST_VARIANTS, isFew)
    const isVaried =
      variants.length > 1 ||
      (variants[0]?.isSummary && new Set(facts.map(({ edit }) => edit && outcomeOf(edit))).size > 1)
    // So many values cannot fit, and need not be summed up again for each column.
    if (isVaried && new Set(facts.map(textOf)).size <= this.columns.length * (MOST_IN_CELL + 1)) {
      const byColumn = groupBy(facts, ({ unit }) => this.columnOf.get(unit))
      const inCells = this.columns.map((_, at) =>
        byColumn.has(at) ? variantsBesideOutliers(byColumn.get(at) ?? [], MOST_IN_CELL, true) : [],
      )
      const all = inCells.flat()
      const width = inCells.reduce(
        (total, cell) =>
          total + Math.max(0, ...cell.flatMap(one => valuesOf(one, all)).map(({ length }) => length)),
        0,
      )
      if (
        width <= ROOM_FOR_CELLS &&
        (inCells.length === 1 || inCells.some(cell => cell.length === 1)) &&
        all.every(({ isSummary, steps }) => !isSummary && (isFew || steps.length === 1))
      ) {
        const cells = inCells.map((cell, at) => {
          const { length } = this.columns[at]?.units ?? []
          const told = cell.map(variant => {
            const count =
              (cell.length > 1 && !isFew) || variant.units.length < length
                ? ` ×${figure(variant.units.length)}`
                : ''
            return say`${this.oddAmong(variant.facts) ? FLAG : ''}${joined(valuesOf(variant, all).map(code), NEW_LINE)}${count}`
          })
          return told.length ? joined(told, NEW_LINE) : [ABSENT]
        })
        return [{ label: say`${code(attribute)}${note}`, cells }]
      }
    }
    return variants.map(variant => {
      const values = valuesOf(variant, variants).map(code)
      const [only, second] = values
      const label =
        only && !second
          ? say`${code(attribute)} ${only}`
          : joined([code(attribute), ...values.map(value => say`${INDENT}${INDENT}${value}`)], NEW_LINE)
      return this.counted(say`${label}${note}`, row, variant.facts)
    })
  }

  private counted(label: Phrase, row: NamedRow, facts: Fact[]): Line {
    const byColumn = groupBy(facts, ({ unit }) => this.columnOf.get(unit))
    const makers = new Set(row.units)
    const isUsual = makers.size * 2 > this.index.edits.changed.length || row.attribute === undefined
    const path = row.facts[0]?.edit?.path ?? ''
    const missed = unique(row.facts.map(({ change }) => change.group ?? ''))
      .flatMap(group => this.lacking.get(group) ?? [])
      .filter(({ unit, attribute = path }) => isUsual && !makers.has(unit) && attribute.startsWith(path))
    const cells = this.columns.map(({ units }, at): Phrase => {
      const inColumn = byColumn.get(at) ?? []
      const count = unitsOf(inColumn).length
      const missing =
        facts.length === row.facts.length
          ? unitsOf(missed).filter(unit => this.columnOf.get(unit) === at).length
          : 0
      const amount =
        count === 0 ? ABSENT : units.length === 1 ? '✓' : count === units.length ? 'all' : figure(count)
      const odd = this.oddAmong(inColumn)
      if (missing) return [`${count ? amount : 0} (${FLAG}${figure(missing)} missing)`]
      return [odd === 0 ? amount : odd === count ? FLAG + amount : `${amount} (${FLAG}${figure(odd)})`]
    })
    return { label, cells, units: unitsOf(facts).sort() }
  }

  /** In how many units a finding is about these facts. */
  private oddAmong(facts: Fact[]): number {
    return unitsOf(facts.filter(fact => (fact.edit ? fact.isFlagged : this.index.isOdd(fact)))).length
  }
}
