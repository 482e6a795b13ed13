import { nameOfElement } from '../../diff/element-names.js'
import { type Diff, isChanged, memberOf, type Side } from '../../model/diff.js'
import { isOpaque, unquoted } from '../../model/value.js'
import type { Resource, Fact } from '../facts/fact.js'

/** Another value of the same resource, which an answer may follow. */
export interface OtherValue {
  /** Absent if it is the same attribute's old value. */
  path?: string
  /** It is an old value, so it can justify the answer. Two new values that agree may both be wrong. */
  isSettled: boolean
  find(fact: Fact): Found | undefined
}

export interface Found {
  resource: Resource
  node: Diff
  value: string
}

/** The more values are tried, the likelier one fits by chance, and the longer it takes. */
const MOST_TRIED = 150

const scalarsByResource = new WeakMap<Resource, Map<string, Diff>>()

/** The other values of one fact's resource, nearest first. */
export function otherValuesAround({ resource, branch }: Fact): OtherValue[] {
  const others: OtherValue[] = [
    {
      isSettled: true,
      find: peer =>
        peer.resource && peer.branch && found(peer.resource, peer.branch.node, peer.branch.before),
    },
  ]
  const add = (
    path: string,
    node: Diff,
    nodeIn: (fact: Fact) => [Resource | undefined, Diff | undefined],
  ): void => {
    for (const side of node === branch?.node ? [] : sidesOf(node)) {
      const find = (fact: Fact): Found | undefined => {
        const [holder, counterpart] = nodeIn(fact)
        return holder && counterpart && counterpart !== fact.branch?.node
          ? found(holder, counterpart, counterpart[side])
          : undefined
      }
      others.push({ path, isSettled: side === 'before', find })
    }
  }
  const siblings = branch?.object === resource?.change.diff ? [] : (branch?.object?.children ?? [])
  for (const node of siblings.slice(0, MOST_TRIED))
    add(node.key ?? '', node, peer => [peer.resource, memberOf(peer.branch?.object, node.key ?? '')])
  for (const [path, node] of scalarsOf(resource)) {
    if (others.length >= MOST_TRIED) return others
    add(path, node, peer => [peer.resource, scalarsOf(peer.resource).get(path)])
  }
  return others
}

function sidesOf(node: Diff): Side[] {
  const sides: Side[] = isChanged(node) ? ['before', 'after'] : ['before']
  return sides.filter(side => node[side] !== undefined)
}

function found(resource: Resource, node: Diff, printed: string | undefined): Found | undefined {
  return printed === undefined || isOpaque(printed) ? undefined : { resource, node, value: unquoted(printed) }
}

/** Up to `MOST_TRIED` scalars of a resource by path, the changed ones first. */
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
