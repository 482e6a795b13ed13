import { kindOf, type Operation, operationsOf } from '../../model/action.js'
import type { Action, Change } from '../../model/plan.js'

export function verbFor(operation: Operation): string {
  return operation === 'delete' ? 'destroy' : operation
}

export function verbOf(action: Action): string {
  const kind = kindOf(action)
  return kind === 'no-op' ? 'keep' : verbFor(kind)
}

/** A change that does nothing else is a move or an import. */
export function verbOfChange({ action, movedFrom }: Pick<Change, 'action' | 'movedFrom'>): string {
  return action === 'no-op' ? (movedFrom ? 'move' : 'import') : verbOf(action)
}

function orderInWords(action: Action): string | undefined {
  if (action === 'delete-then-create') return 'destroy first'
  return action === 'create-then-delete' ? 'create first' : undefined
}

export function actionInWords(action: Action): string {
  const order = orderInWords(action)
  return action === 'update' ? 'update in place' : order ? `replace (${order})` : verbOf(action)
}

/** All that happens to a resource as a whole. */
export function changeInWords(change: Pick<Change, 'action' | 'movedFrom' | 'importing'>): string {
  return operationsOf(change)
    .map(operation =>
      operation === 'move' || operation === 'import' ? operation : actionInWords(change.action),
    )
    .join(' and ')
}

/** With the order of a replacement, if all have the same. */
export function operationInWords(operation: Operation, changes: { action: Action }[]): string {
  const [{ action }] = changes as [{ action: Action }]
  const order =
    operation === 'replace' && changes.every(change => change.action === action) && orderInWords(action)
  return order ? `replace (${order})` : verbFor(operation)
}
