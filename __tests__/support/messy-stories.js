// Four shared modules, each as a function from a unit's settings and a release to what it declares.
// The rollout brings every unit to release 3. Most start from 2, and some from 1 or 0.
//
// `main` is there once for each instance, `renamed` gets another name in release 3 of some rollouts,
// `counted` uses `count`, `store` never changes, and only some units have each of `optional`.
// `noise` holds permanent diffs, and `faults` spoil what `main` becomes, or the part named in `on`.

const RELEASES = ['2.6.1', '2.8.0', '2.9.2', '2.10.0']
const since = (release, first, values) => (release >= first ? values : {})
const labels = ({ team, env }, release) => ({
  team,
  environment: env.word,
  module_version: RELEASES[release],
  ...since(release, 1, { managed_by: 'terraform' }),
})

const cloudSql = {
  modules: ['db', 'postgres', 'sql', 'primary_db', 'audit_pg', 'reporting'],
  main: (it, release) => [
    'google_sql_database_instance.this',
    {
      name: it.name,
      project: `kite-${it.account.slice(0, 6)}`,
      region: 'europe-west1',
      maintenance_version: `POSTGRES_15_${[4, 5, 7, 8][release]}`,
      deletion_protection: true,
      settings: [
        {
          tier: `db-custom-${2 * it.size}-${7680 * it.size}`,
          disk_size: 50 * it.size,
          disk_autoresize_limit: (release < 3 ? 100 : 200) * it.size,
          user_labels: labels(it, release),
          backup_configuration: [{ enabled: true, point_in_time_recovery_enabled: release >= 2 }],
          database_flags: [
            { name: 'cloudsql.iam_authentication', value: 'on' },
            { name: 'log_connections', value: 'on' },
            { name: 'log_min_duration_statement', value: ['2000', '1000', '1000', '500'][release] },
          ],
          ip_configuration: [
            {
              ipv4_enabled: true,
              server_ca_pool: `projects/${it.account}/caPools/${it.env.word}${release < 3 ? '' : '-v2'}`,
              authorized_networks: [{ name: 'nat', value: release < 3 ? '34.76.10.0/28' : '34.76.20.0/28' }],
            },
          ],
        },
      ],
    },
  ],
  renamed: ['google_sql_user.default', 'google_sql_user.app'],
  renamedValues: (it, release) => ({
    name: `${it.service}_app`,
    instance: it.name,
    ...since(release, 3, { deletion_policy: 'ABANDON' }),
  }),
  added: it => [
    'google_logging_metric.slow_queries',
    { name: `${it.name}-slow`, filter: `resource.labels.database_id:${it.name} AND duration` },
  ],
  counted: (it, word) => ['google_sql_database.extra', { name: word, instance: it.name, charset: 'UTF8' }],
  store: it => ['google_storage_bucket.exports', { name: `${it.name}-exports`, location: 'EU' }],
  optional: [
    (it, release) => [
      'google_sql_database_instance.replica',
      {
        name: `${it.name}-replica`,
        master_instance_name: it.name,
        maintenance_version: `POSTGRES_15_${[4, 5, 7, 8][release]}`,
        settings: [{ tier: 'db-custom-2-7680', user_labels: labels(it, release) }],
      },
    ],
    (it, release) => ['google_pubsub_topic.changes', { name: `${it.name}-cdc`, labels: labels(it, release) }],
  ],
  noise: [
    [
      'google_monitoring_dashboard.this',
      { dashboard_json: '{"displayName":"SQL","etag":"5d41402abc4b2a76"}' },
      { dashboard_json: '{"displayName":"SQL"}' },
    ],
  ],
  forced: ['region', 'europe-west4'],
  faults: {
    drop: ({ settings: [settings] }) => settings.database_flags.shift(),
    flip: values => (values.deletion_protection = false),
    environment: ({ settings: [settings] }, { settings: [other] }) =>
      (settings.ip_configuration[0].server_ca_pool = other.ip_configuration[0].server_ca_pool),
    magnitude: ({ settings: [settings] }) => (settings.database_flags[2].value = '50000'),
    downgrade: values => (values.maintenance_version = 'POSTGRES_15_2'),
    widen: ({ settings: [settings] }) =>
      (settings.ip_configuration[0].authorized_networks[0].value = '34.0.0.0/8'),
  },
}

const appService = {
  modules: ['app', 'web', 'site', 'frontend', 'backoffice', 'api_app'],
  main: (it, release) => [
    'azurerm_linux_web_app.this',
    {
      name: `app-${it.name}`,
      location: 'westeurope',
      https_only: true,
      key_vault_reference_identity_id: `/subscriptions/${it.account}/userAssignedIdentities/id-${it.name}${release < 3 ? '' : '-kv'}`,
      app_settings: {
        WEBSITES_PORT: String(it.port),
        WEBSITES_CONTAINER_START_TIME_LIMIT: ['120', '230', '230', '300'][release],
        ...since(release, 3, {
          APP_CONFIG_ENDPOINT: `https://kite-${it.env.word}.azconfig.io`,
          OTEL_SERVICE_NAME: it.service,
          WEB_CONCURRENCY: String(2 * it.size),
        }),
      },
      site_config: [
        {
          ftps_state: release < 2 ? 'FtpsOnly' : 'Disabled',
          application_stack: [
            { docker_image_name: `runtime:${['18.19.0', '20.9.0', '20.11.1', '20.15.0'][release]}` },
          ],
          cors: [{ allowed_origins: ['https://admin.kite.example', `https://${it.service}.kite.example`] }],
          ip_restriction: [{ name: 'gateway', ip_address: `10.${it.octet}.${release < 3 ? 0 : 8}.0/24` }],
        },
      ],
      tags: labels(it, release),
    },
  ],
  renamed: ['azurerm_storage_account.sa', 'azurerm_storage_account.assets'],
  renamedValues: (it, release) => ({
    name: `st${it.name.replaceAll('-', '')}`.slice(0, 24),
    account_replication_type: it.env.kind === 'prod' ? 'GZRS' : 'LRS',
    tags: labels(it, release),
  }),
  added: it => [
    'azurerm_monitor_diagnostic_setting.this',
    { name: `diag-${it.name}`, log_analytics_workspace_id: `/subscriptions/${it.account}/workspaces/log` },
  ],
  counted: (it, word) => ['azurerm_storage_container.this', { name: word, container_access_type: 'private' }],
  store: it => ['azurerm_key_vault.this', { name: `kv-${it.name}`, sku_name: 'standard' }],
  optional: [
    (it, release) => [
      'azurerm_redis_cache.this',
      { name: `redis-${it.name}`, capacity: it.size, tags: labels(it, release) },
    ],
    (it, release) => [
      'azurerm_linux_web_app_slot.preview',
      {
        name: 'preview',
        app_settings: since(release, 3, { OTEL_SERVICE_NAME: it.service }),
        tags: labels(it, release),
      },
    ],
  ],
  noise: [
    [
      'azurerm_monitor_autoscale_setting.this',
      { target_resource_id: '/resourcegroups/shared/serverfarms/plan' },
      { target_resource_id: '/resourceGroups/shared/serverFarms/plan' },
    ],
  ],
  forced: ['location', 'northeurope'],
  faults: {
    drop: ({ site_config: [site] }) => site.cors[0].allowed_origins.shift(),
    flip: values => (values.https_only = false),
    environment: (values, other) =>
      (values.app_settings.APP_CONFIG_ENDPOINT = other.app_settings.APP_CONFIG_ENDPOINT),
    magnitude: values => (values.app_settings.WEBSITES_CONTAINER_START_TIME_LIMIT = '30'),
    downgrade: ({ site_config: [site] }) => (site.application_stack[0].docker_image_name = 'runtime:16.20.2'),
    widen: ({ site_config: [site] }) => (site.ip_restriction[0].ip_address = '0.0.0.0/0'),
  },
}

const editValues = (values, from, to) => (values.values = [values.values[0].replace(from, to)])

const helm = {
  modules: ['release', 'workload', 'chart', 'worker', 'consumer', 'cron_runner'],
  main: (it, release) => [
    'helm_release.this',
    {
      name: it.name,
      namespace: it.team,
      chart: 'service',
      version: ['4.7.0', '4.9.3', '4.11.0', '4.12.1'][release],
      atomic: true,
      timeout: release < 2 ? 300 : 600,
      values: [
        [
          `replicaCount: ${2 * it.size}`,
          'resources:',
          '  limits:',
          `    memory: ${(release < 3 ? 256 : 384) * it.size}Mi`,
          `terminationGracePeriodSeconds: ${[20, 30, 30, 45][release]}`,
          'securityContext:',
          '  runAsNonRoot: true',
          'envFromSecrets:',
          '  - registry',
          `  - ${it.service}-credentials`,
          'networkPolicy:',
          `  allowFrom: 10.${it.octet}.${release < 3 ? 0 : 16}.0/20`,
          ...(release < 3
            ? []
            : [
                'tracing:',
                `  endpoint: tempo.${it.env.word}.kite.internal:4317`,
                `  service: ${it.service}`,
              ]),
          '',
        ].join('\n'),
      ],
    },
  ],
  renamed: ['kubernetes_service_account_v1.sa', 'kubernetes_service_account_v1.workload'],
  renamedValues: (it, release) => ({
    metadata: [{ name: it.name, namespace: it.team, labels: labels(it, release) }],
  }),
  added: it => [
    'kubernetes_pod_disruption_budget_v1.this',
    { metadata: [{ name: it.name, namespace: it.team }], spec: [{ min_available: String(it.size) }] },
  ],
  counted: (it, word) => ['kafka_topic.this', { name: `${it.service}.${word}`, partitions: 6 }],
  store: it => [
    'kubernetes_persistent_volume_claim_v1.data',
    { metadata: [{ name: `${it.name}-data`, namespace: it.team }] },
  ],
  optional: [
    (it, release) => [
      'kubernetes_ingress_v1.this',
      { metadata: [{ name: it.name, labels: labels(it, release) }] },
    ],
    (it, release) => [
      'kubernetes_cron_job_v1.cleanup',
      { metadata: [{ name: `${it.name}-cleanup`, labels: labels(it, release) }] },
    ],
  ],
  noise: [
    [
      'kubernetes_annotations.deployed',
      { annotations: { 'kite.example/applied-at': '2025-03-02T09:14:55Z' } },
      { annotations: { 'kite.example/applied-at': '2025-03-11T16:40:02Z' } },
    ],
  ],
  forced: ['namespace', 'default'],
  faults: {
    drop: values => editValues(values, '  - registry\n', ''),
    flip: values => editValues(values, 'runAsNonRoot: true', 'runAsNonRoot: false'),
    environment: (release, other) => editValues(release, /tempo\..*/, other.values[0].match(/tempo\..*/)[0]),
    magnitude: values => editValues(values, 'Seconds: 45', 'Seconds: 4500'),
    downgrade: values => (values.version = '4.2.0'),
    widen: values => editValues(values, /allowFrom: .*/, 'allowFrom: 10.0.0.0/8'),
  },
}

const edge = {
  modules: ['edge', 'origin', 'lb', 'public_site', 'partner_api', 'cdn'],
  main: (it, release) => [
    'cloudflare_load_balancer_pool.this',
    {
      name: it.name,
      account_id: it.account,
      description: `Origins of ${it.service} (edge ${RELEASES[release]})`,
      enabled: true,
      minimum_origins: it.size,
      check_regions: ['WEU', 'ENAM', ...(release < 2 ? [] : ['SEAS'])],
      notification_email: `oncall${release < 3 ? '' : `-${it.env.word}`}@kite.example`,
      origins: [{ name: 'primary', address: `${it.name}.${release < 3 ? 'origin' : 'gw'}.kite.example` }],
    },
  ],
  probe: (it, release) => [
    'datadog_synthetics_test.uptime',
    {
      name: `${it.name} is up`,
      options_list: [{ tick_every: [900, 300, 300, 60][release] }],
      request_headers: { 'X-Probe-Version': ['1.8.0', '1.9.4', '1.9.4', '1.12.0'][release] },
      tags: Object.entries(labels(it, release)).map(pair => pair.join(':')),
    },
  ],
  access: (it, release) => [
    'cloudflare_zero_trust_access_policy.office',
    {
      name: `${it.name}-office`,
      decision: 'bypass',
      include: [{ ip: [`198.51.100.${release < 3 ? 0 : 64}/26`] }],
    },
  ],
  renamed: ['cloudflare_record.cname', 'cloudflare_record.public'],
  renamedValues: (it, release) => ({
    name: it.name,
    type: 'CNAME',
    content: `${it.name}.lb.kite.example`,
    ...since(release, 3, { comment: `Owned by ${it.team}` }),
  }),
  added: it => [
    'datadog_monitor.origin_errors',
    { name: `${it.name} 5xx`, query: `sum(last_5m):sum:edge.errors{pool:${it.name}} > ${50 * it.size}` },
  ],
  counted: (it, word) => ['cloudflare_queue.this', { name: `${it.name}-${word}`, account_id: it.account }],
  store: it => ['cloudflare_r2_bucket.assets', { name: `${it.name}-assets`, account_id: it.account }],
  optional: [
    (it, release) => [
      'datadog_service_level_objective.this',
      {
        name: `${it.name} availability`,
        tags: Object.entries(labels(it, release)).map(pair => pair.join(':')),
      },
    ],
  ],
  noise: [
    [
      'datadog_monitor.latency',
      { query: 'p95(last_5m):edge.latency > 2' },
      { query: 'p95(last_5m):edge.latency  > 2' },
    ],
  ],
  forced: ['account_id', '5f0c9e1ab7d2'],
  on: { magnitude: 'probe', downgrade: 'probe', widen: 'access' },
  faults: {
    drop: values => values.check_regions.shift(),
    flip: values => (values.enabled = false),
    environment: (values, other) => (values.notification_email = other.notification_email),
    magnitude: values => (values.options_list[0].tick_every = 6000),
    downgrade: values => (values.request_headers['X-Probe-Version'] = '1.4.2'),
    widen: values => (values.include[0].ip = ['198.0.0.0/8']),
  },
}

export const STORIES = { 'cloud-sql': cloudSql, 'app-service': appService, helm, edge }
