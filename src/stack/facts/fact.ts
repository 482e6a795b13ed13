import type { Diff } from '../../model/diff.js'
import type { Environment } from '../../model/environments.js'
import type { ValueDigest } from '../../model/value-digest.js'
import { type Spot, spotOf } from '../../model/spot.js'
import type { OwnName } from '../../model/own-name.js'
import type { Request } from '../../model/request.js'
import type { Change } from '../../model/plan.js'

/** A readable unit, as it takes part in the comparison. */
export interface ComparedUnit {
  name: string
  ownName: OwnName
  environment?: Environment
  /** Empty for a unit that changes nothing. */
  resources: Resource[]
  byGroup: Map<string, Resource[]>
  /** Each `OPERATION TYPE` that the unit plans, but that is ignored or pending and so not compared. */
  setAside: Set<string>
  /** How many instances the plan shows in the unit's state, by `TYPE` and by `TYPE.NAME`. */
  has: Map<string, number>
  /** The plan lists the whole state, so the unit lacks whatever is not in `has`. */
  isStateKnown: boolean
  untouched?: ValueDigest
  /** Absent where the changed files are not known. */
  request?: Request
}

/** One resource instance that changes. */
export interface Resource {
  unit: ComparedUnit
  change: Change
  type: string
  /** `TYPE.NAME`. */
  name: string
  group: string
  /** Its `count` and `for_each` keys, joined. */
  instanceKey: string
  /** The unit's name together with what tells this instance from the unit's others. */
  ownName: OwnName
  branches: Branch[]
}

/** A changed part of a diff, as it is compared: an attribute, an element of a list, or a line of a text. */
export interface Branch {
  node: Diff
  /** For a line of a text with an old and a new value, the old line. */
  oldNode?: Diff
  action: Diff['action']
  /** An attribute's name. An element has none. */
  key?: string
  /** The name of an element that has one. */
  name?: string
  /** Absent for a leaf, which has values. */
  children?: Branch[]
  before?: string
  after?: string
  /** For an element: all the nodes of its list, and whether their order matters. */
  list?: { nodes: Diff[]; isOrdered: boolean }
  /** For an attribute: the object that holds it. */
  object?: Diff
}

/** One row of the comparison: a unit, what it does to a resource, or an edit in that resource. */
export interface Fact {
  unit: ComparedUnit
  resource?: Resource
  branch?: Branch
}

export interface ResourceFact extends Fact {
  resource: Resource
}

export interface EditFact extends ResourceFact {
  branch: Branch
  parent?: EditFact
}

export function ownNameOf({ unit, resource }: Fact): OwnName {
  return (resource ?? unit).ownName
}

export function unitsOf(facts: Iterable<Fact>): Set<ComparedUnit> {
  const units = new Set<ComparedUnit>()
  for (const { unit } of facts) units.add(unit)
  return units
}

export function namesOf(facts: Iterable<Fact>): string[] {
  return Array.from(unitsOf(facts), unit => unit.name).sort()
}

export function spotAt({ resource, branch }: { resource: Resource; branch?: Branch }): Spot {
  return spotOf(resource.unit.name, resource.change, branch && nodesOf(branch)[0])
}

/** The diff nodes that a branch stands for. A YAML key's node has no children, so the lines below it are given. */
export function nodesOf({ node, children }: Branch): Diff[] {
  return node.kind === 'line' && children?.length ? children.flatMap(nodesOf) : [node]
}
