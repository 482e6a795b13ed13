import { verbOf } from '../../model/action.js'
import { shortened } from '../../model/excerpt.js'
import { code, type Phrase, say } from '../../model/phrase.js'
import { attributeName, type Line } from '../../model/plan.js'
import type { Rule } from '../../model/settings.js'
import { UNKNOWN } from '../../model/value.js'
import { compileSelector } from '../selector.js'
import { type Hit, type Target, uncheckedHit } from './rule.js'

const LIFECYCLE = ['destroy', 'replace', 'forget']
const BUILT_IN = [...LIFECYCLE, 'open-to-world', 'wildcard-grant', 'protection-off', 'tag-removed']

/** Takes the hits of one change so far, and gives them back with a rule from the config applied. */
export type Amendment = (hits: Hit[], target: Target, unit: string) => Hit[]

export function amendmentOf(rule: Rule, index: number): Amendment {
  const selector = compileSelector(rule)
  const { severity, message } = rule
  const name = rule.name ?? `rules[${index}]`
  const remark: Phrase = message ? [`: ${message}`] : say`, against the rule ${code(name)}`

  return (hits, { change, key, show }, unit) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits
    const valueOf = (line: Line): string | undefined => (rule.removed ? line.before : line.after)
    const isAbout = (line: Line): boolean =>
      selector.attribute(attributeName(line)) &&
      (rule.removed ? line.after === undefined : rule.value === undefined || line.after !== undefined)
    if (BUILT_IN.includes(name)) {
      const isMeant = ({ rule: own, line, unchecked }: Hit): boolean =>
        own === name &&
        !unchecked &&
        (!selector.isAboutLines ||
          (line ? [line] : change.lines).some(
            found =>
              selector.attribute(attributeName(found)) && selector.value(found.after ?? found.before ?? ''),
          ))
      return hits.map(hit => (isMeant(hit) ? { ...hit, severity } : hit))
    }
    if (!selector.isAboutLines) {
      if (rule.action === undefined && (change.action === 'read' || change.action === 'no-op')) return hits
      // One destroy is one risk, so the rule takes the built-in one's place.
      const own = hits.find(hit => LIFECYCLE.includes(hit.rule))
      const object = say`${own?.object ?? code(key)}${remark}`
      return [
        ...hits.filter(hit => hit !== own),
        { rule: name, severity, verb: own?.verb ?? verbOf(change.action), object },
      ]
    }
    if (change.action === 'delete' && rule.action === undefined) return hits
    const added = change.lines.flatMap((line): Hit[] => {
      const mayHoldIt =
        line.after === UNKNOWN &&
        (line.before !== undefined || !rule.removed) &&
        [rule.attribute ?? []].flat().some(glob => glob.startsWith(`${line.path}.`))
      if (
        mayHoldIt ||
        (isAbout(line) && line.after === UNKNOWN && rule.value !== undefined && rule.attribute !== undefined)
      )
        return [uncheckedHit(name, line, key)]
      if (!isAbout(line) || !selector.value(valueOf(line) ?? '')) return []
      const shown = show(line)
      const what = say`${code(attributeName(shown))} of ${code(key)}`
      const object =
        rule.value === undefined || rule.removed
          ? what
          : say`${what} to ${code(shortened(shown.after ?? '', 80))}`
      return [
        {
          rule: name,
          severity,
          verb: line.after === undefined ? 'remove' : 'set',
          object: say`${object}${remark}`,
          line,
        },
      ]
    })
    return [...hits, ...added]
  }
}
