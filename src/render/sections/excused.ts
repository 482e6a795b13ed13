import { groupBy } from '../../model/collections.js'
import type { Excused } from '../../model/excuse.js'
import { code, counted, listed, type Phrase, say } from '../../model/phrase.js'
import { type Block, fold, list, paragraph } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'

/** Answers "why was this not flagged?". */
export function excused(index: ReportIndex): Block[] {
  const { excused: all = [] } = index.report
  const inWords = ({ units, addresses, attribute }: Excused): Phrase =>
    say`${index.units(units)}: ${attribute ? say`${code(attribute)} of ` : ''}${listed(addresses, 2)}`
  const blocks = [...groupBy(all, ({ excuse }) => excuse)].flatMap(([excuse, alike]) => [
    paragraph(say`${code(excuse)}: ${alike[0]?.reason ?? ''}`),
    ...list(index.some(alike, inWords, Math.min(index.detail.rows, index.detail.diffs))),
  ])
  return fold([`${counted(all.length, 'difference')} let pass, and why`], blocks)
}
