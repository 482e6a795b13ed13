import { groupBy, mostCommon } from '../model/collections.js'
import { forcesReplacement } from '../model/plan.js'
import type { GroupLine } from '../model/report.js'
import { namesOf, type Show } from './member.js'
import type { LineRow } from './slots.js'

/** The rows that say exactly the same. */
export function sameLines(rows: LineRow[]): LineRow[][] {
  if (rows.length === 1) return [rows]
  return [
    ...groupBy(rows, ({ line }) =>
      [line.path, line.inText ? '' : line.label, line.before, line.after].join('\n'),
    ).values(),
  ]
}

/** One line of the stack for these rows, with the first one's values. */
export function groupLine(rows: LineRow[], outlier: boolean, show: Show): GroupLine {
  const [{ line, instance }] = rows as [LineRow]
  const isOne = rows.length === 1
  const action = isOne
    ? instance.change.action
    : (mostCommon(rows.map(row => row.instance.change.action)) ?? 'update')
  const forces = rows.some(row => forcesReplacement(row.instance.change, row.line.path))
  return {
    ...show(line, instance.change),
    action,
    units: isOne ? [instance.member.name] : namesOf(rows),
    outlier,
    ...(forces && { forcesReplacement: true }),
  }
}

export function verbatimLines(rows: LineRow[], outlier: boolean, show: Show): GroupLine[] {
  return sameLines(rows).map(same => groupLine(same, outlier, show))
}
