import { inlineOf } from '../../diff/inline.js'
import { mostCommon } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import { spotOf } from '../../model/spot.js'
import type { Comparison } from '../comparison.js'
import { whoHas } from '../patterns/exceptions.js'
import type { Place } from '../peers/places.js'
import { type EditFact, unitsOf } from '../facts/fact.js'
import type { Scope } from '../patterns/question.js'
import { type Identity, Sequence } from './sequence.js'

const sequences = new WeakMap<Diff[], Sequence>()

/** Where order matters, an added element should stand between the same neighbours in every unit. */
export function oddPositions(comparison: Comparison, scope: Scope, place: Place): void {
  const { places } = comparison
  const facts = place.facts.filter(({ branch }) => branch.list?.isOrdered && branch.action === 'create')
  const units = unitsOf(facts).size
  if (units < 2 || new Set(facts.map(({ parent }) => parent)).size < facts.length) return
  const first = sequenceOf(facts[0] as EditFact, places)
  if (facts.every(fact => sequenceOf(fact, places).isLike(first))) return
  const all = facts.map(fact => {
    const sequence = sequenceOf(fact, places)
    return { fact, sequence, index: sequence.indexOf(fact.branch.node) }
  })
  if (all.every(({ sequence }) => sequence.isSorted)) return
  const [previous, next] = [-1, 1].map(step => {
    const neighbours = all.map(({ sequence, index }) => sequence.identities[index + step])
    const usual = mostCommon(neighbours)
    return neighbours.filter(neighbour => neighbour === usual).length * 2 >= neighbours.length
      ? usual
      : undefined
  })
  const usual = all.find(
    ({ sequence: { identities }, index }) =>
      (!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next),
  )
  const odd = all.flatMap(({ fact, sequence, index }) => {
    const at = misplacedNeighbour(sequence.identities, index, previous, next)
    const node = sequence.nodes[at]
    if (!node || !usual) return []
    // A set of objects is in the order of their values, so only the very same objects can be out of order.
    const theirs = usual.sequence.nodes[usual.sequence.identities.indexOf(sequence.identities[at] ?? '')]
    const areEqual = (ours: Diff, other: Diff | undefined): boolean =>
      ours.kind !== 'object' || (other !== undefined && inlineOf(ours, 'after') === inlineOf(other, 'after'))
    return areEqual(node, theirs) && areEqual(fact.branch.node, usual.fact.branch.node)
      ? [{ fact, node, side: at < index ? ('after' as const) : ('before' as const) }]
      : []
  })
  const misplaced = new Map(odd.map(({ fact, ...how }) => [fact, how]))
  const holders = new Set(misplaced.keys())
  const { extra } = whoHas(scope, facts, holders, units)
  for (const oddity of extra) {
    const { unit, resource } = oddity.fact
    const { node, side } = misplaced.get(oddity.fact) as (typeof odd)[number]
    comparison.candidates.push({
      ...oddity,
      kind: 'position',
      neighbour: spotOf(unit.name, resource.change, node),
      side,
    })
  }
}

/** The index of a usual neighbour that is on the wrong side, or -1. Being further away on the right side is fine. */
function misplacedNeighbour(
  identities: Identity[],
  index: number,
  previous: Identity | undefined,
  next: Identity | undefined,
): number {
  if ((!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next))
    return -1
  if (previous && identities.indexOf(previous) > index) return identities.indexOf(previous)
  if (next && identities.includes(next) && identities.lastIndexOf(next) < index)
    return identities.lastIndexOf(next)
  // Lines such as `fi` recur, so look also for the gap that the element should be in.
  const gap = identities.findIndex((identity, at) => identity === previous && identities[at + 1] === next)
  const isBeside = identities[index - 1] === previous || identities[index + 1] === next
  return gap < 0 || !previous || !next || isBeside ? -1 : gap < index ? gap + 1 : gap
}

function sequenceOf({ branch, resource }: EditFact, places: Map<Diff, number>): Sequence {
  const all = branch.list?.nodes ?? []
  const known = sequences.get(all)
  if (known) return known
  const sequence = new Sequence(all, resource.ownName, places)
  sequences.set(all, sequence)
  return sequence
}
