import { account, change, hex, keep, number, replace, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

const SERVICES = {
  booking: { port: 8080, version: '4.18.2', database: true },
  customs: { port: 8080, version: '2.7.0', database: true },
  tracking: { port: 3000, version: '11.3.1', database: true, scales: true },
  'rate-engine': { port: 9000, version: '1.42.0', scales: true },
  invoicing: { port: 8080, version: '6.0.9', database: true },
  'edi-gateway': { port: 4080, version: '0.31.4', module: 'ecs_service' },
  manifests: { port: 8080, version: '3.2.2', database: true, router: '2.31.12' },
  notifier: { version: '1.9.7', module: 'worker' },
  'port-sync': { version: '0.8.15', module: 'worker', router: '2.31.12' },
  portal: { port: 3000, version: '8.25.0', scales: true },
}
const SIZES = { dev: [256, 512, 1], staging: [512, 1024, 2], prod: [1024, 2048, 4] }
const databaseOf = (service, env) => `${service}-${env}.cluster-${hex(env, 12)}.eu-west-1.rds.amazonaws.com`

const SLIPS = {
  'services/invoicing/prod': { host: databaseOf('invoicing', 'staging') },
  'services/tracking/staging': { dropsSecrets: true },
}

function unitOf([service, env]) {
  const unit = `services/${service}/${env}`
  const { port, version, database, scales, module = 'service', router = '2.32.0' } = SERVICES[service]
  const [cpu, memory, count] = SIZES[env]
  const [name, owner] = [`${service}-${env}`, account(`quayfold ${env}`)]
  const revision = number(unit, 12, 240)
  const definition = `arn:aws:ecs:eu-west-1:${owner}:task-definition/${name}:${revision}`
  const containers = (routerVersion, { host = databaseOf(service, env), dropsSecrets } = {}) =>
    JSON.stringify([
      {
        name: service,
        image: `${account('quayfold images')}.dkr.ecr.eu-west-1.amazonaws.com/${service}:${version}`,
        essential: true,
        portMappings: port && [{ containerPort: port, protocol: 'tcp' }],
        environment: [
          { name: 'APP_ENV', value: env },
          ...(database ? [{ name: 'DB_HOST', value: host }] : []),
        ],
        secrets:
          database && !dropsSecrets
            ? [{ name: 'DB_PASSWORD', valueFrom: `arn:aws:ssm:eu-west-1:${owner}:parameter/${service}/db` }]
            : undefined,
        logConfiguration: { logDriver: 'awsfirelens' },
      },
      {
        name: 'log-router',
        image: `public.ecr.aws/aws-observability/aws-for-fluent-bit:${routerVersion}`,
        essential: true,
        firelensConfiguration: { type: 'fluentbit' },
      },
    ])
  return [
    unit,
    [
      keep(`module.${module}.aws_cloudwatch_log_group.this`, {
        id: `/ecs/${name}`,
        name: `/ecs/${name}`,
        retention_in_days: env === 'prod' ? 90 : 14,
      }),
      keep(`module.${module}.aws_iam_role.task`, { id: `${name}-task`, name: `${name}-task`, path: '/' }),
      replace(
        `module.${module}.aws_ecs_task_definition.this`,
        {
          id: name,
          arn: definition,
          family: name,
          revision,
          cpu: String(cpu),
          memory: String(memory),
          network_mode: 'awsvpc',
          requires_compatibilities: ['FARGATE'],
          container_definitions: containers(router),
        },
        { arn: UNKNOWN, revision: UNKNOWN, container_definitions: containers('2.32.4', SLIPS[unit]) },
        ['container_definitions'],
      ),
      change(
        `module.${module}.aws_ecs_service.this`,
        {
          id: `arn:aws:ecs:eu-west-1:${owner}:service/${env}/${name}`,
          name,
          desired_count: count,
          launch_type: 'FARGATE',
          task_definition: definition,
          tags: { Service: service, Environment: env },
        },
        { task_definition: UNKNOWN },
      ),
      scales &&
        env === 'prod' &&
        keep(`module.${module}.aws_appautoscaling_target.this[0]`, {
          id: `service/${env}/${name}`,
          min_capacity: count,
          max_capacity: 20,
          service_namespace: 'ecs',
        }),
      module === 'worker' &&
        keep('aws_sqs_queue.inbox', {
          id: `https://sqs.eu-west-1.amazonaws.com/${owner}/${name}`,
          name,
          visibility_timeout_seconds: 120,
        }),
    ],
  ]
}

export default {
  name: 'quayfold',
  story: 'A freight forwarder updates the log sidecar of every ECS service.',
  units: unitsOf(
    Object.keys(SERVICES).flatMap(service => Object.keys(SIZES).map(env => [service, env])),
    unitOf,
  ),
  odd: {
    'services/invoicing/prod': {
      address: 'module.service.aws_ecs_task_definition.this',
      why: 'The production service is also pointed at the staging database.',
    },
    'services/tracking/staging': {
      address: 'module.service.aws_ecs_task_definition.this',
      why: 'The application container loses its database password.',
    },
  },
}
