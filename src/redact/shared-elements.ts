import type { Diff } from '../model/diff.js'

/** Saves memory: units share one copy of a list element that they have alike. A list can have thousands. */
export class SharedElements {
  private readonly latest = new Map<number, { copy: Diff; resource: number }>()
  private resource = 0

  /** No copy is shared within one resource, where nodes are told apart by identity. */
  startResource(): void {
    this.resource++
  }

  /** An equal copy from an earlier resource, or else this one. */
  shared(copy: Diff): Diff {
    const { kind, place, key, only, outlier, ignored } = copy
    if (kind !== 'scalar' || place === undefined || key !== undefined || only || outlier || ignored)
      return copy
    const earlier = this.latest.get(place)
    const isEqual =
      earlier !== undefined &&
      earlier.resource !== this.resource &&
      earlier.copy.action === copy.action &&
      earlier.copy.before === copy.before &&
      earlier.copy.after === copy.after
    const kept = isEqual ? earlier.copy : copy
    this.latest.set(place, { copy: kept, resource: this.resource })
    return kept
  }
}
