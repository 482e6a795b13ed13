import { editsUnit } from '../../model/cause.js'
import { groupBy, maxBy } from '../../model/collections.js'
import { say } from '../../model/phrase.js'
import type { ReportUnit } from '../../model/report.js'
import { type Block, fold } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { countsInWords } from './counts.js'
import { plan } from './plan.js'

/** Each plan of a small pull request. Of a large one, every plan where there is room, and else one that is typical. */
export function wholePlans(index: ReportIndex): Block[] {
  const { plans, diffs } = index.detail
  const { changed, isFew } = index.edits
  if (isFew) return changed.slice(0, changed.length > 1 ? diffs : 0).flatMap(unit => planFold(index, unit))
  if (plans === 1) {
    const usual = changed.filter(({ outlier }) => !outlier)
    const [typical] = maxBy(groupBy(usual, countsInWords).values(), alike => alike.length) ?? []
    return typical ? fold(say`A typical plan: ${index.unit(typical.name)}`, plan(index, typical)) : []
  }
  const shown = changed.toSorted((a, b) => Number(b.outlier) - Number(a.outlier)).slice(0, plans)
  return fold(
    [shown.length < changed.length ? `${shown.length} of the plans` : 'Every plan'],
    shown.flatMap(unit => planFold(index, unit)),
  )
}

function planFold(index: ReportIndex, unit: ReportUnit): Block[] {
  const edited = editsUnit(unit.cause) ? ' (edited)' : ''
  return fold(say`${index.unit(unit.name)}${edited}: ${countsInWords(unit)}`, plan(index, unit))
}
