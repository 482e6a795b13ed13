/** Whatever is matched by likeness is held against this many at most, which keeps the search linear. */
export const MOST_CANDIDATES = 40

/** The share of the longer list that both lists have. Two empty ones are alike. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const others = new Set(b)
  return a.length + b.length ? a.filter(item => others.has(item)).length / Math.max(a.length, b.length) : 1
}
