import { diffArrays } from 'diff'
import { groupBy } from '../model/collections.js'

/** For each item of the new sequence, the index of its partner in the old one. */
export type Partners = (number | undefined)[]

/** The search is quadratic in the number of moves. Past this many it gives up, and pairs nothing. */
const MOST_MOVES = 1000

/** Pairs as many equal items as can keep their order. An undefined item equals nothing. */
export function pairInOrder(old: (string | undefined)[], next: (string | undefined)[]): Partners {
  // An item that the other side lacks has no partner, and would only slow the search.
  const sharedWith = (sequence: typeof old, other: typeof old): number[] => {
    const present = new Set(other)
    return [...sequence.keys()].filter(index => sequence[index] !== undefined && present.has(sequence[index]))
  }
  const [from, to] = [sharedWith(old, next), sharedWith(next, old)]
  const runs = diffArrays(from, to, { comparator: (a, b) => old[a] === next[b], maxEditLength: MOST_MOVES })
  const partners: Partners = []
  let [oldAt, newAt] = [0, 0]
  for (const { added, removed, count } of runs ?? []) {
    if (!added && !removed)
      for (let step = 0; step < count; step++) partners[to[newAt + step] ?? 0] = from[oldAt + step]
    if (!added) oldAt += count
    if (!removed) newAt += count
  }
  return partners
}

/** Pairs equal items wherever they stand. */
export function pairAnywhere(old: (string | undefined)[], next: (string | undefined)[]): Partners {
  const waiting = groupBy([...old.keys()].reverse(), index => old[index])
  return next.map(item => (item === undefined ? undefined : waiting.get(item)?.pop()))
}

/** Both sequences as one, in the new order, with removed items ahead of the added ones that replace them. */
export function merged<Item>(
  old: Item[],
  next: Item[],
  partners: Partners,
): [before: Item | undefined, after: Item | undefined][] {
  if (old.length === 0) return next.map(item => [undefined, item])
  const kept = new Set(partners)
  const rows: [Item | undefined, Item | undefined][] = []
  let passed = 0
  const addRemoved = (until: number): void => {
    for (; passed < old.length && (passed <= until || !kept.has(passed)); passed++)
      if (!kept.has(passed)) rows.push([old[passed], undefined])
  }
  addRemoved(-1)
  next.forEach((item, index) => {
    const partner = partners[index]
    rows.push([partner === undefined ? undefined : old[partner], item])
    if (partner !== undefined) addRemoved(partner)
  })
  return rows
}
