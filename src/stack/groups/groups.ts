import { linesOf } from '../../diff/lines.js'
import { linesAt } from '../../diff/subjects.js'
import { kindOf, WORST_FIRST, worstFirst } from '../../model/action.js'
import { compareText, groupBy, sortedUnique, sum, unique } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import { forcesReplacement } from '../../model/plan.js'
import type { Group } from '../../model/report.js'
import { UNKNOWN } from '../../model/value.js'
import { type ComparedUnit, namesOf, type Resource } from '../facts/fact.js'

/** One group for each key, in display order: outliers first, the largest consensus last. */
export function groupsOf(
  resources: Resource[],
  mismatches: Mismatch[],
  peersOf: (unit: ComparedUnit) => { length: number },
): Omit<Group, 'lines'>[] {
  const mismatchesIn = groupBy(mismatches, ({ group }) => group)
  const groups = Array.from(
    groupBy(resources, ({ group }) => group),
    ([key, members]) => {
      const found = mismatchesIn.get(key) ?? []
      const units = namesOf(members)
      const flagged = sortedUnique(found.map(({ spot }) => spot.unit))
      const doing = new Set(
        found.filter(({ kind }) => !kind.startsWith('lacking')).map(({ spot }) => spot.unit),
      )
      const total = sum(unique(members.map(({ unit }) => peersOf(unit))), peers => peers.length)
      return {
        key,
        units,
        total: Math.max(total, new Set([...units, ...flagged]).size),
        outlier:
          (units.length * 2 < total || found.some(({ kind }) => kind === 'extra-operation')) &&
          units.every(name => doing.has(name)),
        flagged,
        actions: Array.from(
          groupBy(members, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) }),
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b)),
      }
    },
  )
  const worstOf = ({ actions }: (typeof groups)[number]): number =>
    Math.min(...actions.map(({ action }) => WORST_FIRST.indexOf(action)))
  return groups.sort(
    (a, b) =>
      Number(b.outlier) - Number(a.outlier) ||
      a.units.length - b.units.length ||
      Number(b.flagged.length > 0) - Number(a.flagged.length > 0) ||
      worstOf(a) - worstOf(b) ||
      compareText(a.key, b.key),
  )
}

/** The nodes that a mismatch is about. For a replacement, only those that force it. */
export function oddNodesOf({ kind, spot }: Mismatch): Diff[] {
  const { change } = spot
  if (spot.node) return [spot.node, ...linesAt(spot).flatMap(line => line.nodes)]
  if (!change || !kind.endsWith('-operation') || change.action === 'delete') return []
  const isOdd =
    kindOf(change.action) === 'replace'
      ? ({ path }: { path: string }): boolean => forcesReplacement(change, path)
      : ({ after }: { after?: string }): boolean => kind === 'other-operation' && after !== UNKNOWN
  return linesOf(change.diff)
    .filter(isOdd)
    .flatMap(line => line.nodes)
}
