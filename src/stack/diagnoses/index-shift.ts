import { operationsOf } from '../../model/action.js'
import { withoutKeys } from '../../model/address.js'
import { groupBy, maxBy, unique } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import { type Spot, spotOf } from '../../model/spot.js'
import { forcesReplacement } from '../../model/plan.js'
import { isOpaque } from '../../model/value.js'
import { type Resource, spotAt } from '../facts/fact.js'
import { type Diagnoser, NAMING } from './suspect.js'

interface Shift {
  taker: Resource
  giver: Resource
  node: Diff
}

/** Instances that take each other's identity: a `count` that has shifted, or `moved` blocks that cross. */
export const indexShift: Diagnoser = ({ unit, mismatches }) => {
  const siblings = groupBy(
    unit.resources.filter(({ change, instanceKey }) => change.movedFrom ?? instanceKey),
    ({ change }) => withoutKeys(change.movedFrom ?? change.address),
  )
  const shifts = [...siblings.values()].filter(instances => instances.length > 1).flatMap(shiftsAmong)
  if (shifts.length === 0) return undefined
  const resources = unique(shifts.flatMap(({ taker, giver }) => [taker, giver]))
  const changes = new Set<unknown>(resources.map(({ change }) => change))
  const at = ({ change }: Resource, node?: Diff): Spot => spotOf(unit.name, change, node)
  return {
    diagnosis: {
      kind: 'index-shift',
      shifts: shifts.map(({ taker, giver, node }) => ({ taker: at(taker, node), giver: at(giver) })),
      moves: shifts.flatMap(({ taker, giver: { change } }) =>
        change.movedFrom ? { from: change.movedFrom, to: taker.change.address } : [],
      ),
    },
    mismatches: [
      ...resources.map((resource): Mismatch => ({
        kind: 'extra-operation',
        operation: operationsOf(resource.change)[0] ?? 'update',
        group: resource.group,
        spot: spotAt({ resource }),
        peers: { count: 0 },
      })),
      ...mismatches.filter(({ spot }) => changes.has(spot.change)),
    ],
  }
}

function shiftsAmong(resources: Resource[]): Shift[] {
  const identities = new Set(
    resources.flatMap(({ change }) =>
      (change.diff.children ?? []).flatMap(({ key = '', action }) =>
        action === 'update' && (NAMING.test(key) || forcesReplacement(change, key)) ? key : [],
      ),
    ),
  )
  if (identities.size === 0) return []
  const values = resources.flatMap(resource =>
    (resource.change.diff.children ?? [])
      .filter(({ key = '', kind }) => kind === 'scalar' && identities.has(key))
      .map(node => ({ resource, node })),
  )
  const holders = groupBy(values, ({ node }) => `${node.key ?? ''} ${node.before ?? ''}`)
  const takers = groupBy(values, ({ node }) => `${node.key ?? ''} ${node.after ?? ''}`)
  const shifts = [...takers].flatMap(([value, [taking, rival]]): Shift[] => {
    const [giving, second] = holders.get(value) ?? []
    // A value that several instances have, such as an image, is no identity.
    if (!taking?.node.after || !giving || rival || second || isOpaque(taking.node.after)) return []
    const [taker, giver] = [taking.resource, giving.resource]
    const isMove = taker.change.action === 'create' && giver.change.action === 'delete'
    return taker === giver || isMove ? [] : [{ taker, giver, node: taking.node }]
  })
  return [...groupBy(shifts, ({ taker }) => taker).values()].flatMap(
    // Of the values that a resource takes over, show its name, or else the longest.
    taken =>
      maxBy(taken, ({ node }) => (NAMING.test(node.key ?? '') ? Infinity : (node.after?.length ?? 0))) ?? [],
  )
}
