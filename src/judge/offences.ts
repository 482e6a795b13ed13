import { kindOf } from '../model/action.js'
import { unique } from '../model/collections.js'
import { isReadable } from '../model/plan.js'
import type { Report, ReportUnit, Risk, Subject } from '../model/report.js'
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

/** What one limit counts. `count` is the number of offenders unless it is given. */
type Tally = (report: Evidence, open: Open, settings: Settings) => { offenders: Offender[]; count?: number }
/** The subjects that no `accept` entry covers. */
type Open = (kind: string, subjects: Subject[]) => Offender[]

const TALLIES: [limit: keyof Settings, noun: string, tally: Tally][] = [
  ['max-outlier-units', 'outlier unit', (report, open) => byUnit(outliersIn(report, open))],
  ['max-outlier-groups', 'outlier group', (report, open) => flagged(report, open, 'groups')],
  ['max-outlier-lines', 'outlier line', (report, open) => flagged(report, open, 'lines')],
  [
    'max-destroys',
    'destroy',
    (report, open) =>
      losses(report, open, (risk, isReplacement) => risk.severity !== 'low' || !isReplacement),
  ],
  [
    'max-replaces',
    'replacement',
    (report, open) => losses(report, open, (_, isReplacement) => isReplacement),
  ],
  [
    'max-changed-units',
    'changed or drifted unit',
    ({ units }, open) => byUnit(units.flatMap(unit => changesIn(unit, open))),
  ],
  ['fail-on-risk', 'risk', graveRisks],
  [
    'allow-unreadable',
    'unreadable unit',
    ({ units }) => ({
      offenders: units
        .filter(unit => !isReadable(unit))
        .map(({ name, status }) => ({ unit: name, identity: `${status}\n${name}` })),
    }),
  ],
]

/** Every limit that is exceeded, once what is accepted has been taken out. */
export function offencesOf(report: Evidence, settings: Settings, acceptances: Acceptances): Offence[] {
  const open: Open = (kind, subjects) =>
    subjects
      .filter(subject => !acceptances.reasonFor(subject))
      .map(subject => ({ unit: subject.unit, identity: identityOf(kind, subject), subject }))
  return (isGated(settings) ? TALLIES : []).flatMap(([limit, noun, tally]): Offence[] => {
    const value = settings[limit]
    if (value === undefined || value === true) return []
    const { offenders, count = offenders.length } = tally(report, open, settings)
    return count > (typeof value === 'number' ? value : 0) ? [{ limit, noun, count, offenders }] : []
  })
}

function byUnit(offenders: Offender[]): ReturnType<Tally> {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length }
}

function outliersIn({ findings }: Evidence, open: Open): Offender[] {
  return findings.flatMap(finding => open('finding', finding.subjects))
}

function losses(
  { risks }: Evidence,
  open: Open,
  counts: (risk: Risk, isReplacement: boolean) => boolean,
): ReturnType<Tally> {
  const isReplacement = ({ action }: Subject): boolean => action !== 'absent' && kindOf(action) === 'replace'
  const lost = risks.filter(risk => isLoss(risk) && risk.rule !== 'protection-off')
  return {
    offenders: lost.flatMap(risk =>
      open(
        risk.rule,
        risk.subjects.filter(subject => counts(risk, isReplacement(subject))),
      ),
    ),
  }
}

function changesIn({ name: unit, status, changes, drift, outputs }: ReportUnit, open: Open): Offender[] {
  if (status !== 'changes' && drift.length === 0) return []
  const subjects = [
    ...changes.map(({ address, action }): Subject => ({ unit, address, action })),
    ...[...drift, ...(changes.length ? [] : outputs)].map((address): Subject => ({
      unit,
      address,
      action: 'no-op',
    })),
  ]
  return subjects.length ? open('change', subjects) : [{ unit, identity: `change\n${unit}` }]
}

function graveRisks({ risks }: Evidence, open: Open, settings: Settings): ReturnType<Tally> {
  const threshold = SEVERITIES.indexOf(settings['fail-on-risk'] ?? 'high')
  const grave = risks
    .filter(risk => SEVERITIES.indexOf(risk.severity) <= threshold)
    .map(risk => open(risk.rule, risk.subjects))
  return { offenders: grave.flat(), count: grave.filter(offenders => offenders.length).length }
}

function flagged(report: Evidence, open: Open, what: 'groups' | 'lines'): ReturnType<Tally> {
  const pending = report.findings.map(finding => ({ finding, offenders: open('finding', finding.subjects) }))
  const places = new Set(
    pending.flatMap(({ finding, offenders }) =>
      finding.groups.flatMap(key => unique(offenders.map(({ unit }) => `${key}\n${unit}`))),
    ),
  )
  const held = report.groups.flatMap(group =>
    (what === 'groups' ? [group] : group.lines)
      .filter(({ outlier }) => outlier)
      .map(({ units }) => units.filter(unit => places.has(`${group.key}\n${unit}`))),
  )
  // A line that a unit lacks is in no list of lines, and counts all the same.
  const absences = what === 'lines' ? pending.filter(({ finding }) => finding.kind === 'absence') : []
  const lacked = absences.map(({ offenders }) =>
    offenders.filter(({ subject }) => subject?.attribute).map(({ unit }) => unit),
  )
  const counted = [...held, ...lacked].filter(units => units.length)
  const units = new Set(counted.flat())
  return { offenders: outliersIn(report, open).filter(({ unit }) => units.has(unit)), count: counted.length }
}
