import { namingMemberOf } from '../diff/element-names.js'
import { outlineOf } from '../diff/outline.js'
import { type Diff, isChanged } from '../model/diff.js'
import { isEmpty } from '../model/value.js'

/** Unchanged lines kept on either side of a changed one. */
const LINES_AROUND = 2
/** Unchanged values kept in an element that has no name, to tell it from its siblings. */
const MOST_IDENTIFYING = 3
const LONGEST_IDENTIFYING = 40

/**
 * Which unchanged children of a node are printed: only those that say where a change is. Plan JSON holds the
 * whole of every resource, and most of that is nobody's business.
 */
export function contextOf(node: Diff, isElement: boolean): Set<Diff> {
  const children = node.children ?? []
  if (node.kind === 'text') return linesAround(node)
  if (node.kind === 'list') {
    const isBesideChange = (index: number): boolean =>
      [index - 1, index + 1].some(at => children[at] && isChanged(children[at]))
    return new Set(children.filter((child, index) => child.kind === 'scalar' && isBesideChange(index)))
  }
  if (node.kind !== 'object') return new Set(children)
  const naming = namingMemberOf(node)
  const isShort = (member: Diff): boolean =>
    !isChanged(member) &&
    member.kind === 'scalar' &&
    !isEmpty(member.after) &&
    member.after !== 'false' &&
    (member.after?.length ?? 0) <= LONGEST_IDENTIFYING
  const identifying = isElement && !naming ? children.filter(isShort).slice(0, MOST_IDENTIFYING) : []
  return new Set([
    ...children.filter(child => child === naming || child.key === 'id' || child.key === 'Effect'),
    ...children.filter(child => naming && child.key === 'value' && isShort(child)),
    ...identifying,
  ])
}

/** The lines near a change, and the keys that they are nested under. */
function linesAround(text: Diff): Set<Diff> {
  const lines = text.children ?? []
  const kept = new Set<Diff>()
  lines.forEach((line, index) => {
    if (isChanged(line))
      for (const near of lines.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1))
        kept.add(near)
  })
  for (const side of ['before', 'after'] as const)
    for (const line of outlineOf(text, side).reverse())
      if (line.parent && kept.has(line.node)) kept.add(line.parent.node)
  return kept
}
