import { isDestructive, type Operation } from '../../model/action.js'
import { groupBy, mostCommon } from '../../model/collections.js'
import { generalised } from '../../model/own-name.js'
import type { Comparison } from '../comparison.js'
import { type ComparedUnit, type Fact, type Resource, unitsOf } from '../facts/fact.js'
import { whoHas } from '../patterns/exceptions.js'

/** Among units with the same operation on a type, finds those with an extra, a missing or a different instance. */
export function oddInstances(
  comparison: Comparison,
  operation: Operation,
  byUnit: Map<ComparedUnit, Resource[]>,
): void {
  if (byUnit.size < 2 || operation === 'read') return
  const resources = [...byUnit.values()].flat()
  const factOf = new Map(Array.from(byUnit.keys(), (unit): [ComparedUnit, Fact] => [unit, { unit }]))
  const facts = [...factOf.values()]
  const scope = comparison.scopeOf(facts)
  const usualCount = mostCommon(Array.from(byUnit.values(), ofUnit => ofUnit.length)) ?? 1
  const surplusOf = ({ unit }: Fact): number => (byUnit.get(unit)?.length ?? 0) - usualCount
  const forms = generalised(
    resources.map(({ group, instanceKey }) => `${group} ${instanceKey}`),
    resources.map(({ unit }) => unit.ownName),
  )
  const instances = Array.from(groupBy(resources.keys(), index => forms[index]).values(), indexes =>
    indexes.map(index => resources[index] as Resource),
  )
  const isUsual = (some: Resource[] = []): boolean => unitsOf(some).size * 2 > byUnit.size
  const byGroup = groupBy(resources, ({ group }) => group)
  const usualGroups = new Set([...byGroup.keys()].filter(group => isUsual(byGroup.get(group))))
  const hasUsualInstances = instances.some(isUsual)

  for (const same of instances) {
    const { group } = same[0] as Resource
    const holders = new Set(same.map(({ unit }) => factOf.get(unit) as Fact))
    const { extra, lacking } = whoHas(scope, facts, holders)
    for (const oddity of extra) {
      const among = usualGroups.has(group) ? 'key' : 'name'
      // Without a surplus, a rare name is just the unit's name for the resource. Losing a rare key is still odd.
      const isOdd =
        surplusOf(oddity.fact) > 0 || (among === 'key' && hasUsualInstances && isDestructive(operation))
      for (const resource of isOdd ? same.filter(({ unit }) => unit === oddity.fact.unit) : [])
        comparison.candidates.push({ ...oddity, kind: 'extra-operation', operation, resource, among })
    }
    for (const oddity of lacking.filter(({ fact }) => surplusOf(fact) < 0)) {
      const among = byUnit.get(oddity.fact.unit)?.some(resource => resource.group === group) ? 'key' : 'name'
      comparison.candidates.push({ ...oddity, kind: 'lacking-operation', operation, theirs: same, among })
    }
  }
}
