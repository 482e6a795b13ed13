import { groupBy } from '../../model/collections.js'
import type { RunSource } from '../../model/other-run.js'
import {
  agreeing,
  code,
  counted,
  joined,
  listed,
  type Phrase,
  plainText,
  say,
  strong,
} from '../../model/phrase.js'
import { type Block, fold, list, paragraph, table } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { unitsBy } from './notes.js'

const FIRST_PENDING = 3
const HOURS_IN_A_DAY = 24

/** How the plans stand against those that were approved. */
export function againstReview(index: ReportIndex): Block[] {
  const { reviewed } = index.report
  if (!reviewed) return []
  const { differences, unplanned, unverified, earlier = [] } = reviewed
  const alike = [...groupBy(differences, ({ now, then }) => `${plainText(now)}\n${plainText(then)}`).values()]
  const rows = index.rows(alike, 'difference', same => [
    index.units(
      same.map(({ unit }) => unit),
      index.detail.names * 2,
    ),
    same[0].now,
    same[0].then,
  ])
  const whose = joined(
    [...earlier, reviewed].map(
      run => say`${sourceInWords(run)}${run.pullRequest ? `, of pull request ${run.pullRequest}` : ''}`,
    ),
    ' and ',
  )
  return [
    paragraph(
      differences.length
        ? say`Against what was reviewed in ${whose}:`
        : say`Every unit plans what was reviewed in ${whose}, or nothing.`,
    ),
    ...table(['Unit', 'Only now', 'Only in the review'], rows),
    ...list([
      ...(unverified.length
        ? [say`${strong('Not verified:')} the hidden values in ${index.units(unverified)}`]
        : []),
      ...(unplanned.length
        ? [say`${strong('Reviewed, but not planned now:')} ${listed(unplanned, index.detail.names * 3)}`]
        : []),
    ]),
  ]
}

/** What the base branch plans anyway. It will be applied all the same. */
export function alreadyPending(index: ReportIndex): Block[] {
  const { baseline } = index.report
  if (!baseline) return []
  const pending = pendingByAddress(index)
  const where = baseline.branch ? code(baseline.branch) : 'the base branch'
  const source = say`${sourceInWords(baseline)}${baseline.hoursOld === undefined ? '' : `, ${ageInWords(baseline.hoursOld)}`}`
  if (pending.length === 0) return [paragraph(say`None of this is pending on ${where} already (${source}).`)]
  const told = index.some(
    pending,
    entry => pendingInWords(index, entry),
    Math.min(FIRST_PENDING, index.detail.rows),
  )
  return [
    paragraph(
      say`${strong('Already pending')} on ${where} (${source}), and applied with this: ${joined(told, '; ')}.`,
    ),
  ]
}

export function furtherPending(index: ReportIndex): Block[] {
  const pending = pendingByAddress(index)
  return pending.length > FIRST_PENDING
    ? fold(
        [
          `${counted(pending.length, 'resource')} that ${agreeing(pending.length, 'have')} changes pending already`,
        ],
        list(index.some(pending, entry => pendingInWords(index, entry))),
      )
    : []
}

function pendingByAddress({ report }: ReportIndex): [string, string[]][] {
  return report.baseline
    ? unitsBy(report.units, ({ changes }) =>
        changes.flatMap(({ address, preexisting }) => (preexisting ? address : [])),
      )
    : []
}

function pendingInWords(index: ReportIndex, [address, units]: [string, string[]]): Phrase {
  return say`${code(address)} in ${index.units(units, 2)}`
}

function sourceInWords({ name, url }: RunSource): Phrase {
  return [url ? { link: name, url } : code(name)]
}

function ageInWords(hours: number): string {
  if (hours < 1) return 'under an hour old'
  const days = Math.floor(hours / HOURS_IN_A_DAY)
  return `${days > 1 ? counted(days, 'day') : counted(hours, 'hour')} old`
}
