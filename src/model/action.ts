import type { Action } from './plan.js'

/** Disjoint: a replacement counts once. */
export interface Counts {
  add: number
  change: number
  replace: number
  destroy: number
}

/** An action without the order of a replacement. */
export type ActionKind = Exclude<Action, 'delete-then-create' | 'create-then-delete'>

export const WORST_FIRST: readonly Action[] = [
  'delete',
  'delete-then-create',
  'replace',
  'create-then-delete',
  'forget',
  'update',
  'create',
  'no-op',
  'read',
]

const VERBS: Record<ActionKind, string> = {
  create: 'create',
  update: 'update',
  delete: 'destroy',
  replace: 'replace',
  read: 'read',
  forget: 'forget',
  'no-op': 'keep',
}

export function kindOf(action: Action): ActionKind {
  return action === 'delete-then-create' || action === 'create-then-delete' ? 'replace' : action
}

export function verbOf(action: Action): string {
  return VERBS[kindOf(action)]
}

export function isDestructive(action: Action): boolean {
  return action === 'delete' || kindOf(action) === 'replace'
}

export function orderInWords(action: Action): string | undefined {
  if (action === 'delete-then-create') return 'destroyed first, then created'
  return action === 'create-then-delete' ? 'created first, then destroyed' : undefined
}

export function worstFirst(a: { action: Action }, b: { action: Action }): number {
  return WORST_FIRST.indexOf(a.action) - WORST_FIRST.indexOf(b.action)
}

export function countChanges(changes: readonly { action: Action }[]): Counts {
  const count = (kind: ActionKind): number => changes.filter(change => kindOf(change.action) === kind).length
  return {
    add: count('create'),
    change: count('update'),
    replace: count('replace'),
    destroy: count('delete'),
  }
}
