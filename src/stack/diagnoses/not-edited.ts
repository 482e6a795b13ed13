import type { Mismatch } from '../../model/finding.js'
import type { Diagnoser } from './suspect.js'

/** No changed file reaches the unit, and yet it makes the edit that the pull request makes in others. */
export function notEdited(copies: Map<string, Mismatch[]>): Diagnoser {
  return ({ unit, mismatches }) => {
    const same = copies.get(unit.name) ?? []
    const changes = new Set(same.map(({ spot }) => spot.change))
    const alsoOdd = mismatches.filter(({ spot }) => changes.has(spot.change))
    return same.length ? { diagnosis: { kind: 'not-edited' }, mismatches: [...same, ...alsoOdd] } : undefined
  }
}
