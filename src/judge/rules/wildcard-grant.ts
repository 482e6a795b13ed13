import { code, say } from '../../model/phrase.js'
import type { Line } from '../../model/plan.js'
import type { Severity } from '../../model/settings.js'
import { UNKNOWN, type Value } from '../../model/value.js'
import {
  type Block,
  blocksOf,
  type BuiltInRule,
  type Hit,
  introduced,
  lastKeyOf,
  uncheckedHit,
} from './rule.js'

interface Grant {
  identity: string
  line: Line
  severity: Severity
  /** What is granted, in words. */
  what: string
  isEffectHidden: boolean
}

const RULE = 'wildcard-grant'
/** A policy on one of these sets a limit, and grants nothing. */
const ONLY_RESTRICTS = /organizations_policy|boundary|vpc_endpoint/
const GRANT_KEY = /action|verbs|^resource$|principal|member|entity|group|policy_arn|role|^kind$/i
const EVERYONE = /^(?:allUsers|allAuthenticatedUsers)$/
const EVERY_RIGHT = /:policy\/AdministratorAccess$|^roles\/owner$|^Owner$|^cluster-admin$/

/** A permission that the change grants for every action, or to everyone. */
export const wildcardGrant: BuiltInRule = ({ change, type, key, show }) => {
  if (change.action === 'read' || ONLY_RESTRICTS.test(type)) return []
  const granted = introduced(change, grantsOf).map(({ line, severity, what, isEffectHidden }): Hit => {
    const narrowBefore = change.lines.some(
      ({ path, before, after }) => path === line.path && before && after === line.after,
    )
    const object = say`${what} in ${code(key)} (${code(`${lastKeyOf(line.path)} = ${show(line).after ?? ''}`)})${isEffectHidden ? ', unless the statement is a denial, which the text does not show' : ''}`
    return {
      rule: RULE,
      severity: severity === 'low' && narrowBefore ? 'medium' : severity,
      verb: 'grant',
      object,
      line,
    }
  })
  // Many resources have a computed `policy`, which is unknown at first although nobody sets it.
  const isUnknownPolicy = ({ path, after }: Line): boolean =>
    after === UNKNOWN &&
    /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path) &&
    (change.action === 'update' || /policy$/.test(type))
  const unchecked = change.lines.filter(isUnknownPolicy).map((line): Hit => uncheckedHit(RULE, line, key))
  const isBlind = (line: Line): boolean =>
    line.before === '"Deny"' &&
    line.after === '"Allow"' &&
    lastKeyOf(line.path) === 'Effect' &&
    !blocksOf(change.after).some(block => block.entries.has('Action'))
  const allowed = change.lines
    .filter(isBlind)
    .map(line => uncheckedHit(RULE, line, key, ['to allow actions that the plan does not show']))
  return [...granted, ...unchecked, ...allowed]
}

function grantsOf(side: Value | undefined): Grant[] {
  return blocksOf(side, '', key => GRANT_KEY.test(key)).flatMap(block => {
    const { path, values, entries } = block
    if ([...values('Effect'), ...values('effect')].some(effect => /deny/i.test(effect))) return []
    const found = (owner: Block, key: string, pattern: RegExp, what: string, severity: Severity): Grant[] =>
      owner
        .values(key)
        .filter(value => pattern.test(value))
        .map(value => {
          const at = owner.path ? `${owner.path}.${key}` : key
          return {
            identity: `${at} ${value} ${severity}`,
            line: { path: at, after: JSON.stringify(value) },
            severity,
            what,
            isEffectHidden: path.endsWith('Statement') && !entries.has('Effect'),
          }
        })
    const toAnyone: Severity = ['Condition', 'source_arn', 'source_account', 'principal_org_id'].some(key =>
      entries.has(key),
    )
      ? 'low'
      : 'high'
    const [principal] = blocksOf(entries.get('Principal'), `${path}.Principal`)
    // This is how every KMS key lets its own account's IAM decide.
    if (values('Action').join() === 'kms:*' && principal?.values('AWS').every(arn => arn.endsWith(':root')))
      return []
    return [
      ...['Action', 'actions', 'data_actions', 'verbs'].flatMap(key => [
        ...found(block, key, /^\*(?::\*)?$/, 'every action', 'high'),
        ...found(block, key, /^[\w.-]+[:/]\*$/, "all of a service's actions", 'medium'),
      ]),
      ...found(block, 'Resource', /^\*$/, 'access to every resource', 'low'),
      ...['Principal', 'principal'].flatMap(key => found(block, key, /^\*$/, 'access to anyone', toAnyone)),
      ...(principal ? found(principal, 'AWS', /^\*$/, 'access to anyone', toAnyone) : []),
      ...['member', 'members', 'entity', 'special_group'].flatMap(key =>
        found(block, key, EVERYONE, 'access to anyone', 'high'),
      ),
      ...[
        'policy_arn',
        'managed_policy_arn',
        'managed_policy_arns',
        'role',
        'role_definition_name',
        ...(path === 'role_ref' ? ['name'] : []),
      ].flatMap(key => found(block, key, EVERY_RIGHT, 'every right', 'medium')),
    ]
  })
}
