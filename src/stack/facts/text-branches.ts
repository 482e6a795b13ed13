import { type OutlineLine, outlineOf } from '../../diff/outline.js'
import { groupBy, isMost, remembered } from '../../model/collections.js'
import { type Diff, isChanged, type Side, valueOf } from '../../model/diff.js'
import type { Branch } from './fact.js'
import { withPredecessor } from './predecessor.js'

/** The changed lines of a text: nested under their keys if it is YAML, and else one flat sequence. */
export function textBranchesOf(text: Diff, isLeftOut: (line: Diff) => boolean): Branch[] {
  const root: Branch[] = []
  const sides = { before: outlineOf(text, 'before'), after: outlineOf(text, 'after') }
  const isYaml = looksLikeYaml(sides.after.length ? sides.after : sides.before)
  for (const side of ['before', 'after'] as const) {
    const lines = isYaml ? withDocuments(sides[side]) : sides[side].map(asPlainLine)
    addLines(root, lines, side, line => isChanged(line) && !isLeftOut(line))
  }
  return withPredecessors(root)
}

/** Whether most top-level lines are keys or items. Nested lines do not count, as they may be an embedded script. */
function looksLikeYaml(lines: OutlineLine[]): boolean {
  const outermost = lines.filter(({ parent, node }) => !parent && !/^\s*(?:#|---)/.test(valueOf(node) ?? ''))
  return isMost(outermost, line => line.isMapping || line.isItem)
}

function asPlainLine({ node }: OutlineLine): OutlineLine {
  return { node, isMapping: false, isItem: false }
}

/** Numbers the top-level keys after each `---`, so that equal keys in different documents stay apart. */
function withDocuments(lines: OutlineLine[]): OutlineLine[] {
  let document = 0
  lines.forEach((line, index) => {
    if (index > 0 && valueOf(line.node) === '---') document++
    else if (document && !line.parent && line.isMapping) line.key = `${line.key ?? ''} ${document}`
  })
  return lines
}

function addLines(
  root: Branch[],
  lines: OutlineLine[],
  side: Side,
  isCompared: (line: Diff) => boolean,
): void {
  const below = groupBy(lines, line => line.parent)
  const listUnder = remembered((parent: OutlineLine | undefined) => ({
    nodes: (below.get(parent) ?? []).map(line => line.node),
    isOrdered: !below
      .get(parent)
      ?.some(item => item.name && below.get(item)?.some(({ key }) => key === 'value')),
  }))
  const childrenOf = remembered((line: OutlineLine | undefined): Branch[] => {
    if (!line) return root
    const { node, key, isItem, parent } = line
    const siblings = childrenOf(parent)
    const name = line.name ?? (isChanged(node) ? undefined : valueOf(node)?.trim())
    const known = siblings.find(other =>
      isItem ? name !== undefined && other.name === name : other.children && other.key === key,
    )
    if (known?.children) {
      known.action = 'update'
      return known.children
    }
    const children: Branch[] = []
    const action = isChanged(node) ? node.action : 'update'
    siblings.push({ node, action, children, ...(isItem ? { name, list: listUnder(parent) } : { key }) })
    return children
  })

  for (const line of lines.filter(({ node }) => isCompared(node))) {
    const { node, key, isMapping, isItem, parent } = line
    const raw = valueOf(node) ?? ''
    if (!isMapping) {
      const siblings = childrenOf(below.has(line) ? line : parent)
      siblings.push({ node, action: node.action, [side]: isItem ? raw.trim() : raw, list: listUnder(parent) })
      continue
    }
    const isOutOfLine = !isItem && indentOf(line) !== indentOf(below.get(parent)?.[0] ?? line)
    const value = isOutOfLine ? raw : raw.slice(raw.indexOf(':') + 1).trim()
    if (isItem) setValue(childrenOf(line), key, node, side, value)
    else if (!below.has(line)) setValue(childrenOf(parent), key, node, side, value)
    else if (value || !below.get(line)?.some(inner => isChanged(inner.node)))
      setValue(childrenOf(line), '', node, side, value)
  }
}

function indentOf({ node }: OutlineLine): number {
  return (valueOf(node) ?? '').search(/\S/)
}

function setValue(siblings: Branch[], key: string | undefined, node: Diff, side: Side, value: string): void {
  const alike = siblings.filter(other => !other.children && other.key?.split('\n')[0] === key)
  const old = side === 'after' ? alike.find(other => other.after === undefined) : undefined
  if (old) Object.assign(old, { node, oldNode: old.node, action: 'update', after: value })
  else
    siblings.push({
      node,
      action: node.action,
      key: alike.length ? `${key ?? ''}\n${alike.length}` : key,
      [side]: value,
    })
}

function withPredecessors(branches: Branch[]): Branch[] {
  for (const branch of branches) if (branch.children) withPredecessors(branch.children)
  withPredecessor(branches.filter(branch => branch.list))
  return branches
}
