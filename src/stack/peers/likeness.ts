/** A search for the most similar item looks at no more than this many, which keeps the total time linear. */
export const MOST_CANDIDATES = 40

/** The share of the longer list that both lists have. Two empty ones are alike. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const others = new Set(b)
  return a.length + b.length ? a.filter(item => others.has(item)).length / Math.max(a.length, b.length) : 1
}
