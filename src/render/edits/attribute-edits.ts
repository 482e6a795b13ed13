import { namingMemberOf } from '../../diff/element-names.js'
import { inlineOf } from '../../diff/inline.js'
import { wholeLine } from '../../diff/lines.js'
import { keyPathsOf } from '../../diff/outline.js'
import { trailTo } from '../../diff/subjects.js'
import { isPairElement, isUnordered, PAIR_VALUE } from '../../diff/unordered.js'
import { compareText, groupBy } from '../../model/collections.js'
import { type Diff, isChanged, type Line, nodesIn, type Side, valueOf } from '../../model/diff.js'
import type { Spot } from '../../model/spot.js'
import { isEmpty, isHidden } from '../../model/value.js'
import { labelOf, memberPath } from './attribute-names.js'

/** A value that changes, comes or goes. */
export type Step = Pick<Line, 'before' | 'after' | 'only'>

/** All that happens to one attribute of one resource, so that what goes is never parted from what comes. */
export interface AttributeEdit {
  /** With each element called by its name: `probe[api].interval`. A line of text adds its key: `values: image.tag`. */
  name: string
  /** The same with `[*]` for each element. */
  pattern: string
  /** Dotted, as `forcedBy` has it. */
  path: string
  steps: Step[]
  /** The steps are elements of a list, or lines of a text. */
  isOfElements: boolean
  nodes: Diff[]
}

type Position = Pick<AttributeEdit, 'name' | 'pattern' | 'path'>

const KEY_AND_VALUE = /^\s*["']?[\w./-]+["']?:(?: +(.*))?$/

export function editsIn(diff: Diff): AttributeEdit[] {
  const found = editsBelow(diff, { name: '', pattern: '', path: '' })
  return Array.from(groupBy(found, ({ name }) => name).values(), merged)
}

/** The edits at, below or around a spot's node. */
export function editsAt(spot: Spot): AttributeEdit[] {
  const { change, node } = spot
  if (!change || !node) return []
  const near = new Set([...trailTo(spot), ...nodesIn(node)])
  return editsIn(change.diff).filter(({ nodes }) => nodes.some(edited => near.has(edited)))
}

/** What a spot's node is called, whether or not it changes. */
export function nameAt(spot: Spot): string {
  const trail = trailTo(spot)
  return trail.reduce((name, node, at) => {
    const parent = trail[at - 1]
    if (node.key !== undefined) return memberPath(name, node.key)
    const label = parent?.kind === 'list' && node.kind === 'object' ? labelOf(node, parent) : undefined
    const key = parent?.kind === 'text' ? keyPathsOf(parent).get(node) : undefined
    return name + (label === undefined ? '' : `[${label}]`) + (key ? `: ${key}` : '')
  }, '')
}

function editsBelow(node: Diff, at: Position): AttributeEdit[] {
  const { kind, children, only } = node
  if (only || !children?.length || kind === 'unknown') return at.name ? [whole(node, at)] : []
  const changed = children.filter(child => isChanged(child) && !child.ignored)
  if (kind === 'text') return linesIn(node, changed, at)
  if (kind === 'list') return editsOfList(node, changed, at)
  if (kind !== 'object') return changed.flatMap(child => editsBelow(child, at))
  return changed.flatMap(member => {
    const { key = '' } = member
    const path = at.path ? `${at.path}.${key}` : key
    const isPairValue = key === 'value' && at.name.endsWith(']') && isPairElement(node)
    return editsBelow(
      member,
      isPairValue
        ? { ...at, path }
        : { name: memberPath(at.name, key), pattern: memberPath(at.pattern, key), path },
    )
  })
}

function whole(node: Diff, at: Position): AttributeEdit {
  const { before, after, only } = wholeLine(node, at.path)
  const step = { before: node.action === 'create' ? undefined : before, after, only }
  return { ...at, steps: [step], isOfElements: false, nodes: [node] }
}

function editsOfList(list: Diff, changed: Diff[], at: Position): AttributeEdit[] {
  // A list may hold thousands of plain values, so its nodes serve as the steps without a copy.
  const edits =
    changed.length > 2 && changed.every(({ kind, only }) => kind === 'scalar' && !only)
      ? [{ ...at, steps: changed, isOfElements: true, nodes: changed }]
      : changed.flatMap(element => editsOfElement(element, list, at))
  if (!isUnordered(list)) return edits
  const inOrder = (a: Step = {}, b: Step = {}): number =>
    Number(a.after !== undefined) - Number(b.after !== undefined) ||
    compareText(valueOf(a) ?? '', valueOf(b) ?? '')
  return edits.every(({ isOfElements }) => isOfElements)
    ? edits
        .map(edit => ({ ...edit, steps: edit.steps.toSorted(inOrder) }))
        .sort((a, b) => inOrder(a.steps[0], b.steps[0]))
    : edits
}

/** An element that comes or goes is one step, whatever it holds. */
function editsOfElement(element: Diff, list: Diff, above: Position): AttributeEdit[] {
  const label = element.kind === 'object' ? labelOf(element, list) : undefined
  const at =
    label === undefined
      ? above
      : { ...above, name: `${above.name}[${label}]`, pattern: `${above.pattern}[*]` }
  if (element.action === 'update' || element.kind === 'text' || element.kind === 'json')
    return editsBelow(element, at).map(edit => ({
      ...edit,
      isOfElements: edit.isOfElements || !element.children,
    }))
  const side = element.action === 'delete' ? 'before' : 'after'
  const naming = label === undefined ? undefined : namingMemberOf(element)
  const members = element.children?.filter(
    member =>
      element.kind !== 'object' ||
      (member !== naming && member.kind !== 'unknown' && !isEmpty(inlineOf(member, side))),
  )
  const [value, second] = members ?? []
  const shown =
    naming && value && !second && PAIR_VALUE.test(value.key ?? '')
      ? value
      : { ...element, children: members?.length ? members : element.children }
  return [{ ...at, steps: [{ [side]: inlineOf(shown, side) }], isOfElements: !naming, nodes: [element] }]
}

function linesIn(text: Diff, changed: Diff[], above: Position): AttributeEdit[] {
  const keyPaths = keyPathsOf(text)
  const paths = changed.map(line => keyPaths.get(line) ?? '')
  const edits = changed.flatMap((line, index): AttributeEdit[] => {
    const side = line.action === 'delete' ? 'before' : 'after'
    const content = line[side] ?? ''
    const [mapping, value] = KEY_AND_VALUE.exec(content) ?? []
    const isItem = content.trimStart().startsWith('- ')
    const path = paths[index] ?? ''
    const last = path.slice(path.lastIndexOf('.') + 1)
    // A list item such as `- name: a` or `- a=b` is printed with its key, so the key is left off its path.
    const key = mapping
      ? path
      : isItem &&
        (content.includes(`${last}=`) || content.includes(`${last}:`)
          ? path.slice(0, -last.length - 1)
          : path)
    // A line that only opens a mapping is told by the lines inside.
    const isOpening = mapping && !value && paths.some(other => other.startsWith(`${path}.`))
    if (!keyPaths.has(line) || (isOpening && !line.outlier)) return []
    const suffix = key ? `: ${key}` : ''
    const at = { ...above, name: above.name + suffix, pattern: above.pattern + suffix }
    const step = { [side]: (key && value) || content.trim().slice(key && isItem ? 2 : 0) }
    return [{ ...at, steps: [step], isOfElements: !(key && value), nodes: [line] }]
  })
  return edits.length
    ? edits
    : [{ ...above, steps: [{ only: 'whitespace' }], isOfElements: false, nodes: [text] }]
}

/** One value that goes and one that comes are an old and a new value. */
function merged(edits: AttributeEdit[]): AttributeEdit {
  const [first, second] = edits as [AttributeEdit, AttributeEdit?]
  if (!second && first.steps.length === 1) return first
  const steps = second ? edits.flatMap(edit => edit.steps) : first.steps
  const nodes = second ? edits.flatMap(edit => edit.nodes) : first.nodes
  const gone = steps.find(({ after, only }) => after === undefined && !only)
  const come = steps.find(({ before, only }) => before === undefined && !only)
  const valuesOn = (side: Side): string => JSON.stringify(steps.flatMap(step => step[side] ?? []).sort())
  if (
    steps.length > 2 &&
    gone &&
    come &&
    valuesOn('before') === valuesOn('after') &&
    !isHidden(valuesOn('after')) &&
    !steps.some(({ only }) => only)
  )
    return { ...first, nodes, steps: [{ only: 'order' }] }
  if (steps.length > 2 || !gone || !come) return { ...first, steps, nodes }
  const isMoved = gone.before === come.after && !isHidden(come.after)
  const [old, next] = [nodes.find(node => node.before)?.before, nodes.find(node => node.after)?.after]
  const only = old === next ? 'order' : 'whitespace'
  return {
    ...first,
    nodes,
    steps: [{ before: gone.before, after: come.after, only: isMoved ? only : undefined }],
  }
}
