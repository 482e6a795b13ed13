import type { Globs } from './globs.js'

// A type is looked up without its version: `kubernetes_namespace_v1` is `kubernetes_namespace`.

/** Types by what is lost with them. Destroying or replacing one is a high risk. */
export const HOLDS_DATA: Record<string, Globs> = {
  // These suffixes also cover providers that no other row names.
  'named for what it holds': `
    *_database *_database_cluster *_database_instance *_db_cluster *_db_instance *_keyspace *_kafka_cluster *_kafka_topic
    *_bucket *_volume *_disk *_file_system *_filesystem *_snapshot *_backup *_vault *_repository *_container_registry
    *_dns_zone *_kubernetes_cluster *_k8s_cluster`,
  database: `
    aws_rds_cluster aws_*_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_dynamodb_table_replica aws_docdb_cluster
    aws_docdbelastic_cluster aws_neptune_cluster aws_neptunegraph_graph aws_redshift_cluster aws_redshiftserverless_namespace
    aws_dsql_cluster aws_keyspaces_table aws_qldb_ledger aws_timestreamwrite_table aws_s3tables_table aws_s3tables_namespace
    aws_odb_*_vm_cluster aws_cloudfront_key_value_store
    azurerm_*sql_server azurerm_*sql_flexible_server azurerm_*sql_managed_instance azurerm_mariadb_server azurerm_mongo_cluster
    azurerm_cosmosdb_account azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_cosmosdb_*table azurerm_cosmosdb_*_graph
    azurerm_cosmosdb_*_cluster azurerm_cosmosdb_cassandra_datacenter azurerm_kusto_cluster azurerm_synapse_workspace azurerm_synapse_sql_pool
    azurerm_confidential_ledger azurerm_healthcare_*service azurerm_app_configuration azurerm_oracle_*_vm_cluster azurerm_oracle_autonomous_database_clone_*
    google_spanner_instance google_bigtable_instance google_bigtable_table google_bigquery_dataset google_bigquery_table
    google_alloydb_cluster google_healthcare_dataset google_healthcare_*_store google_biglake_*table google_biglake_*catalog
    google_dataproc_metastore_service google_oracle_database_*_vm_cluster google_oracle_database_db_system google_looker_instance
    oci_*_db_system oci_nosql_table alicloud_polardb_cluster alicloud_mongodb_instance scaleway_rdb_instance linode_database_*sql
    digitalocean_database_db heroku_addon aiven_pg aiven_mysql aiven_clickhouse aiven_cassandra clickhouse_service cockroach_cluster
    mongodbatlas_cluster mongodbatlas_advanced_cluster mongodbatlas_flex_cluster mongodbatlas_serverless_instance mongodbatlas_online_archive
    neon_project neon_branch supabase_project planetscale_*branch postgresql_schema snowflake_schema snowflake_table
    databricks_metastore databricks_catalog databricks_schema databricks_table databricks_sql_table`,
  cache: `
    aws_elasticache_cluster aws_elasticache_*replication_group aws_elasticache_serverless_cache aws_memorydb_*cluster
    azurerm_redis_cache azurerm_redis_enterprise_cluster azurerm_managed_redis google_redis_instance google_redis_cluster
    google_memorystore_instance oci_redis_redis_cluster aiven_redis aiven_valkey rediscloud_*subscription cloudflare_workers_kv_namespace`,
  'search index': `
    aws_opensearch_domain aws_elasticsearch_domain aws_cloudsearch_domain aws_opensearchserverless_collection aws_kendra_index
    aws_s3vectors_index aws_bedrockagent_knowledge_base azurerm_search_service azurerm_elastic_cloud_elasticsearch
    google_vertex_ai_index google_vertex_ai_dataset google_vertex_ai_featurestore google_vertex_ai_feature_online_store
    google_discovery_engine_data_store google_vector_search_collection oci_opensearch_opensearch_cluster aiven_opensearch
    ec_deployment elasticstack_elasticsearch_index opensearch_index pinecone_index`,
  'files and images': `
    aws_codeartifact_domain aws_securitylake_data_lake azurerm_storage_account azurerm_storage_container azurerm_storage_table
    azurerm_storage_share azurerm_netapp_pool azurerm_elastic_san google_filestore_instance google_lustre_instance
    google_parallelstore_instance google_netapp_storage_pool openstack_objectstorage_container openstack_sharedfilesystem_share
    kubernetes_persistent_volume_claim kubernetes_stateful_set`,
  'logs and metrics': `
    aws_cloudtrail_event_data_store aws_cloudwatch_event_archive aws_prometheus_workspace azurerm_log_analytics_workspace
    azurerm_log_analytics_cluster azurerm_monitor_workspace google_logging_*_bucket_config grafana_cloud_stack`,
  queue: `
    aws_sqs_queue aws_kinesis_stream aws_kinesis_video_stream aws_msk_cluster aws_msk_serverless_cluster aws_msk_topic aws_mq_broker
    azurerm_servicebus_queue azurerm_servicebus_topic azurerm_servicebus_subscription azurerm_storage_queue azurerm_eventhub
    azurerm_iothub google_pubsub_topic google_pubsub_lite_topic google_pubsub_subscription google_cloud_tasks_queue
    oci_queue_queue oci_streaming_stream cloudflare_queue aiven_kafka kafka_topic rabbitmq_queue rabbitmq_vhost`,
  key: `
    aws_kms_key aws_kms_replica_key aws_kms_*external_key aws_kms_custom_key_store aws_paymentcryptography_key aws_secretsmanager_secret
    aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster azurerm_key_vault_key azurerm_*_hardware_security_module
    azurerm_*_hardware_security_module_key google_kms_key_ring google_kms_crypto_key google_kms_crypto_key_version
    google_secret_manager_secret google_secret_manager_regional_secret google_privateca_ca_pool google_privateca_certificate_authority
    oci_kms_key vault_mount vault_namespace vault_database_secrets_mount vault_transit_secret_backend_key hcp_vault_cluster
    cloudflare_secrets_store databricks_secret_scope`,
  users: `
    aws_cognito_user_pool aws_directory_service_directory aws_workmail_organization azurerm_aadb2c_directory
    azurerm_active_directory_domain_service google_identity_platform_tenant google_active_directory_domain keycloak_realm auth0_connection`,
  domain: `
    aws_route53_zone aws_route53domains_domain google_dns_managed_zone google_clouddomains_registration cloudflare_zone
    digitalocean_domain linode_domain`,
  cluster: `
    aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_redhat_openshift_cluster azurerm_hdinsight_*_cluster google_container_cluster
    google_dataproc_cluster oci_containerengine_cluster linode_lke_cluster rancher2_cluster`,
  'everything inside it': `
    aws_organizations_account aws_organizations_organization azurerm_subscription azurerm_resource_group azurerm_servicebus_namespace
    azurerm_eventhub_namespace azurerm_databricks_workspace azurerm_machine_learning_workspace google_project google_apigee_organization
    google_secure_source_manager_instance kubernetes_namespace kubernetes_custom_resource_definition github_enterprise_organization
    gitlab_project gitlab_group azuredevops_project cloudflare_account mongodbatlas_project mongodbatlas_organization snowflake_account
    databricks_mws_workspaces confluent_environment heroku_app tfe_workspace tfe_organization`,
}

/** Types that are named like a holder of data, and are only a link to one or a setting of it. */
export const POINTS_AT_DATA: Globs = `
  *_backend_bucket *_attached_disk *_usage_export_bucket *_datasync_location_* *_linked_service_* *_data_factory_* *_share_dataset_*
  *_backup_policy_* *_backup_instance_* *_data_connector_* *_database_external_* *_database_management_* *_data_safe_* *_dbmulticloud_*
  github_*_repository aws_sagemaker_code_repository google_cloudbuildv2_repository argocd_repository
  azurerm_arc_kubernetes_cluster azurerm_*_source_control_* azurerm_api_management_*`

/** Types for which being replaced is the normal way to be updated. That is a low risk. */
export const ROUTINELY_REPLACED: Globs = `
  null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file
  aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission
  aws_api_gateway_deployment aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment
  aws_secretsmanager_secret_version google_compute_instance_template google_compute_region_instance_template
  google_secret_manager_secret_version kubernetes_job`

/** Types that keep a text for someone else to read. A range or a policy in it opens nothing. */
export const ONLY_STORES_TEXT: Globs = `
  aws_ssm_parameter aws_s3_object aws_s3_bucket_object aws_dynamodb_table_item aws_appconfig_hosted_configuration_version
  azurerm_app_configuration_key azurerm_key_vault_secret azurerm_storage_blob google_storage_bucket_object google_firestore_document
  *_secret_version *_variable *_dashboard local_file local_sensitive_file github_repository_file consul_keys`

/** Maps whose keys are the user's own, as those of tags are. */
export const FREE_FORM: Globs =
  'annotations variables *_variables env_vars app_settings data triggers triggers_replace keepers'

/** Attributes whose JSON declares a resource. Any other JSON is a document that the resource only carries. */
export const DECLARES_A_RESOURCE: Globs =
  'body template_body template_content desired_state manifest policy_data'
