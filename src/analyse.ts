import { causesOf, type PullRequestFiles } from './causes/causes.js'
import { concealerFor } from './judge/conceal.js'
import type { History } from './judge/history.js'
import { judge, type Verdict } from './judge/judge.js'
import type { Unit } from './model/plan.js'
import { rosterOf } from './model/roster.js'
import type { Settings } from './model/settings.js'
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
}: Inputs): Verdict {
  const units = rosterOf(given, settings['expected-units'])
  const conceal = concealerFor(units, settings)
  const causes = pullRequest && causesOf(units, pullRequest, settings.changes)
  const stacked = stack(units, settings, causes, conceal.line)
  return judge({ units, stacked, settings, causes, conceal, notices, now, failure, history })
}
