import { kindOf } from '../model/action.js'
import { unique } from '../model/collections.js'
import { isReadable } from '../model/plan.js'
import type { Report, Subject } from '../model/report.js'
import { type Settings, SEVERITIES } from '../model/settings.js'
import type { Acceptances } from './accept.js'
import { isLoss } from './risks.js'

/** A report before its gate is decided. */
export type Evidence = Omit<Report, 'gate'>

/** One thing that counts against a limit. */
export interface Offender {
  unit: string
  /** Says the same on the next push, unless the thing itself has changed. */
  identity: string
  subject?: Subject
}

export interface Offence {
  limit: keyof Settings
  count: number
  /** What is counted, in the singular. */
  noun: string
  offenders: Offender[]
}

export function identityOf(kind: string, { unit, address, action, attribute, value }: Subject): string {
  return [kind, unit, address, action, attribute, value].join('\n')
}

export function isGated(settings: Settings): boolean {
  return Object.entries(settings).some(
    ([name, value]) => value !== undefined && (name.startsWith('max-') || name === 'fail-on-risk'),
  )
}

/** Every limit that is exceeded, once what is accepted has been taken out. */
export function offencesOf(report: Evidence, settings: Settings, acceptances: Acceptances): Offence[] {
  const open = (kind: string, subjects: Subject[]): Offender[] =>
    subjects
      .filter(subject => !acceptances.reasonFor(subject))
      .map(subject => ({ unit: subject.unit, identity: identityOf(kind, subject), subject }))
  const found = report.findings.flatMap(finding => open('finding', finding.subjects))
  const risks = report.risks
    .map(risk => ({ risk, offenders: open(risk.rule, risk.subjects) }))
    .filter(({ offenders }) => offenders.length)
  const losses = risks.filter(({ risk }) => isLoss(risk) && risk.rule !== 'protection-off')
  const isReplacement = ({ subject }: Offender): boolean =>
    subject !== undefined && subject.action !== 'absent' && kindOf(subject.action) === 'replace'
  const offences: Offence[] = []
  const check = (
    limit: keyof Settings,
    noun: string,
    offenders: Offender[],
    count = offenders.length,
  ): void => {
    const most = limit === 'fail-on-risk' || limit === 'allow-unreadable' ? 0 : settings[limit]
    if (typeof most === 'number' && count > most) offences.push({ limit, noun, count, offenders })
  }

  const outliers = outlierCounts(report, acceptances)
  check('max-outlier-units', 'outlier unit', found, unique(found.map(({ unit }) => unit)).length)
  check(
    'max-outlier-groups',
    'outlier group',
    found.filter(({ unit }) => outliers.groupUnits.has(unit)),
    outliers.groups,
  )
  check(
    'max-outlier-lines',
    'outlier line',
    found.filter(({ unit }) => outliers.lineUnits.has(unit)),
    outliers.lines,
  )
  check(
    'max-destroys',
    'destroy',
    losses.flatMap(({ risk, offenders }) =>
      offenders.filter(offender => risk.severity !== 'low' || !isReplacement(offender)),
    ),
  )
  check(
    'max-replaces',
    'replacement',
    losses.flatMap(({ offenders }) => offenders.filter(isReplacement)),
  )

  const changed = report.units.flatMap(({ name: unit, status, changes, drift, outputs }): Offender[] => {
    const subjects = changes.map(({ address, action }): Subject => ({ unit, address, action }))
    const rest = [...drift, ...(changes.length ? [] : outputs)].map((address): Subject => ({
      unit,
      address,
      action: 'no-op',
    }))
    const all = [...subjects, ...rest]
    return status !== 'changes' && drift.length === 0
      ? []
      : all.length
        ? open('change', all)
        : [{ unit, identity: `change\n${unit}` }]
  })
  check(
    'max-changed-units',
    'changed or drifted unit',
    changed,
    unique(changed.map(({ unit }) => unit)).length,
  )

  const threshold = settings['fail-on-risk']
  const grave = risks.filter(
    ({ risk }) => threshold && SEVERITIES.indexOf(risk.severity) <= SEVERITIES.indexOf(threshold),
  )
  check(
    'fail-on-risk',
    'risk',
    grave.flatMap(({ offenders }) => offenders),
    grave.length,
  )
  const unread =
    isGated(settings) && !settings['allow-unreadable'] ? report.units.filter(unit => !isReadable(unit)) : []
  check(
    'allow-unreadable',
    'unreadable unit',
    unread.map(({ name, status }) => ({ unit: name, identity: `${status}\n${name}` })),
  )
  return offences
}

function outlierCounts(
  { findings, groups }: Evidence,
  acceptances: Acceptances,
): { groups: number; lines: number; groupUnits: Set<string>; lineUnits: Set<string> } {
  const pending = findings.map(finding => ({
    ...finding,
    subjects: finding.subjects.filter(subject => !acceptances.reasonFor(subject)),
  }))
  const open = new Set(
    pending.flatMap(finding =>
      finding.groups.flatMap(key => unique(finding.subjects.map(({ unit }) => `${key}\n${unit}`))),
    ),
  )
  const openUnits = (key: string, units: string[]): string[] =>
    units.filter(unit => open.has(`${key}\n${unit}`))
  const ofGroups = groups.filter(group => group.outlier).map(group => openUnits(group.key, group.units))
  const ofLines = groups.flatMap(group =>
    group.lines.filter(line => line.outlier).map(line => openUnits(group.key, line.units)),
  )
  // A line that a unit lacks is in no list of lines, and counts all the same.
  const lacked = pending
    .filter(({ kind }) => kind === 'absence')
    .map(({ subjects }) => subjects.filter(subject => subject.attribute).map(({ unit }) => unit))
  const count = (lists: string[][]): number => lists.filter(list => list.length).length
  return {
    groups: count(ofGroups),
    lines: count([...ofLines, ...lacked]),
    groupUnits: new Set(ofGroups.flat()),
    lineUnits: new Set([...ofLines, ...lacked].flat()),
  }
}
