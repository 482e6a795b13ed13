import { type Address, parseAddress } from '../../model/address.js'
import { append, countBy, groupBy, isMost, maxBy, remembered, unique } from '../../model/collections.js'
import type { Change, Unit } from '../../model/plan.js'

/** The changes that one unit makes to one resource, by the path of the module that holds them. */
type ByModule = Map<string, Change[]>

/**
 * Each change's group: the resource's type and name, with as much of the module path as it takes to
 * tell apart two resources of one unit.
 */
export function groupKeysOf(units: Unit[]): Map<Change, string> {
  const byResource = new Map<string, ByModule[]>()
  const parsed = remembered(parseAddress)
  const addressOf = (change: Change): Address => parsed(change.address)
  for (const { plan } of units) {
    for (const [resource, changes] of groupBy(plan.changes, change => addressOf(change).resource))
      append(
        byResource,
        resource,
        groupBy(changes, change => addressOf(change).modules.join('.')),
      )
  }
  const keys = new Map<Change, string>()
  for (const [resource, ofUnits] of byResource) {
    const qualify = qualifierFor(ofUnits)
    for (const byModule of ofUnits) {
      const qualifiers = qualify(byModule)
      for (const [path, changes] of byModule) {
        const modules = (qualifiers.get(path) ?? '').split('.').filter(Boolean)
        const key = [...modules.map(name => `module.${name}`), resource].join('.')
        for (const change of changes) keys.set(change, key)
      }
    }
  }
  return keys
}

/** For one resource: maps each module path of a unit to the part of it that goes into the group's key. */
function qualifierFor(ofUnits: ByModule[]): (byModule: ByModule) => Map<string, string> {
  const ambiguous = new Map(
    ofUnits
      .filter(byModule => byModule.size > 1)
      .map(byModule => [byModule, shortestSuffixes([...byModule.keys()])]),
  )
  const bare = new Map<string, string>()
  if (ambiguous.size === 0) return () => bare
  const used = [...ambiguous.values()].flatMap(suffixes => [...suffixes.values()])
  const uses = countBy(used, suffix => suffix)

  if (ambiguous.size * 2 < ofUnits.length) {
    // Most units have the resource in one module. In the rest, the commonest module keeps the plain key.
    const popularity = countBy(
      ofUnits.flatMap(byModule => [...byModule.keys()]),
      path => path,
    )
    return byModule => {
      const suffixes = new Map(ambiguous.get(byModule))
      suffixes.delete(maxBy([...byModule.keys()].sort(), path => popularity.get(path) ?? 0) ?? '')
      return suffixes
    }
  }
  // Module names that vary by unit act as instance keys, and stay out of the key. It takes four units to tell.
  const sets = unique([...ambiguous.values()].map(suffixes => [...suffixes.values()].sort().join()))
  const isFree =
    ofUnits.length >= 4 &&
    sets.length * 2 > ambiguous.size &&
    isMost(used, suffix => (uses.get(suffix) ?? 0) * 2 < ambiguous.size)
  if (isFree) return () => bare
  return byModule =>
    ambiguous.get(byModule) ??
    new Map([...byModule.keys()].map(path => [path, suffixesOf(path).find(suffix => uses.has(suffix)) ?? '']))
}

function shortestSuffixes(paths: string[]): Map<string, string> {
  const counts = countBy(paths.flatMap(suffixesOf), suffix => suffix)
  return new Map(paths.map(path => [path, suffixesOf(path).find(suffix => counts.get(suffix) === 1) ?? path]))
}

/** The endings of a dotted module path, shortest first. */
function suffixesOf(path: string): string[] {
  const names = path.split('.')
  return names.map((_, index) => names.slice(-index - 1).join('.'))
}
