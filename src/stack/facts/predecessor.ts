import type { Branch } from './fact.js'

/** If a list loses exactly one value and gains exactly one, sets the lost one as the `before` of the gained one. */
export function withPredecessor(elements: Branch[]): Branch[] {
  const [removed, added] = (['delete', 'create'] as const).map(action =>
    elements.filter(element => element.action === action && !element.children && element.name === undefined),
  ) as [Branch[], Branch[]]
  if (removed.length === 1 && added[0] && added.length === 1) added[0].before = removed[0]?.before
  return elements
}
