import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { BUILT_IN_RULES } from '../../src/judge/rules/rule.js'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { filesIn, fixture, ROOT } from '../support/fixtures.js'
import { aboveTheFolds } from '../support/gfm.js'
import { create, destroy, fleet, replace, UNKNOWN, update } from '../support/plans.js'

const risksOf = (change, options, unit = 'prod/api') => stackPlans(fleet({ [unit]: [change] }), options).risks
const verdictOn = (...args) => risksOf(...args).map(({ rule, severity }) => `${severity} ${rule}`)
const rule = (port, cidr) => ({ from_port: port, to_port: port, protocol: 'tcp', cidr_blocks: [cidr] })
const policy = (Action, Effect = 'Allow') =>
  JSON.stringify({ Statement: [{ Effect, Action, Resource: 'arn:aws:s3:::b/*' }] })

describe('built-in risks', () => {
  test.each([
    ['destroying a bucket', destroy('aws_s3_bucket.x'), 'high destroy'],
    [
      'replacing a Google database',
      replace('google_sql_database_instance.x', { name: 'a' }, { name: 'b' }),
      'high replace',
    ],
    ['destroying an Azure disk', destroy('azurerm_managed_disk.x'), 'high destroy'],
    ['destroying a namespace', destroy('kubernetes_namespace_v1.x'), 'high destroy'],
    ['destroying anything else', destroy('aws_iam_role.x'), 'medium destroy'],
    [
      'replacing a task definition',
      replace('aws_ecs_task_definition.x', { cpu: 1 }, { cpu: 2 }),
      'low replace',
    ],
    ['a forget', { address: 'aws_s3_bucket.x', actions: ['forget'] }, 'medium forget'],
    [
      'opening a port',
      update(
        'aws_security_group.x',
        { ingress: [rule(22, '10.0.0.0/8')] },
        { ingress: [rule(22, '0.0.0.0/0')] },
      ),
      'high open-to-world',
    ],
    [
      'a Google firewall for all',
      create('google_compute_firewall.x', { source_ranges: ['0.0.0.0/0'], allow: [{ ports: ['22'] }] }),
      'high open-to-world',
    ],
    [
      'a wildcard grant',
      update('aws_iam_policy.x', { policy: policy('s3:GetObject') }, { policy: policy('*') }),
      'high wildcard-grant',
    ],
    [
      'deletion protection off',
      update('aws_db_instance.x', { deletion_protection: true }, { deletion_protection: false }),
      'high protection-off',
    ],
    [
      'a public-access block off',
      update(
        'aws_s3_bucket_public_access_block.x',
        { block_public_acls: true },
        { block_public_acls: false },
      ),
      'high protection-off',
    ],
    [
      'encryption off, as a word',
      update('aws_kinesis_stream.x', { encryption_type: 'KMS' }, { encryption_type: 'NONE' }),
      'high protection-off',
    ],
    [
      'a bucket made public',
      update('aws_s3_bucket_acl.x', { acl: 'private' }, { acl: 'public-read' }),
      'high open-to-world',
    ],
    [
      'destroying a manifest of a volume claim',
      destroy('kubernetes_manifest.x', { manifest: { kind: 'PersistentVolumeClaim' } }),
      'high destroy',
    ],
    [
      'a tag removed',
      update('a_b.x', { tags: { Owner: 'a', Team: 'b' } }, { tags: { Team: 'b' } }),
      'low tag-removed',
    ],
  ])('%s', (_, change, expected) => {
    expect(verdictOn(change)).toEqual([expected])
  })

  test.each([
    ['an egress rule', update('aws_security_group.x', {}, { egress: [rule(0, '0.0.0.0/0')] })],
    ['a default route', create('aws_route.x', { destination_cidr_block: '0.0.0.0/0' })],
    [
      'an open port that was there',
      update(
        'aws_security_group.x',
        { ingress: [rule(22, '0.0.0.0/0')] },
        { ingress: [rule(22, '0.0.0.0/0'), rule(80, '10.0.0.0/8')] },
      ),
    ],
    [
      'a disabled firewall rule',
      create('google_compute_firewall.x', { source_ranges: ['0.0.0.0/0'], disabled: true }),
    ],
    ["an endpoint's default policy", create('aws_vpc_endpoint.x', { policy: policy('*') })],
    ['a wildcard denial', create('aws_iam_policy.x', { policy: policy('*', 'Deny') })],
    [
      'protection switched on',
      update('aws_db_instance.x', { deletion_protection: false }, { deletion_protection: true }),
    ],
  ])('%s is none', (_, change) => {
    expect(verdictOn(change)).toEqual([])
  })

  test('a port whose source the text hides could not be checked', () => {
    expect(
      risksOf(update('aws_vpc_security_group_ingress_rule.x', { from_port: 443 }, { from_port: 22 })),
    ).toMatchObject([{ unchecked: true }])
  })

  test('an unknown attribute could not be checked', () => {
    expect(
      risksOf(update('aws_iam_policy.x', { policy: policy('s3:GetObject') }, { policy: UNKNOWN })),
    ).toMatchObject([{ unchecked: true, message: expect.stringContaining('could not be checked') }])
  })
})

describe('rules in the config', () => {
  const tags = update('a_b.x', { tags: { Owner: 'a' } }, { tags: {} })
  test.each([
    [
      'never replace this type',
      { type: 'aws_eip', action: 'replace' },
      replace('aws_eip.x', { a: 1 }, { a: 2 }),
      destroy('aws_eip.x'),
    ],
    [
      'no ingress from this range',
      { attribute: 'ingress.cidr_blocks', value: '192.0.2.0/24' },
      create('a_b.x', { ingress: [rule(22, '192.0.2.8/32')] }),
      create('a_b.x', { ingress: [rule(22, '10.0.0.0/8')] }),
    ],
    [
      'this tag must not be removed',
      { attribute: 'tags.Owner', removed: true },
      tags,
      update('a_b.x', { tags: { Owner: 'a' } }, { tags: { Owner: 'b' } }),
    ],
    [
      'no destroys under prod',
      { unit: 'prod/**', action: 'destroy' },
      destroy('null_resource.x'),
      create('null_resource.x', {}),
    ],
  ])('%s', (name, selector, bad, fine) => {
    const options = { rules: [{ name, severity: 'high', ...selector }] }
    expect(verdictOn(bad, options)).toContain(`high ${name}`)
    expect(verdictOn(fine, options)).not.toContain(`high ${name}`)
  })

  test("one changes a built-in risk's severity where it matches", () => {
    const options = { rules: [{ name: 'destroy', unit: 'dev/**', severity: 'low' }] }
    expect([
      verdictOn(destroy('aws_s3_bucket.x'), options, 'dev/api'),
      verdictOn(destroy('aws_s3_bucket.x'), options),
    ]).toEqual([['low destroy'], ['high destroy']])
  })

  test('one that is named after any risk in the manual adds none', () => {
    const manual = readFileSync(join(ROOT, 'docs/risks-and-gate.md'), 'utf8')
    const [table] = /^\| Rule [^]*?\n\n/m.exec(manual)
    const names = table.match(/^\| `[^|]+/gm).flatMap(cell => cell.match(/[a-z-]+/g))
    const rules = names.map(name => ({ name, severity: 'high' }))
    expect(names.toSorted()).toEqual(BUILT_IN_RULES.toSorted())
    expect(verdictOn(create('aws_sns_topic.a', {}), { rules })).toEqual([])
  })
})

describe('agreement is not safety', () => {
  const files = filesIn(fixture('rollouts', 'all-wrong-together'))

  test('what all do is shown unfolded, and is the headline', () => {
    expect(aboveTheFolds(renderMarkdown(stackPlans(files)))).toMatch(
      /^## Terraform plans: 2 high risks in all 20\n[^]*all 20 plans.*`aws_efs_file_system.data`, and \*\*data is lost.*`kms_key_id`[^]*port `2049`/,
    )
  })

  test.each([{ 'fail-on-risk': 'high' }, { 'max-destroys': 0 }])('it fails under %j', options => {
    expect(stackPlans(files, options).gate.passed).toBe(false)
  })

  test.each(['clean-bump', 'helm-values'])('%s has no high or medium risk', name => {
    expect(
      stackPlans(filesIn(fixture('rollouts', name))).risks.filter(risk => risk.severity !== 'low'),
    ).toEqual([])
  })
})

describe('blast radius', () => {
  test('JSON tells all three parts, and text only those that it can', () => {
    const [json, text] = filesIn(fixture('formats', 'tf-1.15.5-kitchen-sink'))
      .slice(1)
      .map(file => stackPlans([file]))
    expect(json.units[0].blastRadius).toMatchObject({
      inState: expect.any(Number),
      destroyedOrReplaced: 18,
      dependents: expect.any(Array),
    })
    expect(renderMarkdown(text)).toContain('27 in the state; 18 destroyed or replaced\n')
  })

  test('dependents are followed through other resources', () => {
    const refersTo = (address, target) => ({
      address,
      mode: 'managed',
      expressions: { id: { references: [`${target}.id`] } },
    })
    const configuration = {
      root_module: {
        resources: [
          refersTo('a_b.near', 'a_b.lost'),
          refersTo('a_b.far', 'a_b.near'),
          refersTo('a_b.apart', 'a_b.other'),
        ],
      },
    }
    const content = JSON.stringify({
      ...JSON.parse(fleet({ x: [destroy('a_b.lost')] })[0].content),
      configuration,
    })
    expect(stackPlans([{ path: 'x', content }]).units[0].blastRadius).toEqual({
      destroyedOrReplaced: 1,
      dependents: ['a_b.far', 'a_b.near'],
    })
  })
})
