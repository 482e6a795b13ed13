import { Document, visit } from 'yaml'
import { subjectsAt } from '../../diff/subjects.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { OFFERED_REASON } from '../../model/settings.js'
import { HIDDEN, SENSITIVE, unquoted } from '../../model/value.js'
import type { Decision } from '../../model/verdict.js'

const LONGEST_VALUE = 80
const UNPRINTABLE = new RegExp([HIDDEN, SENSITIVE].map(text => text.replace(/[()]/g, '\\$&')).join('|'), 'g')

const STYLE = {
  defaultStringType: 'QUOTE_DOUBLE',
  defaultKeyType: 'PLAIN',
  flowCollectionPadding: false,
  lineWidth: 0,
} as const

/** Entries to paste into the config, which cover all that fails and nothing else. */
export function acceptYamlFor({ acceptable, acceptableUntil }: Decision): string | undefined {
  const alike = groupBy(acceptable, ({ spot, fingerprint }) =>
    [spot.address, spot.action, fingerprint === undefined].join('\n'),
  )
  const entries = Array.from(alike.values(), same => {
    const [{ spot }] = same
    const subjects = same.flatMap(offender => subjectsAt(offender.spot))
    const attribute = ifPlain(subjects.map(subject => subject.attribute))
    return {
      unit: oneOrList(same.map(offender => offender.spot.unit.replace(/[*?[\]{}()!,|+@\\]/g, '\\$&'))),
      address: asGlob(spot.address),
      action: spot.action,
      attribute,
      value: attribute && ifPlain(subjects.map(({ value }) => value && unquoted(value))),
      fingerprint: oneOrList(same.flatMap(({ fingerprint }) => fingerprint ?? [])),
      reason: OFFERED_REASON,
      until: acceptableUntil,
    }
  })
  if (entries.length === 0) return undefined
  const document = new Document({ accept: entries })
  const entryList = document.get('accept')
  // An entry's units and fingerprints stay on one line.
  visit(document, { Seq: (_, list) => void (list.flow = list !== entryList) })
  return document.toString(STYLE).trimEnd()
}

function oneOrList(items: string[]): string | string[] | undefined {
  const distinct = sortedUnique(items)
  return distinct.length > 1 ? distinct : distinct[0]
}

/** The one text that all have, if it is short and a glob would match it as it is printed. */
function ifPlain(texts: (string | undefined)[]): string | undefined {
  const [text, ...others] = unique(texts)
  const isPlain =
    text !== undefined && text.length <= LONGEST_VALUE && asGlob(text) === text && !/^[!"(]|,/.test(text)
  return others.length === 0 && isPlain ? text : undefined
}

/** What is hidden matches anything, and a lone bracket in a key any one character. */
function asGlob(address: string): string {
  return address.replace(/"(?:[^"\\]|\\.)*"/g, key => key.replace(/[[\]*]/g, '?')).replace(UNPRINTABLE, '*')
}
