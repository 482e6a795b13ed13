import { describe, expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { alike, create, destroy, fleet, planJson, replace, retention, update } from '../support/plans.js'

const stacked = (units, options) => stackPlans(fleet(units), options)
const diagnosesOf = units =>
  stacked(units).findings.map(({ units: names, diagnosis }) => [names.join(), diagnosis?.kind])
const alone = changes => stacked({ app: changes }).findings
const moved = (from, to) => `moved {\n  from = ${from}\n  to   = ${to}\n}`
const queue = name => ({ id: name, name, delay: 5 })

describe('a missing move', () => {
  test('is one finding with its block, in a single plan', () => {
    expect(alone([destroy('a_queue.old', queue('q')), create('a_queue.new', queue('q'))])).toMatchObject([
      {
        addresses: ['a_queue.old'],
        message: expect.stringContaining('destroys `a_queue.old` and creates it again as `a_queue.new`'),
        diagnosis: { kind: 'missing-move', fix: moved('a_queue.old', 'a_queue.new') },
      },
    ])
  })

  const inModules = [
    destroy('module.a.a_queue.this', queue('q')),
    destroy('module.a.a_policy.this', { effect: 'allow' }),
    create('module.b.a_queue.this', queue('q')),
    create('module.b.a_policy.this', { effect: 'allow' }),
  ]

  test('moves a whole module with one block', () => {
    expect(alone(inModules).map(({ diagnosis }) => diagnosis.fix)).toEqual([moved('module.a', 'module.b')])
  })

  test('moves each resource where something stays in the old module', () => {
    const [{ diagnosis }] = alone([...inModules, update('module.a.a_topic.this', { n: 1 }, { n: 2 })])
    expect(diagnosis.fix).toContain(moved('module.a.a_policy.this', 'module.b.a_policy.this'))
  })

  test.each([
    ['another name', queue('a'), queue('b')],
    ['one name on another role', { name: 'logs', role: 'a' }, { name: 'logs', role: 'b' }],
    ['only short values alike', { protocol: 'tcp' }, { protocol: 'tcp' }],
  ])('is not seen in objects with %s', (_, before, after) => {
    expect(alone([destroy('a_b.old', before), create('a_b.new', after)])).toEqual([])
  })

  test('is known by what the peers move', () => {
    const units = alike(8, name =>
      name === 'cart'
        ? [destroy('a_b.old', { n: 1 }), create('a_b.new', { n: 2 })]
        : [{ ...update('a_b.new', { n: 1 }, { n: 2 }), movedFrom: 'a_b.old' }],
    )
    expect(diagnosesOf(units)).toEqual([['cart', 'missing-move']])
  })

  test('that every unit has joins the recipe, and makes no unit odd', () => {
    const { findings, edits } = stacked(
      alike(8, name => [destroy('a_b.old', queue(name)), create('a_b.new', queue(name))]),
    )
    expect(findings).toEqual([])
    expect(edits.map(({ diagnosis }) => diagnosis?.fix)).toContain(moved('a_b.old', 'a_b.new'))
  })

  test('is not offered for acceptance', () => {
    const changes = [
      destroy('aws_s3_bucket.old', { bucket: 'b' }),
      create('aws_s3_bucket.new', { bucket: 'b' }),
    ]
    const { gate } = stacked({ app: changes }, { 'max-destroys': 0, 'max-outlier-units': 0 })
    expect(gate).toMatchObject({ passed: false, acceptYaml: undefined })
  })
})

describe('an index shift', () => {
  test('says which instance takes whose name', () => {
    const [finding, ...rest] = alone([
      replace('a_b.c[1]', queue('b'), { name: 'c' }),
      destroy('a_b.c[2]', queue('c')),
    ])
    expect(rest).toEqual([])
    expect(finding.diagnosis).toEqual({ kind: 'index-shift', note: expect.any(Array) })
    expect(finding.message).toContain('`"c"` is at `a_b.c[2]`, but `a_b.c[1]` would get that `name`')
  })

  test('puts crossed moves right', () => {
    const crossed = (key, index, from) => ({
      ...replace(`a_b.c["${key}"]`, queue(from), { name: key }),
      movedFrom: `a_b.c[${index}]`,
    })
    const [{ diagnosis }] = alone([crossed('x', 1, 'y'), crossed('y', 0, 'x')])
    expect(diagnosis.fix).toContain(moved('a_b.c[0]', 'a_b.c["x"]'))
  })

  test('is not seen in a value that several instances share', () => {
    const image = (index, from, to) => replace(`a_b.c[${index}]`, { ami: from }, { ami: to })
    expect(alone([image(0, 'a', 'b'), image(1, 'a', 'b'), image(2, 'b', 'c')])).toEqual([])
  })
})

describe('a downgrade', () => {
  const set = (key, from, to) => [update('a_b.c', { [key]: from }, { [key]: to })]

  test.each([
    ['engine_version', '16', '15', 1],
    ['image', 'api:1.10', 'api:1.9', 1],
    ['source', 'pack-2.3.1', 'pack-2.3.0', 1],
    ['image', 'api:1.9', 'api:1.10', 0],
    ['sample_rate', '0.5', '0.1', 0],
  ])('of %s from %s to %s gives %i findings', (key, from, to, count) => {
    expect(alone(set(key, from, to)).filter(({ diagnosis }) => diagnosis.kind === 'downgrade')).toHaveLength(
      count,
    )
  })

  test('of every unit is a rollback, and no finding', () => {
    expect(diagnosesOf(alike(8, () => set('image', 'api:1.10', 'api:1.9')))).toEqual([])
  })
})

describe('the other causes', () => {
  const bump = name => update('a_queue.this', queue(`acme-${name}`), { delay: 9 })
  const withOdd = changes => alike(10, name => (name === 'cart' ? changes : [bump(name), retention()]))
  const created = create('a_queue.this', { name: 'acme-cart', delay: 9 })

  test('a missing import has its block, with the id where the peers have theirs', () => {
    expect(stacked(withOdd([created, retention()])).findings.map(({ diagnosis }) => diagnosis)).toEqual([
      {
        kind: 'missing-import',
        note: expect.any(Array),
        fix: 'import {\n  to = a_queue.this\n  id = "acme-cart"\n}',
      },
    ])
  })

  test.each([
    ['empty-state', [created, create('aws_cloudwatch_log_group.app', { retention_in_days: 90 })]],
    [
      'other-unit',
      [replace('a_queue.this', queue('acme-cart'), { name: 'acme-docs', delay: 9 }), retention()],
    ],
    ['left-out', []],
  ])('%s is one finding', (kind, changes) => {
    expect(diagnosesOf(withOdd(changes))).toEqual([['cart', kind]])
  })

  test.each([
    ['reverts-drift', 'timeout'],
    [undefined, 'other'],
  ])('the diagnosis is %s when the drift is in `%s`', (kind, key) => {
    const change = update('a_queue.this', { ...queue('acme-cart'), timeout: 600 }, { delay: 9, timeout: 60 })
    const drift = JSON.parse(
      planJson([update('a_queue.this', { [key]: 60 }, { [key]: 600 })]),
    ).resource_changes
    const [{ diagnosis }] = stacked(
      withOdd(planJson([change, retention()], { resource_drift: drift })),
    ).findings
    expect(diagnosis).toEqual(
      kind && { kind, note: expect.any(Array), fix: '# To keep it, in a_queue.this:\ntimeout = 600' },
    )
  })
})
