import { isDestructive } from '../model/action.js'
import { type Causes, editsUnit } from '../model/cause.js'
import { compareText, groupBy, sortedUnique, unique } from '../model/collections.js'
import { code, counted, listed, type Phrase, plainText, say } from '../model/phrase.js'
import type { Unit } from '../model/plan.js'
import type { Finding } from '../model/report.js'
import type { Deviation } from './deviation.js'

/** One cause, one finding: a unit's deviations in one resource go together, and so do units that differ alike. */
export function findingsOf(deviations: Deviation[], units: Unit[], causes: Causes | undefined): Finding[] {
  const driftOf = new Map(units.map(unit => [unit.name, new Set(unit.plan.drift)]))
  const ofUnits = [
    ...groupBy(deviations, deviation => `${deviation.subject.unit}\n${causeOf(deviation)}`).values(),
  ].map(together => {
    const ranked = together.toSorted((a, b) => rankOf(a) - rankOf(b))
    const [lead] = ranked as [Deviation]
    const { unit } = lead.subject
    const hasDrifted = ranked.some(({ subject }) => driftOf.get(unit)?.has(subject.address))
    const detail = say`${lead.does}${restInWords(ranked)}; ${lead.peersDo}${hasDrifted ? '; it was changed outside Terraform' : ''}${editsUnit(causes?.ofUnit.get(unit)?.cause) ? '; this pull request edits the unit' : ''}`
    return { lead, ranked, detail }
  })
  return [...groupBy(ofUnits, ({ detail }) => plainText(detail)).values()]
    .map(alike => {
      const [{ lead, detail }] = alike as [(typeof alike)[number]]
      const all = alike.flatMap(({ ranked }) => ranked)
      const names = sortedUnique(all.map(({ subject }) => subject.unit))
      const finding: Finding = {
        kind: lead.kind,
        units: names,
        addresses: sortedUnique(all.map(({ subject }) => subject.address)),
        groups: sortedUnique(all.map(({ key }) => key)),
        message: `${plainText(say`${listed(names, 5)}${names.length > 1 ? ': each' : ''} ${detail}`)}.`,
        detail,
        subjects: all.map(({ subject }) => subject),
      }
      return { finding, rank: rankOf(lead) }
    })
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        a.finding.units.length - b.finding.units.length ||
        compareText(a.finding.message, b.finding.message),
    )
    .map(({ finding }) => finding)
}

/** Whole resources that a unit alone has, or alone lacks, are likely to have one cause, such as a module. */
function causeOf({ kind, key, subject }: Deviation): string {
  if (subject.action === 'absent') return 'absent'
  return kind === 'resource' || (kind === 'action' && subject.action === 'create')
    ? `extra ${subject.action}`
    : key
}

function rankOf({ kind, subject: { action } }: Deviation): number {
  if (kind === 'resource' || kind === 'action')
    return action === 'delete' ? 0 : action !== 'absent' && isDestructive(action) ? 1 : 2
  return kind === 'attribute' ? 3 : 4
}

function restInWords([lead, ...rest]: Deviation[]): Phrase {
  const said = plainText(lead?.does ?? [])
  const more = rest.filter(({ does }) => plainText(does) !== said)
  const keys = unique(more.map(({ key }) => key)).filter(key => key !== lead?.key)
  if (keys.length) return say`, and likewise ${listed(keys, 2)}`
  const attributes = unique(more.flatMap(({ subject }) => subject.attribute ?? [])).filter(
    name => name !== lead?.subject.attribute,
  )
  if (attributes.length)
    return say`, and differs in ${attributes.length > 2 ? counted(attributes.length, 'more attribute') : listed(attributes, 2, code)}`
  return more.length ? say`, and ${unique(more.map(({ does }) => plainText(does))).length} more like it` : []
}
