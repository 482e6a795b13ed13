import { type DiffLeaf, linesOf } from '../../diff/lines.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import { spotOf } from '../../model/spot.js'
import { directionOf, versionStep } from '../patterns/direction.js'
import type { Diagnoser } from './suspect.js'

const HOLDS_VERSION = /version|image|chart|runtime|release|(?:^|[._])(?:tag|ref)$/i
const FULL_VERSION = /\d\.\d+\.\d/

/** A version that goes down. */
export function downgrade(ignored: Set<Diff>): Diagnoser {
  return ({ unit, mismatches }) => {
    const lowered = unit.resources
      .filter(({ change }) => change.diff.action === 'update')
      .flatMap(({ change, group }) =>
        linesOf(change.diff)
          .filter(line => isLowered(line) && !line.nodes.some(node => ignored.has(node)))
          .map(({ nodes }) => ({ nodes, group, spot: spotOf(unit.name, change, nodes.at(-1)) })),
      )
    if (lowered.length === 0) return undefined
    const nodes = new Set<unknown>(lowered.flatMap(lowering => lowering.nodes))
    return {
      diagnosis: { kind: 'downgrade', values: lowered.map(({ spot }) => spot) },
      mismatches: [
        ...mismatches.filter(({ spot }) => nodes.has(spot.node)),
        ...lowered.map(({ group, spot }): Mismatch => ({
          kind: 'old-value',
          group,
          spot,
          peers: { count: 0 },
        })),
      ],
    }
  }
}

function isLowered({ path, label = '', before, after }: DiffLeaf): boolean {
  if (before === undefined || after === undefined) return false
  if (path.endsWith('_version')) return directionOf(before, after) < 0
  // `0.5` is as likely a rate as a version.
  const isVersion = HOLDS_VERSION.test(label || path) || FULL_VERSION.test(after)
  return isVersion && versionStep(before, after) < 0
}
