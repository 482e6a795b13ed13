import { remembered } from '../../model/collections.js'
import type { Comparison } from '../comparison.js'
import { type EditFact, type Fact, unitsOf } from '../facts/fact.js'
import { whoHas } from '../patterns/exceptions.js'
import { mostExceptions, type Scope } from '../patterns/question.js'
import type { Overlay } from '../peers/overlays.js'
import type { Place } from '../peers/places.js'
import { otherElements } from './elements.js'
import { oddPositions } from './positions.js'
import { oddValues } from './values.js'

/** Where more than this share of the units have an entry that hardly any other has, the entries are each unit's own. */
const SHARE_WITH_OWN_ENTRIES = 1 / 3

/** Asks of every attribute, element and line who edits it, and then how. */
export function oddEdits(comparison: Comparison): void {
  const everyone = comparison.changed.map((unit): Fact => ({ unit }))
  const wholeScope = comparison.scopeOf(everyone)
  for (const overlay of comparison.overlays) {
    const scope = comparison.scopeOf(overlay.roots)
    const visit = (parents: EditFact[], places: Place[]): void => {
      const units = unitsOf(parents).size
      if (units >= scope.fewestPeers) whoEdits(comparison, overlay, scope, parents, places)
      else for (const place of places) editOfFew(comparison, wholeScope, everyone, place, units)
      for (const place of places) {
        if (unitsOf(place.facts).size > 1) {
          oddValues(comparison, scope, place)
          oddPositions(comparison, scope, place)
          otherElements(comparison, scope, place)
        }
        if (place.children.length)
          visit(
            place.facts.filter(({ branch }) => branch.children),
            place.children,
          )
      }
    }
    visit(overlay.roots, overlay.children)
  }
}

function whoEdits(
  comparison: Comparison,
  overlay: Overlay,
  scope: Scope,
  parents: EditFact[],
  places: Place[],
): void {
  const units = unitsOf(parents).size
  const most = mostExceptions(units, scope)
  const rare = places.filter(({ facts }) => unitsOf(facts).size <= most).flatMap(({ facts }) => facts)
  // A map's keys and a list's elements may be each unit's own, but a resource's attributes are not.
  const isAmongOwn =
    parents !== overlay.roots && unitsOf(rare).size > Math.max(most, units * SHARE_WITH_OWN_ENTRIES)
  for (const { facts: edits, path } of places) {
    const holders = new Set(edits.map(({ parent }) => parent as EditFact))
    const { extra, lacking } = whoHas(scope, parents, holders, units)
    const editors = extra.length && unitsOf(edits).size
    const oddityOf = new Map(extra.map(oddity => [oddity.fact, oddity]))
    for (const edit of extra.length ? edits : []) {
      const oddity = oddityOf.get(edit.parent as EditFact)
      if (oddity)
        comparison.candidates.push({ ...oddity, kind: 'extra-edit', edit, path, editors, isAmongOwn })
    }
    for (const oddity of lacking) {
      const isAdditional = overlay.additional.has(oddity.fact.resource)
      comparison.candidates.push({ ...oddity, kind: 'lacking-edit', theirs: edits, path, isAdditional })
    }
  }
}

/** Where too few units change a resource to form a pattern, an edit in it is compared with all changed units. */
function editOfFew(
  comparison: Comparison,
  scope: Scope,
  everyone: Fact[],
  { facts, path }: Place,
  units: number,
): void {
  const editors = unitsOf(facts)
  const { parent } = facts[0] as EditFact
  // The parent attribute was checked already. A nested edit adds something only if some of its editors lack it.
  const isInside = parent?.parent !== undefined
  if (isInside && (editors.size === units || parent.branch.action !== 'update')) return
  if (editors.size > mostExceptions(everyone.length, scope)) return
  const others = remembered(() => everyone.filter(({ unit }) => !editors.has(unit)))
  for (const edit of facts.filter(({ resource }) => resource.change.action === 'update'))
    comparison.candidates.push({
      kind: 'extra-edit',
      edit,
      path,
      fact: edit,
      editors: editors.size,
      alike: facts,
      exceptions: facts,
      peers: () => others(undefined),
      scope,
    })
}
