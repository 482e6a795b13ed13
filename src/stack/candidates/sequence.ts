import { inlineOf } from '../../diff/inline.js'
import { type Diff, existsOn } from '../../model/diff.js'
import type { OwnName } from '../../model/own-name.js'

/** Equal for the same element in another unit: the number of its place, or its text. */
export type Identity = number | string

/** The new side of a list. */
export class Sequence {
  readonly nodes: Diff[]
  readonly identities: Identity[]
  /** Terraform prints a set of strings sorted, so the order of a sorted list may mean nothing. */
  readonly isSorted: boolean
  private indexes: Map<Diff, number> | undefined
  private compared: { other: Sequence; isLike: boolean } | undefined

  constructor(all: Diff[], ownName: OwnName, places: Map<Diff, number>) {
    const nodes = all.filter(node => existsOn('after', node) && node.kind !== 'hidden')
    this.nodes = nodes.length < all.length ? nodes : all
    this.identities = nodes.map(
      node => places.get(node) ?? `=${ownName.template(inlineOf(node, 'after'), false)}`,
    )
    this.isSorted = nodes.every(
      ({ kind, after = '' }, index) =>
        kind === 'scalar' && (nodes[index - 1]?.after ?? '').slice(0, -1) <= after.slice(0, -1),
    )
  }

  indexOf(wanted: Diff): number {
    this.indexes ??= new Map(this.nodes.map((node, index) => [node, index]))
    return this.indexes.get(wanted) ?? 0
  }

  /** Whether both have the same elements in the same order. Cached, since it is asked once for each element. */
  isLike(other: Sequence): boolean {
    if (this.compared?.other !== other) {
      const [ours, theirs] = [this.identities, other.identities]
      const isLike =
        ours.length === theirs.length && ours.every((identity, index) => identity === theirs[index])
      this.compared = { other, isLike }
    }
    return this.compared.isLike
  }
}
