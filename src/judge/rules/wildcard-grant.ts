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
}

const RULE = 'wildcard-grant'
const EVERYONE = /^(?:allUsers|allAuthenticatedUsers)$/
const EVERY_RIGHT = /:policy\/AdministratorAccess$|^roles\/owner$|^Owner$/

/** A permission that the change grants for every action, or to everyone. */
export const wildcardGrant: BuiltInRule = ({ change, type, key, show }) => {
  if (change.action === 'read' || /organizations_policy|boundary/.test(type)) return []
  const granted = introduced(change, grantsOf).map(({ line, severity, what }): Hit => {
    const narrowBefore = change.lines.some(
      ({ path, before, after }) => path === line.path && before && after === line.after,
    )
    const object = say`${what} in ${code(key)} (${code(`${lastKeyOf(line.path)} = ${show(line).after ?? ''}`)})`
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
  return [...granted, ...unchecked]
}

function grantsOf(side: Value | undefined): Grant[] {
  return blocksOf(side).flatMap(block => {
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
          }
        })
    const toAnyone: Severity = entries.has('Condition') ? 'low' : 'high'
    const [principal] = blocksOf(entries.get('Principal'), `${path}.Principal`)
    return [
      ...['Action', 'actions', 'data_actions', 'verbs'].flatMap(key => [
        ...found(block, key, /^\*(?::\*)?$/, 'every action', 'high'),
        ...found(block, key, /^[\w.-]+[:/]\*$/, "all of a service's actions", 'medium'),
      ]),
      ...found(block, 'Resource', /^\*$/, 'access to every resource', 'low'),
      ...found(block, 'Principal', /^\*$/, 'access to anyone', toAnyone),
      ...(principal ? found(principal, 'AWS', /^\*$/, 'access to anyone', toAnyone) : []),
      ...['member', 'members', 'entity'].flatMap(key =>
        found(block, key, EVERYONE, 'access to anyone', 'high'),
      ),
      ...['policy_arn', 'managed_policy_arns', 'role', 'role_definition_name'].flatMap(key =>
        found(block, key, EVERY_RIGHT, 'every right', 'medium'),
      ),
    ]
  })
}
