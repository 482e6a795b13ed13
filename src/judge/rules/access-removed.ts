import { type Diff, memberOf, nodesIn } from '../../model/diff.js'
import { type Spot, spotOf } from '../../model/spot.js'
import {
  AUTHORITATIVE,
  type Authoritative,
  HAS_GRANTS,
  HELD_FROM_THE_START,
  SCOPES,
} from '../tables/authoritative.js'
import { isAmong } from '../tables/globs.js'
import { EVERYONE } from '../tables/permissions.js'
import { rootOf, type Scalar, type SideOfObject } from './objects.js'
import { type BuiltInRule, type Hit, isUnseenAt, type Target } from './rule.js'

/** Nobody misses the access of a deleted account, and closing a public one is a repair. */
const NOT_MISSED = `deleted:* ${EVERYONE}`

/** What an authoritative grant takes from those whom it does not list. */
export const accessRemoved: BuiltInRule = target => {
  const { change, type } = target
  if (change.action === 'create') return overwrites(target)
  if (change.action !== 'update') return []
  return AUTHORITATIVE.filter(({ types }) => isAmong(types, type)).flatMap(row => revoked(row, target))
}

/** A new policy or binding overwrites grants that the plan does not show, unless its project is new too. */
function overwrites({ change, type }: Target): Hit[] {
  const form = HAS_GRANTS.exec(type)?.[1]
  if (!form || SCOPES.some(key => memberOf(change.diff, key)?.kind === 'unknown')) return []
  const roles = rootOf(change.diff, 'after').values('role')
  return form === 'policy' || roles.some(role => isAmong(HELD_FROM_THE_START, role))
    ? [
        {
          rule: 'access-removed',
          severity: 'medium',
          hazard: { kind: 'overwrites-grants', isOfOneRole: form !== 'policy' },
        },
      ]
    : []
}

function revoked({ within, holders, rights }: Authoritative, target: Target): Hit[] {
  const { unit, change } = target
  const paths = holders ?? rights ?? []
  if (paths.some(path => isUnseenAt(within ? `${within}.${path}` : path, target))) return []
  const grantsIn = (root: SideOfObject): SideOfObject[] => (within ? root.objectsAt(within) : [root])
  const entriesOf = (grant: SideOfObject): Scalar[] => paths.flatMap(path => grant.scalarsAt(path))
  const roleOf = (grant: SideOfObject): Scalar[] => (within ? grant.scalars('role') : [])
  const now = grantsIn(rootOf(change.diff, 'after'))
  const spots = (scalars: Scalar[]): Spot[] => scalars.map(({ node }) => spotOf(unit, change, node))
  return grantsIn(rootOf(change.diff, 'before')).flatMap((grant): Hit[] => {
    const role = roleOf(grant)
    const successors = now.filter(other => roleOf(other)[0]?.value === role[0]?.value)
    // Where another grant changes to this role, plan text hides its unchanged members, which may be the same.
    if (
      successors.some(
        successor =>
          successor.hidesMembers && successor.node !== grant.node && entriesOf(successor).length === 0,
      )
    )
      return []
    const staying = new Set(successors.flatMap(entriesOf).map(({ value }) => value.toLowerCase()))
    const lost = entriesOf(grant).filter(
      ({ value }) => !staying.has(value.toLowerCase()) && !isAmong(NOT_MISSED, value),
    )
    if (lost.length === 0) return []
    const hazard = {
      kind: 'revoked',
      rights: spots(holders ? role : lost),
      holders: spots(holders ? lost : []),
    } as const
    return [
      { rule: 'access-removed', severity: 'medium', hazard, node: within ? grant.node : listOf(lost, grant) },
    ]
  })
}

/** The grant's attribute that holds the first of the entries. */
function listOf([first]: Scalar[], { node }: SideOfObject): Diff | undefined {
  return first && node.children?.find(attribute => nodesIn(attribute).includes(first.node))
}
