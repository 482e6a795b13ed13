export type NonEmpty<Item> = [Item, ...Item[]]

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, NonEmpty<Item>> {
  const groups = new Map<Key, NonEmpty<Item>>()
  for (const item of items) append(groups, keyOf(item), item)
  return groups
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

export function countBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, number> {
  const counts = new Map<Key, number>()
  for (const item of items) {
    const key = keyOf(item)
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  return counts
}

/** The first item with the highest score. */
export function maxBy<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined
  let highest = -Infinity
  for (const item of items) {
    const value = score(item)
    if (!(value > highest)) continue
    best = item
    highest = value
  }
  return best
}

export function mostCommon<Item>(items: Iterable<Item>): Item | undefined {
  return maxBy(
    countBy(items, item => item),
    ([, count]) => count,
  )?.[0]
}

/** Whether more than half of the items pass. */
export function isMost<Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean {
  return items.filter(holds).length * 2 > items.length
}

export function sum<Item>(items: Iterable<Item>, amount: (item: Item) => number): number {
  let total = 0
  for (const item of items) total += amount(item)
  return total
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)]
}

export function sortedUnique(items: Iterable<string>): string[] {
  return unique(items).sort()
}

/** By code unit, so that no locale can change a report. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

export function remembered<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>()
  return key => {
    const earlier = known.get(key)
    if (earlier !== undefined || known.has(key)) return earlier as Result
    const result = compute(key)
    known.set(key, result)
    return result
  }
}

/** For what is asked about one key many times in a row. It keeps only the latest answer. */
export function rememberedOnce<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let latest: { key: Key; result: Result } | undefined
  return key => {
    if (!latest || latest.key !== key) latest = { key, result: compute(key) }
    return latest.result
  }
}
