import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { create, destroy, fleet, planJson, planText, replace, UNKNOWN, update } from '../support/plans.js'

const reportOn = (changes, print) => stackPlans(fleet({ 'prod/api': [changes].flat() }, print))
const seriousIn = (...args) => reportOn(...args).risks.filter(({ severity }) => severity !== 'low')
const verdictOn = (...args) =>
  seriousIn(...args)
    .map(({ rule, severity }) => `${severity} ${rule}`)
    .join()
const told = (...args) =>
  seriousIn(...args)
    .map(({ message }) => message)
    .join('\n')
const FORMS = [
  ['JSON', planJson],
  ['text', planText],
]

describe.each(FORMS)('a key that cannot be had again, in %s', (_, print) => {
  const keeping = { length: 20, keepers: { round: '1' } }
  test.each([
    [destroy('tls_private_key.ca'), 'high destroy'],
    [destroy('vault_ssh_secret_backend_ca.hosts'), 'high destroy'],
    [destroy('random_id.cookie_encryption_key'), 'high destroy'],
    [replace('random_password.db', keeping, { length: 30 }), 'high replace'],
    [destroy('random_id.secret_suffix'), 'medium destroy'],
    [destroy('random_string.cache_key'), 'medium destroy'],
    [destroy('aws_iam_access_key.ci'), 'medium destroy'],
    [replace('random_password.db', keeping, { keepers: { round: '2' } }), 'medium replace'],
  ])('%#', (change, expected) => {
    expect(verdictOn(change, print)).toBe(expected)
  })

  test('is not called data', () => {
    expect(told(destroy('tls_private_key.ca'), print)).toMatch(/its secret cannot be had again/)
  })

  const commentOn = (from, to, algorithm = 'RSA') => {
    const changes = [destroy(from, { id: 'a', algorithm: 'RSA' }), create(to, { id: UNKNOWN, algorithm })]
    return renderMarkdown(stackPlans(fleet({ a: changes, b: changes, c: changes }, print)))
  }
  test('that every unit renames gets its moved block', () => {
    expect(commentOn('tls_private_key.a', 'tls_private_key.b')).toMatch(
      /from += tls_private_key.a\s+to += tls_private_key.b/,
    )
  })
  test("gets none if the new one is of another kind, or someone else's", () => {
    expect(commentOn('tls_private_key.a', 'tls_private_key.b', 'ECDSA')).not.toContain('moved')
    expect(commentOn('tls_private_key.a["ann"]', 'tls_private_key.a["bob"]')).not.toContain('moved')
  })
})

describe.each(FORMS)('a generic resource, in %s', (_, print) => {
  const azure = path => ['azapi_resource', { id: `/subscriptions/1/resourceGroups/g${path}` }]
  const stack = DeletionPolicy => [
    'aws_cloudformation_stack',
    { template_body: JSON.stringify({ Resources: { Files: { Type: 'AWS::S3::Bucket', DeletionPolicy } } }) },
  ]
  const manifest = (apiVersion, kind) => ['kubernetes_manifest', { manifest: { apiVersion, kind } }]
  test.each([
    ['high', ...azure('')],
    ['high', ...azure('/providers/Microsoft.Storage/storageAccounts/a')],
    ['medium', ...azure('/providers/Microsoft.Sql/servers/a/firewallRules/databases')],
    ['medium', ...azure('/providers/Microsoft.KeyVault/vaults/a/providers/Microsoft.Authorization/locks/b')],
    ['high', 'azapi_resource', { type: 'Microsoft.KeyVault/vaults@2023-07-01' }],
    ['medium', 'azapi_update_resource', { type: 'Microsoft.KeyVault/vaults@2023-07-01' }],
    ['high', 'aws_cloudcontrolapi_resource', { type_name: 'AWS::DynamoDB::Table' }],
    ['high', 'aws_cloudcontrolapi_resource', { type_name: 'AWS::RDS::DBCluster' }],
    ['medium', 'aws_cloudcontrolapi_resource', { type_name: 'AWS::S3::BucketPolicy' }],
    ['high', 'awscc_kms_key', { id: 'a' }],
    ['high', ...stack()],
    ['medium', ...stack('Retain')],
    ['high', 'kubectl_manifest', { id: '/api/v1/namespaces/a/persistentvolumeclaims/b' }],
    ['medium', 'kubectl_manifest', { id: '/api/v1/namespaces/a/configmaps/b' }],
    ['high', ...manifest('postgresql.cnpg.io/v1', 'Cluster')],
    ['medium', ...manifest('source.toolkit.fluxcd.io/v1', 'GitRepository')],
  ])('is %s: %s %j', (severity, type, values) => {
    expect(verdictOn(destroy(`${type}.x`, values), print)).toBe(`${severity} destroy`)
  })
})

describe.each(FORMS)('an update in place, in %s', (_, print) => {
  const edit = (type, shape, before, after) => update(`${type}.x`, shape(before), shape(after))
  const columns = names => ({ schema: JSON.stringify(names.map(name => ({ name, type: 'STRING' }))) })
  const view = names => ({ ...columns(names), view: [{ query: names.join() }] })
  const families = names => ({ column_family: names.map(family => ({ family })) })
  const regions = names => ({ geo_location: names.map(location => ({ location })) })
  const rules = list => ({
    rule: list.map(([prefix, days, status = 'Enabled']) => ({
      status,
      filter: [{ prefix }],
      ...(days ? { expiration: [{ days }] } : {}),
    })),
  })
  const lifecycle = (...sides) => edit('aws_s3_bucket_lifecycle_configuration', rules, ...sides)
  const gcs = condition => ({
    lifecycle_rule: [{ action: [{ type: 'Delete' }], condition: [{ age: 9, ...condition }] }],
  })
  const ttl = (...sides) => edit('azurerm_cosmosdb_sql_container', default_ttl => ({ default_ttl }), ...sides)
  const members = (...sides) => edit('google_folder_iam_binding', list => ({ members: list }), ...sides)
  const bindings = roles => ({
    policy_data: JSON.stringify({
      bindings: Object.entries(roles).map(([role, list]) => ({ members: list, role })),
    }),
  })
  const policy = (...sides) => edit('google_project_iam_policy', bindings, ...sides)

  test.each([
    [edit('google_bigquery_table', columns, ['a', 'b'], ['a']), /drops the column `?b/],
    [edit('google_bigtable_table', families, ['a', 'b'], ['b']), /drops the column family `?a/],
    [edit('azurerm_cosmosdb_account', regions, ['uksouth', 'ukwest'], ['uksouth']), /replica `?ukwest/],
    [lifecycle([['tmp/', 3]], [['', 3]]), /tmp\//],
    [
      lifecycle(
        [['tmp/', 3]],
        [
          ['tmp/', 3],
          ['', 90],
        ],
      ),
      /everything expire/,
    ],
    [edit('google_storage_bucket', gcs, { with_state: 'ARCHIVED' }, { with_state: 'ANY' }), /ARCHIVED/],
    [ttl(-1, 3600), /expire/],
    [members(['group:a', 'group:b'], ['group:a']), /revokes access from `?group:b/],
    [
      policy({ 'roles/a': ['group:a'], 'roles/b': ['group:b'] }, { 'roles/a': ['group:a'] }),
      /revokes `?roles\/b`? from `?group:b/,
    ],
    [
      edit('aws_iam_role_policies_exclusive', policy_names => ({ policy_names }), ['a', 'b'], ['a']),
      /revokes `?b/,
    ],
    [create('google_folder_iam_policy.x', { folder: 'folders/1' }), /revokes every grant that/],
    [
      create('google_project_iam_binding.x', { project: 'p', role: 'roles/container.serviceAgent' }),
      /of its role/,
    ],
  ])('takes something away: %#', (change, words) => {
    expect(told(change, print)).toMatch(words)
  })

  test.each([
    [
      'columns that are added and reordered',
      edit('google_bigquery_table', columns, ['a', 'b'], ['c', 'B', 'a']),
    ],
    ["a view's column", edit('google_bigquery_table', view, ['a', 'b'], ['a'])],
    ['an unknown schema', update('google_bigquery_table.x', columns(['a']), { schema: UNKNOWN })],
    ['a region that is respelt', edit('azurerm_cosmosdb_account', regions, ['UK South'], ['uksouth'])],
    ['another prefix', lifecycle([['tmp/', 3]], [['temp/', 3]])],
    ['a longer life', lifecycle([['', 3]], [['', 30]])],
    [
      'a rule that moves up',
      lifecycle(
        [
          ['tmp/', 3],
          ['', 90],
        ],
        [['', 90]],
      ),
    ],
    ['a rule that is switched off', lifecycle([['tmp/', 3]], [['', 3, 'Disabled']])],
    ['a longer lifetime', ttl(60, 3600)],
    ['a new member', members(['group:a'], ['group:a', 'group:b'])],
    ['members that nobody misses', members(['allUsers', 'deleted:user:b', 'group:a'], ['group:a'])],
    ['unknown members', members(['group:a'], UNKNOWN)],
    ['a new role', policy({ 'roles/b': ['group:b'] }, { 'roles/a': ['group:a'], 'roles/b': ['group:b'] })],
    ["a new project's policy", create('google_project_iam_policy.x', { project: UNKNOWN })],
    ["a service's new policy", create('google_cloud_run_service_iam_policy.x', { project: 'p' })],
  ])('takes nothing away: %s', (_, change) => {
    expect(verdictOn(change, print)).toBe('')
  })
})

describe('a policy document that is read during apply', () => {
  const read = statement => ({
    address: 'data.aws_iam_policy_document.doc',
    actions: ['read'],
    after: { json: UNKNOWN, statement: [{ resources: ['*'], ...statement }] },
  })
  const waiting = (Action, type = 'aws_iam_policy') =>
    update(
      `${type}.x`,
      { policy: JSON.stringify({ Statement: [{ Effect: 'Allow', Action, Resource: '*' }] }) },
      { policy: UNKNOWN },
    )
  const anyone = { actions: ['sqs:SendMessage'], principals: [{ type: '*', identifiers: ['*'] }] }
  const condition = [{ test: 'ArnEquals', variable: 'aws:SourceArn', values: ['arn:aws:sns:::a'] }]
  test.each([
    ['allows everything', { actions: ['*'] }, waiting('s3:ListBucket'), 'high wildcard-grant'],
    ['allows anyone', anyone, waiting('sqs:SendMessage'), 'high wildcard-grant'],
    ['names the caller', { ...anyone, condition }, waiting('sqs:SendMessage'), ''],
    ['allowed everything before', { actions: ['*'] }, waiting('*'), ''],
    ['denies everything', { actions: ['*'], effect: 'Deny' }, waiting('s3:ListBucket'), ''],
    ['only restricts', { actions: ['*'] }, waiting('s3:ListBucket', 'aws_vpc_endpoint'), ''],
  ])('%s', (_, statement, change, expected) => {
    expect(verdictOn([read(statement), change])).toBe(expected)
  })
})

test('an action that moves out of a statement which the text shows in part is told once, as a move', () => {
  const text = `Terraform will perform the following actions:

  # aws_iam_policy.x will be updated in-place
  ~ resource "aws_iam_policy" "x" {
      ~ policy = jsonencode(
          ~ {
              ~ Statement = [
                  ~ {
                      ~ Action = [
                            "sns:Publish",
                          - "sns:CreateTopic",
                        ]
                        # (2 unchanged attributes hidden)
                    },
                  + {
                      + Action   = "sns:CreateTopic"
                      + Effect   = "Allow"
                      + Resource = "*"
                    },
                ]
            }
        )
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`
  const { risks } = stackPlans(fleet({ api: text }))
  expect(risks.map(({ message }) => message)).toEqual([expect.stringMatching(/moves `?sns:CreateTopic/)])
})
