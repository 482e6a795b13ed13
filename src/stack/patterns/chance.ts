/** Where nothing predicts the values, a trait that they share may be chance. It takes this many that keep it for each that does not. */
const KEPT_PER_BREAK = 6

export function isBeyondChance(breaking: number, keeping: number): boolean {
  return keeping >= breaking * KEPT_PER_BREAK
}

export function isMost<Item>(items: Item[], holds: (item: Item) => unknown): boolean {
  return items.filter(holds).length * 2 > items.length
}
