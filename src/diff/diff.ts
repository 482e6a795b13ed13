import { sortedUnique } from '../model/collections.js'
import { type Diff, isChanged, NO_DIFF, type Nuance } from '../model/diff.js'
import { isEmpty, isOpaque, SENSITIVE, UNKNOWN, type Value } from '../model/value.js'
import { alignElements } from './align.js'
import { merged, pairInOrder } from './sequences.js'
import { isPolicySet } from './unordered.js'

type Of<Kind extends Value['kind']> = Extract<Value, { kind: Kind }> | undefined

/** Two sides of a resource as one tree. */
export function diffOf(before: Value | undefined, after: Value | undefined): Diff {
  return (before ?? after) ? nodeOf(before, after, undefined) : NO_DIFF
}

function nodeOf(before: Value | undefined, after: Value | undefined, key: string | undefined): Diff {
  const node = unkeyedNodeOf(before, after, key)
  if (key !== undefined) node.key = key
  if (before && after && !isChanged(node) && before.spelling !== after.spelling) {
    node.action = 'update'
    node.only = nuanceOf(before, after)
  }
  return node
}

function unkeyedNodeOf(before: Value | undefined, after: Value | undefined, key: string | undefined): Diff {
  if (after?.kind === 'unknown') return unknownNode(before)
  const [old, next] = [inShapeOf(after, before, key), inShapeOf(before, after, key)]
  if (old && next && old.kind !== next.kind)
    return {
      kind: 'retyped',
      action: 'update',
      children: [nodeOf(before, undefined, undefined), nodeOf(undefined, after, undefined)],
    }
  const action = !old ? 'create' : next ? 'no-op' : 'delete'
  const container = (kind: Diff['kind'], children: Diff[]): Diff => ({
    kind,
    action: action === 'no-op' && children.some(isChanged) ? 'update' : action,
    children,
  })
  const value = (next ?? old) as Value
  switch (value.kind) {
    case 'object':
      return container('object', membersOf(old as Of<'object'>, next as Of<'object'>))
    case 'list':
      return listNode(old as Of<'list'>, next as Of<'list'>, key, container)
    case 'json':
      return container('json', [nodeOf((old as Of<'json'>)?.value, (next as Of<'json'>)?.value, undefined)])
    case 'text':
      return container('text', linesOf((old as Of<'text'>)?.lines ?? [], (next as Of<'text'>)?.lines ?? []))
    case 'hidden':
      return { kind: 'hidden', action: 'no-op', count: value.count }
    case 'sensitive':
      return sensitiveNode(old as Of<'sensitive'>, next as Of<'sensitive'>)
    default:
      return leaf('scalar', (old as Of<'scalar'>)?.printed, (next as Of<'scalar'>)?.printed)
  }
}

/** Converts a value to the kind of its other side where it can be read so: `[]` as a list, a string as a text. */
function inShapeOf(other: Value | undefined, value: Value | undefined, key?: string): Value | undefined {
  if (other?.kind === 'list' && value && value.kind !== 'list' && isPolicySet(key))
    return { kind: 'list', items: value.kind === 'scalar' && isEmpty(value.printed) ? [] : [value] }
  if (value?.kind !== 'scalar' || !other || other.kind === 'scalar') return value
  if (other.kind === 'list' && value.printed === '[]') return { kind: 'list', items: [] }
  if (other.kind === 'object' && value.printed === '{}') return { kind: 'object', members: new Map() }
  if (isEmpty(value.printed) && other.kind !== 'list' && other.kind !== 'object') return undefined
  const isString = other.kind === 'text' && value.printed.startsWith('"')
  return isString ? { kind: 'text', lines: [JSON.parse(value.printed) as string] } : value
}

function leaf(kind: Diff['kind'], before: string | undefined, after: string | undefined): Diff {
  if (before === undefined) return { kind, action: 'create', after }
  if (after === undefined) return { kind, action: 'delete', before }
  return { kind, action: before === after ? 'no-op' : 'update', before, after }
}

function unknownNode(before: Value | undefined): Diff {
  if (!before || before.kind === 'scalar') return leaf('unknown', before?.printed, UNKNOWN)
  return {
    kind: 'unknown',
    action: 'update',
    after: UNKNOWN,
    children: [nodeOf(before, undefined, undefined)],
  }
}

function sensitiveNode(old: Of<'sensitive'>, next: Of<'sensitive'>): Diff {
  const node = leaf('sensitive', old && SENSITIVE, next && SENSITIVE)
  if (!old || !next) return node
  if (old.spelling !== next.spelling) return { ...node, action: 'update' }
  if (old.isMarked === next.isMarked) return node
  return { ...node, action: 'update', only: next.isMarked ? 'becomes-sensitive' : 'stops-being-sensitive' }
}

function membersOf(old: Of<'object'>, next: Of<'object'>): Diff[] {
  const keys = sortedUnique([...(old?.members.keys() ?? []), ...(next?.members.keys() ?? [])])
  const members = keys.map(key => nodeOf(old?.members.get(key), next?.members.get(key), key))
  const count = next?.hidden ?? old?.hidden
  if (count) members.push({ kind: 'hidden', action: 'no-op', count })
  return members
}

function listNode(
  old: Of<'list'>,
  next: Of<'list'>,
  key: string | undefined,
  container: (kind: 'list', children: Diff[]) => Diff,
): Diff {
  const [from, to] = [old?.items ?? [], next?.items ?? []]
  const partners = from.length && to.length ? alignElements(from, to, key) : []
  const node = container(
    'list',
    merged(from, to, partners).map(([before, after]) => nodeOf(before, after, undefined)),
  )
  if (old?.areBlocks ?? next?.areBlocks) node.areBlocks = true
  const isReordered = !isChanged(node) && partners.some((partner, index) => partner !== index)
  return isReordered ? { ...node, action: 'update', only: 'order' } : node
}

function linesOf(old: string[], next: string[]): Diff[] {
  const partners = old.length && next.length ? pairInOrder(old, next) : []
  return merged(old, next, partners).map(([before, after]) => leaf('line', before, after))
}

/** What differs between two values that read alike and are spelt differently. */
function nuanceOf(before: Value, after: Value): Nuance {
  if (after.kind === 'object' || (after.kind === 'scalar' && after.printed === '{}')) return 'null'
  const areEqualWithout = (pattern: RegExp): boolean =>
    before.spelling?.replace(pattern, '') === after.spelling?.replace(pattern, '')
  if (areEqualWithout(/\r/g)) return 'line-ends'
  return areEqualWithout(/\s/g) || !holdsSecret(after) ? 'whitespace' : 'secret'
}

function holdsSecret(value: Value): boolean {
  if (value.kind === 'text') return value.lines.some(isOpaque)
  if (value.kind === 'json') return holdsSecret(value.value)
  if (value.kind === 'list') return value.items.some(holdsSecret)
  if (value.kind === 'object') return [...value.members.values()].some(holdsSecret)
  return value.kind === 'scalar' && isOpaque(value.printed)
}
