import { unique } from '../model/collections.js'
import { attributeName, type Diff, isChanged, nodesIn, valueOf } from '../model/diff.js'
import type { Subject } from '../model/report.js'
import type { Spot } from '../model/spot.js'
import { type DiffLeaf, linesOf } from './lines.js'

/** A decoded value, with its lines as they are shown and as the plan has them. */
export interface DecodedValue {
  node: Diff
  lines: DiffLeaf[]
  encodedLines: DiffLeaf[]
}

const valuesByDiff = new WeakMap<Diff, DecodedValue[]>()
const encodedByDiff = new WeakMap<Diff, Map<string, DiffLeaf | undefined>>()

/**
 * The diff with base64 values encoded, as the plan has them. Fingerprints are taken of this, so that stored ones do
 * not depend on decoding. A value stays decoded if `ignore` names only a part of it.
 */
export function undecoded(node: Diff, ignored?: Set<Diff>): Diff {
  if (!isChanged(node)) return node
  if (node.undecoded)
    return !ignored?.has(node) && nodesIn(node).some(part => ignored?.has(part)) ? node : node.undecoded
  const children = node.children?.map(child => undecoded(child, ignored))
  return children?.some((child, index) => child !== node.children?.[index]) ? { ...node, children } : node
}

export function decodedValuesIn(diff: Diff): DecodedValue[] {
  const known = valuesByDiff.get(diff)
  if (known) return known
  const original = undecoded(diff)
  if (original === diff) return []
  const [shown, encoded] = [linesByNode(diff), linesByNode(original)]
  const values = nodesIn(diff).flatMap(node =>
    node.undecoded ? { node, lines: shown(node), encodedLines: encoded(node.undecoded) } : [],
  )
  valuesByDiff.set(diff, values)
  return values
}

/** Maps a subject inside a decoded value to the whole encoded value. Any other subject is returned as it is. */
export function asEncoded(subject: Subject, spot: Spot): Subject {
  const diff = (spot.lacks ?? spot).change?.diff
  if (!diff || subject.attribute === undefined) return subject
  const keyOf = (attribute: string, value: string | undefined): string => JSON.stringify([attribute, value])
  const index =
    encodedByDiff.get(diff) ??
    new Map(
      decodedValuesIn(diff).flatMap(({ lines, encodedLines }) =>
        lines.flatMap(line =>
          [valueOf(line), undefined].map(
            value => [keyOf(attributeName(line), value), encodedLines[0]] as const,
          ),
        ),
      ),
    )
  encodedByDiff.set(diff, index)
  const line = index.get(keyOf(subject.attribute, subject.value))
  if (!line) return subject
  return { ...subject, attribute: attributeName(line), value: spot.lacks ? undefined : valueOf(line) }
}

function linesByNode(diff: Diff): (node: Diff) => DiffLeaf[] {
  const lines = new Map(linesOf(diff).flatMap(line => line.nodes.map(part => [part, line] as const)))
  return node => unique(nodesIn(node).flatMap(part => lines.get(part) ?? []))
}
