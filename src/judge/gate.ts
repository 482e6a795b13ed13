import { maxBy, sortedUnique } from '../model/collections.js'
import type { Change } from '../model/plan.js'
import type { Family } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import type { Spot } from '../model/spot.js'
import type { Decision } from '../model/verdict.js'
import type { History } from './history.js'
import { isGated, type Offence, type Offender } from './offences.js'

export interface Occasion {
  /** Present where there is a pull request, on which someone could let the check pass. */
  history?: History
  reportedAt: (offender: Offender) => number
  /** A reason to fail whatever the limits and approvals say. */
  failure?: string
  /** Changes that have a fix, which is offered in place of an `accept` entry. */
  fixable: Set<Change>
  now: Date
}

/** How long a suggested `accept` entry lasts: enough for the pull request to merge, and not much more. */
const DAYS_OFFERED = 30
const DAY = 86_400_000
const OUTLIER_LIMITS = ['max-outlier-units', 'max-outlier-groups', 'max-outlier-lines'] as const

export function decisionOf(
  offences: Offence[],
  families: Family[],
  settings: Settings,
  { history, reportedAt, failure, fixable, now }: Occasion,
): Decision {
  const offenders = offences.flatMap(offence => offence.offenders)
  const overrides = history?.overrides ?? []
  const latest = maxBy(overrides, ({ at }) => at)
  const unexcused = offenders.filter(offender => reportedAt(offender) > (latest?.at ?? -Infinity))
  const isClean = offences.length === 0 && !failure
  const covering =
    isClean || failure
      ? []
      : overrides.filter(({ at }) => offenders.every(offender => reportedAt(offender) <= at))
  const byOverride = (covering.find(({ kind }) => kind === 'approval') ?? covering[0])?.kind
  const excusedBy = isClean ? undefined : (byOverride ?? (settings['warn-only'] ? 'warn-only' : undefined))
  const passed = isClean || excusedBy !== undefined
  const isNoneJudged = families.length > 0 && !families.some(family => family.judged)
  const acceptable = new Map<Spot, string | undefined>()
  for (const { spot, version } of unexcused)
    if (spot && !(spot.change && fixable.has(spot.change))) acceptable.set(spot, version)
  return {
    passed,
    active: isGated(settings),
    failure,
    exceeded: offences.map(({ limit, count, offenders: ofLimit }) => ({
      limit,
      value: JSON.stringify(settings[limit]).replaceAll('"', ''),
      count,
      units: sortedUnique(ofLimit.map(({ unit }) => unit)),
    })),
    excusedBy,
    label: history && settings['override-label'],
    approvers: history ? settings.approvers : [],
    covering,
    shortfall:
      latest && unexcused.length
        ? { override: latest, units: sortedUnique(unexcused.map(({ unit }) => unit)) }
        : undefined,
    refusals: history?.refusals ?? [],
    idleLimits: isNoneJudged ? OUTLIER_LIMITS.filter(limit => settings[limit] !== undefined) : [],
    acceptable: passed ? [] : Array.from(acceptable, ([spot, fingerprint]) => ({ spot, fingerprint })),
    acceptableUntil: new Date(now.getTime() + DAYS_OFFERED * DAY).toISOString().slice(0, 10),
  }
}
