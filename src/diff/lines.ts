import { compareText, groupBy, maxBy } from '../model/collections.js'
import { type Diff, isChanged, type Line, valueOf } from '../model/diff.js'
import { ELIDED, HIDDEN, isEmpty, unquoted } from '../model/value.js'
import { namingMemberOf } from './element-names.js'
import { keyPathsOf } from './outline.js'
import { PAIR_VALUE } from './unordered.js'

/** A line with the nodes that it was made from: one, or a removed and an added one. */
export interface DiffLeaf extends Line {
  nodes: Diff[]
}

interface Position {
  path: string
  /** The name of the nearest enclosing list element. */
  name?: string
  /** The value belongs to a name and value pair, so its line always needs the name as a label. */
  isPairValue?: boolean
}

interface PlacedLine {
  at: Position
  line: DiffLeaf
}

/** Pairing removed with added values is quadratic, so it is skipped above this many of either. */
const MOST_TO_PAIR = 30
/** A removed and an added value pair up if they share a prefix this long, or half as long as the removed one. */
const SHARED_START = 8

/** The diff flattened, in the order of the paths. Every attribute that an update changes has a line. */
export function linesOf(diff: Diff): DiffLeaf[] {
  const lines: DiffLeaf[] = []
  for (const attribute of diff.children ?? []) {
    if (!isChanged(attribute)) continue
    const found: PlacedLine[] = []
    collect(attribute, { path: attribute.key ?? '' }, found, false)
    if (found.length === 0 && diff.action === 'update') lines.push(emptyChangeLine(attribute, ''))
    for (const alike of sortedGroups(found, ({ at }) => at.path)) addLabelled(alike, lines)
  }
  return lines
}

/** Groups lines and sorts the groups by key, with a fast path for the usual single group. */
function sortedGroups(found: PlacedLine[], keyOf: (entry: PlacedLine) => string | undefined): PlacedLine[][] {
  const first = found[0] && keyOf(found[0])
  if (found.every(entry => keyOf(entry) === first)) return found.length ? [found] : []
  return [...groupBy(found, keyOf)].sort(([a = ''], [b = '']) => compareText(a, b)).map(([, alike]) => alike)
}

function collect(node: Diff, at: Position, found: PlacedLine[], isElement: boolean): void {
  const { kind, children, only } = node
  if (!isChanged(node)) return
  if (only || !children || kind === 'unknown') {
    const line = wholeLine(node, at.path)
    if (line.before !== undefined && isEmpty(line.before)) delete line.before
    if (line.after !== undefined && isEmpty(line.after)) delete line.after
    if (valueOf(line) !== undefined) found.push({ at, line })
  } else if (kind === 'text') {
    const keyPaths = keyPathsOf(node)
    for (const line of children.filter(child => isChanged(child) && keyPaths.has(child)))
      found.push({
        at: { path: at.path, name: keyPaths.get(line) || undefined, isPairValue: true },
        line: Object.assign(wholeLine(line, at.path), { inText: true }),
      })
  } else if (kind === 'object') {
    const member = isElement ? namingMemberOf(node) : undefined
    const naming =
      member?.key === 'name' || children.some(({ key = '' }) => /value$/i.test(key)) ? member : undefined
    const name = naming && unquoted(valueOf(naming) ?? '')
    for (const child of children) {
      if (!isChanged(child)) continue
      const path = `${at.path}.${child.key ?? ''}`
      const isNamed = name !== undefined && name !== HIDDEN && child !== naming
      const isPairValue = isNamed && /value$/i.test(child.key ?? '') && PAIR_VALUE.test(child.key ?? '')
      collect(
        child,
        isNamed ? { path, name, isPairValue } : { path, name: at.name, isPairValue: at.isPairValue },
        found,
        false,
      )
    }
  } else for (const child of children) collect(child, at, found, isElement || kind === 'list')
}

export function wholeLine(node: Diff, path: string): DiffLeaf {
  const { kind, children, only } = node
  const line: DiffLeaf = { path, nodes: [node] }
  const old = kind === 'unknown' && children ? oldValueOf(children) : node.before
  const [before, after] = only && children ? [ELIDED, ELIDED] : [old, node.after]
  if (before !== undefined) line.before = before
  if (after !== undefined) line.after = after
  if (only) line.only = only
  return line
}

/** A collection that becomes unknown is one line, not a removal of everything in it. */
function oldValueOf(nodes: Diff[]): string | undefined {
  const [node, second] = nodes.filter(holdsValue)
  if (!node || second) return node && ELIDED
  return node.kind === 'list' ? oldValueOf(node.children ?? []) : (node.before ?? ELIDED)
}

function holdsValue(node: Diff): boolean {
  return node.children?.some(holdsValue) ?? !isEmpty(node.before)
}

/** The line for an attribute in which only empty values or blank lines change. */
function emptyChangeLine(node: Diff, above: string): DiffLeaf {
  const path = [above, node.key].filter(Boolean).join('.')
  const inner = node.children?.find(isChanged)
  if (inner && node.kind !== 'text') return emptyChangeLine(inner, path)
  return inner
    ? { path, before: ELIDED, after: ELIDED, only: 'whitespace', nodes: [node] }
    : wholeLine(node, path)
}

/** Gives the lines their labels, and puts each removed value beside the added one that takes its place. */
function addLabelled(found: PlacedLine[], lines: DiffLeaf[]): void {
  const isReplacement =
    found.length === 2 &&
    found.every(({ at }) => !at.isPairValue) &&
    found.some(({ line }) => line.after === undefined) &&
    found.some(({ line }) => line.before === undefined)
  const byName = isReplacement ? [found] : sortedGroups(found, ({ at }) => at.name)
  for (const alike of byName) {
    const needsLabel = byName.length > 1 || alike.some(({ at }) => at.isPairValue)
    const label = needsLabel ? alike[0]?.at.name : undefined
    for (const line of paired(alike.map(entry => entry.line))) {
      if (label !== undefined) line.label = label
      lines.push(withoutIndentation(line))
    }
  }
}

function paired(lines: DiffLeaf[]): DiffLeaf[] {
  if (lines.length === 1) return lines
  const removed = lines.filter(line => line.after === undefined)
  if (removed.length === 0 || removed.length > MOST_TO_PAIR) return lines
  const added = new Set(lines.filter(line => line.before === undefined))
  if (added.size === 0 || added.size > MOST_TO_PAIR) return lines
  const isOneForOne = removed.length === 1 && added.size === 1
  const successors = new Map<DiffLeaf, DiffLeaf>()
  for (const old of removed) {
    const text = old.before?.trimStart() ?? ''
    const likeness = ({ after = '' }: DiffLeaf): number => sharedStart(text, after.trimStart())
    // An equal value has only moved, and pairing the two would print `x -> x`.
    const best = maxBy(
      [...added].filter(({ after }) => after !== old.before || after === HIDDEN),
      likeness,
    )
    if (!best || (!isOneForOne && likeness(best) < Math.min(SHARED_START, text.length / 2))) continue
    successors.set(old, best)
    added.delete(best)
  }
  const used = new Set(successors.values())
  return lines.flatMap(line => {
    const next = successors.get(line)
    if (next) return { ...line, after: next.after, nodes: [...line.nodes, ...next.nodes] }
    return used.has(line) ? [] : line
  })
}

function sharedStart(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** Indentation stays only where it is the change. */
function withoutIndentation(line: DiffLeaf): DiffLeaf {
  if (!line.inText || line.before?.trimStart() === line.after?.trimStart()) return line
  if (line.before !== undefined) line.before = line.before.trimStart()
  if (line.after !== undefined) line.after = line.after.trimStart()
  return line
}
