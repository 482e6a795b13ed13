import { groupBy } from '../../model/collections.js'
import type { Excused } from '../../model/excuse.js'
import { code, counted, listed, type Phrase, say } from '../../model/phrase.js'
import { type Block, fold, list, paragraph } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { placeOf } from '../words/findings.js'

/** Answers "why was this not flagged?". */
export function excused(index: ReportIndex): Block[] {
  const { excused: all = [] } = index.report
  const inWords = ({ units, addresses, attribute }: Excused): Phrase =>
    say`${index.units(units)}: ${attribute ? say`${code(attribute)} of ` : ''}${listed(addresses, 2)}`
  const blocks = [...groupBy(all, ({ reason }) => reason)].flatMap(([reason, alike]) => [
    paragraph([reason]),
    ...list(index.some(alike, inWords, Math.min(index.detail.rows, index.detail.diffs))),
  ])
  return fold([`${counted(all.length, 'difference')} let pass, and why`], blocks)
}

/** What differs because the pull request says so. */
export function askedFor(index: ReportIndex): Block[] {
  const inWords = ({ units, addresses, attribute, source }: Excused): Phrase => {
    const change = index.unitNamed(units[0] ?? '')?.changes.find(({ address }) => address === addresses[0])
    const line = change?.lines.find(({ path }) => path === attribute)
    const edit = line
      ? say`${code(`${line.path} = ${line.before ?? 'null'} -> ${line.after ?? 'null'}`)} in `
      : ''
    return say`${index.units(units)}: ${edit}${listed(addresses, 2)}, as asked for in ${source ? placeOf(source) : ''}`
  }
  return list(index.some(index.report.excused?.filter(({ source }) => source) ?? [], inWords))
}
