import { inlineOf } from '../../diff/inline.js'
import { mostCommon } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import { spotOf } from '../../model/spot.js'
import type { Disagreement } from '../disagreement.js'
import type { Place } from '../overlay/places.js'
import { type BranchSample, namesOf, spotAt, unitsOf } from '../sample.js'
import { kindOfSplit, mostExceptions, type Scope } from '../values/question.js'
import { type Identity, Sequence } from './sequence.js'

const sequences = new WeakMap<Diff[], Sequence>()

/** Where order matters, an added element should stand between the same neighbours in every unit. */
export function comparePositions(scope: Scope, place: Place, places: Map<Diff, number>): Disagreement[] {
  const samples = place.samples.filter(({ branch }) => branch.list?.isOrdered && branch.action === 'create')
  const units = unitsOf(samples).size
  if (units < 2 || new Set(samples.map(({ parent }) => parent)).size < samples.length) return []
  const first = sequenceOf(samples[0] as BranchSample, places)
  if (samples.every(sample => sequenceOf(sample, places).isLike(first))) return []
  const all = samples.map(sample => {
    const sequence = sequenceOf(sample, places)
    return { sample, sequence, index: sequence.indexOf(sample.branch.node) }
  })
  if (all.every(({ sequence }) => sequence.isSorted)) return []
  const [previous, next] = [-1, 1].map(step => {
    const neighbours = all.map(({ sequence, index }) => sequence.identities[index + step])
    const usual = mostCommon(neighbours)
    return neighbours.filter(own => own === usual).length * 2 >= neighbours.length ? usual : undefined
  })
  const usual = all.find(
    ({ sequence: { identities }, index }) =>
      (!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next),
  )
  const odd = all.flatMap(({ sample, sequence, index }) => {
    const at = misplacedNeighbour(sequence.identities, index, previous, next)
    const node = sequence.nodes[at]
    if (!node || !usual) return []
    // A set of objects is in the order of their values, so only the very same objects can be out of order.
    const theirs = usual.sequence.nodes[usual.sequence.identities.indexOf(sequence.identities[at] ?? '')]
    const areEqual = (own: Diff, other: Diff | undefined): boolean =>
      own.kind !== 'object' || (other !== undefined && inlineOf(own, 'after') === inlineOf(other, 'after'))
    return areEqual(node, theirs) && areEqual(sample.branch.node, usual.sample.branch.node)
      ? [{ sample, node, side: at < index ? ('after' as const) : ('before' as const) }]
      : []
  })
  if (odd.length === 0 || !usual) return []

  const oddUnits = unitsOf(odd.map(({ sample }) => sample))
  const peers = { count: units - oddUnits.size, example: spotAt(usual.sample) }
  const mismatches = odd.map(({ sample, node, side }): Mismatch => ({
    kind: 'position',
    group: sample.resource.group,
    spot: spotAt(sample),
    neighbour: spotOf(sample.unit.name, sample.resource.change, node),
    side,
    peers,
  }))
  const otherwise: Disagreement['otherwise'] = () => ({
    kind: kindOfSplit(units, scope),
    group: usual.sample.resource.group,
    about: 'position',
    sides: [false, true].map(isOdd => ({
      units: namesOf(samples.filter(({ unit }) => oddUnits.has(unit) === isOdd)),
      example: peers.example,
    })),
  })
  return oddUnits.size <= mostExceptions(units, scope)
    ? [{ mismatches, counts: 'alone', otherwise }]
    : [{ mismatches: [], counts: 'alone', variation: otherwise() }]
}

/** The index of a usual neighbour that is on the wrong side, or -1. One that is only further away is not. */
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
  const gap = identities.findIndex((own, at) => own === previous && identities[at + 1] === next)
  const isBeside = identities[index - 1] === previous || identities[index + 1] === next
  return gap < 0 || !previous || !next || isBeside ? -1 : gap < index ? gap + 1 : gap
}

function sequenceOf({ branch, resource }: BranchSample, places: Map<Diff, number>): Sequence {
  const all = branch.list?.nodes ?? []
  const known = sequences.get(all)
  if (known) return known
  const sequence = new Sequence(all, resource.own, places)
  sequences.set(all, sequence)
  return sequence
}
