import type { Diff } from '../model/diff.js'

/** Saves memory: units share one copy of a list element that they have alike. A list can have thousands. */
export class SharedElements {
  private readonly latest = new Map<number, { copy: Diff; resource: number }>()
  private resource = 0

  /** No copy is shared within one resource, where nodes are told apart by identity. */
  startResource(): void {
    this.resource++
  }

  /** An equal copy from an earlier resource, or else a new one. */
  shared(place: number, action: Diff['action'], before: string | undefined, after: string | undefined): Diff {
    const earlier = this.latest.get(place)
    const isEqual =
      earlier !== undefined &&
      earlier.resource !== this.resource &&
      earlier.copy.action === action &&
      earlier.copy.before === before &&
      earlier.copy.after === after
    if (isEqual) {
      earlier.resource = this.resource
      return earlier.copy
    }
    const copy: Diff = {
      kind: 'scalar',
      action,
      ...(before !== undefined && { before }),
      ...(after !== undefined && { after }),
      place,
    }
    this.latest.set(place, { copy, resource: this.resource })
    return copy
  }
}
