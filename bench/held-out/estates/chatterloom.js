import { account, change, create, keep, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Workspace, region, node type, nodes, and engine version.
const WORKSPACES = [
  ['dev', 'us-west-2', 't3.micro', 1, '7.1'],
  ['qa', 'us-west-2', 't3.small', 1, '7.0'],
  ['stage', 'us-west-2', 'm5.large', 2, '7.0'],
  ['prod', 'us-west-2', 'r5.2xlarge', 3, '7.0'],
  ['prod-frankfurt', 'eu-central-1', 'r5.xlarge', 3, '7.0'],
  ['prod-tokyo', 'ap-northeast-1', 'r5.large', 2, '7.0'],
]
const SUCCESSORS = { t3: 't4g', m5: 'm6g', r5: 'r6g' }

function unitOf([workspace, region, type, nodes, version]) {
  const name = `presence-${workspace}`
  const [family, size] = type.split('.')
  const isProduction = workspace.startsWith('prod')
  const topic = `arn:aws:sns:${region}:${account(`chatterloom ${isProduction}`)}:on-call`
  return [
    workspace,
    [
      keep('aws_elasticache_subnet_group.presence', { id: name, name }),
      change(
        'aws_elasticache_replication_group.presence',
        {
          id: name,
          replication_group_id: name,
          engine: 'redis',
          engine_version: version,
          node_type: `cache.${type}`,
          num_cache_clusters: nodes,
          automatic_failover_enabled: nodes > 1,
          snapshot_retention_limit: isProduction ? 7 : 0,
        },
        { engine_version: '7.1', node_type: `cache.${SUCCESSORS[family]}.${size}` },
      ),
      isProduction && keep('aws_sns_topic.on_call[0]', { id: topic, name: 'on-call' }),
      isProduction &&
        Array.from({ length: nodes }, (_, index) =>
          create(`aws_cloudwatch_metric_alarm.engine_cpu[${index}]`, {
            arn: UNKNOWN,
            alarm_name: `${name}-00${index + 1}-engine-cpu`,
            namespace: 'AWS/ElastiCache',
            metric_name: 'EngineCPUUtilization',
            statistic: 'Average',
            comparison_operator: 'GreaterThanThreshold',
            threshold: 80,
            period: 60,
            evaluation_periods: 5,
            dimensions: { CacheClusterId: `${name}-00${index + 1}` },
            alarm_actions: [topic],
          }),
        ),
    ],
  ]
}

export default {
  name: 'chatterloom',
  story: 'A chat service moves its Redis nodes to Graviton and adds a CPU alarm to each node in production.',
  units: unitsOf(WORKSPACES, unitOf),
  odd: {},
}
