import { countBy, sum, unique } from '../../model/collections.js'
import { type Diff, isChanged } from '../../model/diff.js'
import type { OwnName } from '../../model/own-name.js'
import type { Comparison } from '../comparison.js'
import type { EditFact } from '../facts/fact.js'
import { whoHas } from '../patterns/exceptions.js'
import type { Scope } from '../patterns/question.js'
import type { Place } from '../peers/places.js'

/**
 * Finds units that have the list element which their peers edit, but edit a different one. An element without
 * a name is recognised by its unchanged values.
 */
export function otherElements(comparison: Comparison, scope: Scope, place: Place): void {
  const facts = place.facts.filter(
    ({ branch }) => branch.list && branch.action === 'update' && branch.name === undefined,
  )
  if (facts.every(({ branch }) => branch.list?.nodes.length === 1)) return
  const counts = countBy(
    facts.flatMap(({ branch, resource }) => unique(unchangedIn(branch.node, '', resource.ownName))),
    value => value,
  )
  const resemblance = (element: Diff, { resource }: EditFact): number =>
    sum(unchangedIn(element, '', resource.ownName), value =>
      Number((counts.get(value) ?? 0) * 2 > facts.length),
    )
  const holders = new Set(
    facts.filter(fact => {
      const changed = resemblance(fact.branch.node, fact)
      return fact.branch.list?.nodes.some(sibling => resemblance(sibling, fact) > changed)
    }),
  )
  const { extra } = whoHas(scope, facts, holders)
  for (const oddity of extra) comparison.candidates.push({ ...oddity, kind: 'other-element' })
}

function unchangedIn(node: Diff, path: string, ownName: OwnName): string[] {
  if (node.children)
    return node.children.flatMap(child => unchangedIn(child, `${path}${child.key ?? ''} `, ownName))
  return isChanged(node) || node.after === undefined
    ? []
    : [path.trimEnd() + ownName.template(node.after, false)]
}
