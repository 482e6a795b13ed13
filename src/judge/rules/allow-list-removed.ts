import { isEveryAddress } from '../../model/networks.js'
import { type Diff, existsOn, isChanged, type Line } from '../../model/diff.js'
import { isEmpty } from '../../model/value.js'
import { isAmong, snakeCase } from '../tables/globs.js'
import { ALLOW_LISTS, NEEDS_NO_ALLOW_LIST } from '../tables/networks.js'
import { isSetting, rootOf, type SideOfObject } from './objects.js'
import { type BuiltInRule, type Hit, uncheckedHit } from './rule.js'
import { letsNothingIn, says } from './traffic.js'

/** A list of who may connect that the change empties, where an empty one lets everyone in. */
export const allowListRemoved: BuiltInRule = ({ change, type, lines }) => {
  if (change.action === 'delete' || lines.every(({ after }) => after !== undefined)) return []
  const rows = ALLOW_LISTS.filter(({ types = '*' }) => isAmong(types, type))
  return rootOf(change.diff, 'before')
    .descendants(member => isChanged(member) && isSetting(member))
    .flatMap(owner =>
      (owner.node.children ?? []).flatMap((list): Hit[] => {
        const row =
          isEmptied(list) && rows.find(({ attributes }) => isAmong(attributes, snakeCase(list.key ?? '')))
        if (!row || isClosedOtherwise(owner) || keptNobodyOut(list, lines)) return []
        if (row.isRepeated && owner.hidesMembers)
          return [uncheckedHit('open-to-world', list, 'hidden-entries')]
        return [
          { rule: 'open-to-world', severity: 'high', hazard: { kind: 'allow-list-removed' }, node: list },
        ]
      }),
    )
}

function isEmptied(list: Diff): boolean {
  const stays = (node: Diff): boolean =>
    existsOn('after', node) &&
    (node.kind === 'list'
      ? (node.children ?? []).some(stays)
      : node.kind !== 'scalar' || !isEmpty(node.after))
  return isChanged(list) && !stays(list) && entriesOf(list).length > 0
}

function entriesOf({ before, children }: Diff): string[] {
  return children?.flatMap(entriesOf) ?? (before === undefined || isEmpty(before) ? [] : [before])
}

function isClosedOtherwise(owner: SideOfObject): boolean {
  return owner.lineage
    .map(({ node }) => rootOf(node, 'after'))
    .some(object => letsNothingIn(object) || says(object, NEEDS_NO_ALLOW_LIST))
}

/** Whether the list let everyone in already, or its entries only move to another attribute. */
function keptNobodyOut(list: Diff, lines: Line[]): boolean {
  const added = new Set(lines.map(({ after }) => after))
  const entries = entriesOf(list)
  return entries.some(entry => isEveryAddress(entry)) || entries.every(entry => added.has(entry))
}
