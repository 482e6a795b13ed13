import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { renderHtml } from '../../src/render/html.js'
import {
  alike,
  create,
  destroy,
  fleet,
  keep,
  planJson,
  planText,
  replace,
  UNKNOWN,
  update,
} from '../support/plans.js'

const SECRET = 'Kp7wrenZ3mQ9xTb2Ld'
const NEXT = 'Hy4mossR8cV1nJs6Gf'
const HEX = '9f2c41d7e08b5a63c1d4f7a2'
const UUID = '3b1f6c0e-52d7-4a19-8e44-7c90d2ab65f1'
const PHRASE = 'open-sesame-please'

function outputsOf(files) {
  const report = stackPlans(files)
  return [
    JSON.stringify(report),
    renderMarkdown(report),
    renderText(report),
    renderHtml(report, '<body></body>'),
  ]
}

function expectHidden(files, ...secrets) {
  for (const output of outputsOf(files)) for (const secret of secrets) expect(output).not.toContain(secret)
}

function expectShown(files, value) {
  expect(JSON.stringify(stackPlans(files))).toContain(value)
}

describe.each([
  ['JSON', planJson],
  ['text', planText],
])('in plan %s', (_, print) => {
  const plan = (...changes) => fleet({ app: changes }, print)
  const renewed = (address, values) =>
    replace(
      address,
      { length: 8, ...values },
      { length: 9, ...Object.fromEntries(Object.keys(values).map(key => [key, UNKNOWN])) },
    )

  test.each([
    'random_string.root_password',
    'random_id.cookie_key',
    'random_id.hash_salt',
    'random_string.each["api_token"]',
    'module.db_password.random_string.this',
  ])('%s is hidden in every encoding, and in its copies', address => {
    const values = { id: SECRET, b64_std: `${NEXT}==`, hex: HEX, dec: '48201937465510293847' }
    const copy = update('a_b.c', { note: `use ${HEX}` }, { note: 'none' })
    expectHidden(plan(renewed(address, values), copy), ...Object.values(values))
  })

  test.each([
    'random_id.bucket',
    'random_id.secret_suffix',
    'random_string.key_vault',
    'module.secrets.random_id.deployment',
  ])('%s is shown', address => {
    expectShown(plan(renewed(address, { id: HEX, result: HEX })), HEX)
  })

  test('a random string with signs is a password, whatever it is called', () => {
    expectHidden(plan(renewed('random_string.db', { id: `${SECRET}#`, result: `${SECRET}#` })), SECRET)
  })

  const pair = rest => value => ({ variable: [{ name: 'courier', value, ...rest }] })
  const yaml = flag => value => ({ manifest: `vars:\n  - name: courier\n    value: ${value}\n    ${flag}\n` })

  test.each([
    ['aws_api_gateway_api_key.a', value => ({ name: 'partner', value })],
    ['aws_api_gateway_usage_plan_key.a', value => ({ name: 'partner', value })],
    ['aws_appsync_api_key.a', key => ({ key, id: `api:${key}` })],
    ['terraform_data.api_token', input => ({ input })],
    ['a_variable.a', value => ({ variable_name: 'DEPLOY_TOKEN', value })],
    ['a_b.flag', value => ({ name: 'courier', secret: true, value })],
    ['a_b.secure', pair({ secure: true })],
    ['a_b.typed', pair({ type: 'SECRET' })],
    ['a_b.json', value => ({ body: JSON.stringify(pair({ isSecret: true })(value)) })],
    ['a_b.yaml', yaml('secured: true')],
    ['a_b.block', value => ({ authentication: { key: 'Hook', value } })],
    ['a_b.block_in_yaml', value => ({ manifest: `hook:\n  auth:\n    value: ${value}\n` })],
    ['a_b.map', value => ({ request_headers: { Gate: value } })],
    ['a_b.pair', value => ({ custom_header: [{ name: 'X-Origin-Verify', value }] })],
    ['a_b.rule', value => ({ http_header: [{ http_header_name: 'Gate', values: [value] }] })],
    ['a_b.command', value => ({ run: `curl -H 'X-Gate: ${value}' https://a.example` })],
    ['a_b.query', value => ({ url: `https://a.example/run?v=1&code=${value}%3D%3D` })],
    ['a_b.query_in_xml', value => ({ policy: `<url>https://a.example/?v=1&amp;key=${value}</url>` })],
    ['a_b.pager', value => ({ url: `https://events.pagerduty.com/integration/${value}00/enqueue` })],
  ])('the secret of %s is hidden when it comes, changes and goes', (address, valuesOf) => {
    expectHidden(plan(create(address, valuesOf(SECRET))), SECRET)
    expectHidden(plan(update(address, valuesOf(SECRET), valuesOf(NEXT))), SECRET, NEXT)
    expectHidden(plan(destroy(address, valuesOf(SECRET))), SECRET)
  })

  test.each([
    ['a_api_key.a', { value: PHRASE }],
    ['a_b.c', pair({ sensitive: true })(PHRASE)],
    ['a_b.c', yaml('secret: true')(PHRASE)],
    ['a_b.c', { auth: { value: PHRASE } }],
    ['a_b.c', { headers: { 'X-Gate-Auth': PHRASE } }],
  ])('a weak secret is hidden in %s with %j', (address, values) => {
    expectHidden(plan(create(address, values)), PHRASE)
  })

  test.each([
    ['a_api_key.a', { description: PHRASE }, PHRASE],
    ['a_secret.a', { key: PHRASE }, PHRASE],
    ['a_secret_backend_role.a', { value: PHRASE }, PHRASE],
    ['a_configuration_key.a', { value: PHRASE }, PHRASE],
    ['a_b.c', pair({ secret: false })(SECRET), SECRET],
    ['a_b.c', pair({ type: 'SECRETS_MANAGER' })(PHRASE), PHRASE],
    ['a_b.c', yaml('secret: false')(PHRASE), PHRASE],
    ['a_b.c', { auth: { client_id: SECRET } }, SECRET],
    ['a_b.c', { auth: { allowed_groups: [UUID] } }, UUID],
    ['a_b.c', { authentication: 'SCRAM-SHA-256' }, 'SCRAM-SHA-256'],
    ['a_b.c', { headers: { 'X-Tenant-Id': UUID } }, UUID],
    ['a_b.c', { headers: { Host: 'd1x7k2p9q4.cdn.example' } }, 'd1x7k2p9q4'],
    ['a_b.c', { headers: { 'Cache-Control': 'max-age=31536000' } }, 'max-age=31536000'],
    ['a_b.c', { public_key: SECRET }, SECRET],
    ['a_b.c', { key: `builds/${HEX}` }, HEX],
    ['a_b.c', { url: `https://a.example/?code=${PHRASE}&ref=${HEX}` }, `${PHRASE}&ref=${HEX}`],
    ['a_b.c', { url: 'https://events.pagerduty.com/v2/enqueue' }, 'v2/enqueue'],
  ])('%s with %j stays readable', (address, values, shown) => {
    expectShown(plan(create(address, values)), shown)
  })

  test('a commit that changes beside a name stays readable', () => {
    expectShown(plan(update('a_b.c', { name: 'release', tier: 1, value: UUID }, { value: HEX })), HEX)
  })

  test('a marked word is not hidden elsewhere', () => {
    expectShown(
      plan(create('a_b.c', pair({ secret: true })(PHRASE)), create('a_b.d', { note: PHRASE })),
      PHRASE,
    )
  })

  test('a finding does not tell the value that differs', () => {
    const units = alike(8, (_, index) => [
      update('a_b.c', { auth: { value: HEX } }, { auth: { value: index ? SECRET : NEXT } }),
    ])
    expectHidden(fleet(units, print), HEX, SECRET, NEXT)
  })

  test('an error does not repeat a generated password, or a key in a URL', () => {
    const error = `╷\n│ Error: login with ${SECRET} failed\n│ \n│ GET https://a.example/?code=${NEXT}: 401\n╵\n`
    const app = [renewed('random_string.password', { result: SECRET })]
    expectHidden(fleet({ app, db: error }, print), SECRET, NEXT)
  })
})

describe.each([
  ['JSON', (address, id, change) => planJson([keep(address, { id }), change])],
  [
    'text',
    (address, id, change) =>
      Array.from({ length: 200 }, (_, at) => `a_b.n${at}: Refreshing state... [id=${at}]\n`).join('') +
      `${address}: Refreshing state... [id=${id}]\n${planText([change])}`,
  ],
])('a random value that does not change, in plan %s', (_, print) => {
  const used = (address, id, note) => fleet({ app: print(address, id, create('a_b.c', { note })) })
  const bytes = Buffer.from(HEX, 'hex')

  test('is hidden where it is used', () => {
    expectHidden(used('random_string.password', SECRET, `login ${SECRET}`), SECRET)
    for (const copy of [HEX, bytes.toString('base64'), BigInt(`0x${HEX}`).toString()])
      expectHidden(used('random_id.signing_key', bytes.toString('base64url'), copy), copy)
  })

  test('is shown if it is no secret', () => {
    expectShown(used('random_string.suffix', SECRET, `logs-${SECRET}`), SECRET)
  })
})

describe('the error of a provisioner', () => {
  const failed = command =>
    fleet({
      app: `\nError: local-exec provisioner error\n\nError running command '${command}': exit status 1.\n\n`,
    })

  test.each([
    `setup.ps1 -AdminPassword\n"${PHRASE}"`,
    `setup.ps1 -Password:${PHRASE}`,
    `setup --user\nme:${PHRASE}`,
    `sqlcmd -U sa -P ${PHRASE}`,
    `redis-cli -a ${PHRASE} ping`,
    `psql -c "ALTER USER a WITH PASSWORD '${PHRASE}'"`,
    `mysql -e "CREATE USER a IDENTIFIED BY '${PHRASE}'"`,
    `ConvertTo-SecureString '${PHRASE}'`,
    `echo ${PHRASE} | docker login --password-stdin`,
    `./join ${SECRET}`,
  ])('hides the secret in %j', command => expectHidden(failed(command), PHRASE, SECRET))

  test.each([
    `git checkout ${HEX}`,
    `sqlcmd -S ${PHRASE} -P $PW`,
    `redis-cli -h ${PHRASE} ping`,
    `echo ${PHRASE} | tee log`,
    'aws iam get-role --role-name AmazonEC2ContainerRegistryReadOnly',
  ])('shows %j', command => expectShown(failed(command), command))
})

test('outputs and drift do not repeat a generated password', () => {
  const change = { actions: ['update'], before: { result: SECRET }, after: { result: NEXT } }
  const content = planJson([update('random_string.password', change.after, change.before)], {
    resource_drift: [{ address: 'random_string.password', mode: 'managed', change }],
    output_changes: {
      login: {
        actions: ['update'],
        before: NEXT,
        after: SECRET,
        before_sensitive: false,
        after_sensitive: false,
      },
    },
  })
  expectHidden(fleet({ app: content }), SECRET, NEXT)
})
