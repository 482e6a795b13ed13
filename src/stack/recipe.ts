import { inlineOf } from '../diff/inline.js'
import { operationsOf } from '../model/action.js'
import { append, compareText, groupBy, sortedUnique } from '../model/collections.js'
import type { Diff } from '../model/diff.js'
import type { Variation } from '../model/finding.js'
import type { Example, RecipeEdit } from '../model/recipe.js'
import { UNKNOWN } from '../model/value.js'
import type { Overlay } from './peers/overlays.js'
import type { Place } from './peers/places.js'
import { type Branch, type ComparedUnit, namesOf, type Resource, spotAt, unitsOf } from './facts/fact.js'

interface Instance {
  unit: ComparedUnit
  resource: Resource
  branch?: Branch
}

/** One more than is ever told, which shows that there are more. */
const MOST_EXAMPLES = 4

/** The edits that several units share, commonest first. What a finding is about is no part of it. */
export function recipeOf(
  units: ComparedUnit[],
  overlays: Overlay[],
  variations: Variation[],
  odd: Set<Diff>,
): RecipeEdit[] {
  const byCohort = new Map(
    variations
      .filter(({ kind, about, areIdentifiers }) => kind === 'cohort' && about === 'value' && !areIdentifiers)
      .map(variation => [variation.sides[0]?.example?.node, variation]),
  )
  const ofAttributes = attributeEdits(overlays, odd).filter(isShared)
  const told = new Set(ofAttributes.flat().map(({ resource }) => resource))
  const ofOperations = new Map<string, Instance[]>()
  for (const resource of units.flatMap(unit => unit.resources))
    for (const operation of operationsOf(resource.change))
      if (operation !== 'read' && !(operation === 'update' && told.has(resource)))
        append(ofOperations, `${operation} ${resource.type}`, { unit: resource.unit, resource })

  const edits = [
    ...[...ofOperations]
      .filter(([, members]) => isShared(members))
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, members]) => ({
        ...editOf(members, ({ resource }) => resource.change.address),
        operation: key.split(' ')[0] as RecipeEdit['operation'],
      })),
    ...ofAttributes.map(members => ({
      ...editOf(
        members,
        ({ branch }) => branch?.after ?? (branch?.children ? inlineOf(branch.node, 'after') : branch?.before),
      ),
      starts: examplesOf(members, ({ branch }) => branch?.before),
      variation: members.map(({ branch }) => byCohort.get(branch?.node)).find(Boolean),
    })),
  ]
  return edits.sort((a, b) => b.units.length - a.units.length)
}

function isShared(instances: Instance[]): boolean {
  return unitsOf(instances).size > 1
}

function attributeEdits(overlays: Overlay[], odd: Set<Diff>): Instance[][] {
  const edits = new Map<string, Instance[]>()
  const visit = ({ path, facts, children }: Place, done: Set<Branch | undefined>): void => {
    for (const fact of facts) {
      const { branch, parent } = fact
      const isWhole = !branch.children || (branch.list !== undefined && branch.action !== 'update')
      if (done.has(parent?.branch) || odd.has(branch.node)) done.add(branch)
      else if (isWhole) {
        done.add(branch)
        // A value that is not known yet only follows from another edit.
        if (branch.after !== UNKNOWN) append(edits, `${path}\n${String(isRemoval(branch))}`, fact)
      }
    }
    for (const child of children) visit(child, done)
  }
  for (const { resources, children: places } of overlays) {
    const action = resources[0]?.change.action
    if (action !== 'create' && action !== 'read') for (const place of places) visit(place, new Set())
  }
  return [...edits.values()]
}

function isRemoval({ after, children }: Branch): boolean {
  return after === undefined && !children
}

function editOf(instances: Instance[], outcomeOf: (instance: Instance) => string | undefined): RecipeEdit {
  return {
    operation: 'update',
    units: namesOf(instances),
    types: sortedUnique(instances.map(({ resource }) => resource.type)),
    outcomes: examplesOf(instances, outcomeOf),
    starts: [],
  }
}

function examplesOf(instances: Instance[], valueOf: (instance: Instance) => string | undefined): Example[] {
  return Array.from(groupBy(instances, valueOf).values(), members => ({
    members,
    count: unitsOf(members).size,
  }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_EXAMPLES)
    .map(({ members, count }) => ({ spot: spotAt(members[0] as Instance), count }))
}
