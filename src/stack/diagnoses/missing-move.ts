import { groupBy } from '../../model/collections.js'
import type { Mismatch } from '../../model/finding.js'
import { type ComparedUnit, spotAt, unitsOf } from '../facts/fact.js'
import { keyOf, moduleMovesOf, movesOf, type Pair } from './moved-blocks.js'
import { areOneKey, areOneObject, haveOtherNames, isRenaming } from './same-object.js'
import type { Diagnoser, Suspect } from './suspect.js'

/** Matching destroyed with created objects is quadratic, so a type with more pairs than this is skipped. */
const MOST_COMPARISONS = 10_000

/** A destroy and a create that are one object under two addresses. */
export function missingMove(units: ComparedUnit[]): Diagnoser {
  const moved = units.flatMap(unit => unit.resources.filter(({ change }) => change.movedFrom))
  const movedInto = groupBy(moved, ({ group }) => group)
  const peersMoves = new Set(moved.map(({ change }) => `${change.movedFrom ?? ''}\n${change.address}`))
  return suspect => {
    const pairs = pairsIn(suspect, [
      ({ old, next }) => areOneObject(old, next),
      ({ old, next }) => areOneKey(old, next),
      ({ old, next }) =>
        peersMoves.has(`${old.change.address}\n${next.change.address}`) && !haveOtherNames(old, next),
      ({ old, next }) => movedInto.has(next.group) && !haveOtherNames(old, next),
    ])
    if (pairs.length === 0) return undefined
    const resources = pairs.flatMap(({ old, next }) => [old, next])
    const changes = new Set<unknown>(resources.map(({ change }) => change))
    const groups = new Set(resources.map(({ group }) => group))
    const lost = pairs.map(({ old }): Mismatch => ({
      kind: 'extra-operation',
      operation: 'delete',
      group: old.group,
      spot: spotAt({ resource: old }),
      peers: { count: 0 },
    }))
    return {
      diagnosis: {
        kind: 'missing-move',
        pairs: pairs.map(({ old, next }) => ({
          old: spotAt({ resource: old }),
          next: spotAt({ resource: next }),
        })),
        moves: movesOf(pairs, suspect),
        movers: [...unitsOf(pairs.flatMap(({ next }) => movedInto.get(next.group) ?? []))].filter(
          unit => unit !== suspect.unit,
        ).length,
        isRenamed: pairs.some(pair => pair.isRenamed),
      },
      mismatches: [
        ...lost,
        ...suspect.mismatches.filter(({ spot, group }) =>
          spot.change ? changes.has(spot.change) : groups.has(group),
        ),
      ],
    }
  }
}

/** Tries the surest sign first, and pairs two only if neither has another match. */
function pairsIn({ unit, mismatches }: Suspect, signs: ((pair: Pair) => boolean)[]): Pair[] {
  const destroyed = unit.resources.filter(({ change }) => change.action === 'delete' && !change.deposed)
  if (destroyed.length === 0) return []
  const created = groupBy(
    unit.resources.filter(({ change }) => change.action === 'create'),
    ({ type }) => type,
  )
  let open = [...groupBy(destroyed, ({ type }) => type)].flatMap(([type, olds]) => {
    const nexts = created.get(type) ?? []
    return olds.length * nexts.length > MOST_COMPARISONS
      ? []
      : olds.flatMap(old => nexts.map((next): Pair => ({ old, next })))
  })
  const pairs: Pair[] = []
  const take = (isMatch: (pair: Pair) => boolean, isRenamed?: true): void => {
    const matches = open.filter(isMatch)
    const [byOld, byNext] = [groupBy(matches, ({ old }) => old), groupBy(matches, ({ next }) => next)]
    const sure = matches.filter(
      ({ old, next }) => byOld.get(old)?.length === 1 && byNext.get(next)?.length === 1,
    )
    const taken = new Set(sure.flatMap(({ old, next }) => [old, next]))
    for (const pair of sure) pairs.push({ ...pair, isRenamed })
    open = open.filter(({ old, next }) => !taken.has(old) && !taken.has(next))
  }
  for (const sign of signs) take(sign)
  // A new name is weak evidence, so it only explains a destroy that stands out anyway.
  const flagged = new Set(mismatches.map(({ spot }) => spot.change))
  take(({ old, next }) => flagged.has(old.change) && isRenaming(old, next), true)
  const modules = new Set(pairs.flatMap(pair => moduleMovesOf(pair).map(keyOf)))
  take(pair => moduleMovesOf(pair).some(move => modules.has(keyOf(move))))
  return pairs
}
