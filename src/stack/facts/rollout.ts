import { operationsOf } from '../../model/action.js'
import { parseAddress, withoutLastKey } from '../../model/address.js'
import { expectedAction } from '../../model/cause.js'
import { append, compareText, countBy, remembered } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import { OwnName } from '../../model/own-name.js'
import type { Change, Plan, Unit } from '../../model/plan.js'
import type { Request } from '../../model/request.js'
import { branchesOf } from './branches.js'
import type { ComparedUnit, Resource } from './fact.js'
import { environmentsOf, withSpellings } from '../../model/environments.js'

/** The plans, split into what is compared and what is not. */
export interface Rollout {
  /** The units that are compared, including those that change nothing. */
  units: ComparedUnit[]
  /** The creates of added units and the destroys of deleted ones, which have no peers. */
  expected: ComparedUnit[]
}

/** What is not compared, because it is ignored or pending on the base branch. */
export interface LeftOut {
  changes: Set<Change>
  nodes: Set<Diff>
}

export function rolloutOf(
  units: Unit[],
  groups: Map<Change, string>,
  leftOut: LeftOut,
  requests: Map<string, Request>,
): Rollout {
  const rollout: Rollout = { units: [], expected: [] }
  const environments = environmentsOf(units.map(({ name }) => name))
  const parsed = remembered(parseAddress)
  for (const { name, plan, cause } of units) {
    const has = new Map<string, number>()
    for (const [address, count] of stateOf(plan))
      for (const trait of [parsed(address).type, parsed(address).resource])
        has.set(trait, (has.get(trait) ?? 0) + count)
    const setAside = new Set(
      plan.changes
        .filter(change => leftOut.changes.has(change))
        .flatMap(change =>
          operationsOf(change).map(operation => `${operation} ${parsed(change.address).type}`),
        ),
    )
    const spelt = withSpellings(name)
    const ownName = new OwnName(spelt)
    const ownNameWith = remembered((words: string) =>
      words ? new OwnName(`${spelt}/${words}`, ownName) : ownName,
    )
    const unitOf = (): ComparedUnit => ({
      name,
      ownName,
      environment: environments.get(name),
      resources: [],
      byGroup: new Map(),
      setAside,
      has,
      isStateKnown: plan.inState !== undefined,
      untouched: plan.untouched,
      request: requests.get(name),
    })
    const [compared, expected] = [unitOf(), unitOf()]
    const purpose = expectedAction(cause)
    for (const change of plan.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      if (leftOut.changes.has(change)) continue
      const unit = change.action === purpose || (purpose && change.action === 'read') ? expected : compared
      const { type, resource: typeAndName, keys, modules } = parsed(change.address)
      const instanceKey = keys.join('/')
      const resource: Resource = {
        unit,
        change,
        type,
        name: typeAndName,
        group: groups.get(change) ?? change.address,
        instanceKey,
        ownName: ownNameWith([...modules.slice(0, 1), ...keys].join('/')),
        branches: units.length > 1 ? branchesOf(change, leftOut.nodes) : [],
      }
      unit.resources.push(resource)
      append(unit.byGroup, resource.group, resource)
    }
    if (expected.resources.length) rollout.expected.push(expected)
    if (compared.resources.length || (expected.resources.length === 0 && !purpose))
      rollout.units.push(compared)
  }
  return rollout
}

/** A plan that does not list its state still shows the resources that it changes. */
function stateOf({ inState, changes }: Plan): Map<string, number> {
  const existing = changes.filter(({ action }) => action !== 'create' && action !== 'read')
  return new Map([...countBy(existing, ({ address }) => withoutLastKey(address)), ...(inState ?? [])])
}
