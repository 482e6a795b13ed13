import { isDestructive } from '../../model/action.js'
import { withoutKeys } from '../../model/address.js'
import { append } from '../../model/collections.js'
import type { Change } from '../../model/plan.js'
import { arrayOf, type JsonObject, objectOf, resourcesIn, textOf } from './document.js'

/**
 * The resources that refer, directly or through others, to one that is destroyed or replaced.
 * Plan JSON leaves out local values, so a reference through one is seen only if the state recorded it.
 */
export function dependentsOf(document: JsonObject, changes: Change[]): string[] | undefined {
  const root = objectOf(document.configuration).root_module
  if (root === undefined) return undefined
  const lost = new Set(
    changes.filter(change => isDestructive(change.action)).map(change => withoutKeys(change.address)),
  )
  if (lost.size === 0) return []

  const graph: Graph = { users: new Map(), resources: new Set() }
  addConfiguration(graph, objectOf(root), '')
  for (const { address, depends_on } of resourcesIn(objectOf(document.prior_state).values))
    for (const dependency of arrayOf(depends_on))
      append(graph.users, String(dependency), withoutKeys(textOf(address) ?? ''))
  const reached = new Set(lost)
  for (const name of reached) for (const user of graph.users.get(name) ?? []) reached.add(user)
  return [...reached].filter(name => graph.resources.has(name) && !lost.has(name)).sort()
}

interface Graph {
  users: Map<string, string[]>
  resources: Set<string>
}

function addConfiguration(graph: Graph, module: JsonObject, prefix: string): void {
  const link = (user: string, expression: unknown): void => {
    for (const reference of referencesIn(expression)) {
      const steps = withoutKeys(reference).split('.')
      const length = steps[0] === 'data' || steps[0] === 'module' ? 3 : 2
      append(graph.users, prefix + steps.slice(0, length).join('.'), user)
    }
  }
  for (const resource of arrayOf(module.resources).map(objectOf)) {
    const address = prefix + (textOf(resource.address) ?? '')
    if (resource.mode === 'managed') graph.resources.add(address)
    link(address, [resource, { references: resource.depends_on }])
  }
  for (const [name, output] of Object.entries(objectOf(module.outputs))) link(prefix + name, output)
  for (const [name, call] of Object.entries(objectOf(module.module_calls))) {
    const inner = `${prefix}module.${name}.`
    for (const [variable, expression] of Object.entries(objectOf(objectOf(call).expressions)))
      link(`${inner}var.${variable}`, expression)
    addConfiguration(graph, objectOf(objectOf(call).module), inner)
  }
}

export function referencesIn(expression: unknown): string[] {
  if (typeof expression !== 'object' || expression === null) return []
  return Object.entries(expression).flatMap(([key, inner]) => {
    if (key === 'constant_value') return []
    return key === 'references' ? arrayOf(inner).flatMap(item => textOf(item) ?? []) : referencesIn(inner)
  })
}
