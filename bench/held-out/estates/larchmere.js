import { account, create, hex, keep, policy, unitsOf } from '../build.js'

const TEAMS = [
  'imaging',
  'labs',
  'pharmacy',
  'scheduling',
  'claims',
  'telehealth',
  'records',
  'research',
  'intake',
]
const ACCOUNTS = [
  ...TEAMS.flatMap(team => ['dev', 'test', 'prod'].map(tier => [`${team}-${tier}`, tier])),
  ['security', 'prod'],
  ['network-hub', 'prod'],
  ['shared-services', 'prod'],
  ['playground', 'dev'],
  ['legacy-billing', 'prod'],
]
const DAYS = { dev: 30, test: 90, prod: 2190 }
const PILOTS = ['playground', 'labs-dev']

const regionOf = name => (/^(research|telehealth)/.test(name) ? 'us-west-2' : 'us-east-1')
const bucketOf = name =>
  name === 'legacy-billing' ? 'larchmere-billing-logs' : `lm-${name}-access-logs-${regionOf(name)}`

function unitOf([name, tier]) {
  const bucket = bucketOf(name)
  const prefix = name === 'legacy-billing' ? 'module.account_baseline' : 'module.baseline'
  const guarded = bucketOf(name === 'claims-test' ? 'scheduling-test' : name)
  const days = name === 'pharmacy-prod' ? 21 : DAYS[tier]
  const added = {
    'aws_s3_bucket_policy.access_logs': {
      bucket,
      policy: policy({
        Sid: 'DenyInsecureTransport',
        Effect: 'Deny',
        Principal: '*',
        Action: 's3:*',
        Resource: [`arn:aws:s3:::${guarded}`, `arn:aws:s3:::${guarded}/*`],
        Condition: { Bool: { 'aws:SecureTransport': 'false' } },
      }),
    },
    'aws_s3_bucket_lifecycle_configuration.access_logs': {
      bucket,
      rule: [{ id: 'expire', status: 'Enabled', expiration: [{ days }] }],
    },
  }
  return [
    `accounts/${name}`,
    [
      keep(`${prefix}.aws_s3_bucket.access_logs`, {
        id: bucket,
        bucket,
        arn: `arn:aws:s3:::${bucket}`,
        region: regionOf(name),
        tags: { Account: name, Tier: tier },
      }),
      keep(`${prefix}.aws_s3_bucket_public_access_block.access_logs`, {
        id: bucket,
        bucket,
        block_public_acls: true,
        block_public_policy: true,
      }),
      keep(`${prefix}.aws_iam_account_alias.this`, {
        id: `larchmere-${name}`,
        account_alias: `larchmere-${name}`,
      }),
      tier === 'prod' &&
        keep(`${prefix}.aws_guardduty_detector.this[0]`, { id: hex(name, 32), enable: true }),
      tier === 'dev' &&
        keep('aws_budgets_budget.monthly', {
          id: `${account(name)}:monthly`,
          name: 'monthly',
          limit_amount: '1500.0',
          limit_unit: 'USD',
        }),
      // One account pins an old release of the module.
      name !== 'records-prod' &&
        Object.entries(added).map(([address, values]) =>
          PILOTS.includes(name)
            ? keep(`${prefix}.${address}`, { id: bucket, ...values })
            : create(`${prefix}.${address}`, values),
        ),
    ],
  ]
}

export default {
  name: 'larchmere',
  story: 'A hospital group adds a TLS-only policy and an expiry rule to the log bucket of every AWS account.',
  units: unitsOf(ACCOUNTS, unitOf),
  odd: {
    'accounts/claims-test': {
      address: 'module.baseline.aws_s3_bucket_policy.access_logs',
      why: "The policy names another account's bucket.",
    },
    'accounts/pharmacy-prod': {
      address: 'module.baseline.aws_s3_bucket_lifecycle_configuration.access_logs',
      why: 'Logs expire after 21 days; every other production account keeps them for 2190.',
    },
    'accounts/records-prod': {
      address: 'module.baseline.aws_s3_bucket_policy.access_logs',
      why: 'Left out: it has the bucket, but neither has nor gains the policy and the expiry rule.',
    },
  },
}
