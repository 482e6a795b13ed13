import { PARTS } from '../tables/contents.js'
import { isAmong } from '../tables/globs.js'
import { rootOf } from './objects.js'
import { type BuiltInRule, type Hit, isUnseenAt } from './rule.js'

/** A column or a replica that an update drops. Entries are matched by name, since a set is printed again whole. */
export const partDropped: BuiltInRule = target => {
  const { change, type } = target
  if (change.action !== 'update') return []
  return PARTS.filter(({ types }) => isAmong(types, type)).flatMap(({ names, part, unless = [] }): Hit[] => {
    const [old, now] = [rootOf(change.diff, 'before'), rootOf(change.diff, 'after')]
    if (unless.some(key => now.has(key)) || isUnseenAt(names, target)) return []
    // Azure writes `West Europe` for `westeurope`, and a column's case does not count.
    const plain = (name: string): string => name.toLowerCase().replaceAll(' ', '')
    const staying = new Set(now.scalarsAt(names).map(({ value }) => plain(value)))
    const dropped = old.scalarsAt(names).filter(({ value }) => !staying.has(plain(value)))
    // Plan text may hide that the table is only a view.
    const isSurelyLost = part !== 'replica' && !(unless.length > 0 && now.hidesMembers)
    return dropped.map(({ node }) => ({
      rule: 'data-loss',
      severity: isSurelyLost ? 'high' : 'medium',
      hazard: { kind: 'part-dropped', part },
      node,
    }))
  })
}
