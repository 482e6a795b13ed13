import { linesOf } from '../../diff/lines.js'
import { driftIn } from '../../model/changed.js'
import { groupBy, unique } from '../../model/collections.js'
import { attributeName, type Line } from '../../model/diff.js'
import { contrasted } from '../../model/excerpt.js'
import { code, joined, type Phrase, say, strong } from '../../model/phrase.js'
import type { ReportDrift, ReportUnit } from '../../model/report.js'
import type { ReportIndex } from '../report-index.js'

const FIRST_DRIFTS = 10
const FIRST_VALUES = 3
const LONGEST_VALUE = 100

/** A line for each distinct drift that matters, the rarest first. `where` names its units. */
export function driftLines(
  index: ReportIndex,
  units: readonly ReportUnit[],
  where?: (names: string[]) => Phrase,
): Phrase[] {
  const all = units.flatMap(unit =>
    driftIn(unit).map(drift => ({ ...drift, unit: unit.name, lines: linesOf(drift.diff) })),
  )
  const distinct = groupBy(all, ({ address, isGone, isUndone, lines }) =>
    JSON.stringify([
      address,
      isGone,
      isUndone,
      lines.map(line => [attributeName(line), line.before, line.after]),
    ]),
  )
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    alike => {
      const [drift] = alike
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : ''
      return say`${strong('Drift:')} ${code(drift.address)}${place}${inWords(index, drift, drift.lines)}`
    },
    index.roomFor(FIRST_DRIFTS),
  )
}

function inWords(index: ReportIndex, { isGone, isUndone }: ReportDrift, lines: Line[]): Phrase {
  if (isGone) return [` was deleted outside Terraform.${isUndone ? ' The plan creates it again.' : ''}`]
  if (lines.length === 0) return [' was changed outside Terraform.']
  const valueInWords = (line: Line): Phrase => {
    const sides = [line.before ?? 'null', line.after ?? 'null']
    const [old = '', next = old] = contrasted(
      sides,
      index.detail.exhaustive ? index.detail.text : LONGEST_VALUE,
    )
    return say`${code(attributeName(line))} ${code(old)} → ${code(next)}`
  }
  const values = index.some(lines, valueInWords, index.detail.exhaustive ? Infinity : FIRST_VALUES)
  return say` was changed outside Terraform: ${joined(values, ', ')}. The plan ${isUndone ? 'undoes' : 'does not undo'} it.`
}
