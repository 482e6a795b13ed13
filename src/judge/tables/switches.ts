import type { Exposure, Protection } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import type { Globs } from './globs.js'

/** An attribute that is dangerous in one position. The first row that a change fits is its risk. */
export interface Switch {
  /** Matched against the last keys of the attribute's path. */
  attributes: Globs
  /** The resource types that the row applies to. All, if absent. */
  types?: Globs
  /** The dangerous position. `off` is a word of `OFF` or no value, and `on` is anything else. */
  turned: 'on' | 'off' | 'down-to-one' | { to: Globs; from?: Globs }
  /** The protection that is lost, how the resource is exposed, or that it makes an administrator. */
  means: Protection | Exposure | 'every-right'
  severity: Severity
  /** A new resource counts too. Otherwise only a change does. */
  whenCreated?: true
  /** Setting it where it was unset does not count: a newer provider may just be filling in its default. */
  needsOldValue?: true
}

/** The ways in which providers say no. */
export const OFF: Globs = `
  false 0 0s none off disable disabled *_disabled suspended inactive unprotected unencrypted inherited unblocked plaintext
  unlocked evaluate never`

const DELETION: Switch[] = [
  {
    attributes: `*deletion_protection *deletion_protection_enabled delete_protection delete_protection_state termination_protection*
      purge_protection_enabled enable_drop_protection disable_api_termination`,
    turned: 'off',
    means: 'deletion',
    severity: 'high',
  },
  {
    attributes: 'deletion_policy',
    turned: { from: 'prevent', to: 'delete' },
    means: 'deletion',
    severity: 'high',
  },
  {
    attributes: 'deletion_policy',
    turned: { from: 'abandon', to: 'delete' },
    means: 'deletion',
    severity: 'medium',
  },
  { attributes: 'archive_on_destroy', turned: 'off', means: 'deletion', severity: 'medium' },
  {
    attributes: 'force_destroy force_delete delete_contents_on_destroy',
    types: '*_bucket *repository *_vault *_dataset *_database *_zone *store *_cluster google_*_instance',
    turned: 'on',
    means: 'emptiness-check',
    severity: 'medium',
  },
]

const RECOVERY: Switch[] = [
  // For a log group 0 means for ever, so going from 0 to 1 shortens its history too.
  {
    attributes: 'retention_in_days',
    types: '*_log_group',
    turned: { to: '1' },
    means: 'history',
    severity: 'medium',
    needsOldValue: true,
  },
  {
    attributes: 'state',
    types: 'aws_dlm_lifecycle_policy',
    turned: 'off',
    means: 'backups',
    severity: 'high',
  },
  {
    attributes:
      '*retention_in_days *retention_days backup_retention_period snapshot_retention_limit data_retention_time_in_days',
    turned: 'down-to-one',
    means: 'history',
    severity: 'medium',
  },
  {
    attributes: `backup_retention_period* backup_retention_days backup_retention_enabled automatic_backup_retention_days
      snapshot_retention_limit automated_snapshot_retention_period backups backups_enabled backup_enabled auto_backup_enabled
      scheduled_backup_enabled rdb_backup_enabled aof_backup_enabled cloud_backup backup.enabled backup_configuration.enabled
      automated_backup_policy.enabled scheduled_backup.enabled backup_policy.status`,
    turned: 'off',
    means: 'backups',
    severity: 'high',
  },
  {
    attributes: `point_in_time_recovery point_in_time_recovery_* point_in_time_recovery.enabled point_in_time_recovery.status pit_enabled
      backup_configuration.binary_log_enabled continuous_backup_config.enabled enable_continuous_backup restore_policy.days
      data_retention_time_in_days`,
    turned: 'off',
    means: 'point-in-time-recovery',
    severity: 'high',
  },
  {
    attributes:
      'geo_redundant_backup_enabled geo_backup_enabled geo_backup_policy_enabled retain_backups_on_delete',
    turned: 'off',
    means: 'spare-backups',
    severity: 'medium',
  },
  {
    attributes: 'delete_automated_backups',
    turned: 'on',
    means: 'spare-backups',
    severity: 'medium',
    needsOldValue: true,
  },
  {
    attributes: 'skip_final_snapshot skip_final_backup',
    turned: 'on',
    needsOldValue: true,
    means: 'final-snapshot',
    severity: 'medium',
  },
  { attributes: 'final_backup_config.enabled', turned: 'off', means: 'final-snapshot', severity: 'medium' },
  {
    attributes: 'versioning versioning_enabled versioning.enabled versioning_configuration.status',
    turned: 'off',
    means: 'versioning',
    severity: 'medium',
  },
  {
    attributes: `soft_delete soft_delete_enabled soft_delete_policy.retention_duration_seconds *delete_retention_policy.days
      recovery_window_in_days`,
    turned: 'off',
    means: 'soft-delete',
    severity: 'medium',
  },
  {
    attributes:
      'object_lock_enabled retention_policy.retention_period immutability immutability_policy.period_since_creation_in_days',
    turned: 'off',
    means: 'retention-lock',
    severity: 'medium',
  },
]

const ENCRYPTION: Switch[] = [
  {
    attributes: 'encryption_disabled disable_vpn_encryption',
    turned: 'on',
    means: 'encryption',
    severity: 'high',
  },
  {
    attributes: `encrypted *_encrypted encryption encryption_enabled encryption_type encryption_at_rest
      *transit_encryption *transit_encryption_enabled server_side_encryption require_encryption *rest_encryption_enabled *volume_encryption_enabled
      disk_encryption_enabled host_encryption_enabled transparent_data_encryption_enabled infrastructure_encryption_enabled
      encryption_at_*_enabled encryption_in_transit_enabled *encryption.enabled encrypt_at_rest.enabled *sse_enabled`,
    turned: 'off',
    means: 'encryption',
    severity: 'high',
  },
  {
    attributes: 'enabled',
    types: '*_encryption_by_default',
    turned: 'off',
    means: 'encryption',
    severity: 'high',
  },
  {
    attributes: 'database_encryption.state',
    turned: { to: 'decrypted' },
    means: 'encryption',
    severity: 'high',
    needsOldValue: true,
  },
  {
    attributes: 'kms_key_id kms_key_arn kms_master_key_id',
    turned: 'off',
    means: 'own-key',
    severity: 'medium',
  },
  {
    attributes: 'is_enabled enabled state',
    types: '*_kms_*key *_key_version',
    turned: 'off',
    means: 'key',
    severity: 'high',
  },
  {
    attributes:
      'https_only https_traffic_only_enabled enable_https_traffic_only enforce_https ssl_enforcement_enabled',
    turned: 'off',
    means: 'tls',
    severity: 'medium',
  },
  {
    attributes: 'require_ssl',
    turned: { to: 'false' },
    means: 'tls',
    severity: 'medium',
    needsOldValue: true,
  },
  { attributes: 'non_ssl_port_enabled enable_non_ssl_port', turned: 'on', means: 'tls', severity: 'medium' },
  {
    attributes: 'ssl_mode viewer_protocol_policy client_broker',
    turned: { to: 'allow_unencrypted_and_encrypted allow-all plaintext tls_plaintext' },
    means: 'tls',
    severity: 'medium',
    needsOldValue: true,
  },
  { attributes: 'enable_key_rotation', turned: 'off', means: 'key-rotation', severity: 'low' },
]

const OVERSIGHT: Switch[] = [
  {
    attributes: 'enable_logging',
    types: 'aws_cloudtrail',
    turned: 'off',
    means: 'audit-log',
    severity: 'high',
  },
  {
    attributes:
      'is_enabled enable enabled is_multi_region_trail is_organization_trail enable_log_file_validation',
    types:
      'aws_cloudtrail aws_config_configuration_recorder_status aws_guardduty_detector azurerm_*_auditing_policy',
    turned: 'off',
    means: 'audit-log',
    severity: 'medium',
  },
  {
    attributes: 'disabled',
    types: 'google_logging_*_sink',
    turned: 'on',
    means: 'audit-log',
    severity: 'medium',
  },
  {
    attributes: `enforcement enforce_admins required_approving_review_count require_code_owner_review* required_signatures
      require_signed_commits rules.deletion rules.non_fast_forward`,
    types: '*_ruleset *_branch_protection',
    turned: 'off',
    means: 'branch-protection',
    severity: 'medium',
  },
  {
    attributes: 'allows_force_pushes allows_deletions allow_force_push',
    turned: 'on',
    means: 'branch-protection',
    severity: 'medium',
  },
  {
    attributes: 'secret_scanning.status secret_scanning_push_protection.status',
    turned: 'off',
    means: 'secret-scanning',
    severity: 'medium',
  },
]

const ACCESS: Switch[] = [
  {
    attributes: 'superuser',
    types: '*_role *_user',
    turned: 'on',
    means: 'every-right',
    severity: 'medium',
    whenCreated: true,
  },
  {
    attributes: 'role',
    types: 'github_membership',
    turned: { to: 'admin' },
    means: 'every-right',
    severity: 'medium',
    whenCreated: true,
  },
  {
    attributes: 'http_tokens',
    turned: { to: 'optional' },
    means: 'metadata-token',
    severity: 'medium',
    needsOldValue: true,
  },
  {
    attributes: 'block_public_acls block_public_policy ignore_public_acls restrict_public_buckets',
    types: '*_public_access_block',
    turned: 'off',
    means: 'public-access-block',
    severity: 'high',
    whenCreated: true,
  },
  {
    attributes: 'block_public_* ignore_public_acls restrict_public_buckets public_access_prevention',
    turned: 'off',
    means: 'public-access-block',
    severity: 'high',
  },
  {
    attributes: 'state',
    types: '*_block_public_access',
    turned: 'off',
    means: 'public-access-block',
    severity: 'high',
  },
  {
    attributes: 'allow_nested_items_to_be_public allow_blob_public_access',
    turned: 'on',
    means: 'public-access-block',
    severity: 'high',
    needsOldValue: true,
  },
  {
    attributes: 'web_acl_id firewall_policy_id security_policy',
    types: '*_distribution *_gateway *_backend_service',
    turned: 'off',
    means: 'firewall',
    severity: 'medium',
  },
  {
    attributes: 'attribute_condition',
    types: 'google_iam_*_pool_provider',
    turned: 'off',
    means: 'condition',
    severity: 'high',
  },
  {
    attributes: 'condition condition.expression',
    types: 'google_*_iam_member google_*_iam_binding azurerm_role_assignment',
    turned: 'off',
    means: 'condition',
    severity: 'medium',
  },
  {
    attributes:
      'mfa_configuration require_authentication auth_settings*.auth_enabled auth_settings.enabled role_based_access_control_enabled',
    turned: 'off',
    means: 'sign-in',
    severity: 'medium',
  },
]

const PUBLIC: Switch[] = [
  {
    attributes: 'enabled',
    types: 'cloudflare_r2_managed_domain',
    turned: 'on',
    means: 'public',
    severity: 'high',
    whenCreated: true,
  },
  { attributes: 'publicly_accessible', turned: 'on', means: 'public', severity: 'high', whenCreated: true },
  {
    attributes: 'acl predefined_acl container_access_type access_type',
    turned: {
      to: 'public-read* publicRead* authenticated-read authenticatedRead blob container ObjectRead*',
    },
    means: 'public',
    severity: 'high',
    whenCreated: true,
  },
  {
    attributes: 'group shared_accounts',
    types: 'aws_ami_launch_permission aws_*snapshot*',
    turned: { to: 'all' },
    means: 'public',
    severity: 'high',
    whenCreated: true,
  },
  {
    attributes: `public_network_access public_network_access_enabled public_network_enabled endpoint_public_access is_publicly_accessible
      public_data_endpoint_enabled public_connectivity *public_ip_access_enabled`,
    turned: 'on',
    means: 'public',
    severity: 'high',
    needsOldValue: true,
  },
  {
    attributes: 'visibility visibility_level project_visibility',
    types: '*_repository gitlab_* azuredevops_project aws_codebuild_project',
    turned: { to: 'public public_read' },
    means: 'public',
    severity: 'high',
    needsOldValue: true,
  },
  {
    attributes: 'private',
    types: '*_repository',
    turned: 'off',
    means: 'public',
    severity: 'high',
  },
  { attributes: 'internal', types: '*lb', turned: 'off', means: 'public', severity: 'high' },
  {
    attributes: 'private_cluster_enabled enable_private_endpoint internal_load_balancer_enabled',
    turned: 'off',
    means: 'public',
    severity: 'high',
  },
  {
    attributes: 'default_action *_default_action',
    turned: { from: 'deny', to: 'allow' },
    means: 'public',
    severity: 'high',
  },
  {
    attributes: 'authorization authorization_type auth_type',
    types: '*_api_gateway_method *_route *_function_url aws_vpclattice_*',
    turned: { to: 'none' },
    means: 'public',
    severity: 'high',
    needsOldValue: true,
  },
  {
    attributes: 'authorization_type',
    types: '*_function_url',
    turned: { to: 'none' },
    means: 'public',
    severity: 'medium',
    whenCreated: true,
  },
  {
    attributes:
      'invoker_iam_disabled anonymous_pull_enabled anonymous_auth_enabled client_authentication.unauthenticated',
    turned: 'on',
    means: 'public',
    severity: 'medium',
    whenCreated: true,
  },
  {
    attributes: 'ingress ingress_settings load_balancing_scheme public_access.type',
    turned: {
      from: '*internal* disabled',
      to: 'ingress_traffic_all allow_all external* service_provided_eips',
    },
    means: 'public',
    severity: 'medium',
  },
  {
    attributes: `associate_public_ip_address map_public_ip_on_launch assign_public_ip node_public_ip_enabled enable_public_ip public_ip_enabled
      ip_configuration.ipv4_enabled ingress.external_enabled`,
    turned: 'on',
    means: 'public-address',
    severity: 'medium',
    needsOldValue: true,
  },
  {
    attributes: 'enable_private_nodes no_public_ip disable_public_ip internal_ip_only',
    turned: 'off',
    means: 'public-address',
    severity: 'medium',
  },
]

export const SWITCHES: Switch[] = [
  ...DELETION,
  ...RECOVERY,
  ...ENCRYPTION,
  ...OVERSIGHT,
  ...ACCESS,
  ...PUBLIC,
]

/** Types that are a public-access block themselves. */
export const ACCESS_BLOCKS: Globs =
  '*_public_access_block *_block_public_access *_block_public_access_configuration *_block_public_access_options'
