import { type Diff, isChanged, type Side } from '../../model/diff.js'
import { anyOf, textGlob } from '../../model/globs.js'
import type { Grant } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import { isAmong } from '../tables/globs.js'
import { EVERY_ACTION, EVERY_RIGHT, EVERYONE, ONE_SERVICE } from '../tables/permissions.js'
import { isSetting, matching, rootOf, type Scalar, type SideOfObject } from './objects.js'
import { type BuiltInRule, introduced } from './rule.js'

interface Granted extends Scalar {
  identity: string
  severity: Severity
  of: Grant
}

const ACTIONS = ['actions', 'data_actions', 'verbs']
const ROLES = [
  ...['role', 'role_name', 'role_definition_name', 'role_definition_id'],
  ...['policy_arn', 'policy_arns', 'managed_policy_arn', 'managed_policy_arns'],
]
const MEMBERS = [
  ...['member', 'members', 'entity', 'role_entity', 'special_group', 'iam_member', 'uri'],
  ...['users', 'roles', 'groups', 'principal_id'],
]
const ANY_KEY = new Set([
  ...ACTIONS,
  ...ROLES,
  ...MEMBERS,
  'principal',
  'role_ref',
  'roleRef',
  'subject',
  'subjects',
])
const CALLERS = ['source_arn', 'source_account', 'principal_org_id', 'organization_id']

/** Case matters: Azure's `Owner` has every right, and a BigQuery dataset's `OWNER` does not. */
const hasEveryRight = anyOf(EVERY_RIGHT, textGlob)

/** A grant outside an IAM policy: a role with every action, a binding for everyone, or a new administrator. */
export const roleGranted: BuiltInRule = ({ change }) => {
  if (change.action === 'delete') return []
  const granted = introduced(side => grantsOf(change.diff, side))
  // A new binding to an administrator's role is one risk, on the role, and not one more for each member.
  const hasNewRole = granted.some(({ of }) => of === 'every-right')
  return granted
    .filter(({ of }) => of !== 'new-administrator' || !hasNewRole)
    .map(({ node, severity, of }) => ({
      rule: 'wildcard-grant',
      severity,
      hazard: { kind: 'grant', of, isEffectHidden: false },
      node,
    }))
}

function grantsOf(diff: Diff, side: Side): Granted[] {
  return rootOf(diff, side)
    .descendants(member => isChanged(member) && isSetting(member))
    .filter(({ node }) => node.children?.some(({ key = '' }) => ANY_KEY.has(key)))
    .filter(binding => !binding.lineage.some(ancestor => /deny/i.test(ancestor.values('effect').join())))
    .flatMap(grantsIn)
}

function grantsIn(binding: SideOfObject): Granted[] {
  const under = (keys: string[]): Scalar[] => keys.flatMap(key => binding.scalars(key))
  const namesUnder = (keys: string[]): Scalar[] =>
    keys.flatMap(key => binding.objectsUnder(key)).flatMap(member => member.scalars('name'))
  const found = (scalars: Scalar[], of: Grant, severity: Severity): Granted[] =>
    scalars.map(scalar => ({
      ...scalar,
      identity: `${binding.path} ${of} ${scalar.value} ${severity}`,
      severity,
      of,
    }))

  const members = [...under(MEMBERS), ...namesUnder(['subject', 'subjects'])]
  const roles = [...under(ROLES), ...namesUnder(['role_ref', 'roleRef'])].filter(({ value }) =>
    hasEveryRight(value),
  )
  // Plan text hides an unchanged role, but shows the binding's id, which ends in the role.
  const isForAdministrators =
    roles.length > 0 || binding.values('id').some(id => hasEveryRight(id.replace(/^.*?(?=roles\/)/, '')))
  const isForPublicUrl = binding.values('function_url_auth_type').includes('NONE')
  const isNamed = CALLERS.some(key => binding.has(key))
  return [
    ...found(matching(under(ACTIONS), EVERY_ACTION), 'every-action', 'high'),
    ...found(matching(under(ACTIONS), ONE_SERVICE), 'one-service', 'medium'),
    ...found(
      matching(under(['principal']), /^\*$/),
      'anyone',
      isNamed ? 'low' : isForPublicUrl ? 'medium' : 'high',
    ),
    ...found(
      members.filter(({ value }) => isAmong(EVERYONE, value)),
      'anyone',
      'high',
    ),
    ...found(roles, 'every-right', 'medium'),
    ...found(isForAdministrators ? members : [], 'new-administrator', 'medium'),
  ]
}
