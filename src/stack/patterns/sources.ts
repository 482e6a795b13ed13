import { nameOfElement } from '../../diff/element-names.js'
import { remembered } from '../../model/collections.js'
import { type Diff, isChanged, memberOf, type Side } from '../../model/diff.js'
import { isOpaque, unquoted } from '../../model/value.js'
import type { ComparedUnit, Resource, Fact } from '../facts/fact.js'

/** Another value in the same plan, which an answer may follow. */
export interface OtherValue {
  /** Absent for the value's own old one. */
  path?: string
  /** It was there before, so it can vouch for the answer. Two new values that agree may be wrong together. */
  isSettled: boolean
  find(fact: Fact): Found | undefined
  /** For a value of another resource: all that resource's values in one text, to rule them out together. */
  textIn?: (unit: ComparedUnit) => string
}

export interface Found {
  resource: Resource
  node: Diff
  value: string
}

/** The more values are tried, the likelier one fits by chance, and the longer it takes. */
const MOST_TRIED = 150

const scalarsByResource = new WeakMap<Resource, Map<string, Diff>>()
const valuesByResource = new WeakMap<Resource, OtherValue[][]>()

/** The other values of one fact's unit, nearest first. */
export function otherValuesAround({ unit, resource, branch }: Fact): OtherValue[] {
  const others: OtherValue[] = [
    {
      isSettled: true,
      find: own => own.resource && own.branch && found(own.resource, own.branch.node, own.branch.before),
    },
  ]
  const add = (
    path: string,
    node: Diff,
    nodeIn: (fact: Fact) => [Resource | undefined, Diff | undefined],
  ): void => {
    for (const side of node === branch?.node ? [] : sidesOf(node)) {
      const find = (fact: Fact): Found | undefined => {
        const [holder, own] = nodeIn(fact)
        return holder && own && own !== fact.branch?.node ? found(holder, own, own[side]) : undefined
      }
      others.push({ path, isSettled: side === 'before', find })
    }
  }
  const siblings = branch?.object === resource?.change.diff ? [] : (branch?.object?.children ?? [])
  for (const node of siblings.slice(0, MOST_TRIED))
    add(node.key ?? '', node, own => [own.resource, memberOf(own.branch?.object, node.key ?? '')])
  for (const [path, node] of scalarsOf(resource)) {
    if (others.length >= MOST_TRIED) return others
    add(path, node, own => [own.resource, scalarsOf(own.resource).get(path)])
  }
  for (const group of [...unit.byGroup.keys()].slice(0, MOST_TRIED)) {
    const first = unit.byGroup.get(group)?.[0]
    for (const ofScalar of first && group !== resource?.group ? valuesLike(first) : []) {
      if (others.length >= MOST_TRIED) return others
      others.push(...ofScalar)
    }
  }
  return others
}

/** The sides of each scalar of a resource, as its namesakes have them. Every question about another tries these. */
function valuesLike(resource: Resource): OtherValue[][] {
  const known = valuesByResource.get(resource)
  if (known) return known
  const { group } = resource
  const namesakeIn = (unit: ComparedUnit): Resource | undefined => unit.byGroup.get(group)?.[0]
  const textIn = remembered((unit: ComparedUnit) =>
    Array.from(scalarsOf(namesakeIn(unit)).values(), ({ before = '', after = '' }) => before + after).join(
      '',
    ),
  )
  const valueAt = (path: string, side: Side): OtherValue => {
    const find = ({ unit, branch }: Fact): Found | undefined => {
      const namesake = namesakeIn(unit)
      const node = scalarsOf(namesake).get(path)
      return namesake && node && node !== branch?.node ? found(namesake, node, node[side]) : undefined
    }
    return { path: `${group}.${path}`, isSettled: side === 'before', find, textIn }
  }
  const values = Array.from(scalarsOf(resource), ([path, node]) =>
    sidesOf(node).map(side => valueAt(path, side)),
  )
  valuesByResource.set(resource, values)
  return values
}

function sidesOf(node: Diff): Side[] {
  const sides: Side[] = isChanged(node) ? ['before', 'after'] : ['before']
  return sides.filter(side => node[side] !== undefined)
}

function found(resource: Resource, node: Diff, printed: string | undefined): Found | undefined {
  return printed === undefined || isOpaque(printed) ? undefined : { resource, node, value: unquoted(printed) }
}

/** A resource's first scalars by their paths, the changed ones ahead. */
function scalarsOf(resource: Resource | undefined): Map<string, Diff> {
  const known = resource && scalarsByResource.get(resource)
  if (known || !resource) return known ?? new Map<string, Diff>()
  const scalars = new Map<string, Diff>()
  const visit = (node: Diff, path: string, wantsChanged: boolean): void => {
    if (scalars.size >= MOST_TRIED || (wantsChanged && !isChanged(node))) return
    if (!node.children && (node.before !== node.after) === wantsChanged && !scalars.has(path))
      scalars.set(path, node)
    for (const child of node.kind === 'text' ? [] : (node.children ?? [])) {
      const step = node.kind === 'list' ? nameOfElement(child) : child.key
      visit(child, [path, step].filter(Boolean).join('.'), wantsChanged)
    }
  }
  for (const wantsChanged of [true, false]) visit(resource.change.diff, '', wantsChanged)
  scalarsByResource.set(resource, scalars)
  return scalars
}
