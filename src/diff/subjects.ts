import { unique } from '../model/collections.js'
import { attributeName, type Diff, valueOf } from '../model/diff.js'
import type { Spot } from '../model/spot.js'
import type { Subject } from '../model/report.js'
import { type DiffLeaf, linesOf } from './lines.js'
import { asEncoded } from './undecoded.js'

const lineIndexes = new WeakMap<Diff, Map<Diff, DiffLeaf>>()
const parentIndexes = new WeakMap<Diff, Map<Diff, Diff>>()

/** The nodes from the resource's attribute down to a spot's node. */
export function trailTo({ change, node }: Spot): Diff[] {
  if (!change || !node) return []
  const parents = parentIndexes.get(change.diff) ?? new Map<Diff, Diff>()
  const addChildren = (parent: Diff): void => {
    for (const child of parent.children ?? []) {
      parents.set(child, parent)
      addChildren(child)
    }
  }
  if (parents.size === 0) addChildren(change.diff)
  parentIndexes.set(change.diff, parents)
  const trail: Diff[] = []
  for (let step: Diff | undefined = node; step && step !== change.diff; step = parents.get(step))
    trail.unshift(step)
  return trail
}

export function pathTo(spot: Spot): string {
  return trailTo(spot)
    .flatMap(({ key }) => key ?? [])
    .join('.')
}

/** The lines at and below a spot's node. An unchanged node gets one line with its value. */
export function linesAt(spot: Spot): DiffLeaf[] {
  const { change, node } = spot
  if (!change || !node) return []
  let index = lineIndexes.get(change.diff)
  if (!index) {
    index = new Map(linesOf(change.diff).flatMap(line => line.nodes.map(part => [part, line] as const)))
    lineIndexes.set(change.diff, index)
  }
  const below = (inner: Diff): DiffLeaf[] => {
    const line = index.get(inner)
    return line ? [line] : (inner.children ?? []).flatMap(below)
  }
  const lines = unique(below(node))
  if (lines.length) return lines
  return [{ path: pathTo(spot), after: valueOf(node), nodes: [node] }]
}

/** A spot as an `accept` entry matches it: once for each line, or as the whole resource. */
export function subjectsAt(spot: Spot): Subject[] {
  const { unit, address, action, lacks } = spot
  if (lacks)
    return unique(linesAt(lacks).map(attributeName)).map(attribute => ({ unit, address, action, attribute }))
  if (!spot.node) return [{ unit, address, action }]
  return linesAt(spot).map(line => ({
    unit,
    address,
    action,
    attribute: attributeName(line),
    value: valueOf(line),
  }))
}

/** The subjects as the comment's marker stores them: a decoded value counts whole, in its encoded form. */
export function encodedSubjectsAt(spot: Spot): Subject[] {
  return subjectsAt(spot).map(subject => asEncoded(subject, spot))
}
