import { linesOf } from '../diff/lines.js'
import { operationsOf } from '../model/action.js'
import { groupBy } from '../model/collections.js'
import type { Diff } from '../model/diff.js'
import type { Mismatch } from '../model/finding.js'
import { spotOf } from '../model/spot.js'
import { type ComparedUnit, spotAt, unitsOf } from './facts/fact.js'
import type { Thresholds } from './patterns/question.js'

/** `compare: literal`: what few of `total` units have is an outlier, and nothing is explained. */
export function compareLiterally(
  units: ComparedUnit[],
  total: number,
  { share, fewestPeers }: Thresholds,
  ignored: Set<Diff>,
): Mismatch[] {
  const groups = groupBy(
    units.flatMap(unit => unit.resources),
    resource => resource.group,
  )
  return [...groups].flatMap(([group, resources]): Mismatch[] => {
    const count = unitsOf(resources).size
    const rare = (count < total * share ? resources : []).map((resource): Mismatch => ({
      kind: 'extra-operation',
      operation: operationsOf(resource.change)[0] ?? 'update',
      group,
      spot: spotAt({ resource }),
      peers: { count: total - count },
    }))
    const lines = resources.flatMap(({ unit, change }) =>
      linesOf(change.diff)
        .filter(({ nodes }) => !nodes.some(node => ignored.has(node)))
        .map(line => ({ unit, change, line })),
    )
    const alike = groupBy(lines, ({ line }) =>
      [line.path, line.inText ? '' : line.label, line.before, line.after].join('\n'),
    )
    const odd = [...alike.values()].flatMap(same => {
      const lineCount = unitsOf(same).size
      const isOdd = count > 1 && (lineCount < count * share || (lineCount === 1 && count >= fewestPeers))
      return (isOdd ? same : []).map(({ unit, change, line }): Mismatch => ({
        kind: 'extra-edit',
        group,
        spot: spotOf(unit.name, change, line.nodes.at(-1)),
        peers: { count: count - lineCount },
      }))
    })
    return [...rare, ...odd]
  })
}
