import { countBy, groupBy } from '../model/collections.js'
import type { Line } from '../model/plan.js'
import type { Instance, Member, Show } from './member.js'
import { generalised, readable } from './own-name.js'

export interface LineRow {
  member: Member
  instance: Instance
  line: Line
}

/** The lines of all units that are about the same attribute. */
export interface Slot {
  path: string
  label?: string
  rows: LineRow[]
}

export function rowsOf(instances: Instance[]): LineRow[] {
  return instances.flatMap(instance =>
    instance.lines.map(line => ({ member: instance.member, instance, line })),
  )
}

/** Aligns the instances' lines by path, and by label where units have several elements at one path. */
export function slotsOf(instances: Instance[], show: Show): Slot[] {
  const rows = rowsOf(instances)
  const paths = sharedForms(rows, row => row.line.path, instances.length)
  const slots = [...groupBy(rows, paths)].flatMap(([path, ofPath]) => byLabel(path, ofPath))
  // A label is a value too, and may not be printable.
  const isShown = ({ line, instance }: LineRow): boolean => show(line, instance.change).label !== undefined
  return slots.map(slot =>
    slot.label === undefined || slot.rows.every(isShown) ? slot : { ...slot, label: undefined },
  )
}

function byLabel(path: string, rows: LineRow[]): Slot[] {
  if (rows.every(row => row.line.label === rows[0]?.line.label))
    return [{ path, label: rows[0]?.line.label, rows }]
  const ofInstance = [...groupBy(rows, row => row.instance).values()]
  const haveSeveral = ofInstance.filter(own => new Set(own.map(row => row.line.label)).size > 1).length
  const labels = sharedForms(rows, row => row.line.label ?? '', ofInstance.length)
  const counts = countBy(rows, labels)
  const isShared = (label: string): boolean =>
    (counts.get(label) ?? 0) >= Math.max(2, ofInstance.length / 4) || ofInstance.length < 4
  // A lone element's name is unchanged context, and may be each unit's own.
  const isUsed =
    haveSeveral * 2 > ofInstance.length ||
    rows.every(row => row.line.inText ?? row.line.path.endsWith('alue'))
  const usedLabel = (row: LineRow): string => (isUsed && isShared(labels(row)) ? labels(row) : '')
  return [...groupBy(rows, usedLabel)].map(([label, ofLabel]) => ({
    path,
    label: label || undefined,
    rows: ofLabel,
  }))
}

/** Each row's text, with the unit's own name taken out where the text is not one that most have anyway. */
function sharedForms(
  rows: LineRow[],
  textOf: (row: LineRow) => string,
  holders: number,
): (row: LineRow) => string {
  const counts = countBy(rows, textOf)
  const rare = rows.filter(row => (counts.get(textOf(row)) ?? 0) * 2 <= holders)
  if (rare.length === 0) return textOf
  const forms = generalised(
    rare.map(textOf),
    rare.map(row => row.instance.own),
  )
  const formOf = new Map(rare.map((row, index) => [row, readable(forms[index] ?? '')]))
  return row => formOf.get(row) ?? textOf(row)
}

/** Whether instances commonly have several lines here, as they do for a list. */
export function holdsLists({ rows }: Slot): boolean {
  const counts = [...countBy(rows, row => row.instance).values()]
  return counts.filter(count => count > 1).length > counts.length * 0.3
}
