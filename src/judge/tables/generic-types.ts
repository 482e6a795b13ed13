import type { Globs } from './globs.js'

/** Azure's own names for what holds data, without `Microsoft.` in front. */
export const AZURE_HOLDS_DATA: Globs = `
  Resources/resourceGroups Subscription/aliases Sql/servers Sql/managedInstances */databases DBfor*/servers DBfor*/flexibleServers
  DBfor*/serverGroupsv2 DocumentDB/databaseAccounts DocumentDB/*Clusters DocumentDB/*Databases DocumentDB/*Keyspaces
  DocumentDB/*/containers DocumentDB/*/collections DocumentDB/*/tables DocumentDB/*/graphs Kusto/clusters Synapse/workspaces
  Synapse/*/sqlPools Cache/redis Cache/redisEnterprise Search/searchServices AppConfiguration/configurationStores
  Storage/storageAccounts Storage/*/containers Storage/*/shares Storage/*/tables Storage/*/queues Compute/disks Compute/snapshots
  NetApp/*/capacityPools */volumes ElasticSan/elasticSans ContainerRegistry/registries RecoveryServices/vaults
  DataProtection/backupVaults OperationalInsights/workspaces OperationalInsights/clusters Monitor/accounts ServiceBus/namespaces
  ServiceBus/*/queues ServiceBus/*/topics ServiceBus/*/subscriptions EventHub/namespaces EventHub/*/eventhubs Devices/IotHubs
  KeyVault/vaults KeyVault/managedHSMs KeyVault/*/keys Network/dnsZones Network/privateDnsZones ContainerService/managedClusters
  RedHatOpenShift/openShiftClusters HDInsight/clusters Databricks/workspaces MachineLearningServices/workspaces
  ConfidentialLedger/ledgers AzureActiveDirectory/b2cDirectories AAD/domainServices`

/** CloudFormation's names for what holds data, where they do not spell a type that the other tables know. */
export const CLOUDFORMATION_HOLDS_DATA: Globs = `
  AWS::*::DBCluster AWS::*::DBInstance AWS::Route53::HostedZone AWS::OpenSearchService::Domain AWS::Cassandra::Table AWS::Timestream::Table AWS::AmazonMQ::Broker
  AWS::APS::Workspace AWS::Events::Archive AWS::DocDBElastic::Cluster`

/** Kinds of Kubernetes operators that hold data, as `GROUP/KIND`. */
export const OPERATOR_HOLDS_DATA: Globs = `
  postgresql.cnpg.io/Cluster acid.zalan.do/postgresql postgres-operator.crunchydata.com/PostgresCluster kafka.strimzi.io/Kafka
  elasticsearch.k8s.elastic.co/Elasticsearch rabbitmq.com/RabbitmqCluster ceph.rook.io/CephCluster cluster.x-k8s.io/Cluster
  sql.cnrm.cloud.google.com/SQLInstance spanner.cnrm.cloud.google.com/SpannerInstance bigquery.cnrm.cloud.google.com/BigQueryDataset
  bigquery.cnrm.cloud.google.com/BigQueryTable rds.aws.*/Instance rds.aws.*/Cluster dynamodb.*/Table`

/** Kinds by the plural that stands for them in an object's path. */
export const KINDS_BY_PLURAL = new Map([
  ['namespaces', 'Namespace'],
  ['persistentvolumes', 'PersistentVolume'],
  ['persistentvolumeclaims', 'PersistentVolumeClaim'],
  ['statefulsets', 'StatefulSet'],
  ['customresourcedefinitions', 'CustomResourceDefinition'],
])
