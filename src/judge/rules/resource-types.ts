/** Globs on resource types, by what is lost with them. Destroying or replacing one is a high risk. */
export const HOLDS_DATA: Record<string, string[]> = {
  database: [
    'aws_db_instance aws_rds_cluster aws_rds_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_docdb_cluster aws_neptune_cluster',
    'aws_redshift_cluster aws_redshiftserverless_namespace aws_elasticache_cluster aws_elasticache_replication_group aws_elasticache_serverless_cache',
    'aws_memorydb_cluster aws_opensearch_domain aws_elasticsearch_domain aws_timestreamwrite_* aws_keyspaces_table aws_cognito_user_pool',
    'aws_dsql_cluster aws_lightsail_database aws_opensearchserverless_collection aws_s3tables_table aws_docdbelastic_cluster aws_qldb_ledger',
    'azurerm_mysql_flexible_database azurerm_kusto_cluster azurerm_kusto_database google_redis_cluster google_memorystore_instance',
    'azurerm_*sql_server azurerm_*sql_database azurerm_*sql_flexible_server azurerm_*sql_flexible_server_database azurerm_mssql_managed_instance',
    'azurerm_mariadb_server azurerm_cosmosdb_account azurerm_cosmosdb_*_database azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_redis_cache',
    'google_sql_database_instance google_sql_database google_spanner_instance google_spanner_database google_bigtable_instance google_bigtable_table',
    'google_bigquery_dataset google_bigquery_table google_firestore_database google_alloydb_cluster google_redis_instance',
  ],
  bucket: [
    'aws_s3_bucket aws_s3_directory_bucket aws_glacier_vault aws_backup_vault aws_ecr_repository',
    'azurerm_storage_account azurerm_storage_container azurerm_storage_table azurerm_recovery_services_vault azurerm_container_registry',
    'google_storage_bucket google_artifact_registry_repository',
  ],
  disk: [
    'aws_ebs_volume aws_ebs_snapshot aws_db_snapshot aws_db_cluster_snapshot azurerm_managed_disk google_compute_disk google_compute_region_disk',
    'kubernetes_persistent_volume kubernetes_persistent_volume_claim kubernetes_stateful_set',
  ],
  'file system': [
    'aws_efs_file_system aws_fsx_*_file_system aws_fsx_*_volume azurerm_storage_share azurerm_netapp_volume azurerm_storage_data_lake_gen2_filesystem',
    'google_filestore_instance',
  ],
  queue: [
    'aws_sqs_queue aws_kinesis_stream aws_msk_cluster aws_mq_broker azurerm_servicebus_queue azurerm_servicebus_topic azurerm_storage_queue azurerm_eventhub',
    'google_pubsub_topic google_pubsub_subscription google_cloud_tasks_queue',
  ],
  key: [
    'aws_kms_key aws_kms_replica_key aws_kms_external_key aws_secretsmanager_secret aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster',
    'azurerm_key_vault azurerm_key_vault_key google_kms_key_ring google_kms_crypto_key google_secret_manager_secret',
  ],
  'DNS zone': ['aws_route53_zone azurerm_dns_zone azurerm_private_dns_zone google_dns_managed_zone'],
  cluster: [
    'aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_kubernetes_cluster google_container_cluster google_dataproc_cluster',
  ],
  namespace: [
    'kubernetes_namespace azurerm_resource_group azurerm_servicebus_namespace azurerm_eventhub_namespace google_project aws_organizations_account',
  ],
}

/** Types for which being replaced is the normal way to be updated. That is a low risk. */
export const ROUTINELY_REPLACED = [
  'null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file',
  'aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission aws_api_gateway_deployment',
  'aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment aws_secretsmanager_secret_version',
  'google_compute_instance_template google_compute_region_instance_template google_secret_manager_secret_version kubernetes_job',
]
