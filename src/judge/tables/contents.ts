import type { Part } from '../../model/risk.js'
import type { Globs } from './globs.js'

/** A list whose entries hold data, so that an update in place deletes what it leaves out. */
export interface Parts {
  types: Globs
  /** The path to what names an entry. */
  names: string
  part: Part
  /** With one of these attributes, the resource holds no data itself, as a view does not. */
  unless?: string[]
}

export const PARTS: Parts[] = [
  {
    types: 'google_bigquery_table',
    names: 'schema.name',
    part: 'column',
    unless: ['view', 'materialized_view', 'external_data_configuration'],
  },
  {
    types: 'snowflake_table databricks_sql_table',
    names: 'column.name',
    part: 'column',
    unless: ['view_definition'],
  },
  { types: 'azurerm_cosmosdb_cassandra_table', names: 'schema.column.name', part: 'column' },
  { types: 'google_bigtable_table', names: 'column_family.family', part: 'column family' },
  { types: 'aws_dynamodb_table aws_dynamodb_global_table', names: 'replica.region_name', part: 'replica' },
  { types: 'aws_secretsmanager_secret', names: 'replica.region', part: 'replica' },
  { types: 'azurerm_cosmosdb_account', names: 'geo_location.location', part: 'replica' },
  { types: 'azurerm_container_registry', names: 'georeplications.location', part: 'replica' },
  { types: 'azurerm_app_configuration', names: 'replica.name', part: 'replica' },
]

/** Rules by which a store deletes what is old. The globs are on a rule's values, each written `PATH=VALUE`. */
export interface Expiry {
  types: Globs
  /** The keys that hold the rules. */
  rules: string[]
  deletes: Globs
  age: Globs
  /** The filters that restrict a rule to a part of the store. */
  limits: Globs
}

export const EXPIRIES: Expiry[] = [
  {
    types: 'aws_s3_bucket aws_s3*_bucket_lifecycle_configuration',
    rules: ['rule', 'lifecycle_rule'],
    deletes: 'expiration.days=* expiration.date=*',
    age: 'expiration.days=*',
    limits: 'prefix=* tags* filter*',
  },
  {
    types: 'google_storage_bucket',
    rules: ['lifecycle_rule'],
    deletes: 'action.type=Delete',
    age: 'condition.age=*',
    limits: `condition=* condition.matches_* condition.with_state=ARCHIVED condition.num_newer_versions=* condition.*noncurrent*
      condition.*custom_time*`,
  },
  {
    types: 'azurerm_storage_management_policy',
    rules: ['rule'],
    deletes: 'actions.base_blob.delete_after_*',
    age: 'actions.base_blob.delete_after_*',
    limits: 'filters=* filters.prefix_match=* filters.match_blob_index_tag*',
  },
]

export const RULE_IS_OFF: Globs = 'status=Disabled enabled=false'

/** Attributes that make everything in a store expire, once they are above zero. */
export const LIFETIMES: { types: Globs; attributes: Globs }[] = [
  { types: 'azurerm_cosmosdb_*', attributes: 'default_ttl default_ttl_seconds' },
  { types: 'google_bigquery_table', attributes: 'expiration_time time_partitioning.expiration_ms' },
]
