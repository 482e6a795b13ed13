/** Unpredicted values may share a trait by chance. It counts only if this many units keep it for each that breaks it. */
const KEPT_PER_BREAK = 6

export function isBeyondChance(breaking: number, keeping: number): boolean {
  return keeping >= breaking * KEPT_PER_BREAK
}
