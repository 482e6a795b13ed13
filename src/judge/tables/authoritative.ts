import type { Globs } from './globs.js'

/** A resource type whose list of members or rights is complete, so that what it leaves out is revoked. */
export interface Authoritative {
  types: Globs
  /** The path to the grants, if the resource has several. */
  within?: string
  /** Paths within a grant to its members. A row has either these or `rights`, the paths to what it gives. */
  holders?: string[]
  rights?: string[]
}

export const AUTHORITATIVE: Authoritative[] = [
  { types: 'google_*_iam_binding', holders: ['members'] },
  { types: 'google_*_iam_policy', within: 'policy_data.bindings', holders: ['members'] },
  {
    types: 'google_bigquery_dataset',
    holders: ['user_by_email', 'group_by_email', 'special_group', 'domain', 'iam_member'].map(
      key => `access.${key}`,
    ),
  },
  { types: 'google_storage_*_acl', holders: ['role_entity'] },
  { types: 'aws_iam_policy_attachment aws_iam_group_membership', holders: ['users', 'roles', 'groups'] },
  { types: 'aws_ram_resource_share_associations_exclusive', holders: ['principals'] },
  {
    types: 'aws_iam_*_exclusive aws_ssoadmin_*_exclusive aws_iam_role',
    rights: ['policy_arns', 'policy_names', 'managed_policy_arns', 'customer_managed_policy_reference.name'],
  },
  { types: 'azuread_group keycloak_group_memberships', holders: ['members'] },
  { types: 'keycloak_group_roles keycloak_user_roles', rights: ['role_ids'] },
  { types: 'azurerm_key_vault', holders: ['access_policy.object_id'] },
  { types: 'github_repository_collaborators', holders: ['user.username', 'team.team_id'] },
  { types: 'github_team_members', holders: ['members.username'] },
]

/** IAM resources that overwrite the grants of something that always has some, such as a project. */
export const HAS_GRANTS = /^google_(?:project|folder|organization|billing_account)_iam_(policy|binding)$/
/** The attributes that name that project, folder, organization or billing account. */
export const SCOPES = ['project', 'folder', 'org_id', 'billing_account_id']
/** Roles that Google gives out by itself, to a project's creator and to its own agents. */
export const HELD_FROM_THE_START: Globs = 'roles/owner roles/editor roles/*.serviceAgent'
