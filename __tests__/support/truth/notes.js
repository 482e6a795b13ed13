// What is said in words of flagged units and of risks.
import { hasSameValue } from './contrasts.js'
import { unitsIn } from './environments.js'
import { claimOf, holds } from './lines.js'
import { resourcesAt } from './names.js'
import { CODE, CODES } from './prose.js'
import { unitNamed } from './units.js'

const does = (unit, name, verbs) =>
  resourcesAt(unit, name).some(resource => verbs.some(verb => resource.verbs.includes(verb)))

export function checkNotes(prose, notes, flagged, contrasts, { units, tally }) {
  for (const note of notes.split(/(?<=\.) /).filter(Boolean)) {
    const list = lead => prose.codes(new RegExp(`${lead} (${CODES})`).exec(note)?.[1])
    const hold = (verdict, kind = 'note') =>
      tally.hold(verdict, kind, `${flagged[0].name}: ${prose.quote(note)}`)
    const [same, lost, destroyed] = ['Same value in', 'data is lost with', 'destroys'].map(list)
    const edit = list('downgrade:').map(claimOf)[0]
    const someDo = verbs => name => flagged.some(unit => does(unit, name, verbs))
    if (same.length)
      for (const other of same.map(name => unitNamed(units, name)))
        hold(other !== undefined && hasSameValue(contrasts, flagged[0], other), 'same value')
    else if (lost.length) hold(lost.every(someDo(['destroy', 'replace'])))
    else if (destroyed.length) hold(destroyed.every(someDo(['destroy'])))
    else if (edit) hold(flagged.every(unit => unit.resources.some(resource => holds(edit, resource))))
    else if (note === 'No changes.') hold(flagged.every(unit => !unit.changes))
    else tally.skip('note', prose.quote(note))
  }
}

const RISK = new RegExp(
  `^\\w+ risk: (?:(${CODES})|(all )?(\\d+) (?:plans|units)(?: in (${CODE}))?|(both) plans)? ?` +
    `(destroy|replace|forget)s? (?:\\d+ resources: )?(${CODES})`,
)

export function checkRisk({ text, codes, quote }, { units, tally }) {
  const [, listed, all, count, label, both, verb, names] = RISK.exec(text) ?? []
  if (!verb) return tally.skip('sentence', quote())
  const among = label ? unitsIn(units, codes(label)[0]) : units
  const doing = among.filter(unit => codes(names).some(name => does(unit, name, [verb])))
  const least = listed
    ? codes(listed).length + Number(/(\d+) more/.exec(listed)?.[1] ?? 0)
    : Number(count ?? (both ? 2 : 1))
  const verdict =
    doing.length >= least &&
    (!(all || both) || among.length === least) &&
    codes(listed).every(name => doing.includes(unitNamed(units, name))) &&
    codes(names).every(name => doing.some(unit => does(unit, name, [verb])))
  return tally.hold(verdict, 'risk', quote(), `${doing.length} of ${among.length} do`)
}
