import { subjectsAt } from '../diff/subjects.js'
import { asEncoded } from '../diff/undecoded.js'
import { groupBy, remembered, unique } from '../model/collections.js'
import { type RawFinding, spotsOf } from '../model/finding.js'
import type { Spot } from '../model/spot.js'
import type { Subject } from '../model/report.js'
import type { RawRisk } from '../model/risk.js'
import type { Acceptance } from '../model/settings.js'
import type { Judged, Verdict } from '../model/verdict.js'
import type { FingerprintOf } from './fingerprint.js'
import { compileSelector, selects } from './selector.js'

export interface Acceptances {
  isEmpty: boolean
  reasonFor(subject: Subject, spot: Spot): string | undefined
  expired: Verdict['expiredEntries']
}

/** `today` is `YYYY-MM-DD`. */
export function acceptancesOf(
  entries: Acceptance[],
  today: string,
  fingerprintOf: FingerprintOf,
): Acceptances {
  const hasExpired = ({ until }: Acceptance): boolean => until !== undefined && until < today
  const current = entries
    .filter(entry => !hasExpired(entry))
    .map(entry => ({
      reason: entry.reason,
      selector: compileSelector(entry),
      fingerprints: entry.fingerprint === undefined ? undefined : new Set([entry.fingerprint].flat()),
    }))
  const entriesAt = remembered((address: string) =>
    current.filter(({ selector }) => selector.address(address)),
  )
  return {
    isEmpty: current.length === 0,
    reasonFor: (subject, spot) =>
      entriesAt(subject.address).find(
        ({ selector, fingerprints }) =>
          (selects(selector, subject) || selects(selector, asEncoded(subject, spot))) &&
          (fingerprints?.has(fingerprintOf(spot) ?? '') ?? true),
      )?.reason,
    expired: entries
      .filter(hasExpired)
      .map(({ address, until = '' }) => ({ address: String(address), until })),
  }
}

/** Marks the units in which everything that the finding or risk is about is accepted. */
export function withAcceptance<Item extends RawFinding | RawRisk>(
  concern: Item,
  acceptances: Acceptances,
): Judged<Item> {
  if (acceptances.isEmpty) return concern
  const accepted = Array.from(
    groupBy(spotsOf(concern), spot => spot.unit),
    ([unit, spots]) => ({
      unit,
      reasons: spots.flatMap(spot => subjectsAt(spot).map(subject => acceptances.reasonFor(subject, spot))),
    }),
  ).filter(({ reasons }) => reasons.every(Boolean))
  const reason = unique(accepted.flatMap(({ reasons }) => reasons)).join('; ')
  return accepted.length
    ? { ...concern, accepted: { units: accepted.map(({ unit }) => unit), reason } }
    : concern
}
