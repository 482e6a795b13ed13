import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { rendered } from '../support/gfm.js'
import { EXCUSES } from '../../src/stack/excuses/table.js'
import {
  alike,
  create,
  destroy,
  edited,
  fleet,
  keep,
  planJson,
  refreshed,
  replace,
  retention,
  UNKNOWN,
  update,
} from '../support/plans.js'

const set = (key, from, to, address = 'a_b.c') => update(address, { [key]: from }, { [key]: to })
/** Ten units that make the usual changes, but for those in `odd`. */
const among = (usual, odd, count = 10) =>
  alike(count, (name, index) => odd[name] ?? (typeof usual === 'function' ? usual(name, index) : usual))
const also = (...changes) => [retention(), ...changes]
const services = changesOf =>
  Object.fromEntries(
    Object.keys(alike(12, () => [])).flatMap(name =>
      ['dev', 'uat', 'prod'].map(env => [`${name}/${env}`, changesOf(name, env)]),
    ),
  )
const ladder = changesOf =>
  Object.fromEntries(['dev', 'test', 'uat', 'preprod', 'prod'].map(env => [env, changesOf(env)]))
const version = from => set('module', from, '3.0.0', 'a_version.this')
const rule = key => replace(`a_rule.this["${key}"]`, { cidr: 'old' }, { cidr: 'new' })
const queue = timeout =>
  timeout ? set('timeout', 900, timeout, 'a_queue.main') : keep('a_queue.main', { timeout: 900 })
const unmoved = [destroy('a_b.old', { name: 'reports' }), create('a_b.new', { name: 'reports' })]

const IN_DEV = Object.keys(alike(8, () => [])).map(name => `dev/${name}`)

/** For each excuse: the unit that it clears, and an estate in which nothing else does. */
const CLEARED = {
  pending: [
    'cart',
    among(also(), { cart: also(destroy('a_b.c')) }),
    { baseline: fleet({ cart: [destroy('a_b.c', { id: 'other' })] }) },
  ],
  'set-aside': ['cart', among(also(), {}), { baseline: fleet({ cart: also() }) }],
  'permanent-diff': ['cart', among(also(), { cart: also(set('etag', 'a', 'b')) })],
  'no-effect': ['cart', among(also(), { cart: also(set('policy', 'a', UNKNOWN)) })],
  'asked-for': [
    'cart',
    among(also(), { cart: also(set('memory_size', 512, 2048)) }),
    { files: [edited('modules/app/main.tf'), edited('cart/main.tf', '+memory = 2048')] },
  ],
  promotion: [
    'prod/cart',
    { ...Object.fromEntries(IN_DEV.map(name => [name, also()])), 'prod/cart': [] },
    { files: IN_DEV.map(name => edited(`${name}/main.tf`, '-days = 30', '+days = 90')) },
  ],
  'not-from-this-diff': [
    'prod/cart',
    { ...Object.fromEntries(IN_DEV.map(name => [name, also()])), 'prod/cart': [set('size', 1, 2)] },
    { files: IN_DEV.map(name => edited(`${name}/main.tf`, '-days = 30', '+days = 90')) },
  ],
  'no-norm': ['cart', { ...alike(5, name => [set('size', 1, 2, `a_${name}.c`)]) }],
  'faulty-norm': ['cart', among(also(...unmoved), { cart: also(keep('a_b.old', { name: 'reports' })) })],
  'has-it-already': [
    'cart',
    among(also(set('tls', '1.0', '1.2')), { cart: also(keep('a_b.c', { tls: '1.2' })) }),
  ],
  'has-none': ['cart', among(also(set('tls', '1.0', '1.2')), { cart: also(keep('a_other.c', {})) })],
  'own-instances': [
    'cart',
    among(
      ['a', 'b'].map(key => set('on', 0, 1, `a_b.c["${key}"]`)),
      { cart: [set('on', 0, 1, 'a_b.c["a"]')] },
    ),
  ],
  'done-to-each': [
    'cart',
    among([rule('a'), keep('a_b.c', {})], { cart: [rule('a'), rule('b'), keep('a_b.c', {})] }),
  ],
  'other-resource': [
    'cart',
    among([set('tls', 1, 2, 'a_b.one'), set('size', 1, 2, 'a_b.two')], {
      cart: [set('tls', 1, 2, 'a_b.one'), update('a_b.two', { size: 1, tls: 1 }, { size: 2, tls: 2 })],
    }),
  ],
  'own-entries': [
    'cart',
    alike(10, (_, index) => [
      set('settings', { shared: 1, [`key${index}x`]: 1 }, { shared: 2, [`key${index}x`]: 2 }),
    ]),
  ],
  'all-that-have-it': [
    'cart',
    among(also(), { cart: also(set('size', 2, 1)), docs: also(set('size', 2, 1)) }),
  ],
  'optional-feature': [
    'cart',
    among(also(), { cart: also(create('a_b.c', {})), docs: also(create('a_b.c', {})) }),
  ],
  'catching-up': ['cart', among([version('2.0.0')], { cart: [version('1.0.0'), create('a_b.c', {})] })],
  'whole-cohort': [
    'qa/a',
    { ...among(also(queue()), {}, 20), 'qa/a': also(queue(30)), 'qa/b': also(queue(30)) },
  ],
  'service-setting': [
    'cart/dev',
    services(name => [create('a_b.c', { protocol: name === 'cart' ? 'grpc' : 'http' })]),
  ],
  'own-environment': ['test', ladder(env => (env === 'test' ? also() : also(create('a_b.c', {}))))],
  'only-production': [
    'prod/api',
    { ...among([set('replicas', 1, 2)], {}), 'prod/api': [set('replicas', 1, 8)] },
  ],
  'own-start': [
    'cart',
    among(
      [retention()],
      Object.fromEntries(
        ['cart', 'docs'].map(name => [
          name,
          [set('retention_in_days', 365, 90, 'aws_cloudwatch_log_group.app')],
        ]),
      ),
    ),
  ],
  'own-naming': [
    'cart',
    alike(10, name => {
      const full = name === 'cart' ? 'legacy-cart' : name
      return [
        update('a_queue.this', { name: full, size: 1 }, { size: 2 }),
        create('a_alarm.this', { name: `${name === 'cart' ? 'legacy-alarm-cart' : `alarm-${name}`}` }),
      ]
    }),
  ],
  'next-size': [
    'cart',
    among([create('a_b.c', { replicas: 2 })], { cart: [create('a_b.c', { replicas: 4 })] }),
  ],
}

const reportOn = (units, { files, ...options } = {}, print = planJson) =>
  stackPlans(fleet(units, print), options, files)
const outliersOf = (...given) =>
  reportOn(...given).units.flatMap(({ name, outlier }) => (outlier ? name : []))

afterEach(() => jest.restoreAllMocks())

describe.each(EXCUSES.map(excuse => [excuse.name, excuse]))('the excuse %s', (name, excuse) => {
  const [unit, units, options] = CLEARED[name]

  test('clears its unit, and the report says so', () => {
    const report = reportOn(units, options)
    expect(report.findings.flatMap(finding => finding.units)).not.toContain(unit)
    expect(report.excused).toContainEqual(
      expect.objectContaining({ excuse: name, units: expect.arrayContaining([unit]) }),
    )
    expect(rendered(renderMarkdown(report)).prose).toContain(excuse.reason.replace(/`[^`]*`.*/, ''))
  })

  test('is needed: switched off, that unit is an outlier', () => {
    jest.spyOn(excuse, 'holds').mockReturnValue(false)
    expect(outliersOf(units, options)).toContain(unit)
  })
})

describe.each([
  ['JSON', planJson],
  ['text', refreshed],
])('no excuse holds, in %s, for', (_, print) => {
  const oddIn = units => outliersOf(units, {}, print)

  test('a service that cuts a value in every environment, where the others keep theirs', () => {
    expect(oddIn(services(name => also(queue(name === 'cart' && 30))))).toEqual([
      'cart/dev',
      'cart/prod',
      'cart/uat',
    ])
  })

  test('two units that flip the same switch', () => {
    const flipped = [update('a_b.c', { size: 1, safe: true }, { size: 2, safe: false })]
    const usual = [update('a_b.c', { size: 1, safe: true }, { size: 2 })]
    expect(oddIn(among(usual, { cart: flipped, docs: flipped }))).toEqual(['cart', 'docs'])
  })

  test('destroying another instance than the others', () => {
    const dropping = (gone, kept) => [destroy(`a_b.c["${gone}"]`), keep(`a_b.c["${kept}"]`, {})]
    expect(oddIn(among(dropping('spare', 'primary'), { cart: dropping('primary', 'spare') }))).toEqual([
      'cart',
    ])
  })

  test('one more replacement in a second module, which changes nothing else', () => {
    const task = module => replace(`module.${module}.a_task.this`, { image: 1 }, { image: 2 })
    expect(oddIn(among([task('app')], { cart: [task('app'), task('app_secondary')] }))).toEqual(['cart'])
  })

  test('leaving a resource as it is, however late in a long state it is listed', () => {
    const others = Array.from({ length: 200 }, (_, index) => keep(`a_record.r${index}`, {}))
    const units = among([...others, set('tls', 1, 2)], {
      cart: [...others, keep('a_b.c', { tls: 1 })],
      docs: others,
    })
    expect(oddIn(units)).toEqual(['cart'])
  })

  test.each([
    [{ port: 8080 }, { port: 8081 }],
    [{ replicas: 2 }, { replicas: 5 }],
    [{ replicas: 2 }, { replicas: 1 }],
  ])('creating with %j elsewhere, and here with %j', (usual, odd) => {
    expect(oddIn(among([create('a_b.c', usual)], { cart: [create('a_b.c', odd)] }))).toEqual(['cart'])
  })

  test('an entry of its own in a map where few others have one', () => {
    const withKey = key => [set('settings', { shared: 1, [key]: 1 }, { shared: 2, [key]: 2 })]
    const odd = { cart: withKey('one'), docs: withKey('two'), feed: withKey('three'), geo: withKey('four') }
    expect(oddIn(among([set('settings', { shared: 1 }, { shared: 2 })], odd, 16))).toEqual(Object.keys(odd))
  })
})

test('a unit that starts from a later version does not lack what the others catch up on', () => {
  const usual = [version('1.0.0'), set('tracing', 'off', 'on')]
  const kept = keep('a_b.c', { tracing: 'on' })
  expect(outliersOf(among(usual, { cart: [version('2.0.0'), kept] }), {}, refreshed)).toEqual([])
  expect(outliersOf(among(usual, { cart: [version('1.0.0'), kept] }), {}, refreshed)).toEqual(['cart'])
})

test('where most miss a moved block that another has, they are the outliers', () => {
  const moved = { ...keep('a_b.new', { name: 'reports' }), movedFrom: 'a_b.old' }
  const units = among(also(), { auth: also(...unmoved), cart: also(...unmoved), docs: also(moved) })
  expect(outliersOf(units)).toEqual(['auth', 'cart'])
})

test('a threshold that is scaled otherwise is found, though the query beside it agrees', () => {
  const units = alike(12, (name, index) => {
    const old = [500, 800, 1500][index % 3]
    const next = old / (name === 'billing' ? 100 : 1000)
    return [update('a_b.c', { limit: old, query: `ms > ${old}` }, { limit: next, query: `s > ${next}` })]
  })
  expect(outliersOf(units)).toEqual(['billing'])
})

test.each([
  ['pending', { baseline: fleet({ cart: [update('a_b.c', { x: 1, y: 1 }, { x: 2 })] }) }],
  ['ignored', { ignore: [{ address: 'a_b.c', attribute: 'x', unit: 'cart' }] }],
])('a unit does not lack an edit that is %s in it', (_, options) => {
  const units = alike(10, () => [update('a_b.c', { x: 1, y: 1 }, { x: 2, y: 2 })])
  expect(outliersOf(units, options)).toEqual([])
})
