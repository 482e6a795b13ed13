import { countBy } from '../model/collections.js'
import type { Change } from '../model/plan.js'
import { isOpaque } from '../model/value.js'
import type { Diff } from '../model/diff.js'
import { type Effect, operationOf } from './effects.js'

/** A changed value, with the lines of the plans that add up to it. */
export interface TracedEffect extends Effect {
  origins: { change: Change; node: Diff }[]
}

/** The sum of what one or more plans do to a resource. `change` is the one whose operation prevails. */
export interface NetChange {
  change: Change
  effects: TracedEffect[]
}

/** Adds up two successive changes to a resource. Gives none if they cancel out, and both if they cannot be added. */
export function combined(first: NetChange, second: NetChange): NetChange[] {
  const isSame = operationOf(first.change) === operationOf(second.change)
  const isSuperseded = isSame
    ? first.change.action === 'create'
    : isPlainUpdate(first.change) && second.change.action === 'delete'
  if (isSuperseded) return [second]
  const isAmended = isPlainUpdate(second.change) && first.change.action !== 'delete'
  if (!isSame && !isAmended && !isPlainUpdate(first.change)) return [first, second]
  const change = isAmended ? first.change : second.change
  const effects = chained(first.effects, second.effects)
  const isUndone = isPlainUpdate(change) && effects.length === 0 && first.effects.length > 0
  return isUndone ? [] : [{ change, effects }]
}

function isPlainUpdate({ action, movedFrom, importing }: Change): boolean {
  return action === 'update' && !movedFrom && !importing
}

/** Joins successive edits of a value: `30 -> 60` and `60 -> 90` give `30 -> 90`. */
function chained(first: TracedEffect[], second: TracedEffect[]): TracedEffect[] {
  const counts = [first, second].map(effects => countBy(effects, ({ position }) => position))
  const open = new Set(first)
  const later = second.flatMap(effect => {
    const { position, before, after, node } = effect
    // The elements of a set share a position, and there one addition does not replace another.
    const isSingle = node.key !== undefined && counts.every(count => count.get(position) === 1)
    const here = counts[0]?.has(position) ? [...open].filter(other => other.position === position) : []
    // An equal old value means that both were planned against one state, so the later plan wins.
    const repeated = here.find(other => other.before === before && (isSingle || other.after === after))
    if (repeated && open.delete(repeated)) return [effect]
    const canLink = before === undefined ? isSingle : !isOpaque(before)
    const link = canLink ? here.find(other => other.after === before) : undefined
    if (!link) return [effect]
    open.delete(link)
    return link.before === after
      ? []
      : [{ ...effect, before: link.before, origins: [...link.origins, ...effect.origins] }]
  })
  return [...open, ...later]
}
