import { kindOf } from '../../model/action.js'
import type { Plan } from '../../model/plan.js'

/** Equal for the same resources and actions, in whatever form the plan was printed. */
export function outlineOf({ changes }: Plan): string {
  return changes
    .map(change => `${kindOf(change.action)} ${change.address}`)
    .sort()
    .join('\n')
}

/** Equal for two printings of a plan in one form, ids and context included. */
export function fingerprintOf({ status, changes, outputs }: Plan): string {
  const described = changes.map(({ address, action, diff }) => JSON.stringify([address, action, diff]))
  return JSON.stringify([status, described.sort(), outputs.map(({ name, action }) => [name, action])])
}
