import { groupBy, sortedUnique } from '../../model/collections.js'
import { isChanged } from '../../model/diff.js'
import { sharedPart } from '../../model/excerpt.js'
import { counted, figure } from '../../model/phrase.js'
import type { DiffLine } from '../blocks.js'
import { indented, notesOf, SIGNS } from './lines.js'
import type { Row } from './rows.js'
import { type Held, type Slot, slotsOf } from './slots.js'

export interface Stacking {
  /** How many units the counts are out of. */
  total: number
  /** Every changed line is coloured: the resource itself is what stands out. */
  isOdd: boolean
}

/** With more values than this, only what they share is shown. */
const MOST_VALUES = 3
export const MOST_NAMES = 3
/** Past this column, the odd unit's name would scroll out of sight. */
const COLUMNS = 105

/** The rows of many resources as one diff, with a count on every changed line. */
export function stackedLines(lists: { unit: string; rows: Row[] }[], stacking: Stacking): DiffLine[] {
  // Unchanged top-level attributes, such as an id or a name, differ in every unit and are left out.
  const changed = lists.map(({ unit, rows }) => ({ unit, rows: rows.filter(({ node }) => isChanged(node)) }))
  return new Printer(stacking, new Set(lists.map(({ unit }) => unit)).size)
    .slots(slotsOf(changed), 0, lists.length, false)
    .map(line => ({ ...line, hasSign: true }))
}

function isFlagged({ node }: Row): boolean {
  return node.outlier === true
}

function unitsOf(held: Held[]): string[] {
  return sortedUnique(held.map(({ unit }) => unit))
}

export function fewOf(names: string[]): string {
  const rest = names.length - MOST_NAMES
  return names.slice(0, MOST_NAMES).join(', ') + (rest > 0 ? ` and ${figure(rest)} more` : '')
}

class Printer {
  private readonly blank: string

  constructor(
    private readonly stacking: Stacking,
    private readonly holders: number,
  ) {
    this.blank = ' '.repeat(figure(stacking.total).length * 2 + 1)
  }

  /** `holders` is how many resources have the block that these slots are in. `isInOdd`: that block is flagged as a whole. */
  slots(slots: Slot[], depth: number, holders: number, isInOdd: boolean): DiffLine[] {
    return slots.flatMap(slot => {
      const [{ row }] = slot as [Held]
      if (!isChanged(row.node)) return this.context(slot, depth, holders)
      return row.children ? this.nested(slot, depth, isInOdd) : this.leaves(slot, depth, isInOdd)
    })
  }

  private context(slot: Slot, depth: number, holders: number): DiffLine[] {
    if (slot.length * 2 <= holders) return []
    const [{ row }] = slot as [Held]
    const shared = sharedPart(slot.map(held => held.row.text))
    const text = row.children ? `${shared} … ${row.closing ?? ''}` : shared
    return [{ sign: '#', text: `${this.blank} ${indented(depth, ' ', text)}` }]
  }

  private nested(slot: Slot, depth: number, isInOdd: boolean): DiffLine[] {
    const { row } = commonestFirst(slot)[0]?.[0] as Held
    const isOdd = isInOdd || slot.every(held => isFlagged(held.row))
    const sign = isOdd || this.stacking.isOdd ? SIGNS[row.glyph] : '#'
    const inner = slotsOf(slot.map(({ unit, row: { children } }) => ({ unit, rows: children ?? [] })))
    const notes = [...notesOf(row), ...(isOdd && !isInOdd && this.holders > 1 ? [fewOf(unitsOf(slot))] : [])]
    return [
      {
        sign,
        text: `${this.blank} ${indented(depth, row.glyph, row.text, notes)}`,
        units: isOdd ? unitsOf(slot) : undefined,
      },
      ...this.slots(inner, depth + 1, slot.length, isOdd),
      { sign: '#', text: `${this.blank} ${indented(depth, ' ', row.closing ?? '')}` },
    ]
  }

  private leaves(slot: Slot, depth: number, isInOdd: boolean): DiffLine[] {
    const byFlag = groupBy(slot, ({ row }) => isFlagged(row) && !isInOdd)
    const sides = [
      ...[...groupBy(byFlag.get(false) ?? [], ({ row }) => row.glyph).values()].map(held => ({
        held,
        isOdd: false,
      })),
      { held: byFlag.get(true) ?? [], isOdd: true },
    ]
    return sides.flatMap(({ held, isOdd }) => {
      const variants = commonestFirst(held)
      const isVaried = !isOdd && variants.length > MOST_VALUES
      return (isVaried ? [variants.flat()] : variants).flatMap(alike => {
        const units = unitsOf(alike)
        const [{ row }] = alike as [Held]
        const text = isVaried ? sharedPart(variants.map(([held]) => held?.row.text ?? '')) : row.text
        const isRare = !isInOdd && units.length <= MOST_NAMES && units.length * 2 <= this.stacking.total
        const note = isVaried
          ? counted(variants.length, 'value')
          : (isOdd || isRare) && units.length < this.holders
            ? fewOf(units)
            : undefined
        const sign = isOdd || isInOdd || this.stacking.isOdd ? SIGNS[row.glyph] : '#'
        const share = `${figure(units.length)}/${figure(this.stacking.total)}`.padStart(this.blank.length)
        const lineWith = (notes: readonly string[]): DiffLine => ({
          sign,
          text: `${share} ${indented(depth, row.glyph, text, notes)}`,
          units,
        })
        const line = lineWith([...notesOf(row), ...(note ? [note] : [])])
        return isOdd && note && line.text.length > COLUMNS
          ? [
              lineWith(notesOf(row)),
              { sign, text: `${this.blank} ${indented(depth, ' ', `# ${note}`)}`, units },
            ]
          : [line]
      })
    })
  }
}

function commonestFirst(held: Held[]): Held[][] {
  return [...groupBy(held, ({ row }) => row.glyph + row.text).values()].sort((a, b) => b.length - a.length)
}
