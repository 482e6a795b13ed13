import { countsAsChanged, hasDrift } from '../../model/changed.js'
import { agreeing, counted, figure } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { Finding, ReportUnit, Risk } from '../../model/report.js'
import type { ReportIndex } from '../report-index.js'
import { appliesInWords } from './applies.js'
import { countsInWords } from './counts.js'

/** The verdict in a few words. Beside an unread plan or a high risk it never opens with agreement. */
export function headline(index: ReportIndex): string {
  const { reviewed, units } = index.report
  const count = reviewed?.differences.length
  if (!count) return ofPlans(index) + (reviewed ? ', as reviewed' : '')
  const who = units.length > 1 ? `${figure(count)} of ${figure(units.length)} ` : ''
  return [`${who}not as reviewed`, risksInWords(index)].filter(Boolean).join(', ')
}

function ofPlans(index: ReportIndex): string {
  const { units } = index.report
  const [only] = units
  if (!only) return index.report.gate.reasons.length ? 'no plan could be read' : 'no plans ran'
  const risks = risksInWords(index)
  const applied = appliesInWords(units)
  if (units.length === 1) return [applied ?? onePlan(only), risks].filter(Boolean).join(', with ')

  const all = figure(units.length)
  const outliers = units.filter(unit => unit.outlier).length
  if (applied)
    return [applied, outliers && `${figure(outliers)} ${agreeing(outliers, 'differ')}`, risks]
      .filter(Boolean)
      .join(', ')
  const unread = index.unreadable.length
  const failed = units.filter(({ status }) => status === 'failed').length
  const drifted = units.filter(hasDrift).length
  const isGrave = index.seriousRisks[0]?.severity === 'high'
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, 'differ')}`,
    failed && `${figure(failed)}${outliers ? '' : ` of ${all}`} failed`,
    unread > failed &&
      `${figure(unread - failed)}${outliers || failed ? '' : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(index)}`),
    !outliers && !isGrave && unread < units.length && agreement(index),
    !isGrave && risks,
    drifted && `${figure(drifted)} drifted`,
  ]
  return parts.filter(Boolean).join(', ')
}

function onePlan(unit: ReportUnit): string {
  if (!isReadable(unit)) return unit.status === 'failed' ? 'the plan failed' : 'the plan could not be read'
  if (!countsAsChanged(unit)) {
    const idle = unit.status === 'changes' ? `only ${leftOutIn([unit])} changes` : 'no changes'
    if (hasDrift(unit)) return `${idle}, but drift`
    if (unit.status === 'changes') return idle
  }
  const main = countsInWords({ ...unit, changes: [], invocations: 0 })
  return Object.values(unit.counts).some(Boolean) ? main : countsInWords(unit)
}

/** Why the changes of these units count for nothing. */
function leftOutIn(units: ReportUnit[]): string {
  const changes = units.flatMap(unit => unit.changes)
  return [
    changes.some(change => change.ignored) && 'ignored',
    changes.some(change => change.preexisting) && 'already pending',
  ]
    .filter(Boolean)
    .join(' or ')
}

/** All that one missing `moved` block destroys is one accident. */
function risksInWords({ seriousRisks, report }: ReportIndex): string {
  const severity = seriousRisks[0]?.severity
  const diagnosed = report.findings.filter(({ diagnosis }) => diagnosis)
  const accidentOf = (risk: Risk): Finding | Risk =>
    diagnosed.find(
      ({ units, addresses }) =>
        units.join() === risk.units.join() && risk.addresses.every(address => addresses.includes(address)),
    ) ?? risk
  const accidents = new Set(seriousRisks.filter(risk => risk.severity === severity).map(accidentOf))
  return severity ? counted(accidents.size, `${severity} risk`) : ''
}

function riskyShare({ report, seriousRisks }: ReportIndex): string {
  const risky = new Set(seriousRisks.flatMap(risk => (risk.severity === 'high' ? risk.units : [])))
  const count = report.units.filter(unit => risky.has(unit.name)).length
  if (count === 0) return 'the pull request'
  return count === report.units.length && count > 2
    ? `all ${figure(count)}`
    : `${figure(count)} of ${figure(report.units.length)}`
}

function agreement(index: ReportIndex): string {
  const { units, excused = [] } = index.report
  const read = units.length - index.unreadable.length
  const changed = index.edits.changed.length
  const everyone =
    read < units.length
      ? read === 1
        ? 'the other'
        : `the other ${figure(read)}`
      : read === 2
        ? 'both'
        : `all ${figure(read)}`
  const unless = units.some(unit => unit.status === 'changes') ? ` but ${leftOutIn(units)} ones` : ''
  if (changed === 0)
    return `no changes${unless} in ${everyone.replace('both', 'either').replace('all', 'any of the')}`
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`
  const change = `${who} ${agreeing(changed, 'change')}`
  const compared = index.judged.size
  if (changed === 1 || index.report.families.length === 0) return change
  if (!excused.length && index.edits.areAlike)
    return changed === read ? `${who} agree` : `${change}, and agree`
  if (compared === 0) return `${change}, too few to judge`
  return compared < changed
    ? `${change}, none stands out, ${figure(changed - compared)} not compared`
    : `${change}, none stands out`
}
