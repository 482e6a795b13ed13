import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { nameOfElement } from '../diff/element-names.js'
import { undecoded } from '../diff/undecoded.js'
import { remembered } from '../model/collections.js'
import { type Diff, isChanged } from '../model/diff.js'
import type { Spot } from '../model/spot.js'
import type { Change } from '../model/plan.js'

/** A hash that tells one version of a change from another. A destroy has only one version, and no hash. */
export type FingerprintOf = (spot: Spot) => string | undefined

const FINGERPRINT_BYTES = 5

export function digestOf(text: string): Uint8Array {
  return sha256(new TextEncoder().encode(text))
}

/** Hashes all that changes in a resource, redacted values too, except for the `ignored` nodes. */
export function fingerprinter(ignored: Set<Diff>): FingerprintOf {
  const contentOf = (node: Diff): unknown => {
    const { kind, action, key, before, after, only, children = [] } = node
    // Position matters for a line or a list element, and not for an object's member.
    const placed = children.map((child, index) => ({ child, place: kind === 'object' ? 0 : index }))
    const inner = placed.filter(({ child }) => isChanged(child) && !ignored.has(child))
    return kind === 'unknown'
      ? [key, kind]
      : [
          key,
          action,
          before,
          after,
          only,
          nameOfElement(node),
          inner.map(({ child, place }) => [place, contentOf(child)]),
        ]
  }
  const digests = remembered((change: Change) =>
    digestOf(JSON.stringify([change.address, change.forcedBy, contentOf(undecoded(change.diff, ignored))])),
  )
  return ({ change }) =>
    change && change.action !== 'delete'
      ? bytesToHex(digests(change).subarray(0, FINGERPRINT_BYTES))
      : undefined
}
