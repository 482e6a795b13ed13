import { type Causes, isUnitsOwn } from '../model/cause.js'
import { compareText, groupBy } from '../model/collections.js'
import { spotsOf } from '../model/finding.js'
import type { ReviewedRuns, RunSource } from '../model/other-run.js'
import type { Change, Unit } from '../model/plan.js'
import type { CauseSummary } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import type { Stack, Verdict } from '../model/verdict.js'
import { acceptancesOf, withAcceptance } from './accept.js'
import { fingerprinter } from './fingerprint.js'
import { decisionOf } from './gate.js'
import { type History, type Memory, Timeline } from './history.js'
import { type Evidence, offencesOf } from './offences.js'
import { readersOf, usesOf } from './readers.js'
import { reviewOf } from './review.js'
import { risksOf } from './risks.js'
import { reasonlessEntriesIn, unanchoredGlobsIn } from './slips.js'

export interface Circumstances {
  settings: Settings
  causes: Causes | undefined
  notices: string[]
  now: Date
  failure?: string
  history?: History
  baseline?: RunSource
  reviewed?: ReviewedRuns
}

/** Adds the risks and the gate to the stack. `memory` is for the next run, if there was a history to add to. */
export function judge(
  units: Unit[],
  stacked: Stack,
  { settings, causes, notices, now, failure, history, baseline, reviewed }: Circumstances,
): { verdict: Verdict; memory?: Memory } {
  const { groups, sharedFaults, excused, explanations, families, ignored } = stacked
  const fingerprintOf = fingerprinter(stacked.marks.ignoredNodes)
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10), fingerprintOf)
  const review = reviewed && reviewOf(units, reviewed, settings)
  const uses = usesOf(units)
  const evidence: Evidence = {
    ...stacked,
    units,
    risks: risksOf(units, stacked, settings, causes, uses),
    review,
  }
  const offences = offencesOf(evidence, settings, acceptances, fingerprintOf)
  const timeline = history && new Timeline(evidence, offences, history)
  const { findings, risks, sinceLast } = timeline?.marked() ?? { ...evidence, sinceLast: undefined }
  const verdict: Verdict = {
    units,
    groups,
    sharedFaults,
    excused,
    explanations,
    families,
    ignored,
    findings: findings.map(finding => withAcceptance(finding, acceptances)),
    risks: risks.map(risk => withAcceptance(risk, acceptances)),
    causes: causeSummariesOf(causes),
    unplanned: causes?.unplanned.filter(({ isMissed }) => !isMissed).map(({ path }) => path) ?? [],
    unpatched: causes?.unpatched ?? [],
    unanchoredGlobs: unanchoredGlobsIn(
      settings,
      units.map(({ name }) => name),
    ),
    reasonlessEntries: reasonlessEntriesIn(settings),
    readers: readersOf(units, uses),
    expiredEntries: acceptances.expired,
    notices,
    sinceLast,
    baseline: baseline && { ...baseline, hoursOld: hoursSince(baseline.endedAt, now) },
    review,
    decision: decisionOf(offences, families, settings, {
      history,
      reportedAt: offender => timeline?.reportedAt(offender) ?? Infinity,
      failure,
      fixable: movableIn(stacked),
      now,
    }),
  }
  return { verdict, memory: timeline?.memory(Math.floor(now.getTime() / 1000)) }
}

const HOUR = 3_600_000

function hoursSince(time: string | undefined, now: Date): number | undefined {
  return time === undefined ? undefined : Math.max(0, Math.floor((now.getTime() - Date.parse(time)) / HOUR))
}

/** The changes that the right `moved` blocks would do away with. */
function movableIn({ findings }: Stack): Set<Change> {
  const movable = findings.filter(
    ({ diagnosis }) =>
      diagnosis &&
      'moves' in diagnosis &&
      diagnosis.moves.length > 0 &&
      !('isRenamed' in diagnosis && diagnosis.isRenamed),
  )
  return new Set(movable.flatMap(spotsOf).flatMap(({ change }) => change ?? []))
}

function causeSummariesOf(causes: Causes | undefined): CauseSummary[] {
  const alike = groupBy(causes?.ofUnit ?? [], ([, { cause, path }]) =>
    isUnitsOwn(cause) ? cause : `${cause} ${path}`,
  )
  return Array.from(alike.values(), (entries): CauseSummary => {
    const [[, { cause, path }]] = entries
    return { cause, file: isUnitsOwn(cause) ? undefined : path, units: entries.map(([unit]) => unit).sort() }
  }).sort(
    (a, b) =>
      b.units.length - a.units.length ||
      compareText(`${a.cause}${a.file ?? ''}`, `${b.cause}${b.file ?? ''}`),
  )
}
