import { groupBy } from '../model/collections.js'
import { type Diff, isChanged } from '../model/diff.js'
import type { Change } from '../model/plan.js'
import { isEmpty, UNKNOWN } from '../model/value.js'
import { wordsOf } from '../model/words.js'
import { nameOfElement } from './element-names.js'
import { isUnordered } from './unordered.js'

/** One changed value, with enough of its position to know it again in another run's plan. */
export interface Effect {
  node: Diff
  position: string
  before?: string
  after?: string
}

/**
 * How list elements are identified. `exact` also uses indexes, for two plans in the same format. `names` avoids them,
 * for plan text against JSON, which order blocks differently, and for plans that differ elsewhere.
 */
export type Placing = 'exact' | 'names'

export function effectsOf({ action, diff }: Change, ignored: Set<Diff>, placing: Placing): Effect[] {
  const effects: Effect[] = []
  const visit = (node: Diff, position: string, inJson: boolean): void => {
    const { kind, children, only, before, after } = node
    if (!isChanged(node) || ignored.has(node)) return
    if (kind === 'unknown') effects.push({ node, position, after: UNKNOWN })
    else if (only) effects.push({ node, position, after: only })
    else if (!children) {
      // Plan text omits the empty values that plan JSON has, so they count only inside a JSON string.
      const [old, next] = [before, after].map(side => (isEmpty(side) && !inJson ? undefined : side))
      if (old !== next || kind === 'sensitive') effects.push({ node, position, before: old, after: next })
    } else {
      const isSet = kind === 'list' && isUnordered(node)
      let index = 0
      for (const child of children) {
        const isPlaced = child.children ? placing === 'exact' || inJson : placing === 'exact' && !isSet
        const isElement = kind === 'list' || kind === 'text'
        // Plan text may hide a statement's `Sid`, but it counts hidden statements, so the index is used.
        const name =
          inJson && child.action === 'update' && placing === 'names' ? undefined : nameOfElement(child)
        const step = child.key ?? (isElement ? (name ?? (isPlaced ? index : '')) : '')
        visit(child, `${position}\n${step}`, inJson || kind === 'json')
        if (child.action !== 'delete') index += child.count ?? 1
      }
    }
  }
  // Of a destroyed object, only the id matters.
  if (action === 'delete')
    for (const id of diff.children?.filter(({ key }) => key === 'id') ?? []) visit(id, 'id', false)
  else visit(diff, '', false)
  return effects
}

function keyOf({ position, before, after }: Effect): string {
  return JSON.stringify([position, before, after])
}

/** The effects that have no equal among `others`. Each of `others` matches at most one. */
export function unmatched<Item extends Effect>(effects: Item[], others: Effect[], keyFor = keyOf): Item[] {
  const partners = groupBy(others, keyFor)
  return effects.filter(effect => partners.get(keyFor(effect))?.pop() === undefined)
}

/** A key for a change that is unique within its plan. */
export function identityOf({ address, deposed }: Change): string {
  return deposed ? `${address} deposed` : address
}

/** A key for what happens to the resource as a whole. */
export function operationOf({ action, movedFrom, importing, forgetsOld }: Change): string {
  return JSON.stringify([action, movedFrom, importing, forgetsOld])
}

export const TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?/g

/** Whole words, so that `startup_script` and `endpoint` are no deadlines. */
const DEADLINE = /expir|until|^(?:end|start)(?:s|ing)?(?:date|time|at|on)*$/

/** Whether the time at a path or position was chosen by someone, and is not that of the run. */
export function isDeadline(path: string): boolean {
  return wordsOf(path).some(word => DEADLINE.test(word))
}

/** The new value without the time of the run. */
export function timeless({ position, after }: Effect): string | undefined {
  return isDeadline(position) ? after : after?.replace(TIME, 'time')
}
