import { describe, expect, test } from '@jest/globals'
import { SWITCHES } from '../../src/judge/tables/switches.js'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { create, destroy, fleet, planJson, planText, replace, UNKNOWN, update } from '../support/plans.js'

const risksOf = (change, print = planJson) => stackPlans(fleet({ api: [change] }, print)).risks
const worstOf = (...args) => risksOf(...args)[0]?.severity ?? 'none'
const messagesOf = (...args) => risksOf(...args).map(({ message }) => message)
const FORMS = { JSON: planJson, text: planText }

describe('a destroy', () => {
  test.each([
    [
      'high',
      'github_repository cloudflare_zone cloudflare_r2_bucket mongodbatlas_advanced_cluster vault_mount',
    ],
    [
      'high',
      'aws_s3vectors_index azurerm_managed_redis google_secret_manager_regional_secret gitlab_project',
    ],
    ['high', 'acme_database acme_block_volume openstack_blockstorage_volume_v3'],
    ['medium', 'github_team_repository google_compute_backend_bucket google_compute_attached_disk'],
    ['medium', 'aws_s3_bucket_policy aws_volume_attachment azurerm_data_factory_linked_service_key_vault'],
  ])('is %s for %s', (severity, types) => {
    for (const type of types.split(' '))
      expect([type, worstOf(destroy(`${type}.x`))]).toEqual([type, severity])
  })

  test('of a manifest is ranked by its kind', () => {
    const worst = kind => worstOf(destroy('kubectl_manifest.x', { kind }))
    expect(['CustomResourceDefinition', 'ConfigMap'].map(worst)).toEqual(['high', 'medium'])
  })
})

describe.each(Object.entries(FORMS))('a switch, in %s', (_, print) => {
  const turned = (type, path, before, after) => {
    const nested = value =>
      path.split('.').reduceRight((inner, key, at) => (at ? [{ [key]: inner }] : { [key]: inner }), value)
    return update(`${type}.x`, nested(before), nested(after))
  }

  test.each([
    ['high', 'aws_db_instance', 'backup_retention_period', 7, 0],
    ['high', 'aws_dynamodb_table', 'point_in_time_recovery.enabled', true, false],
    [
      'high',
      'google_firestore_database',
      'point_in_time_recovery_enablement',
      'POINT_IN_TIME_RECOVERY_ENABLED',
      'POINT_IN_TIME_RECOVERY_DISABLED',
    ],
    ['high', 'google_bigtable_table', 'deletion_protection', 'PROTECTED', 'UNPROTECTED'],
    ['high', 'google_project', 'deletion_policy', 'PREVENT', 'DELETE'],
    ['high', 'google_storage_bucket', 'public_access_prevention', 'enforced', 'inherited'],
    ['high', 'aws_kms_key', 'is_enabled', true, false],
    ['high', 'aws_cloudtrail', 'enable_logging', true, false],
    ['high', 'github_repository', 'visibility', 'internal', 'public'],
    ['high', 'aws_lb', 'internal', true, false],
    ['high', 'azurerm_key_vault', 'network_acls.default_action', 'Deny', 'Allow'],
    ['high', 'azapi_resource', 'body.properties.publicNetworkAccess', 'Disabled', 'Enabled'],
    ['medium', 'aws_s3_bucket_versioning', 'versioning_configuration.status', 'Enabled', 'Suspended'],
    ['medium', 'aws_s3_bucket', 'force_destroy', false, true],
    ['medium', 'github_repository_ruleset', 'enforcement', 'active', 'evaluate'],
    ['medium', 'aws_subnet', 'map_public_ip_on_launch', false, true],
    ['medium', 'aws_sns_topic', 'kms_master_key_id', 'alias/own', ''],
    ['none', 'aws_db_instance', 'backup_retention_period', 14, 7],
    ['medium', 'aws_db_instance', 'backup_retention_period', 14, 1],
    ['none', 'aws_db_instance', 'backup_retention_period', 0, 1],
    ['none', 'aws_iam_user', 'force_destroy', false, true],
    ['none', 'google_project', 'deletion_policy', 'PREVENT', 'ABANDON'],
    ['none', 'google_compute_firewall', 'enable_logging', true, false],
    ['none', 'aws_cloudwatch_event_rule', 'is_enabled', true, false],
    ['none', 'aws_ecr_repository', 'encryption_configuration.encryption_type', 'KMS', 'KMS_DSSE'],
    ['none', 'azurerm_storage_account', 'public_network_access_enabled', undefined, true],
    ['none', 'aws_lambda_function', 'environment.variables.deletion_protection', 'true', 'false'],
    ['none', 'aws_cloudwatch_event_target', 'input', '{"encrypted":true}', '{"encrypted":false}'],
  ])('is %s: %s %s from %s to %s', (severity, ...change) => {
    expect(worstOf(turned(...change), print)).toBe(severity)
  })

  test.each([
    [
      'high',
      'a block that is the switch goes',
      update('google_storage_bucket.x', { backup: [{ enabled: true }] }, { backup: [] }),
    ],
    [
      'none',
      'an encrypted disk goes',
      update(
        'aws_instance.x',
        { ebs_block_device: [{ encrypted: true, size: 1 }] },
        { ebs_block_device: [] },
      ),
    ],
    [
      'low',
      'a tag of the same name goes',
      update('aws_s3_bucket.x', { tags: { encrypted: 'true', a: 'b' } }, { tags: { a: 'b' } }),
    ],
    [
      'none',
      'one encryption gives way to another',
      update(
        'aws_sqs_queue.x',
        { sqs_managed_sse_enabled: true },
        { sqs_managed_sse_enabled: false, kms_master_key_id: 'k' },
      ),
    ],
    [
      'none',
      'a new database has no protection',
      create('aws_db_instance.x', { deletion_protection: false, skip_final_snapshot: true }),
    ],
    [
      'none',
      'a key that is not made yet takes over',
      update(
        'aws_sqs_queue.x',
        { sqs_managed_sse_enabled: true },
        { sqs_managed_sse_enabled: false, kms_master_key_id: UNKNOWN },
      ),
    ],
    [
      'high',
      'a key is set for something else',
      update(
        'aws_elasticache_replication_group.x',
        { transit_encryption_enabled: true },
        { transit_encryption_enabled: false, kms_key_id: 'k' },
      ),
    ],
    [
      'high',
      'a key is set in another block',
      update(
        'a_b.x',
        { one: [{ encrypted: true }], two: [{ size: 1 }] },
        { one: [{ encrypted: false }], two: [{ size: 1, kms_key_id: 'k' }] },
      ),
    ],
    ['medium', 'an exclusion from a block is destroyed', destroy('aws_vpc_block_public_access_exclusion.x')],
    ['high', 'a new image is shared with all', create('aws_ami_launch_permission.x', { group: 'all' })],
    [
      'medium',
      'a new function has no sign-in',
      create('aws_lambda_function_url.x', { authorization_type: 'NONE' }),
    ],
    ['none', 'a new method has none', create('aws_api_gateway_method.x', { authorization: 'NONE' })],
    [
      'low',
      'it becomes unknown',
      update('aws_db_instance.x', { backup_retention_period: 7 }, { backup_retention_period: UNKNOWN }),
    ],
  ])('is %s when %s', (severity, _, change) => {
    expect(worstOf(change, print)).toBe(severity)
  })

  test('is told with its new value', () => {
    expect(messagesOf(turned('aws_db_instance', 'backup_retention_period', 7, 0), print)).toEqual([
      '`api` switches off backups of `aws_db_instance.x` (`backup_retention_period = 0`).',
    ])
  })

  test('is one risk with the others of its protection', () => {
    const block = value => ({ block_public_acls: value, block_public_policy: value })
    expect(
      messagesOf(update('aws_s3_bucket_public_access_block.x', block(true), block(false)), print),
    ).toEqual([expect.stringContaining('(`block_public_acls = false` and `block_public_policy = false`)')])
  })

  test('that a replacement leaves to the provider is no risk of its own', () => {
    const change = replace('aws_eip.x', { name: 'a', kms_key_id: 'k' }, { name: 'b', kms_key_id: UNKNOWN })
    expect(risksOf(change, print).map(({ rule }) => rule)).toEqual(['replace'])
  })
})

test('every row of the switches can fire, and no row above hides it', () => {
  const first = globs => globs.trim().split(/\s+/)[0].replaceAll('*', 'a')
  for (const { attributes, types = 'a_b', turned, severity, whenCreated } of SWITCHES) {
    const [before, after] = { on: [false, true], off: [true, false], 'down-to-one': [7, 1] }[turned] ?? [
      first(turned.from ?? 'a'),
      first(turned.to),
    ]
    const nested = value =>
      first(attributes)
        .split('.')
        .reduceRight((inner, key) => ({ [key]: inner }), value)
    const address = `${first(types).replace(/^a(?!\w*_)/, 'a_')}.x`
    const change = whenCreated
      ? create(address, nested(after))
      : update(address, nested(before), nested(after))
    expect([attributes, worstOf(change)]).toEqual([attributes, severity])
  }
})

describe.each(Object.entries(FORMS))('a range, in %s', (_, print) => {
  const WORLD = '0.0.0.0/0'
  const ingress = (from_port, to_port, ip_protocol = 'tcp', cidr_ipv4 = WORLD) =>
    create('aws_vpc_security_group_ingress_rule.x', { cidr_ipv4, from_port, to_port, ip_protocol })
  const policyRule = (action, direction) =>
    create('google_compute_firewall_policy_rule.x', {
      action,
      direction,
      match: [{ src_ip_ranges: [WORLD] }],
    })
  const acl = from_port =>
    create('aws_network_acl_rule.x', {
      egress: false,
      rule_action: 'allow',
      cidr_block: WORLD,
      from_port,
      to_port: 65535,
    })
  const cluster = (before, after, rest) =>
    update(
      'azurerm_kubernetes_cluster.x',
      { api_server_access_profile: [{ authorized_ip_ranges: before }] },
      { api_server_access_profile: [{ authorized_ip_ranges: after }], ...rest },
    )

  test.each([
    ['medium', 'HTTPS', ingress(443, 443)],
    ['high', 'all from HTTP to HTTPS', ingress(80, 443)],
    ['high', 'every protocol, whatever its ports', ingress(443, 443, '-1')],
    ['medium', 'ping', ingress(-1, -1, 'icmp')],
    ['high', 'half of all addresses', ingress(22, 22, 'tcp', '128.0.0.0/1')],
    ['none', 'a private range', ingress(22, 22, 'tcp', '10.0.0.0/8')],
    [
      'high',
      'HTTPS beside all of UDP',
      create('google_compute_firewall.x', {
        source_ranges: [WORLD],
        allow: [{ protocol: 'tcp', ports: ['443'] }, { protocol: 'udp' }],
      }),
    ],
    ['high', 'a rule whose block allows', policyRule('allow', 'INGRESS')],
    ['none', 'a rule whose block denies', policyRule('deny', 'INGRESS')],
    ['none', 'a rule whose block points out', policyRule('allow', 'EGRESS')],
    [
      'high',
      'any key of an inbound rule',
      create('linode_firewall.x', { inbound: [{ action: 'ACCEPT', ports: '22', ipv4: [WORLD] }] }),
    ],
    [
      'high',
      'a network ACL with a few high ports',
      create('aws_network_acl_rule.x', { egress: false, cidr_block: WORLD, from_port: 3306, to_port: 3389 }),
    ],
    [
      'none',
      'an allow-list that goes with its endpoint',
      update(
        'aws_eks_cluster.x',
        { vpc_config: [{ endpoint_public_access: true, public_access_cidrs: ['192.0.2.1/32'] }] },
        { vpc_config: [{ endpoint_public_access: false, public_access_cidrs: [] }] },
      ),
    ],
    [
      'none',
      'an allow-list that goes with its load balancer',
      update(
        'kubernetes_service_v1.x',
        { spec: [{ type: 'LoadBalancer', load_balancer_source_ranges: ['192.0.2.1/32'] }] },
        { spec: [{ type: 'ClusterIP', load_balancer_source_ranges: [] }] },
      ),
    ],
    ['none', 'an allow-list of everyone that is emptied', cluster([WORLD], [])],
    [
      'none',
      'an allow-list that moves',
      cluster(['192.0.2.1/32'], [], { api_server_authorized_ip_ranges: ['192.0.2.1/32'] }),
    ],
    ['low', "a network ACL's replies", acl(1024)],
    ['high', 'a network ACL with the low ports too', acl(1023)],
    [
      'low',
      "a VPC's default ACL",
      create('aws_default_network_acl.x', { ingress: [{ cidr_block: WORLD, protocol: '-1' }] }),
    ],
    ['none', "a VPN's ranges", create('aws_vpn_connection.x', { local_ipv4_network_cidr: WORLD })],
    ['none', 'a stored text', create('aws_ssm_parameter.x', { insecure_value: `{"cidrs":["${WORLD}"]}` })],
    [
      'none',
      'a variable',
      create('aws_lambda_function.x', { environment: [{ variables: { ALLOWED_CIDRS: WORLD } }] }),
    ],
    [
      'high',
      'a template',
      create('aws_cloudformation_stack.x', { template_body: `{"Ingress":[{"CidrIp":"${WORLD}"}]}` }),
    ],
    ['high', 'an allow-list that is emptied', cluster(['192.0.2.1/32'], [])],
    ['none', 'an allow-list that is shortened', cluster(['192.0.2.1/32', '192.0.2.2/32'], ['192.0.2.1/32'])],
    [
      'none',
      'an allow-list that gives way to a private endpoint',
      cluster(['192.0.2.1/32'], [], { private_cluster_enabled: true }),
    ],
    [
      'none',
      'a list that closes when it is empty',
      update(
        'azurerm_key_vault.x',
        { network_acls: [{ ip_rules: ['192.0.2.1'] }] },
        { network_acls: [{ ip_rules: [] }] },
      ),
    ],
  ])('is %s for %s', (severity, _, change) => {
    expect(worstOf(change, print)).toBe(severity)
  })
})

describe('a rule that was open', () => {
  const firewall = ports => ({ source_ranges: ['0.0.0.0/0'], allow: [{ protocol: 'tcp', ports }] })
  test.each([
    ['none', ['22', '3389'], ['22']],
    ['none', ['22', '8080'], ['8080', '22']],
    ['none', ['1-1000'], ['22']],
    ['medium', ['22'], ['22', '443']],
    ['high', ['443'], ['22', '443']],
  ])('is %s when it goes from %j to %j', (severity, ...sides) => {
    expect(worstOf(update('google_compute_firewall.x', ...sides.map(firewall)))).toBe(severity)
  })
})

test('a ping has no ports', () => {
  const ping = { cidr_ipv4: '0.0.0.0/0', ip_protocol: 'icmp', from_port: 8, to_port: -1 }
  expect(messagesOf(create('a_ingress_rule.x', ping))).toEqual([
    expect.stringContaining('opens `a_ingress_rule.x` to pings from the world'),
  ])
})

test('units share a risk only if they turn the same switches', () => {
  const off = key => [update('aws_s3_bucket_public_access_block.x', { [key]: true }, { [key]: false })]
  const { risks } = stackPlans(fleet({ a: off('block_public_acls'), b: off('block_public_policy') }))
  expect(risks.map(({ units }) => units)).toEqual([['a'], ['b']])
})

test('in text, a rule that stops denying is a risk, though its source is hidden', () => {
  const rule = access => ({ access, source_address_prefix: 'Internet' })
  const worst = (...sides) => worstOf(update('azurerm_network_security_rule.x', ...sides.map(rule)), planText)
  expect([worst('Deny', 'Allow'), worst('Allow', 'Deny')]).toEqual(['medium', 'none'])
})

describe('a policy', () => {
  const document = statements => JSON.stringify({ Statement: statements })
  const changed = (before, after, key = 'policy') =>
    update('aws_iam_role.x', { [key]: document(before) }, { [key]: document(after) })
  const created = statement => create('aws_iam_policy.x', { policy: document([statement]) })
  const allow = (Action, Resource = '*', rest) => ({ Effect: 'Allow', Action, Resource, ...rest })
  const deny = (Action, Resource = '*', rest) => ({ Effect: 'Deny', Action, Resource, ...rest })
  const toAnyone = (actions, Condition) => allow(actions, 'b/*', { Principal: '*', Condition })
  const trust = (sub, aud = { 'token.actions.githubusercontent.com:aud': 'sts' }) => ({
    Effect: 'Allow',
    Action: 'sts:AssumeRoleWithWebIdentity',
    Principal: { Federated: 'arn:aws:iam::1:oidc-provider/token.actions.githubusercontent.com' },
    Condition: { StringLike: { ...aud, 'token.actions.githubusercontent.com:sub': sub } },
  })
  const partner = Condition => ({
    Effect: 'Allow',
    Action: 'sts:AssumeRole',
    Principal: { AWS: 'arn:aws:iam::2:root' },
    Condition,
  })
  const EXTERNAL_ID = { StringEquals: { 'sts:ExternalId': 'x' } }
  const moves = changed(
    [allow(['s3:ListBucket']), deny(['s3:DeleteBucket', 's3:PutBucketPolicy'])],
    [allow(['s3:ListBucket', 's3:PutBucketPolicy']), deny(['s3:DeleteBucket'])],
  )

  test.each([
    ['high', 'allows all but some actions', created({ Effect: 'Allow', NotAction: 'iam:*', Resource: '*' })],
    [
      'high',
      'is for anyone with TLS',
      created(toAnyone('s3:GetObject', { Bool: { 'aws:SecureTransport': 'true' } })),
    ],
    [
      'low',
      'is for anyone in the organisation',
      created(toAnyone('s3:GetObject', { StringEquals: { 'aws:PrincipalOrgID': 'o-1' } })),
    ],
    [
      'high',
      'is for anyone outside it',
      created(toAnyone('s3:GetObject', { StringNotEquals: { 'aws:PrincipalOrgID': 'o-1' } })),
    ],
    [
      'high',
      'lets anyone do more',
      changed([toAnyone(['s3:GetObject'])], [toAnyone(['s3:GetObject', 's3:PutObject'])]),
    ],
    [
      'none',
      'lets anyone do less',
      changed([toAnyone(['s3:GetObject', 's3:PutObject'])], [toAnyone(['s3:GetObject'])]),
    ],
    ['medium', 'passes any role', created(allow('iam:PassRole'))],
    [
      'medium',
      'reads every secret',
      changed([allow(['ec2:DescribeTags'])], [allow(['ec2:DescribeTags', 'secretsmanager:GetSecretValue'])]),
    ],
    [
      'none',
      'describes more',
      changed([allow(['ec2:DescribeTags'])], [allow(['ec2:DescribeTags', 'ec2:DescribeVpcs'])]),
    ],
    ['low', 'writes logs anywhere', created(allow('logs:PutLogEvents'))],
    [
      'none',
      'does more on one resource',
      changed([allow(['s3:GetObject'], 'b/*')], [allow(['s3:GetObject', 's3:DeleteObject'], 'b/*')]),
    ],
    [
      'medium',
      'goes from one resource to all',
      changed([allow('ec2:DescribeTags', 'a')], [allow('ec2:DescribeTags')]),
    ],
    ['medium', 'denies less', changed([deny(['a:B', 'a:C'])], [deny(['a:B'])])],
    ['medium', 'loses a denial', changed([allow('a:B', 'r'), deny('a:C')], [allow('a:B', 'r')])],
    ['medium', 'turns a denial round', changed([deny('a:B', 'r')], [allow('a:B', 'r')])],
    ['medium', 'denies on fewer resources', changed([deny('a:B')], [deny('a:B', 'r')])],
    [
      'medium',
      'exempts one more role',
      changed(
        ...[['a'], ['a', 'b']].map(roles => [
          deny('a:B', '*', { Condition: { ArnNotLike: { 'aws:PrincipalArn': roles } } }),
        ]),
      ),
    ],
    [
      'medium',
      'swaps a denial for one with a condition',
      changed(
        [{ Sid: 'a', ...deny('a:B') }, allow('a:C', 'r')],
        [allow('a:C', 'r'), { Sid: 'b', ...deny('a:*', 'r', { Condition: EXTERNAL_ID }) }],
      ),
    ],
    ['none', 'denies more', changed([deny(['a:B', 'a:C'])], [deny('a:*')])],
    ['none', 'denies on a renamed resource', changed([deny('a:B', 'old')], [deny('a:B', 'new')])],
    ['none', 'splits a denial', changed([deny(['a:B', 'a:C'])], [deny(['a:B']), deny(['a:C'])])],
    ['none', 'drops a denial that another covers', changed([deny('a:*'), deny('a:C')], [deny('a:*')])],
    [
      'low',
      'becomes unknown',
      update('aws_iam_policy.x', { policy: document([deny('a:B')]) }, { policy: UNKNOWN }),
    ],
    ['high', 'drops an external id', changed([partner(EXTERNAL_ID)], [partner()], 'assume_role_policy')],
    ['none', 'trusts someone else', changed([trust('repo:o/r:*')], [partner()], 'assume_role_policy')],
    [
      'medium',
      'drops a condition on how a service calls',
      changed(
        ...[{ 's3:x-amz-acl': 'a' }, {}].map(rest => [
          allow('s3:PutObject', 'r', {
            Principal: { Service: 'logs' },
            Condition: { StringEquals: { 'aws:SourceAccount': '1', ...rest } },
          }),
        ]),
      ),
    ],
    [
      'medium',
      'leaves out fewer actions',
      changed(
        ...[['iam:*', 'a:*'], ['a:*']].map(NotAction => [{ Effect: 'Allow', NotAction, Resource: '*' }]),
      ),
    ],
    ['none', 'gains one', changed([partner()], [partner(EXTERNAL_ID)], 'assume_role_policy')],
    ['high', 'trusts every repository', created(trust(undefined))],
    ['none', 'trusts one repository', created(trust('repo:o/r:*'))],
    ['medium', 'trusts all branches, for one', changed([trust('repo:o/r:ref:main')], [trust('repo:o/r:*')])],
    ['none', 'trusts another branch', changed([trust('repo:o/r:ref:main')], [trust('repo:o/r:ref:trunk')])],
  ])('is %s when it %s', (severity, _, change) => {
    expect(worstOf(change)).toBe(severity)
  })

  test('names an action that goes from a denial to a wide allowance', () => {
    expect(messagesOf(moves)).toEqual([
      '`api` grants `s3:PutBucketPolicy` on every resource in `aws_iam_role.x`.',
      '`api` stops denying `s3:PutBucketPolicy` in `aws_iam_role.x`.',
    ])
  })

  test('in text, which hides the effects, that move is still a risk', () => {
    expect(risksOf(moves, planText)[0]).toMatchObject({
      severity: 'medium',
      message: expect.stringContaining('moves `s3:PutBucketPolicy`'),
    })
  })

  test("in text, an action that goes is likely a denial only in an organisation's policy", () => {
    const shorter = changed([deny(['a:B', 'a:C'])], [deny(['a:B'])])
    const worst = type => worstOf({ ...shorter, address: `${type}.x` }, planText)
    expect(['aws_organizations_policy', 'aws_iam_policy'].map(worst)).toEqual(['medium', 'low'])
  })

  test('in text, a statement with a condition that gives way to another drops none', () => {
    const swapped = changed([allow('a:B', 'r', { Condition: EXTERNAL_ID })], [allow('a:C', 's')])
    expect(worstOf(swapped, planText)).toBe('none')
  })

  test('in text, a source that becomes every address is high', () => {
    const from = range => [toAnyone('s3:GetObject', { IpAddress: { 'aws:SourceIp': range } })]
    expect(worstOf(changed(from('192.0.2.1/32'), from('0.0.0.0/0')), planText)).toBe('high')
  })

  test('names the actions of a denial that is now for someone else', () => {
    const denied = Principal => [deny(['a:B'], 'r', { Principal })]
    expect(messagesOf(changed(denied('*'), denied({ AWS: 'one' })))).toEqual([
      expect.stringContaining('stops denying `a:B`'),
    ])
  })

  test('names the actions that stay when a denial is turned round', () => {
    const turned = changed([deny(['a:B', 'a:C'])], [allow(['a:B', 'a:C'])])
    expect(messagesOf(turned)).toContain(
      '`api` grants `a:B` and `a:C` on every resource in `aws_iam_role.x`.',
    )
  })

  test('names what a denial of all but some actions left out', () => {
    const lock = { Effect: 'Deny', NotAction: ['iam:*'], Resource: '*' }
    expect(messagesOf(changed([allow('a:B', 'r'), lock], [allow('a:B', 'r')]))).toEqual([
      expect.stringContaining('stops denying every action but `iam:*`'),
    ])
  })

  test('in text, a condition that a trust drops is a risk', () => {
    expect(worstOf(changed([partner(EXTERNAL_ID)], [partner()], 'assume_role_policy'), planText)).toBe('high')
  })

  test.each([
    ['a denial', [deny('a:B', 'r'), allow('a:C', 's')]],
    ['a condition', [allow('a:B', 'r', { Condition: EXTERNAL_ID }), allow('a:C', 's')]],
    ['actions', [allow(['a:B'], 'r'), allow(['a:C'], 's')]],
  ])('in text, %s that only changes places is none', (_, statements) => {
    expect(worstOf(changed(statements, statements.toReversed()), planText)).toMatch(/none|low/)
  })
})

describe.each(Object.entries(FORMS))('a role, in %s', (_, print) => {
  const binding = (role, member) =>
    update(
      'google_project_iam_binding.x',
      { id: `p/${role}`, role, members: ['user:a'] },
      { members: ['user:a', member] },
    )
  const manifest = (role, name) =>
    create('kubernetes_manifest.x', { manifest: { roleRef: { name: role }, subjects: [{ name }] } })

  test.each([
    ['medium', 'a new owner', binding('roles/owner', 'user:b')],
    ['none', 'a new viewer', binding('roles/viewer', 'user:b')],
    ['high', 'everyone as a viewer', binding('roles/viewer', 'allUsers')],
    ['medium', "a manifest's cluster-admin", manifest('cluster-admin', 'ops')],
    ['high', "a manifest's anonymous viewer", manifest('view', 'system:anonymous')],
    ['none', "a dataset's owner", create('google_bigquery_dataset.x', { access: [{ role: 'OWNER' }] })],
    [
      'none',
      'a pattern that names a principal',
      create('aws_cloudwatch_event_rule.x', { event_pattern: '{"principal":["*"]}' }),
    ],
    [
      'medium',
      "a public function URL's permission",
      create('aws_lambda_permission.x', { principal: '*', function_url_auth_type: 'NONE' }),
    ],
    ['none', 'a tag that names an owner', create('a_b.x', { tags: { role: 'Owner' } })],
  ])('is %s for %s', (severity, _, change) => {
    expect(risksOf(change, print).map(risk => risk.severity)).toEqual(severity === 'none' ? [] : [severity])
  })
})

test('a shared risk counts the plan in which it was seen before the log ended', () => {
  const plan = planText([destroy('aws_s3_bucket.x')])
  const cut = plan.replace(/Plan: .*/, '')
  const report = stackPlans(fleet({ a: plan, b: plan, c: plan, d: plan, e: cut }))
  expect(renderMarkdown(report)).toMatch(/High risk\*\*: all 5 plans/)
})
