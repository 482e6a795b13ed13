import { kindOf } from '../../model/action.js'
import { compareText, countBy, groupBy, maxBy } from '../../model/collections.js'
import { type Branch, type ComparedUnit, type Resource, unitsOf } from '../facts/fact.js'
import { likeness, MOST_CANDIDATES } from './likeness.js'

/** The resources that serve the same purpose in their units, whatever each unit calls them. */
export interface Role {
  resources: Resource[]
  /** The resources whose unit already has another in this role, such as a replica. */
  additional: Set<Resource>
}

interface OpenRole extends Role {
  units: Set<ComparedUnit>
  attributes: string[]
}

/** Resources of two names have one role when they share this much of the attributes that they change. */
const LEAST_LIKENESS = 0.3

/** Sorts resources of one type into roles: by name, and else by what changes in them. */
export function rolesOf(resources: Resource[], fewestPeers: number): Role[] {
  const comparable = resources.filter(({ change }) => change.action !== 'delete' && change.action !== 'no-op')
  return [...groupBy(comparable, kindOfResource).values()].flatMap(alike => rolesAmong(alike, fewestPeers))
}

/** Updates and replacements are compared together. A data source is compared only with those of its name. */
function kindOfResource({ type, group, change }: Resource): string {
  const kind = kindOf(change.action)
  return kind === 'read' ? `read ${group}` : `${kind === 'replace' ? 'update' : kind} ${type}`
}

function rolesAmong(resources: Resource[], fewestPeers: number): Role[] {
  const namesakes = Array.from(
    groupBy(resources, resource => resource.group),
    ([group, members]) => ({ group, members, units: unitsOf(members) }),
  )
  namesakes.sort((a, b) => b.units.size - a.units.size || compareText(a.group, b.group))
  const roles: OpenRole[] = []
  for (const { members, units } of namesakes) {
    const attributes = usualAttributesOf(members)
    const isRare = units.size < fewestPeers
    const isBeside = (role: OpenRole): boolean => [...units].some(unit => role.units.has(unit))
    const candidates = roles
      .slice(0, MOST_CANDIDATES)
      .filter(role => likeness(attributes, role.attributes) >= LEAST_LIKENESS && (isRare || !isBeside(role)))
    const role = maxBy(candidates, other => likeness(attributes, other.attributes) + Number(!isBeside(other)))
    if (!role) {
      roles.push({ resources: members, additional: new Set(), units, attributes })
      continue
    }
    for (const resource of members) {
      if (role.units.has(resource.unit)) role.additional.add(resource)
      role.resources.push(resource)
    }
    for (const unit of units) role.units.add(unit)
  }
  for (const role of roles) role.resources.sort((a, b) => compareText(a.unit.name, b.unit.name))
  return roles
}

function usualAttributesOf(resources: Resource[]): string[] {
  const counts = countBy(
    resources.flatMap(resource => resource.branches),
    (branch: Branch) => branch.key ?? '',
  )
  const highest = maxBy(counts.values(), count => count) ?? 0
  return [...counts].filter(([, count]) => count * 2 >= highest).map(([key]) => key)
}
