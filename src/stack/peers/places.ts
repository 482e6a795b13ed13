import { groupBy } from '../../model/collections.js'
import { generalised } from '../../model/own-name.js'
import type { EditFact } from '../facts/fact.js'
import { alignedAcrossUnits } from './elements.js'

/** One attribute, element or line, in all the resources that change it. */
export interface Place {
  /** Equal for the same edit in any resource of a type. */
  path: string
  /** Unique among all places. */
  number: number
  /** The facts of one unit are adjacent. */
  facts: EditFact[]
  children: Place[]
}

/** Lines up the children of some facts across the units: attributes by key, and list elements by content. */
export function placesUnder(parents: EditFact[], above: string): Place[] {
  const attributes: EditFact[] = []
  const elements: EditFact[] = []
  for (const parent of parents)
    for (const branch of parent.branch.children ?? [])
      (branch.key === undefined ? elements : attributes).push({
        unit: parent.unit,
        resource: parent.resource,
        branch,
        parent,
      })
  const aligned = [
    ...byKey(attributes, parents.length),
    ...(elements.length ? alignedAcrossUnits(elements) : []),
  ]
  return aligned.map(([step, alike]) => {
    const path = `${above}\n${step}`
    const holding = alike.filter(({ branch }) => branch.children)
    return { path, number: 0, facts: alike, children: holding.length ? placesUnder(holding, path) : [] }
  })
}

/** The places below some overlays or places, each before those inside it. */
export function* everyPlace(holders: { children: Place[] }[]): Generator<Place> {
  for (const { children } of holders)
    for (const place of children) {
      yield place
      yield* everyPlace([place])
    }
}

/** Groups attributes by key. A rare key may contain its unit's name, which is taken out first. */
function byKey(facts: EditFact[], parents: number): Map<string, EditFact[]> {
  const keyOf = ({ branch }: EditFact): string => branch.key ?? ''
  const asWritten = groupBy(facts, keyOf)
  const isRare = (alike: EditFact[] = []): boolean => alike.length * 2 <= parents
  if (![...asWritten.values()].some(isRare)) return asWritten
  const rare = facts.filter(fact => isRare(asWritten.get(keyOf(fact))))
  const forms = generalised(
    rare.map(keyOf),
    rare.map(({ resource }) => resource.ownName),
  )
  const formOf = new Map(rare.map((fact, index) => [fact, forms[index]]))
  return groupBy(facts, fact => formOf.get(fact) ?? keyOf(fact))
}
