import { groupBy } from '../../model/collections.js'
import { counted, fromMessage, say, strong } from '../../model/phrase.js'
import { type Block, table } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'

/** Units that fail alike share a row. */
export function unreadable(index: ReportIndex): Block[] {
  const units = index.unreadable
  if (units.length === 0) return []
  const alike = [...groupBy(units, ({ status, problem }) => `${status} ${problem ?? ''}`).values()]
  const rows = index.rows(alike, 'reason', same => {
    const [{ status, problem = '' }] = same
    const names = same.map(unit => unit.name)
    return [index.manyUnits(names), say`${strong(status)}: ${fromMessage(problem)}`]
  })
  const failed = units.filter(({ status }) => status === 'failed').length
  const what = [
    failed && `${counted(failed, 'plan')} failed`,
    units.length > failed && `${counted(units.length - failed, 'plan')} could not be read`,
  ]
  const warning = say`${strong(what.filter(Boolean).join(', and '))}. ${units.length === 1 ? 'It is' : 'They are'} in neither the comparison nor the totals.`
  return [{ kind: 'alert', tone: 'warning', lines: [warning] }, ...table(['Unit', 'Why'], rows)]
}
