import { operationsOf } from '../../model/action.js'
import { append } from '../../model/collections.js'
import { UNKNOWN } from '../../model/value.js'
import type { ComparedUnit } from '../facts/fact.js'
import type { Overlay } from '../peers/overlays.js'
import { everyPlace } from '../peers/places.js'
import type { Diagnoser } from './suspect.js'

/** A unit that lacks an edit, and makes none of those that the most units make. */
export function leftOut(units: ComparedUnit[], overlays: Overlay[]): Diagnoser {
  const shared = makersOfEachEdit(units, overlays).filter(({ size }) => size > 1)
  const most = shared.reduce((largest, { size }) => Math.max(largest, size), 0)
  const makers = new Set(shared.filter(({ size }) => size * 2 > most).flatMap(names => [...names]))
  return ({ unit, mismatches }) => {
    const lacking = mismatches.filter(({ kind }) => kind.startsWith('lacking'))
    const groups = new Set(lacking.map(({ group }) => group))
    const doesOtherwise =
      unit.resources.some(({ group, change }) => groups.has(group) && change.action !== 'update') ||
      mismatches.some(({ kind, group }) => kind === 'extra-edit' && groups.has(group))
    return lacking.length && most && !doesOtherwise && !makers.has(unit.name)
      ? { diagnosis: { kind: 'left-out' }, mismatches: lacking }
      : undefined
  }
}

/** The units that make each edit. An edit is an operation on a type, or an attribute updated to a known value. */
function makersOfEachEdit(units: ComparedUnit[], overlays: Overlay[]): Set<string>[] {
  const makers = new Map<string, string[]>()
  for (const { name, resources } of units)
    for (const { change, type } of resources)
      for (const operation of operationsOf(change))
        if (operation !== 'read' && operation !== 'update') append(makers, `${operation} ${type}`, name)
  for (const { path, facts } of everyPlace(overlays))
    for (const { unit, resource, branch } of facts)
      if (resource.change.action === 'update' && !branch.children && branch.after !== UNKNOWN)
        append(makers, path, unit.name)
  return Array.from(makers.values(), names => new Set(names))
}
