import { expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { create, fleet, update } from '../support/plans.js'

/** How an unmarked copy of a marked value is printed. */
function copyOf(value, { key = 'value', address = 'a_b.c', marked = value, ...beside } = {}) {
  const changes = [
    { ...create(address, { [key]: marked }), sensitive: { [key]: true } },
    create('z_z.z', { copy: value, ...beside }),
  ]
  const [first, second] = stackPlans(fleet({ app: changes })).units[0].changes
  expect(first.lines[0].after).toBe('(sensitive value)')
  return second.lines.find(({ path }) => path === 'copy').after
}

test.each([
  ['ap-southeast-2'],
  ['us-gov-west-1a'],
  ['europe-west4'],
  ['westeurope'],
  ['germanywestcentral'],
  ['true'],
  ['production'],
  ['payments', { name: 'payments-api' }],
  ['payments', { tags: { Team: 'payments' } }],
  ['payments', { address: 'module.payments.a_b.c' }],
  ['us-central1', { marked: 'region: us-central1\nsize: 2\n' }],
])('a marked %s leaves its copies alone (%j)', (value, options = {}) => {
  expect(copyOf(value, options)).toBe(`"${value}"`)
})

test.each([
  ['swordfish'],
  ['swordfish', { id: 'swordfish', tags_all: { a: 'swordfish' } }],
  ['k7Qw2xVb9sLm', { name: 'k7Qw2xVb9sLm' }],
  ['payments', { key: 'master_password', name: 'payments-api' }],
  ['production', { address: 'a_b.db_password' }],
])('a marked %s is erased from its copies (%j)', (value, options = {}) => {
  expect(copyOf(value, options)).toBe('(sensitive value)')
})

const linesOf = values =>
  stackPlans(fleet({ app: [update('a_b.c', {}, values)] })).units[0].changes[0].lines.map(
    ({ after }) => after,
  )

test('a region under a secret-like name stays in an ARN', () => {
  const arn = 'arn:aws:sqs:eu-north-1:1:jobs'
  expect(linesOf({ arn, secret: 'eu-north-1' })).toEqual([`"${arn}"`, '(hidden)'])
})

test.each([
  'auth_token_update_strategy',
  'token_endpoint_auth_method',
  'secret_format',
  'secret_status',
  'api_key_source',
  'secret_location',
  'password_reset_behavior',
  'secret_rotation_schedule',
  'token_period',
  'secret_recovery_window',
  'password_change_frequency',
  'password_max_age',
  'password_reuse_prevention',
  'secret_deletion_protection',
  'signing_key_usage',
  'customer_master_key_spec',
  'secret_tier',
])('%s is a setting, and no secret', name => {
  expect(linesOf({ [name]: 'ROTATE' })).toEqual(['"ROTATE"'])
})
