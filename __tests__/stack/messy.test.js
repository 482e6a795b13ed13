import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { MESSY_FAULTS, messyEstateOf } from '../support/messy-estates.js'
import { aboveTheFolds } from '../support/gfm.js'
import { alike, create, destroy, fleet, replace, retention, UNKNOWN, update } from '../support/plans.js'

const stacked = units => stackPlans(fleet(units))
const outliersOf = units => stacked(units).findings.flatMap(finding => finding.units)
const set = (key, from, to, address = 'a_b.c') => update(address, { [key]: from }, { [key]: to })

describe('the edits of the JSON report', () => {
  const messagesOf = units => stacked(units).edits.map(({ message }) => message)

  test('have each shared edit once, commonest first, whatever the resources are called', () => {
    const units = alike(9, (name, index) => [
      set('image', index % 2 ? 'v1' : 'v2', 'v3', `module.${name}.a_b.${name}`),
      ...(index < 5 ? [create('a_alarm.this', {})] : []),
    ])
    expect(messagesOf(units)).toEqual([
      '9 units change `a_b.*`, with `image`: `("v1" or "v2") -> "v3"`.',
      '5 units create `a_alarm.this`.',
    ])
  })

  test('count the odd unit too, and give its value', () => {
    expect(messagesOf(alike(9, name => [retention(name === 'cart' ? 7 : 90)]))).toEqual([
      '9 units change `aws_cloudwatch_log_group.app`, with `retention_in_days`: `30 -> 90` in 8 units; `30 -> 7` in `cart`.',
    ])
  })

  test('name each address that is destroyed', () => {
    const units = alike(8, name => [destroy(`module.${name === 'cart' ? 'ledger' : 'scratch'}.a_b.c`)])
    expect(messagesOf(units)).toEqual(['7 units destroy `module.scratch.a_b.c`.'])
    expect(aboveTheFolds(renderMarkdown(stacked(units)))).toContain('`module.ledger.a_b.c`</b> in `cart`')
  })
})

describe('a unit that is versions behind', () => {
  const withExtra = (from, before, after) =>
    alike(10, name => [
      name === 'cart'
        ? update('a_b.c', { module: from, ...before }, { module: '3.0.0', ...after })
        : set('module', '2.0.0', '3.0.0'),
    ])

  test.each([
    [{}, { logs: 'on' }, []],
    [{ timeout: 30 }, { timeout: 60 }, []],
    [{ backups_enabled: false }, { backups_enabled: true }, []],
    [{ public_enabled: false }, { public_enabled: true }, ['cart']],
    [{ timeout: 60 }, { timeout: 30 }, ['cart']],
    [{}, { cidr: '10.0.0.0/8' }, ['cart']],
  ])('going from %j to %j flags %j', (before, after, odd) => {
    expect(outliersOf(withExtra('1.0.0', before, after))).toEqual(odd)
  })

  test('has its extra edit told, which in any other unit is a finding', () => {
    expect(stacked(withExtra('1.0.0', {}, { logs: 'on' })).excused).toMatchObject([
      { excuse: 'catching-up', units: ['cart'], attribute: 'logs' },
    ])
    expect(outliersOf(withExtra('2.0.0', {}, { logs: 'on' }))).toEqual(['cart'])
  })
})

describe('a permanent diff', () => {
  const [then, now] = ['2026-01-01T00:00:00Z', '2026-02-01T00:00:00Z']

  test.each([
    ['a new time', set('deployed', then, now), []],
    ['a trigger', replace('null_resource.x', { triggers: then }, { triggers: UNKNOWN }), []],
    ['an id in another case', set('plan_id', '/a/b', '/A/b'), []],
    ['other spaces', set('query', 'a > 2', 'a  > 2'), []],
    ['an etag', set('etag', 'a', 'b'), []],
    ['a deadline', set('expires', now, then), ['cart']],
    ['a start', set('start_time', now, then), ['cart']],
    ['an end, in one word', set('enddate', now, then), ['cart']],
    ['an end, in camel case', set('windowEndsAt', now, then), ['cart']],
    ['a time under a name that only begins like a start', set('startup_stamp', then, now), []],
    ['a time under a name that only begins like an end', set('endpoint_updated', then, now), []],
    ['a database', replace('a_db.x', { snapshot: then }, { snapshot: now }), ['cart']],
  ])('%s', (_, change, odd) => {
    expect(outliersOf(alike(10, name => [retention(), ...(name === 'cart' ? [change] : [])]))).toEqual(odd)
  })
})

describe('environments', () => {
  const withProd = (inProd, usual) => ({ ...alike(8, () => [usual]), 'prod/api': [inProd] })
  const role = account => set('role', 'none', `arn:aws:iam::${account}:role/ci`)

  test.each([
    ['be larger', set('replicas', 1, 8), set('replicas', 1, 2), []],
    ['have its own account', role('111111111111'), role('222222222222'), []],
    ['keep a class of its own', set('class', 'm.big', 'n.big'), set('class', 'm.tiny', 'n.tiny'), []],
    ['not shrink', set('replicas', 9, 8), set('replicas', 1, 2), ['prod/api']],
    ['not be smaller', set('replicas', 0, 1), set('replicas', 0, 2), ['prod/api']],
  ])('a lone production unit may %s', (_, inProd, usual, odd) => {
    expect(outliersOf(withProd(inProd, usual))).toEqual(odd)
  })

  test('several spellings are one environment', () => {
    const names = ['a-prod', 'b-production', 'c-live', 'd-prd', 'e-dev', 'f-dev', 'g-dev', 'h-dev', 'i-dev']
    const units = Object.fromEntries(names.map(name => [name, [retention(name.endsWith('dev') ? 7 : 365)]]))
    expect(stacked(units).differences.map(({ kind }) => kind)).toEqual(['cohort'])
  })

  test('of three, the one that admits more is a finding where the rollout has enough units', () => {
    const three = Object.fromEntries(
      Object.entries({ dev: '10.1.0.0/16', staging: '10.2.0.0/16', prod: '10.0.0.0/8' }).map(
        ([name, cidr]) => [name, [retention(), set('cidr', 'none', cidr)]],
      ),
    )
    expect(outliersOf({ ...alike(5, () => [retention()]), ...three })).toEqual(['prod'])
    expect(stacked(three).differences[0].message).toContain('10.0.0.0/8')
  })
})

test('a name that is cut at a provider’s limit is still its unit’s own', () => {
  const named = name => [set('name', 'old', `acme-platform-${name}-tg`.slice(0, 32))]
  const long = 'customer-notification-preferences'
  expect(outliersOf({ ...alike(8, named), [long]: named(long) })).toEqual([])
})

test('labels inside a block are pooled with the others', () => {
  const labelled = type =>
    set('metadata', [{ name: 'x', labels: { v: 'a' } }], [{ name: 'x', labels: { v: 'b' } }], `${type}.x`)
  expect(
    outliersOf(alike(10, name => [labelled('k_job'), ...(name === 'cart' ? [labelled('k_ingress')] : [])])),
  ).toEqual([])
})

test('a tie to a part of what becomes unknown is told without that part', () => {
  const units = alike(10, (name, index) => [
    update(
      'a_b.c',
      { metadata: [{ owner: `id-${index}x`, n: 1 }] },
      { metadata: UNKNOWN, owner: `id-${name === 'cart' ? 0 : index}x` },
    ),
  ])
  expect(stacked(units).findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^`cart` differs in `a_b.c`: `owner: [^…]*$/),
  ])
})

test.each(Object.keys(MESSY_FAULTS).map((fault, index) => [fault, 7000 + index]))(
  'a messy estate shows %s',
  (fault, seed) => {
    const { files, odd } = messyEstateOf(seed, fault)
    expect(stackPlans(files).findings.flatMap(({ units }) => units)).toEqual(expect.arrayContaining(odd))
  },
)

test('the rollout in the docs has its one finding', () => {
  const modules = { auth: 'rds', cart: 'db', feed: 'audit_rds' }
  const database = (name, from, to, resource = 'this') =>
    update(
      `module.${modules[name.split('/')[1]]}.aws_db_instance.${resource}`,
      { backup_retention_period: from, deletion_protection: true },
      { backup_retention_period: to, deletion_protection: name !== 'prod/feed' },
    )
  const units = Object.fromEntries(
    Object.keys(modules).flatMap(name => [
      [`dev/${name}`, [database(`dev/${name}`, name === 'feed' ? 3 : 1, 7)]],
      [`prod/${name}`, [database(`prod/${name}`, 14, 30)]],
    ]),
  )
  units['prod/auth'].push(database('prod/auth', 14, 30, 'replica'))
  expect(stacked(units).findings.map(({ message }) => message)).toEqual([
    '`prod/feed` differs in `module.audit_rds.aws_db_instance.this`: `deletion_protection = true -> false`; 5 others: `(no such change)`.',
  ])
})
