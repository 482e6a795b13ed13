import { account, change, create, destroy, keep, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Each stack with the old name of its table resource and its queues.
const STACKS = {
  orders: ['orders', ['placed', 'cancelled']],
  stock: ['main', ['adjusted']],
  wishlist: ['table', []],
  loyalty: ['points', ['earned']],
}
const STAGES = {
  int: 'eu-central-1',
  'prod-eu': 'eu-central-1',
  'prod-us': 'us-east-1',
  'prod-au': 'ap-southeast-2',
}

function unitOf([stack, stage]) {
  const unit = `${stage}--${stack}`
  const [oldName, queues] = STACKS[stack]
  const [name, region, owner] = [`${stack}-${stage}`, STAGES[stage], account(`woolgather ${stage}`)]
  const tags = { stack, stage }
  const moduleTags = { ...tags, module: 'event-store' }
  const settings = {
    name,
    billing_mode: 'PAY_PER_REQUEST',
    hash_key: 'pk',
    range_key: 'sk',
    stream_enabled: queues.length > 0,
    point_in_time_recovery: [{ enabled: stage !== 'int' }],
  }
  const table = { id: name, arn: `arn:aws:dynamodb:${region}:${owner}:table/${name}`, ...settings, tags }
  const [from, to] = [`aws_dynamodb_table.${oldName}`, 'module.store.aws_dynamodb_table.this']
  const queueOf = event => ({
    ...change(
      `module.store.aws_sqs_queue.events["${event}"]`,
      {
        id: `https://sqs.${region}.amazonaws.com/${owner}/${name}-${event}`,
        name: `${name}-${event}`,
        message_retention_seconds: 1209600,
        visibility_timeout_seconds: stack === 'orders' ? 300 : 60,
        tags,
      },
      {
        tags: moduleTags,
        ...(unit === 'prod-us--orders' && event === 'placed' && { message_retention_seconds: 60 }),
      },
    ),
    movedFrom: `aws_sqs_queue.${event}`,
  })
  return [
    unit,
    [
      unit === 'prod-au--loyalty'
        ? [destroy(from, table), create(to, { ...settings, arn: UNKNOWN, tags: moduleTags })]
        : { ...change(to, table, { tags: moduleTags }), movedFrom: from },
      queues.map(queueOf),
      {
        ...keep('module.store.aws_ssm_parameter.table_name', {
          id: `/${stack}/table`,
          name: `/${stack}/table`,
          type: 'String',
          insecure_value: name,
        }),
        movedFrom: 'aws_ssm_parameter.table_name',
      },
      keep('aws_iam_role.app', { id: `${name}-app`, name: `${name}-app`, max_session_duration: 3600 }),
    ],
  ]
}

export default {
  name: 'woolgather',
  story: 'A clothing retailer moves the tables and queues of each stack into a shared module.',
  units: unitsOf(
    Object.keys(STAGES).flatMap(stage => Object.keys(STACKS).map(stack => [stack, stage])),
    unitOf,
  ),
  odd: {
    'prod-au--loyalty': {
      address: 'aws_dynamodb_table.points',
      why: 'A moved block is missing, so the table is destroyed and created empty.',
    },
    'prod-us--orders': {
      address: 'module.store.aws_sqs_queue.events["placed"]',
      why: 'The queue will keep messages for a minute instead of 14 days.',
    },
  },
}
