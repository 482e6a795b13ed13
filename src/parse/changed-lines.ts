import { compareText, countBy, groupBy, maxBy, sortedUnique } from '../model/collections.js'
import type { Change, Line } from '../model/plan.js'
import { ELIDED, UNKNOWN, type Value } from '../model/value.js'
import { type Leaf, leavesOf } from './leaves.js'

export type Difference = Pick<Change, 'lines' | 'context' | 'before' | 'after'>

const LONGEST_CONTEXT = 400
const MOST_TO_PAIR = 30

/**
 * What changes between two sides of a resource. Leaves that both sides hold cancel out, so the result
 * is the same whether the unchanged parts are given (JSON) or hidden (text).
 */
export function differenceOf(before: Value | undefined, after: Value | undefined): Difference {
  const old = before?.kind === 'map' ? before.entries : undefined
  const next = after?.kind === 'map' ? after.entries : undefined
  const lines: Line[] = []
  const context = new Map<string, string>()
  for (const name of sortedUnique([...(old?.keys() ?? []), ...(next?.keys() ?? [])])) {
    const to = leavesOf(next?.get(name), name)
    const from = old?.get(name) === next?.get(name) ? to : leavesOf(old?.get(name), name)
    const changed = sameLeaves(from, to) ? [] : attributeLines(from, to)
    for (const line of changed) lines.push(line)
    const changedPlaces = changed.length ? new Set(changed.map(placeOf)) : undefined
    for (const leaf of to) {
      const place = placeOf(leaf)
      if (leaf.printed.length <= LONGEST_CONTEXT && !changedPlaces?.has(place))
        context.set(place, leaf.printed)
    }
  }
  return { lines, context, before, after }
}

function placeOf({ path, label, inText }: Leaf | Line): string {
  return inText && label ? `${path}.${label}` : path
}

function sameLeaves(from: Leaf[], to: Leaf[]): boolean {
  return from.length === to.length && from.every((leaf, index) => sameLeaf(leaf, to[index]))
}

function sameLeaf(a: Leaf, b: Leaf | undefined): boolean {
  return !a.changed && !b?.changed && a.path === b?.path && a.text === b.text
}

function attributeLines(from: Leaf[], to: Leaf[]): Line[] {
  const only = to[0] ?? from[0]
  // Most attributes are one plain value, with nothing to align.
  if (only && from.length <= 1 && to.length <= 1 && (from[0] ?? only).path === only.path)
    return pathLines(only.path, from, to)
  const old = groupBy(foldedUnderUnknowns(from, to), leaf => leaf.path)
  const next = groupBy(to, leaf => leaf.path)
  const lines = sortedUnique([...old.keys(), ...next.keys()]).flatMap(path =>
    pathLines(path, old.get(path) ?? [], next.get(path) ?? []),
  )
  return lines.length ? lines : reordering(from, to)
}

/** A collection that becomes unknown is one line, not a removal of everything in it. */
function foldedUnderUnknowns(from: Leaf[], to: Leaf[]): Leaf[] {
  const unknown = new Set(to.filter(leaf => leaf.text === UNKNOWN).map(leaf => leaf.path))
  if (unknown.size === 0) return from
  const byPath = groupBy(to, leaf => leaf.path)
  const rootOf = ({ path }: Leaf): string | undefined => {
    let root = path
    while (!byPath.has(root) && root.includes('.')) root = root.slice(0, root.lastIndexOf('.'))
    return unknown.has(root) && (root !== path || byPath.get(root)?.length === 1) ? root : undefined
  }
  return [...groupBy(from, rootOf)].flatMap(([root, leaves]) => {
    const [first] = leaves
    const unknownLeaf = root === undefined ? undefined : byPath.get(root)?.[0]
    if (!first || !unknownLeaf || (leaves.length === 1 && first.path === root)) return leaves
    return { ...unknownLeaf, text: '…', printed: ELIDED }
  })
}

function pathLines(path: string, from: Leaf[], to: Leaf[]): Line[] {
  if (from.length <= 1 && to.length <= 1 && !from[0]?.label && !to[0]?.label)
    return sameLeaves(from, to) ? [] : [lineOf(path, from[0], to[0], false)]
  let [removed, added] = cancelled(from, to, leaf => `${leaf.label}\n${leaf.text}`)
  // An element that is renamed keeps its values; two elements that swap values do not.
  const [oldLabels, newLabels] = [from, to].map(leaves => new Set(leaves.map(leaf => leaf.label)))
  const isKept = (leaf: Leaf): boolean => Boolean(oldLabels?.has(leaf.label) && newLabels?.has(leaf.label))
  ;[removed, added] = cancelled(removed, added, leaf => (isKept(leaf) ? `${leaf.label}\n` : '') + leaf.text)

  const gone = groupBy(removed, leaf => leaf.label)
  const come = groupBy(added, leaf => leaf.label)
  const labels = sortedUnique([...gone.keys(), ...come.keys()])
  const isRename = removed.length === 1 && added.length === 1 && !removed[0]?.paired && !added[0]?.paired
  const pairs = isRename
    ? paired(removed, added)
    : labels.flatMap(label => paired(gone.get(label) ?? [], come.get(label) ?? []))
  return pairs.map(([old, next]) => lineOf(path, old, next, labels.length > 1 && !isRename))
}

function lineOf(path: string, old: Leaf | undefined, next: Leaf | undefined, needsLabel: boolean): Line {
  const leaf = next ?? old
  const line: Line = { path }
  if (leaf?.label && (leaf.paired || needsLabel)) line.label = leaf.label
  if (leaf?.inText) line.inText = true
  if (old) line.before = old.printed
  if (next) line.after = next.printed
  return line
}

function cancelled(from: Leaf[], to: Leaf[], identity: (leaf: Leaf) => string): [Leaf[], Leaf[]] {
  const without = (leaves: Leaf[], others: Leaf[]): Leaf[] => {
    const left = countBy(
      others.filter(leaf => !leaf.changed),
      identity,
    )
    return leaves.filter(leaf => {
      const count = leaf.changed ? 0 : (left.get(identity(leaf)) ?? 0)
      if (count) left.set(identity(leaf), count - 1)
      return count === 0
    })
  }
  return from.length && to.length ? [without(from, to), without(to, from)] : [from, to]
}

/** Each removed value beside the added one that it most resembles. */
function paired(removed: Leaf[], added: Leaf[]): [Leaf | undefined, Leaf | undefined][] {
  if (removed.length <= 1 && added.length <= 1) return [[removed[0], added[0]]]
  const byText = (a: Leaf, b: Leaf): number => compareText(a.text, b.text)
  const free = new Set(added.toSorted(byText))
  const isFew = removed.length <= MOST_TO_PAIR && added.length <= MOST_TO_PAIR
  const pairs = removed.toSorted(byText).map((old): [Leaf, Leaf | undefined] => {
    const best = isFew ? maxBy(free, next => sharedStart(old.printed, next.printed)) : undefined
    if (!best || sharedStart(old.printed, best.printed) < Math.min(8, old.printed.length / 2))
      return [old, undefined]
    free.delete(best)
    return [old, best]
  })
  return [...pairs, ...Array.from(free, (next): [undefined, Leaf] => [undefined, next])]
}

function sharedStart(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** When the same values only change places, their order is the change. */
function reordering(from: Leaf[], to: Leaf[]): Line[] {
  const [old, next] = [from, to].map(leaves => groupBy(leaves, leaf => leaf.path))
  for (const [path, leaves] of old ?? []) {
    const others = next?.get(path) ?? []
    const moved = leaves.flatMap((leaf, index) => (sameLeaf(leaf, others[index]) ? [] : index))
    const printed = (side: Leaf[]): string => `[${moved.map(index => side[index]?.printed).join(', ')}]`
    // The names go along, since they decide whether the values may be printed.
    const label = moved.flatMap(index => (leaves[index]?.paired && leaves[index].label) || []).join(', ')
    if (moved.length)
      return [{ path, ...(label && { label }), before: printed(leaves), after: printed(others) }]
  }
  return []
}
