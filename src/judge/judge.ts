import { countChanges } from '../model/action.js'
import type { Causes } from '../model/cause.js'
import { listed, plainText } from '../model/phrase.js'
import { type Change, isReadable, type Unit } from '../model/plan.js'
import type { Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import { acceptancesOf, withAcceptance } from './accept.js'
import { type Concealer, maskedThroughout } from './conceal.js'
import { gateOf } from './gate.js'
import { type History, type Memory, Timeline } from './history.js'
import { type Evidence, offencesOf } from './offences.js'
import { risksOf } from './risks.js'
import { causeSummariesOf, reportUnitOf } from './units.js'

export interface Case {
  units: Unit[]
  stacked: Pick<Report, 'groups' | 'findings' | 'differences' | 'families' | 'ignored'> & {
    keys: Map<Change, string>
  }
  settings: Settings
  causes: Causes | undefined
  conceal: Concealer
  notices: string[]
  now: Date
  failure?: string
  history?: History
}

export interface Verdict {
  report: Report
  /** For the next run on the same pull request. Present when there was a history to add to. */
  memory?: Memory
}

/** Adds the risks and the gate to the stack, and finishes the report. */
export function judge({
  units,
  stacked,
  settings,
  causes,
  conceal,
  notices,
  now,
  failure,
  history,
}: Case): Verdict {
  const { keys, groups, findings, differences, families, ignored } = stacked
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10))
  const unitContext = {
    outliers: new Set(findings.flatMap(finding => finding.units)),
    keys,
    causes,
    conceal,
    showsValues: settings['show-values'],
  }
  const evidence: Evidence = {
    schemaVersion: 1,
    header: settings.header,
    footer: settings.footer,
    totals: countChanges(units.filter(unit => isReadable(unit.plan)).flatMap(unit => unit.plan.changes)),
    units: units.map(unit => reportUnitOf(unit, unitContext)),
    groups,
    findings: findings.map(finding => withAcceptance(finding, acceptances)),
    differences,
    families,
    risks: risksOf(units, { settings, causes, conceal, keys, groups }).map(risk =>
      withAcceptance(risk, acceptances),
    ),
    causes: causeSummariesOf(causes),
    ignored,
    notices: [...notices, ...unplannedNotices(causes), ...acceptances.notices],
  }
  const offences = offencesOf(evidence, settings, acceptances)
  const timeline = history && new Timeline(evidence, offences, history)
  const isExcused =
    timeline && history.labelledAt !== undefined
      ? (identity: string): boolean => timeline.isExcused(identity)
      : undefined
  const report = {
    ...evidence,
    ...timeline?.marked(),
    gate: gateOf(evidence, offences, settings, { isExcused, failure }),
  }
  return {
    report: settings.mask.length ? maskedThroughout(report, conceal.text) : report,
    memory: timeline?.memory(Math.floor(now.getTime() / 1000)),
  }
}

function unplannedNotices(causes: Causes | undefined): string[] {
  const paths =
    causes?.unplanned
      .filter(({ cause }) => cause !== 'unit-deleted')
      .map(({ path }) => path.replaceAll('`', "'")) ?? []
  return paths.length
    ? [
        `This pull request changes ${plainText(listed(paths, 5))}, but the run has no plan for ${paths.length > 1 ? 'them' : 'it'}.`,
      ]
    : []
}
