import { type Effect, effectsOf, identityOf, operationOf, timeless, unmatched } from '../../diff/effects.js'
import type { Diff } from '../../model/diff.js'
import { isChecksum } from '../../model/identifiers.js'
import { type Change, isReadable, type Unit } from '../../model/plan.js'
import { UNKNOWN } from '../../model/value.js'

/** What the base branch plans too. */
export interface Pending {
  changes: Map<Change, 'whole' | 'part'>
  nodes: Set<Diff>
  /** The changes whose action is pending, whatever else is new in them. */
  actions: Set<Change>
}

export function pendingIn(units: Unit[], baseline: Unit[], ignored: Set<Diff>): Pending {
  const pending: Pending = { changes: new Map(), nodes: new Set(), actions: new Set() }
  const plans = new Map(baseline.filter(({ plan }) => isReadable(plan)).map(({ name, plan }) => [name, plan]))
  for (const { name, plan } of units) {
    const theirs = new Map(plans.get(name)?.changes.map(change => [identityOf(change), change]))
    for (const change of plan.changes) {
      const base = theirs.get(identityOf(change))
      if (!base) continue
      const [now, then] = [effectsOf(change, ignored, 'names'), effectsOf(base, ignored, 'names')]
      const changing = new Set(then.map(({ position }) => position))
      // An unknown value counts as pending if the baseline changes that attribute too. The reverse does not hold.
      const fresh = new Set(
        unmatched(now, then, looseKeyOf).filter(
          effect => effect.after !== UNKNOWN || !changing.has(effect.position),
        ),
      )
      const old = now.filter(effect => !fresh.has(effect))
      const isSameAction = operationOf(change) === operationOf(base)
      if (isSameAction) pending.actions.add(change)
      if (isSameAction && fresh.size === 0) pending.changes.set(change, 'whole')
      else if (old.length) {
        pending.changes.set(change, 'part')
        for (const { node } of old) pending.nodes.add(node)
      }
    }
  }
  return pending
}

/** Packages are rebuilt in every run, so bare checksums count as equal. An image's digest still counts. */
function looseKeyOf(effect: Effect): string {
  const { position, before, after = '' } = effect
  return JSON.stringify([position, before, isChecksum(after) ? 'checksum' : timeless(effect)])
}
