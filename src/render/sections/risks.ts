import { groupBy, unique } from '../../model/collections.js'
import {
  agreeing,
  counted,
  figure,
  joined,
  listed,
  type Phrase,
  type Piece,
  say,
  strong,
} from '../../model/phrase.js'
import type { Concern, Risk } from '../../model/report.js'
import { type Block, fold, list, quiet } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'

const FIRST_LOW_RISKS = 3
const MOST_DESTROYS_APART = 3

export function riskList(index: ReportIndex, risks: Risk[]): Block[] {
  const serious = withDestroysTogether(
    index,
    risks.filter(risk => risk.severity !== 'low'),
  )
  const low = risks.filter(risk => risk.severity === 'low' && !isFolded(risk))
  const lowInWords = index.some(low, risk => inWords(index, risk), index.roomFor(FIRST_LOW_RISKS))
  return [
    ...list(
      index.some(serious, risk =>
        annotated(index, risk, say`${severityInWords(risk)}: ${inWords(index, risk)}`),
      ),
    ),
    ...(low.length ? [quiet(say`Low risk: ${joined(lowInWords, ' · ')}.`)] : []),
  ]
}

/** A fold with the low risks that the table of edits already shows, and the rules that could not be checked. */
export function lesserRisks(index: ReportIndex): Block[] {
  const folded = index.report.risks.filter(isFolded)
  const unchecked = folded.filter(risk => risk.unchecked).length
  const title = [
    folded.length > unchecked && counted(folded.length - unchecked, 'low risk'),
    unchecked && `${counted(unchecked, 'rule')} that could not be checked`,
  ]
  return fold([title.filter(Boolean).join(', and ')], list(index.some(folded, risk => inWords(index, risk))))
}

export function isLifecycle({ rule }: Risk): boolean {
  return rule === 'destroy' || rule === 'replace'
}

export function severityInWords({ severity }: Risk): Piece {
  return severity === 'high' ? strong('High risk') : 'Medium risk'
}

export function annotated(
  index: ReportIndex,
  { isNew, accepted, units }: Pick<Concern, 'isNew' | 'accepted' | 'units'>,
  text: Phrase,
): Phrase {
  const where =
    accepted && accepted.units.length < units.length
      ? say` in ${listed(accepted.units, index.detail.names)}`
      : ''
  return say`${isNew ? say`${strong('New:')} ` : ''}${text}${accepted ? say` (${strong('accepted')}${where}: ${accepted.reason})` : ''}`
}

function isFolded({ severity, unchecked, rule }: Risk): boolean {
  return severity === 'low' && (unchecked === true || rule === 'tag-removed' || rule === 'replace')
}

function inWords(index: ReportIndex, { units, detail: words }: Risk): Phrase {
  const all = index.report.units
  const hasFailed = units.every(name => index.unitNamed(name)?.status === 'failed')
  const detail = hasFailed ? say`${words}, once the plan no longer fails` : words
  if (all.length === 1 && units[0] === all[0]?.name) return detail
  if (units.length <= index.detail.names) return say`${index.units(units)} ${detail}`
  return units.length === all.length
    ? say`all ${figure(units.length)} plans ${detail}`
    : say`${counted(units.length, 'plan')} (${index.units(units)}) ${detail}`
}

/** A unit that is torn down is one line for each severity, which names the resources. */
function withDestroysTogether(index: ReportIndex, risks: Risk[]): Risk[] {
  const alike = groupBy(risks, risk =>
    risk.rule === 'destroy' && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join('\n') : risk,
  )
  return [...alike.values()].flatMap(same => {
    const [first] = same
    if (same.length <= MOST_DESTROYS_APART) return same
    const addresses = unique(same.flatMap(risk => risk.addresses))
    const names = listed(addresses, first.severity === 'high' ? index.detail.rows : index.detail.names * 3)
    const loss = same.every(({ losesData }) => losesData) ? ', and their data is lost' : ''
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, 'destroy'))} ${counted(addresses.length, 'resource')}${loss}: ${names}`,
    }
  })
}
