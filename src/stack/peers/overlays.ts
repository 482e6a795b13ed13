import { kindOf } from '../../model/action.js'
import { TAGS } from '../facts/branches.js'
import type { Branch, ComparedUnit, EditFact, Resource } from '../facts/fact.js'
import { everyPlace, type Place, placesUnder } from './places.js'
import { type Role, rolesOf } from './roles.js'

/** The resources of one role, laid on top of each other. */
export interface Overlay extends Role {
  /** One fact for each resource, which holds its edits. */
  roots: EditFact[]
  children: Place[]
}

/** Overlays the resources by role. The tags of existing resources are overlaid across all types. */
export function overlaysOf(units: ComparedUnit[], fewestPeers: number): Overlay[] {
  const resources = units.flatMap(unit => unit.resources)
  const overlays = [
    ...rolesOf(resources, fewestPeers).map(role => {
      const [{ type, change }] = role.resources as [Resource]
      const path = `${kindOf(change.action) === 'replace' ? 'update' : change.action} ${type}`
      return overlayOf(role, path, resource =>
        resource.branches.filter(branch => !isPooled(resource, branch)),
      )
    }),
    overlayOf({ resources: resources.filter(pooledTagsOf), additional: new Set() }, TAGS, pooledTagsOf),
  ]
  let number = 0
  for (const place of everyPlace(overlays)) place.number = ++number
  return overlays
}

/** An existing resource's tag edits, which are compared across all resource types. */
export function pooledTagsOf(resource: Resource): Branch[] | undefined {
  return resource.branches.find(branch => isPooled(resource, branch))?.children
}

function isPooled({ change }: Resource, { key, children }: Branch): boolean {
  return key === TAGS && children !== undefined && change.action !== 'create' && change.action !== 'read'
}

function overlayOf(role: Role, path: string, editsIn: (resource: Resource) => Branch[] | undefined): Overlay {
  const roots = role.resources.map((resource): EditFact => {
    const node = resource.change.diff
    return {
      unit: resource.unit,
      resource,
      branch: { node, action: node.action, children: editsIn(resource) },
    }
  })
  return { ...role, roots, children: placesUnder(roots, path) }
}
