import { WORST_FIRST, worstFirst } from '../model/action.js'
import { compareText, groupBy, sortedUnique, sum } from '../model/collections.js'
import type { Group, GroupLine } from '../model/report.js'
import type { Compared } from './compare-family.js'
import type { Deviation } from './deviation.js'
import { namesOf } from './member.js'

/** One group per key across the families, in display order: outliers first, the largest consensus last. */
export function groupsOf(compared: Compared[], idle: Deviation[]): Group[] {
  const idleIn = groupBy(idle, deviation => deviation.key)
  const groups = Array.from(
    groupBy(compared, ({ key }) => key),
    ([key, parts]): Group => {
      const instances = parts.flatMap(part => part.instances)
      const lacking = idleIn.get(key) ?? []
      return {
        key,
        units: namesOf(instances),
        total: sum(parts, part => part.total) + lacking.length,
        outlier: parts.some(part => part.outlier),
        flagged: sortedUnique(
          [...parts.flatMap(part => part.deviations), ...lacking].map(({ subject }) => subject.unit),
        ),
        actions: Array.from(
          groupBy(instances, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) }),
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b)),
        lines: (parts.length > 1
          ? joinedAcrossFamilies(parts.flatMap(part => part.lines))
          : (parts[0]?.lines ?? [])
        ).sort(byPlace),
      }
    },
  )
  const worstOf = (group: Group): number =>
    Math.min(...group.actions.map(({ action }) => WORST_FIRST.indexOf(action)))
  return groups.sort(
    (a, b) =>
      Number(b.outlier) - Number(a.outlier) ||
      a.units.length - b.units.length ||
      Number(b.flagged.length > 0) - Number(a.flagged.length > 0) ||
      worstOf(a) - worstOf(b) ||
      compareText(a.key, b.key),
  )
}

function joinedAcrossFamilies(lines: GroupLine[]): GroupLine[] {
  const alike = groupBy(lines, line => JSON.stringify({ ...line, units: undefined }))
  return Array.from(alike.values(), same => ({
    ...(same[0] as GroupLine),
    units: sortedUnique(same.flatMap(line => line.units)),
  }))
}

function byPlace(a: GroupLine, b: GroupLine): number {
  return (
    compareText(a.path, b.path) ||
    compareText(a.label ?? '', b.label ?? '') ||
    Number(a.after !== undefined) - Number(b.after !== undefined) ||
    b.units.length - a.units.length ||
    compareText(a.after ?? a.before ?? '', b.after ?? b.before ?? '')
  )
}
