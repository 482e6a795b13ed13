import { kindOf } from '../../model/action.js'
import { append, remembered } from '../../model/collections.js'
import type { Mismatch, Variation } from '../../model/finding.js'
import { spotOf } from '../../model/spot.js'
import { UNKNOWN } from '../../model/value.js'
import type { Comparison } from '../comparison.js'
import { type Disagreement, isCommonplace } from '../disagreement.js'
import { TAGS } from '../overlay/branches.js'
import { type Place, placesUnder } from '../overlay/places.js'
import { type Role, rolesOf } from '../overlay/roles.js'
import {
  type Branch,
  type BranchSample,
  type ComparedUnit,
  nodesOf,
  type Resource,
  spotAt,
  unitsOf,
} from '../sample.js'
import { compareValues } from '../values/compare.js'
import type { Scope } from '../values/question.js'
import { compareElements } from './other-element.js'
import { comparePositions } from './position.js'
import { type Odd, Population } from './presence.js'

/** The resources of one role, laid on top of each other. */
export interface Overlay extends Role {
  roots: BranchSample[]
  places: Place[]
}

/** Overlays the resources by role. The tags of existing resources are overlaid across all types. */
export function overlaysOf({ changed, thresholds }: Comparison): Overlay[] {
  const resources = changed.flatMap(unit => unit.resources)
  const isPooled = ({ change }: Resource, { key, children }: Branch): boolean =>
    key === TAGS && children !== undefined && change.action !== 'create' && change.action !== 'read'
  const overlay = (
    role: Role,
    path: string,
    branchesIn: (resource: Resource) => Branch[] | undefined,
  ): Overlay => {
    const roots = role.resources.map(resource => ({
      unit: resource.unit,
      resource,
      branch: {
        node: resource.change.diff,
        action: resource.change.diff.action,
        children: branchesIn(resource),
      },
    }))
    return { ...role, roots, places: placesUnder(roots, path) }
  }
  const tagsOf = (resource: Resource): Branch[] | undefined =>
    resource.branches.find(branch => isPooled(resource, branch))?.children
  const withoutTags = (resource: Resource): Branch[] =>
    resource.branches.map(branch => (isPooled(resource, branch) ? { ...branch, children: [] } : branch))
  return [
    ...rolesOf(resources, thresholds.fewestPeers).map(role => {
      const [{ type, change }] = role.resources as [Resource]
      return overlay(
        role,
        `${kindOf(change.action) === 'replace' ? 'update' : change.action} ${type}`,
        withoutTags,
      )
    }),
    overlay({ resources: resources.filter(tagsOf), additional: new Set() }, TAGS, tagsOf),
  ]
}

/** Asks of every place who edits it, and then how. */
export function compareAttributes(comparison: Comparison, overlays: Overlay[]): void {
  const { places, disagreements } = comparison.observed
  const byPath = new Map<string, BranchSample[][]>()
  let numbered = 0
  const number = (place: Place): void => {
    append(byPath, place.path, place.samples)
    numbered++
    for (const { branch } of place.samples) {
      places.set(branch.node, numbered)
      if (branch.oldNode) places.set(branch.oldNode, numbered)
    }
    place.children.forEach(number)
  }
  for (const overlay of overlays) overlay.places.forEach(number)
  const editorsOf = remembered((path: string) => unitsOf(byPath.get(path)?.flat() ?? []))

  for (const overlay of overlays) {
    const scope = comparison.scopeOf(overlay.roots)
    const isRead = overlay.resources[0]?.change.action === 'read'
    const visit = (parents: BranchSample[], siblings: Place[]): void => {
      if (siblings.length === 0) return
      const found = [
        ...whoEdits({ comparison, overlay, scope, editorsOf }, parents, siblings),
        ...siblings.flatMap(place =>
          unitsOf(place.samples).size < 2
            ? []
            : [
                ...compareValues(comparison.observed, scope, place),
                ...comparePositions(scope, place, places),
                ...compareElements(scope, place),
              ],
        ),
      ]
      for (const own of found) disagreements.push(isRead ? { ...own, counts: 'uniform' } : own)
      for (const place of siblings)
        visit(
          place.samples.filter(({ branch }) => branch.children),
          place.children,
        )
    }
    visit(overlay.roots, overlay.places)
  }
}

interface Setting {
  comparison: Comparison
  overlay: Overlay
  scope: Scope
  /** The units that make an edit in any resource of the type. */
  editorsOf: (path: string) => Set<ComparedUnit>
}

function whoEdits(setting: Setting, parents: BranchSample[], siblings: Place[]): Disagreement[] {
  const { comparison, overlay, scope } = setting
  const population = new Population(scope, parents)
  const isRoot = parents === overlay.roots
  const rare = siblings.filter(({ samples }) => unitsOf(samples).size <= population.mostExceptions)
  // A map's keys and a list's elements may be each unit's own, but a resource's attributes are not.
  const isEachItsOwn =
    !isRoot && isCommonplace(unitsOf(rare.flatMap(({ samples }) => samples)).size, population.units, scope)
  return siblings.flatMap((place): Disagreement[] => {
    const { samples } = place
    const [first] = samples as [BranchSample]
    const holders = new Set(samples.map(({ parent }) => parent as BranchSample))
    // Tags are emptied here, and asked across all types.
    const isOnlyOne =
      samples.every(({ unit }) => unit === first.unit) &&
      setting.editorsOf(place.path).size === 1 &&
      first.branch.children?.length !== 0 &&
      hasNoPeers(comparison, population, first, isRoot)
    if (holders.size === parents.length && !isOnlyOne) return []
    const editors = setting.editorsOf(place.path)
    const { extra, lacking, explanation } = population.ask(holders)
    const otherwise = (): Variation =>
      population.variation(
        holders,
        explanation,
        { group: first.resource.group, about: 'edit' },
        spotAt(first),
      )
    const odd = new Map(extra.map(({ sample, peers }) => [sample, peers]))
    const peersOf = ({ parent }: BranchSample): Odd<BranchSample>['peers'] | undefined =>
      isOnlyOne ? { count: comparison.changed.length - 1 } : odd.get(parent as BranchSample)
    const extras = (isEachItsOwn ? [] : samples).flatMap((sample): Mismatch[] => {
      const peers = peersOf(sample)
      const { unit, change, group } = sample.resource
      return peers
        ? nodesOf(sample.branch).map(node => ({
            kind: 'extra-edit',
            group,
            spot: spotOf(unit.name, change, node),
            peers,
          }))
        : []
    })
    const lacks = (isElsewhere: boolean): Mismatch[] =>
      lacking
        .filter(
          ({ sample }) =>
            editors.has(sample.unit) === isElsewhere &&
            !overlay.additional.has(sample.resource) &&
            !isThereAlready(sample, first),
        )
        .map(({ sample: { resource }, peer, peers }) => {
          const example = spotAt(samples.find(({ parent }) => parent === peer) ?? first)
          return {
            kind: 'lacking-edit',
            group: resource.group,
            spot: { ...spotAt({ resource }), lacks: example },
            peers: { ...peers, example },
          }
        })
    const isTold = explanation
      ? explanation.by !== 'instance-key' && unitsOf(holders).size < population.units
      : isEachItsOwn && extra.length > 0
    const isMadeElsewhere = editors.size > Math.max(unitsOf(holders).size, population.mostExceptions)
    const saysNothing = samples.every(
      ({ branch }) => branch.after === UNKNOWN || branch.children?.length === 0,
    )
    return [
      { mismatches: extras, counts: isMadeElsewhere || saysNothing ? 'uniform' : 'alone', otherwise },
      {
        mismatches: lacks(false),
        counts: saysNothing ? 'uniform' : 'alone',
        otherwise,
        variation: isTold && !isOnlyOne ? otherwise() : undefined,
      },
      { mismatches: lacks(true), counts: 'uniform', otherwise },
    ]
  })
}

/** An edit of an existing resource that too few units have is held against the whole rollout. */
function hasNoPeers(
  { changed, families, thresholds }: Comparison,
  population: Population<BranchSample>,
  { resource, parent }: BranchSample,
  isRoot: boolean,
): boolean {
  const isJudged = changed.length >= thresholds.fewestPeers && (families[0]?.length ?? 0) > 1
  const isOwnEdit = isRoot || (population.units > 1 && parent?.branch.action === 'update')
  return isJudged && isOwnEdit && population.mostExceptions === 0 && resource.change.action === 'update'
}

/** A unit does not lack an edit whose result it shows that it has. */
function isThereAlready({ branch }: BranchSample, { branch: theirs }: BranchSample): boolean {
  const own =
    theirs.key === undefined
      ? branch.node.children
      : branch.node.children?.filter(({ key }) => key === theirs.key)
  return (
    theirs.after !== undefined &&
    (own ?? []).some(({ action, after }) => action === 'no-op' && after === theirs.after)
  )
}
