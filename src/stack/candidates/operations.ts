import { isDestructive, type Operation, operationsOf } from '../../model/action.js'
import { append, groupBy, maxBy } from '../../model/collections.js'
import type { Comparison } from '../comparison.js'
import { type ComparedUnit, type Fact, type Resource, type ResourceFact, unitsOf } from '../facts/fact.js'
import { whoHas } from '../patterns/exceptions.js'
import { mostExceptions } from '../patterns/question.js'
import { pooledTagsOf } from '../peers/overlays.js'
import { oddInstances } from './instances.js'

/** Finds units that create, update, replace, destroy or move a type that the others do not, and the reverse. */
export function oddOperations(comparison: Comparison): void {
  const { changed, units, thresholds, candidates } = comparison
  const factOf = new Map(units.map((unit): [ComparedUnit, Fact] => [unit, { unit }]))
  const factsOf = (some: Iterable<ComparedUnit>): Fact[] => Array.from(some, unit => factOf.get(unit) as Fact)
  const everyone = factsOf(changed)
  const wholeScope = comparison.scopeOf(everyone)
  for (const [operation, resources] of operationsByType(changed)) {
    const byUnit = groupBy(resources, resource => resource.unit)
    const holders = new Set(factsOf(byUnit.keys()))
    // An operation that too few units have to set a norm is compared with all changed units.
    const isRare =
      holders.size <= Math.min(mostExceptions(changed.length, thresholds), thresholds.fewestPeers - 1)
    const able = isRare ? undefined : thoseWhoCould(comparison, operation, resources)
    const facts = able ? factsOf(able) : everyone
    const scope = able ? comparison.scopeOf(facts) : wholeScope
    const { extra, lacking } = whoHas(scope, facts, holders)
    for (const oddity of extra)
      for (const resource of byUnit.get(oddity.fact.unit) ?? [])
        // Updates are compared by their edits, so only one that shows no edits is a candidate here.
        if (
          operation !== 'update' ||
          (resource.change.action === 'update' && !resource.change.diff.children?.length)
        )
          candidates.push({ ...oddity, kind: 'extra-operation', operation, resource, among: 'type' })
    const lack = { kind: 'lacking-operation', operation, theirs: resources, among: 'type' } as const
    for (const oddity of lacking) candidates.push({ ...oddity, ...lack })
    if (able && holders.size * 2 > units.length) {
      // A unit that changes the same resource in another way is not of another kind.
      const groups = new Set(resources.map(({ group }) => group))
      const alike = factsOf(
        units.filter(unit => !able.has(unit) && !unit.resources.some(({ group }) => groups.has(group))),
      )
      const peers = [...holders]
      for (const fact of alike)
        candidates.push({
          ...lack,
          fact,
          alike,
          exceptions: alike,
          peers: () => peers,
          scope,
          isUnlike: true,
        })
    }
    oddInstances(comparison, operation, byUnit)
  }
  const all = changed.flatMap(unit => unit.resources.map((resource): ResourceFact => ({ unit, resource })))
  for (const namesakes of groupBy(all, ({ resource }) => resource.group).values())
    otherOperations(comparison, namesakes)
  const replaced = all.filter(({ resource }) => resource.change.action.includes('-then-'))
  for (const ofType of groupBy(replaced, ({ resource }) => resource.type).values())
    otherOrder(comparison, ofType)
}

function operationsByType(units: ComparedUnit[]): [Operation, Resource[]][] {
  const byKey = new Map<string, Resource[]>()
  for (const resource of units.flatMap(unit => unit.resources)) {
    const operations = operationsOf(resource.change)
    // A replacement with edits counts as an update too, so that its unit does not lack the update.
    if (operations[0] === 'replace' && resource.branches.length) operations.push('update')
    for (const operation of operations) append(byKey, `${operation} ${resource.type}`, resource)
    if (pooledTagsOf(resource)) append(byKey, 'update *', resource)
  }
  return Array.from(byKey, ([key, resources]): [Operation, Resource[]] => [
    key.split(' ')[0] as Operation,
    resources,
  ]).filter(([operation, resources]) =>
    resources.some(({ change }) => operationsOf(change).includes(operation)),
  )
}

/**
 * The units that could have an operation: those that do, and those whose state has the rarest type or resource
 * that all of these share. A unit whose plan does not list its state is judged by its family.
 */
function thoseWhoCould(
  comparison: Comparison,
  operation: Operation,
  resources: Resource[],
): Set<ComparedUnit> {
  const holders = unitsOf(resources)
  const types = new Set(resources.map(({ type }) => type))
  const [first, ...rest] = [...holders].filter(unit => unit.has.size > 0)
  // A unit that was left out has not made the others' moves either.
  const moved = new Set(first?.resources.flatMap(({ name, change }) => (change.movedFrom ? name : [])))
  const shared = [...(first?.has.keys() ?? [])].filter(
    trait => !moved.has(trait) && rest.every(unit => unit.has.has(trait)),
  )
  const rarest = (traits: string[]): string | undefined => maxBy(traits, trait => -comparison.ownersOf(trait))
  const trait = rarest(shared)
  const otherTrait = rarest(shared.filter(one => !types.has(one.split('.')[0] ?? '')))
  const family = comparison.familyOf.get(resources[0]?.unit as ComparedUnit)
  const names = new Set(resources.map(({ name }) => name))
  const could = (unit: ComparedUnit): boolean => {
    if (operation === 'create' && [...names].some(name => unit.has.has(name))) return false
    if (unit.isStateKnown && trait !== undefined) return unit.has.has(trait)
    if (unit.isStateKnown && operation !== 'create') return [...types].some(type => unit.has.has(type))
    const itsFamily = comparison.familyOf.get(unit)
    if (!itsFamily) return true
    return (
      (itsFamily === family || itsFamily.length === 1) &&
      (otherTrait === undefined || unit.has.has(otherTrait))
    )
  }
  return new Set(comparison.units.filter(unit => holders.has(unit) || could(unit)))
}

/** Units that change a resource of one name should do the same to it. */
function otherOperations(comparison: Comparison, facts: ResourceFact[]): void {
  const byOperation = groupBy(facts, ({ resource }) => operationsOf(resource.change)[0] ?? 'update')
  if (byOperation.size < 2) return
  const scope = comparison.scopeOf(facts)
  const [theirs, usual] = maxBy(byOperation, ([, same]) => unitsOf(same).size) as [Operation, ResourceFact[]]
  const usualUnits = unitsOf(usual)
  for (const [operation, alike] of byOperation) {
    const isLoss = isDestructive(operation)
    if (operation === theirs || (!isLoss && operation !== 'create' && operation !== 'forget')) continue
    const { extra, explanation } = whoHas(scope, facts, new Set(alike))
    // Destroying what the others update is a candidate even if a whole cohort does it.
    const isWholeCohort = isLoss && theirs === 'update' && explanation?.by === 'cohort'
    for (const fact of isWholeCohort ? alike : extra.map(oddity => oddity.fact))
      if (isLoss || !usualUnits.has(fact.unit))
        comparison.candidates.push({
          kind: 'other-operation',
          operation,
          theirs,
          fact,
          alike,
          exceptions: alike,
          peers: () => usual,
          scope,
        })
  }
}

/** Finds replacements that destroy first where their peers create first, and the reverse. */
function otherOrder(comparison: Comparison, facts: ResourceFact[]): void {
  const holders = new Set(facts.filter(({ resource }) => resource.change.action === 'delete-then-create'))
  if (holders.size === 0) return
  const scope = comparison.scopeOf(facts)
  const { extra, lacking } = whoHas(scope, facts, holders)
  for (const oddity of [...extra, ...lacking])
    comparison.candidates.push({ ...oddity, kind: 'replacement-order' })
}
