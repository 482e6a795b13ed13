import { causesOf, type PullRequestFiles } from './causes/causes.js'
import type { History, Memory } from './judge/history.js'
import { judge } from './judge/judge.js'
import { lacksReviews } from './judge/review.js'
import type { OtherRun, ReviewedRuns } from './model/other-run.js'
import type { Unit } from './model/plan.js'
import type { Report } from './model/report.js'
import { rosterOf } from './model/roster.js'
import type { Settings } from './model/settings.js'
import type { ExceededLimit } from './model/verdict.js'
import { redact } from './redact/redact.js'
import { reportOf } from './render/report/report.js'
import { stack } from './stack/stack.js'

export interface Inputs {
  units: Unit[]
  settings: Settings
  now: Date
  notices?: string[]
  /** A reason to fail whatever the plans say. */
  failure?: string
  pullRequest?: PullRequestFiles
  history?: History
  baseline?: OtherRun
  /** Where the setting names a run that cannot be had, give a `failure` in its place. */
  reviewed?: ReviewedRuns
}

export interface Analysis {
  report: Report
  /** What the report's `gate.reasons` put in words. */
  exceeded: ExceededLimit[]
  /** For the next run on the same pull request. Present when there was a history to add to. */
  memory?: Memory
}

/** Parsed plans in, the report out: the stages in their order. Every front end calls this. */
export function analyse({
  units: given,
  settings,
  now,
  notices = [],
  failure,
  pullRequest,
  history,
  baseline,
  reviewed,
}: Inputs): Analysis {
  const roster = rosterOf(given, settings['expected-units'])
  const causes = pullRequest && causesOf(roster, pullRequest, settings.changes)
  const units = roster.map(unit => ({ ...unit, cause: causes?.ofUnit.get(unit.name)?.cause }))
  const stacked = stack(units, settings, baseline && rosterOf(baseline.units, []), causes?.requests)
  const unchecked =
    settings.reviewed !== undefined && !reviewed
      ? 'The reviewed plans were not read, so nothing was checked against them.'
      : undefined
  const { verdict, memory } = judge(units, stacked, {
    settings,
    causes,
    notices,
    now,
    failure: failure ?? unchecked,
    history,
    baseline: baseline?.source,
    reviewed: reviewed && withRosters(reviewed),
  })
  return {
    report: reportOf(redact(verdict, stacked.marks, settings), settings),
    memory,
    exceeded: verdict.decision.exceeded,
  }
}

/** Whether it is worth reading the review of one more pull request. */
export function needsMoreReviews(units: Unit[], reviewed: ReviewedRuns, settings: Settings): boolean {
  return lacksReviews(rosterOf(units, []), withRosters(reviewed), settings)
}

function withRosters(reviewed: ReviewedRuns): ReviewedRuns {
  const withRoster = (run: OtherRun): OtherRun => ({ ...run, units: rosterOf(run.units, []) })
  return { ...reviewed, ...withRoster(reviewed), earlier: reviewed.earlier?.map(withRoster) }
}
