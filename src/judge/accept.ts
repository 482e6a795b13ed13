import { groupBy, unique } from '../model/collections.js'
import { quoted } from '../model/phrase.js'
import type { Concern, Subject } from '../model/report.js'
import type { Acceptance } from '../model/settings.js'
import { compileSelector, selects } from './selector.js'

const MOST_OFFERED = 10

export interface Acceptances {
  reasonFor(subject: Subject): string | undefined
  notices: string[]
}

/** `today` is `YYYY-MM-DD`. */
export function acceptancesOf(entries: Acceptance[], today: string): Acceptances {
  const hasExpired = ({ until }: Acceptance): boolean => until !== undefined && until < today
  const current = entries
    .filter(entry => !hasExpired(entry))
    .map(entry => ({ reason: entry.reason, selector: compileSelector(entry) }))
  return {
    reasonFor: subject => current.find(({ selector }) => selects(selector, subject))?.reason,
    notices: entries
      .filter(hasExpired)
      .map(
        ({ address, until }) =>
          `The \`accept\` entry for ${quoted(String(address))} ran out on ${until ?? ''}, and no longer counts.`,
      ),
  }
}

/** Marks the units in which everything that the finding or risk is about is accepted. */
export function withAcceptance<Item extends Concern>(concern: Item, acceptances: Acceptances): Item {
  const accepted = [...groupBy(concern.subjects, subject => subject.unit)].filter(([, subjects]) =>
    subjects.every(subject => acceptances.reasonFor(subject)),
  )
  const reasons = unique(
    accepted.flatMap(([, subjects]) => subjects.flatMap(subject => acceptances.reasonFor(subject) ?? [])),
  )
  return accepted.length
    ? { ...concern, accepted: { units: accepted.map(([unit]) => unit), reason: reasons.join('; ') } }
    : concern
}

/** Entries to paste into the config. JSON strings are YAML too, and need no thought about quoting. */
export function acceptYamlFor(subjects: Subject[]): string | undefined {
  const alike = [
    ...groupBy(subjects, ({ address, action, attribute }) =>
      [address, action, attribute].join('\n'),
    ).values(),
  ]
  const entries = alike.slice(0, MOST_OFFERED).map(same => {
    const [{ address, action, attribute }] = same as [Subject]
    const units = unique(same.map(subject => subject.unit))
    const values = unique(same.map(subject => subject.value))
    const value =
      values.length === 1 && attribute && (values[0]?.length ?? Infinity) <= 80 ? values[0] : undefined
    const fields = {
      unit: units.length === 1 ? units[0] : units.length <= 30 ? units : '**',
      address,
      action,
      attribute,
      value,
      reason: 'Say why this is fine',
    }
    return Object.entries(fields).flatMap(([key, field], index) =>
      field === undefined ? [] : `  ${index ? ' ' : '-'} ${key}: ${JSON.stringify(field)}`,
    )
  })
  const more = alike.length > entries.length ? [`  # and ${alike.length - entries.length} more`] : []
  return entries.length ? ['accept:', ...entries.flat(), ...more].join('\n') : undefined
}
