import { type Diff, isChanged, memberOf, type Side } from '../../model/diff.js'
import type { Grant } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import { UNKNOWN } from '../../model/value.js'
import { isAmong } from '../tables/globs.js'
import {
  EVERY_ACTION,
  ONE_SERVICE,
  ONLY_RESTRICTS,
  READS_DATA,
  SHARED_ISSUERS,
  USUAL_ON_EVERYTHING,
} from '../tables/permissions.js'
import { matching, type Scalar } from './objects.js'
import { type BuiltInRule, type Hit, introduced, type Target, uncheckedHit } from './rule.js'
import { namesTheCaller, predecessorOf, type Statement, statementsOf, uncovered } from './statements.js'

interface Granted {
  identity: string
  statement: Statement
  node: Diff
  value: string
  severity: Severity
  of: Grant
}

/** What an IAM policy allows widely and did not before. Each statement is judged whole. */
export const policyWidened: BuiltInRule = target => {
  const { change, type } = target
  if (change.action === 'delete' || isAmong(ONLY_RESTRICTS, type)) return []
  const allowing = (side: Side): Statement[] =>
    statementsOf(change.diff, side).filter(({ effect }) => effect !== 'deny')
  const after = allowing('after')
  const before = after.length ? allowing('before') : []
  const granted = introduced(side => ({ before, after })[side].flatMap(wildcardsOf))
  const onlyMovesActions = after
    .filter(statement => isOnEverything(statement) && isChanged(statement.object.node))
    .every(statement => statement.actions.length > 0 && newOnEverything(statement, before).length === 0)
  const hits = after.flatMap(statement => {
    const ofStatement = granted.filter(grant => grant.statement === statement)
    const hasGraveWildcard = ofStatement.some(({ severity }) => severity !== 'low')
    const joined = hasGraveWildcard ? [] : widelyAllowed(statement, before)
    const isOnlyMove = onlyMovesActions && !hasGraveWildcard
    const rest =
      isOnlyMove || joined.some(({ severity }) => severity !== 'low')
        ? ofStatement.filter(({ of }) => of !== 'every-resource')
        : ofStatement
    return [...rest.map(({ node, severity, of }) => grantHit(statement, node, severity, of)), ...joined]
  })
  return [...hits, ...unknownPolicies(target)]
}

export function grantHit({ effect }: Statement, node: Diff | undefined, severity: Severity, of: Grant): Hit {
  return {
    rule: 'wildcard-grant',
    severity,
    hazard: { kind: 'grant', of, isEffectHidden: effect === 'hidden' },
    node,
  }
}

export function wildcardsOf(statement: Statement): Granted[] {
  const { object, actions, resources, principals } = statement
  if (isKeysOwnAccount(statement)) return []
  const found = (scalars: Scalar[], of: Grant, severity: Severity): Granted[] =>
    scalars.map(({ node, value }) => ({
      identity: `${object.path} ${of} ${value} ${severity}`,
      statement,
      node,
      value,
      severity,
      of,
    }))
  const allBut = (key: string): Scalar[] =>
    object.has(key) ? [{ node: memberOf(object.node, key) as Diff, value: key }] : []
  const everyResource = matching(resources, /^\*$/)
  const wasNarrower = memberOf(object.node, 'Resource')?.action === 'update'
  const anyone = [...principals.filter(isAnyone), ...allBut('NotPrincipal')]
  return [
    ...found(matching(actions, EVERY_ACTION), 'every-action', 'high'),
    ...found(allBut('NotAction'), 'every-other-action', everyResource.length ? 'high' : 'medium'),
    ...found(matching(actions, ONE_SERVICE), 'one-service', 'medium'),
    ...found(everyResource, 'every-resource', 'low').map(grant =>
      wasNarrower ? { ...grant, severity: 'medium' as const } : grant,
    ),
    ...(isPublic(statement)
      ? found(anyone, 'anyone', 'high')
      : found(matching(principals, /^\*$/), 'anyone', 'low')),
  ]
}

/** Whether this is the default statement of a KMS key, which leaves access to the account's IAM policies. */
function isKeysOwnAccount({ actions, principals }: Statement): boolean {
  return (
    actions.map(({ value }) => value).join() === 'kms:*' &&
    principals.length > 0 &&
    principals.every(({ value }) => value.endsWith(':root'))
  )
}

function isAnyone({ value }: Scalar): boolean {
  return value === '*' || isAmong(SHARED_ISSUERS, value)
}

function isPublic({ object, principals, conditions }: Statement): boolean {
  return (principals.some(isAnyone) || object.has('NotPrincipal')) && !conditions.some(namesTheCaller)
}

/** Actions and resources that join a statement which is open to anyone, or which holds for every resource. */
function widelyAllowed(statement: Statement, old: Statement[]): Hit[] {
  const { object, actions, resources, principals, conditions } = statement
  const gained = (list: 'actions' | 'resources', isAsWide: (earlier: Statement) => boolean): Scalar[] => {
    const had = old.filter(isAsWide).flatMap(earlier => earlier[list])
    return uncovered(statement[list], had)
  }
  const [actionList, resourceList] = [memberOf(object.node, 'Action'), memberOf(object.node, 'Resource')]
  if (isPublic(statement)) {
    if (gained('actions', isPublic).length) return [grantHit(statement, actionList, 'high', 'to-anyone')]
    return gained('resources', isPublic).length
      ? [grantHit(statement, resourceList, 'high', 'to-anyone')]
      : []
  }
  const was = predecessorOf(statement, old)
  const leftOut = was?.object.scalars('NotAction') ?? []
  if (
    statement.effect === 'allow' &&
    object.has('NotAction') &&
    uncovered(leftOut, object.scalars('NotAction')).length
  )
    return [grantHit(statement, memberOf(object.node, 'NotAction'), 'medium', 'left-out-before')]
  const isUnusual = ({ value }: Scalar): boolean =>
    isAmong(READS_DATA, value) || !isAmong(USUAL_ON_EVERYTHING, value)
  if (object.hidesMembers && resources.length === 0) {
    return uncovered(actions, was?.actions ?? []).some(isUnusual)
      ? [uncheckedHit('wildcard-grant', actionList, 'hidden-statement')]
      : []
  }
  // In a resource's own policy, which names a principal, `*` is that resource alone.
  const isWide = isOnEverything(statement) && principals.length === 0 && conditions.length === 0
  return isWide && newOnEverything(statement, old).some(isUnusual)
    ? [grantHit(statement, actionList, 'medium', 'on-every-resource')]
    : []
}

function isOnEverything({ resources }: Statement): boolean {
  return resources.some(({ value }) => value === '*')
}

/** The actions newly allowed on `*`. One that comes from a statement whose resources are hidden may not be new. */
function newOnEverything({ actions }: Statement, old: Statement[]): Scalar[] {
  const leaving = old
    .filter(({ effect, resources }) => effect === 'hidden' && resources.length === 0)
    .flatMap(earlier => earlier.actions.filter(({ node }) => node.action === 'delete'))
  return uncovered(actions, [...old.filter(isOnEverything).flatMap(earlier => earlier.actions), ...leaving])
}

/** Many resources have a computed `policy`, which is unknown at first although nobody sets it. */
function unknownPolicies({ change, type, lines }: Target): Hit[] {
  if (change.action !== 'update' && !type.endsWith('policy')) return []
  return lines
    .filter(
      ({ path, after }) => after === UNKNOWN && /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path),
    )
    .map(({ nodes }) => uncheckedHit('wildcard-grant', nodes.at(-1)))
}
