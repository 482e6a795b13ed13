import { linesAt } from '../../diff/subjects.js'
import { decodedValuesIn } from '../../diff/undecoded.js'
import { spotOf } from '../../model/spot.js'
import { attributeName, type Line, valueOf } from '../../model/diff.js'
import type { Rule } from '../../model/settings.js'
import { UNKNOWN } from '../../model/value.js'
import { compileSelector } from '../selector.js'
import { BUILT_IN_RULES, type Hit, hitOn, type RuleName, type Target, uncheckedHit } from './rule.js'

/** Takes the hits of one change so far, and gives them back with a rule from the config applied. */
type Amendment = (hits: Hit[], target: Target) => Hit[]

export function amendmentOf(rule: Rule, index: number): Amendment {
  const selector = compileSelector(rule)
  const { severity, message } = rule
  const name = (rule.name ?? `rules[${index}]`) as RuleName

  return (hits, { unit, change, lines }) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits
    const isAbout = (line: Line): boolean =>
      selector.attribute(attributeName(line)) &&
      (rule.removed ? line.after === undefined : rule.value === undefined || line.after !== undefined)
    if (BUILT_IN_RULES.some(builtIn => builtIn === name)) {
      const isMeant = ({ rule: hitRule, node, hazard }: Hit): boolean =>
        hitRule === name &&
        hazard.kind !== 'unchecked' &&
        (!selector.isAboutLines ||
          (node ? linesAt(spotOf(unit, change, node)) : lines).some(
            found => selector.attribute(attributeName(found)) && selector.value(valueOf(found) ?? ''),
          ))
      return hits.map(hit => (isMeant(hit) ? { ...hit, severity } : hit))
    }
    if (!selector.isAboutLines) {
      if (rule.action === undefined && (change.action === 'read' || change.action === 'no-op')) return hits
      return [...hits, { rule: name, severity, hazard: { kind: 'own-rule', message } }]
    }
    if (change.action === 'delete' && rule.action === undefined) return hits
    const matches = (line: Line): boolean =>
      isAbout(line) && selector.value((rule.removed ? line.before : line.after) ?? '')
    // A rule may be written against the base64 in the plan, and not the decoded text.
    const encoded = decodedValuesIn(change.diff)
      .filter(value => !value.lines.some(matches))
      .flatMap(({ node, encodedLines }) =>
        encodedLines.filter(matches).map(line => ({ ...line, nodes: [node] })),
      )
    const mayHoldAttribute = ({ path, before }: Line): boolean =>
      (before !== undefined || !rule.removed) &&
      [rule.attribute ?? []].flat().some(glob => glob.startsWith(`${path}.`))
    const needsValue = rule.value !== undefined && rule.attribute !== undefined
    const added = [...lines, ...encoded].flatMap((line): Hit[] => {
      if (line.after === UNKNOWN && (mayHoldAttribute(line) || (needsValue && isAbout(line))))
        return [uncheckedHit(name, line.nodes.at(-1))]
      if (!matches(line)) return []
      return [
        hitOn(line, name, severity, {
          kind: 'own-rule',
          message,
          showsValue: rule.value !== undefined && !rule.removed,
        }),
      ]
    })
    return [...hits, ...added]
  }
}
