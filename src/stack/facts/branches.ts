import { namingMemberOf } from '../../diff/element-names.js'
import { inlineOf } from '../../diff/inline.js'
import { isPolicySet, isUnordered } from '../../diff/unordered.js'
import { kindOf } from '../../model/action.js'
import { type Diff, isChanged, valueOf } from '../../model/diff.js'
import { type Change, forcesReplacement } from '../../model/plan.js'
import { isTagMap } from '../../model/tags.js'
import { isEmpty, UNKNOWN, unquoted } from '../../model/value.js'
import type { Branch } from './fact.js'
import { withPredecessor } from './predecessor.js'
import { textBranchesOf } from './text-branches.js'

/** The one key that a resource's tags and labels are compared under, however many maps repeat them. */
export const TAGS = 'tags'

interface Context {
  /** Whether a leaf is ignored, pending, or only follows from the action. */
  isLeftOut: (node: Diff, path: string) => boolean
  path: string
  /** Inside JSON and tags, an empty value is one that somebody wrote. */
  keepsEmpty?: boolean
}

/** The edits in a change that are compared between units. A destroy has none. */
export function branchesOf(change: Change, ignored: Set<Diff>): Branch[] {
  if (change.action === 'delete') return []
  // A new object's computed attributes, and defaults that only the old one spelt out, follow from the action.
  const followsFromAction = ({ before, after }: Diff, path: string): boolean =>
    kindOf(change.action) !== 'update' &&
    (after === UNKNOWN || (after === undefined && (before === 'false' || before === '0'))) &&
    !forcesReplacement(change, path)
  const isLeftOut = (node: Diff, path: string): boolean => ignored.has(node) || followsFromAction(node, path)
  const branches = membersOf(change.diff, { isLeftOut, path: '' })
  const maps = branches.filter(holdsTags)
  const [first] = maps
  if (!first) return withLabelsOnTop(branches)
  const tags = new Map(
    maps
      .flatMap(map => map.children ?? [])
      .reverse()
      .map(tag => [tag.key, tag]),
  )
  return [
    ...branches.filter(branch => !maps.includes(branch)),
    { ...first, key: TAGS, children: [...tags.values()].reverse() },
  ]
}

function holdsTags({ key = '', node }: Branch): boolean {
  return isTagMap(key) && node.kind === 'object'
}

/** Some types keep their labels in a block, such as `metadata`. They are pooled like any others. */
function withLabelsOnTop(branches: Branch[]): Branch[] {
  const membersIn = ({ children = [] }: Branch): Branch[] =>
    children.length === 1 && children[0]?.list ? (children[0].children ?? []) : []
  const [block, second] = branches.filter(branch => membersIn(branch).some(holdsTags))
  const [element] = block?.children ?? []
  const labels = element?.children?.find(holdsTags)
  if (!block || second || !element || !labels) return branches
  const rest = membersIn(block).filter(member => member !== labels)
  return [
    ...branches.filter(branch => branch !== block),
    ...(rest.length ? [{ ...block, children: [{ ...element, children: rest }] }] : []),
    { ...labels, key: TAGS },
  ]
}

function membersOf(object: Diff, context: Context, except?: Diff): Branch[] {
  const branches: Branch[] = []
  for (const node of object.children ?? []) {
    if (!isChanged(node) || node === except) continue
    const { key = '' } = node
    const branch = branchOf(node, {
      isLeftOut: context.isLeftOut,
      path: context.path ? `${context.path}.${key}` : key,
      keepsEmpty: context.keepsEmpty === true || isTagMap(key),
    })
    if (!branch) continue
    const isBareSetMember =
      isPolicySet(key) && (node.kind === 'scalar' || (node.kind === 'object' && key === 'Statement'))
    branches.push({ ...(isBareSetMember ? asSet(node, branch, context) : branch), key, object })
  }
  return branches
}

/** `Action = "x"` means what `Action = ["x"]` does. */
function asSet(node: Diff, branch: Branch, context: Context): Branch {
  const list = { nodes: [node], isOrdered: false }
  const { action, before, after } = branch
  const children: Branch[] =
    action === 'update' && !branch.children
      ? [
          { node, action: 'delete', before, list },
          { node, action: 'create', before, after, list },
        ]
      : [{ ...(elementOf(node, context) ?? branch), list }]
  return { node, action, children }
}

function branchOf(node: Diff, context: Context): Branch | undefined {
  const { kind, action, only, children = [] } = node
  const holding = (inner: Branch[]): Branch | undefined =>
    inner.length ? { node, action, children: inner } : undefined
  if (only === 'order' || only === 'null' || (only === 'whitespace' && kind === 'json')) return undefined
  if (only) return context.isLeftOut(node, context.path) ? undefined : { node, action, after: only }
  if (kind === 'object') return holding(membersOf(node, context))
  if (kind === 'list') return holding(elementsOf(node, context))
  if (kind === 'text') return holding(textBranchesOf(node, line => context.isLeftOut(line, context.path)))
  if (kind === 'json' || kind === 'retyped') {
    const inner = branchOf(children.at(-1) as Diff, {
      ...context,
      keepsEmpty: kind === 'json' || context.keepsEmpty,
    })
    return inner ?? (kind === 'retyped' ? branchOf(children[0] as Diff, context) : undefined)
  }
  const before = isEmpty(node.before) ? undefined : node.before
  const isWritten = context.keepsEmpty === true && (action === 'create' || before !== undefined)
  const after = isEmpty(node.after) && !isWritten ? undefined : node.after
  return (before ?? after) === undefined || context.isLeftOut(node, context.path)
    ? undefined
    : { node, action, before, after }
}

function elementsOf(node: Diff, context: Context): Branch[] {
  const list = { nodes: node.children ?? [], isOrdered: !isUnordered(node) }
  const elements: Branch[] = []
  for (const child of list.nodes) {
    const element = isChanged(child) ? elementOf(child, context) : undefined
    if (!element) continue
    const { node: elementNode, action, before, after } = element
    // One object literal takes less memory than adding `list` later, and a list can have thousands of values.
    const isPlain = !element.children && element.name === undefined
    elements.push(
      isPlain ? { node: elementNode, action, before, after, list } : Object.assign(element, { list }),
    )
  }
  return withPredecessor(elements)
}

function elementOf(node: Diff, context: Context): Branch | undefined {
  const { action } = node
  if (!node.children)
    return branchOf(node, { isLeftOut: context.isLeftOut, path: context.path, keepsEmpty: true })
  // The `name` in Kubernetes `metadata` names the whole object, not an element of a list.
  const naming = /(?:^|\.)metadata$/.test(context.path) ? undefined : namingMemberOf(node)
  // A name that changes is an attribute like any other.
  const name = naming && naming.action !== 'update' ? unquoted(valueOf(naming) ?? '') : undefined
  const whole = branchOf(node, context)
  if (!whole) return undefined
  if (action === 'delete') return { node, action, name, before: name ?? inlineOf(node, 'before') }
  if (name === undefined) return whole
  const children = whole.children?.filter(child => child.node !== naming)
  return children?.length ? { node, action, name, children } : { node, action, name, after: name }
}
