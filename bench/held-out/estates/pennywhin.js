import { change, hex, keep, replace, unitsOf } from '../build.js'
import { UNKNOWN } from '../forms.js'

// Each database goes to the newest minor release of its own major version.
const TARGETS = { 14: '14.17', 15: '15.12' }

const DATABASES = [
  ['sandbox', 'eu-west-2', 'ledger', '15.12'],
  ['uat', 'eu-west-2', 'ledger', '15.7'],
  ['uat', 'eu-west-2', 'cards', '15.7'],
  ['uat', 'eu-west-2', 'kyc', '14.12'],
  ['uat', 'eu-west-2', 'payouts', '15.8'],
  ['uat', 'eu-west-2', 'statements', '15.5'],
  ['uat', 'eu-west-2', 'disputes', '14.13'],
  ['live', 'eu-west-2', 'ledger', '15.7', { replicas: 2, size: 'db.r6g.4xlarge' }],
  ['live', 'eu-west-2', 'cards', '15.7', { replicas: 1 }],
  ['live', 'eu-west-2', 'kyc', '14.12'],
  ['live', 'eu-west-2', 'payouts', '15.7'],
  ['live', 'eu-west-2', 'statements', '15.5', { encrypted: false }],
  ['live', 'eu-west-2', 'disputes', '14.12'],
  ['live', 'us-east-2', 'ledger', '15.8', { replicas: 1, size: 'db.r6g.2xlarge' }],
  ['live', 'us-east-2', 'cards', '15.8', { slip: { backup_retention_period: 0 } }],
  ['live', 'us-east-2', 'kyc', '14.13'],
  ['live', 'us-east-2', 'payouts', '15.8'],
  ['corp', 'eu-west-2', 'metabase', '15.4', { root: true }],
]

function unitOf([env, region, app, version, { replicas = 0, size, encrypted = true, slip, root } = {}]) {
  const unit = `${env}/${region}/${app}-db`
  const [identifier, major, isLive] = [`pw-${env}-${app}`, version.split('.')[0], env === 'live']
  const prefix = root ? '' : 'module.postgres.'
  const instance = (name, more) => ({
    id: `db-${hex(unit + name, 26).toUpperCase()}`,
    identifier: name,
    endpoint: `${name}.${hex(env + region, 12)}.${region}.rds.amazonaws.com:5432`,
    engine: 'postgres',
    engine_version: version,
    instance_class: size ?? (isLive ? 'db.r6g.xlarge' : 'db.t4g.medium'),
    allocated_storage: isLive ? 500 : 50,
    storage_encrypted: encrypted,
    multi_az: isLive,
    backup_retention_period: isLive ? 35 : 3,
    ca_cert_identifier: app === 'payouts' || env === 'sandbox' ? 'rds-ca-rsa2048-g1' : 'rds-ca-2019',
    tags: { app, env },
    ...more,
  })
  const upgrade = { engine_version: TARGETS[major], ca_cert_identifier: 'rds-ca-rsa2048-g1' }
  const primary = `${prefix}aws_db_instance.${root ? app : 'primary'}`
  const parameters = applyMethod => [{ name: 'rds.force_ssl', value: '1', apply_method: applyMethod }]
  return [
    unit,
    [
      keep(`${prefix}aws_db_subnet_group.this`, { id: identifier, name: identifier }),
      // In some groups the API reports another apply_method than the one configured: a permanent diff.
      change(
        `${prefix}aws_db_parameter_group.this`,
        {
          id: `${identifier}-pg${major}`,
          name: `${identifier}-pg${major}`,
          family: `postgres${major}`,
          parameter: parameters(app === 'payouts' ? 'pending-reboot' : 'immediate'),
        },
        { parameter: parameters('immediate') },
      ),
      encrypted
        ? change(primary, instance(identifier), { ...upgrade, ...slip })
        : replace(primary, instance(identifier), { ...upgrade, storage_encrypted: true, endpoint: UNKNOWN }, [
            'storage_encrypted',
          ]),
      Array.from({ length: replicas }, (_, index) =>
        change(
          `${prefix}aws_db_instance.replica[${index}]`,
          instance(`${identifier}-ro${index + 1}`, {
            replicate_source_db: identifier,
            backup_retention_period: 0,
          }),
          upgrade,
        ),
      ),
      isLive &&
        keep(`${prefix}aws_cloudwatch_metric_alarm.free_storage[0]`, {
          id: `${identifier}-free-storage`,
          metric_name: 'FreeStorageSpace',
          threshold: 5e10,
          dimensions: { DBInstanceIdentifier: identifier },
        }),
    ],
  ]
}

export default {
  name: 'pennywhin',
  story:
    'A payments firm patches its PostgreSQL instances and moves them to the new RDS certificate authority.',
  units: unitsOf(DATABASES, unitOf),
  odd: {
    'live/eu-west-2/statements-db': {
      address: 'module.postgres.aws_db_instance.primary',
      why: 'Turning on encryption replaces a live database; the others are updated in place.',
    },
    'live/us-east-2/cards-db': {
      address: 'module.postgres.aws_db_instance.primary',
      why: 'Backups of a live database are turned off.',
    },
  },
}
