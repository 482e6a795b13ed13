import { compareText, groupBy } from '../../model/collections.js'
import { TAGS } from '../facts/branches.js'
import type { ComparedUnit, Resource } from '../facts/fact.js'

/** Groups the units that are linked by changing the same resource type or the same tag. The largest group is first. */
export function familiesOf(units: ComparedUnit[]): ComparedUnit[][] {
  const leaders = new Map<ComparedUnit | string, ComparedUnit | string>()
  const leaderOf = (item: ComparedUnit | string): ComparedUnit | string => {
    let leader = item
    for (let next; (next = leaders.get(leader)) !== undefined;) leader = next
    if (leader !== item) leaders.set(item, leader)
    return leader
  }
  for (const unit of units) {
    for (const topic of new Set(unit.resources.flatMap(topicsOf))) {
      const [ours, theirs] = [leaderOf(unit), leaderOf(topic)]
      if (ours !== theirs) leaders.set(ours, theirs)
    }
  }
  return [...groupBy(units, leaderOf).values()].sort(
    (a, b) => b.length - a.length || compareText(a[0]?.name ?? '', b[0]?.name ?? ''),
  )
}

function topicsOf({ type, change, branches }: Resource): string[] {
  const tags = change.action === 'update' ? branches.find(branch => branch.key === TAGS)?.children : undefined
  return [type, ...(tags ?? []).map(tag => `tag ${tag.key ?? ''}`)]
}
