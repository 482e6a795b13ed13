import { parseAddress, withoutKeys, withoutLastKey } from '../../model/address.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { counted } from '../../model/phrase.js'
import { type Fact, isNamed } from './facts.js'

/** More instances or resources than this are counted, and not named. */
const MOST_NAMED = 8

export interface ResourceNames {
  names: string[]
  /** The one name is words, and no address. */
  isGeneric?: boolean
  /** The one name stands for one resource of the configuration, wherever it is. */
  isOne?: boolean
  /** Some are counted, and not named. */
  isCounted?: boolean
}

/** Names that are true of every unit among the facts. `isByName` prefers a resource's `name`, for where another row may have the same address. */
export function resourceNamesOf(facts: Fact[], isByName = false): ResourceNames {
  const addresses = sortedUnique(facts.map(({ change }) => change.address))
  const byUnit = [...groupBy(facts, ({ unit }) => unit).values()]
  const haveAll = (names: string[], nameOf: (fact: Fact) => string): boolean =>
    byUnit.every(inUnit => new Set(inUnit.map(nameOf)).size === names.length)
  const types = unique(facts.map(({ type }) => type))
  const things = sortedUnique(facts.map(({ thing }) => thing))
  if (isByName && facts.every(isNamed) && things.length <= MOST_NAMED) return { names: things }
  if (haveAll(addresses, ({ change }) => change.address)) {
    const names = Array.from(groupBy(addresses, withoutLastKey), ([base, instances]) =>
      withKeys(base, instances),
    )
    if (names.length <= MOST_NAMED)
      return { names, isOne: addresses.length === 1, isCounted: addresses.length > MOST_NAMED }
    return types.length === 1
      ? { names: [`${types.join()}.* (${counted(addresses.length, 'resource')})`], isCounted: true }
      : { names: [counted(addresses.length, 'resource')], isGeneric: true, isCounted: true }
  }
  const spellings: ((fact: Fact) => string)[] = [
    fact => (isNamed(fact) ? fact.thing : fact.change.address),
    ({ change }) => withoutKeys(change.address, '[*]'),
    ({ change }) => parseAddress(change.address).resource,
  ]
  for (const nameOf of spellings) {
    const names = sortedUnique(facts.map(nameOf))
    if (names.length <= MOST_NAMED && haveAll(names, nameOf)) return { names, isOne: names.length === 1 }
  }
  return types.length === 1
    ? { names: [`${types.join()}.*`] }
    : { names: [`resources of ${counted(types.length, 'type')}`], isGeneric: true }
}

/** `a["x"]` and `a["y"]` are `a["x", "y"]`. */
export function withKeys(base: string, instances: string[]): string {
  if (instances.length === 1) return instances.join()
  if (instances.length > MOST_NAMED) return `${base}[*] (${counted(instances.length, 'instance')})`
  return `${base}[${instances.map(address => address.slice(base.length + 1, -1)).join(', ')}]`
}
