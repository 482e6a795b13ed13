import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { aboveTheFolds } from '../support/gfm.js'
import { alike, create, destroy, fleet, replace, retention, UNKNOWN, update } from '../support/plans.js'

const stacked = (units, options) => stackPlans(fleet(units), options)
const messagesOf = (units, options) => stacked(units, options).findings.map(finding => finding.message)
const outliersOf = (units, options) =>
  stacked(units, options)
    .units.filter(unit => unit.outlier)
    .map(unit => unit.name)
const firstScreen = units => aboveTheFolds(renderMarkdown(stacked(units)))
const setting = value => [update('a_b.c', {}, { value })]
const grid = (prefixes, count, changesOf) =>
  Object.fromEntries(
    prefixes.flatMap(prefix =>
      Object.keys(alike(count, () => [])).map(name => [`${prefix}/${name}`, changesOf(prefix, name)]),
    ),
  )

describe('a finding', () => {
  test('says which unit, what it does, and what which peers do', () => {
    const units = grid(['dev', 'prod'], 6, (env, name) => [
      retention(env === 'prod' && name !== 'cart' ? 365 : 7),
    ])
    expect(messagesOf(units)).toEqual([
      '`prod/cart` differs in `aws_cloudwatch_log_group.app`: `retention_in_days = 30 -> 7`; 5 others in prod: `retention_in_days = 30 -> 365`.',
    ])
  })

  test('is shared by units that differ alike, and ranked after a destroy', () => {
    const units = alike(20, (name, index) => [
      retention(index < 2 ? 7 : 90),
      ...(name === 'tax' ? [destroy('aws_s3_bucket.old')] : []),
    ])
    expect(stacked(units).findings.map(finding => finding.units)).toEqual([['tax'], ['auth', 'billing']])
  })

  test('is one for a replacement, and one for `tags` with `tags_all`', () => {
    const tagged = value =>
      update('a_b.c', { size: 1, arn: 'x' }, { tags: { Tier: value }, tags_all: { Tier: value } })
    const units = alike(10, name => [
      name === 'auth'
        ? replace('a_b.c', { size: 1, arn: 'x' }, { size: 2, arn: UNKNOWN })
        : tagged(name === 'cart' ? 'gold' : 'basic'),
    ])
    expect(stacked(units).findings.map(({ units: names, subjects }) => [names, subjects.length])).toEqual([
      [['auth'], 1],
      [['cart'], 1],
    ])
  })

  test('states the tie that breaks', () => {
    const units = alike(12, (name, index) => [
      update(
        'a_b.c',
        { memory: 2 ** (index % 4) * 2 },
        { memory: 2 ** (index % 4) * (name === 'cart' ? 1 : 3) },
      ),
    ])
    expect(messagesOf(units)).toEqual([
      expect.stringContaining('`memory = 8 -> 4`; 11 others: `memory = (2 to 16) -> (3 to 24)`; e.g. '),
    ])
  })

  test('finds the odd edit among values that all differ', () => {
    const query = (window, sign, index) => `avg(${window}):latency{team:${index % 3}} ${sign} ${index * 37}`
    const units = alike(6, (name, index) => [
      update(
        'a_b.c',
        { query: query('5m', '>', index) },
        { query: query('10m', name === 'cart' ? '<' : '>', index) },
      ),
    ])
    expect(messagesOf(units)).toEqual([expect.stringMatching(/^`cart` .* < 74.*; 5 others: .* > 0/)])
  })

  test('is not made for the one unit whose edit holds its own region', () => {
    const regionOf = name => (name === 'cart' ? 'ap-south-1' : 'eu-west-1')
    const changeOf = (name, index) =>
      update(
        'a_b.c',
        { url: `https://old/queue/${index}/jobs` },
        { url: `https://${regionOf(name)}/queue/${index}/jobs` },
      )
    const units = Object.entries(alike(9, (name, index) => [changeOf(name, index * 7919)])).map(
      ([name, changes]) => [`${regionOf(name)}/${name}`, changes],
    )
    expect(messagesOf(Object.fromEntries(units))).toEqual([])
  })

  test('is not made for a quarter of the units that start from elsewhere and end alike', () => {
    expect(
      messagesOf(
        alike(12, (_, index) => [
          update('a_b.c', { version: index % 4 ? '1.29.7' : '1.29.9' }, { version: '1.30.5' }),
        ]),
      ),
    ).toEqual([])
  })

  test('is made for an amount far outside the range of amounts that all differ', () => {
    const sizes = far => alike(12, (name, index) => setting(name === 'cart' ? far : 100 + index * 7))
    expect([outliersOf(sizes(9000)), outliersOf(sizes(260))]).toEqual([['cart'], []])
  })

  test('is not made for a short part of a value that a few units share by chance', () => {
    const zones = alike(6, (name, index) => setting(`node${index * 37}/${name === 'cart' ? 'b' : 'a'}`))
    expect(outliersOf(zones)).toEqual([])
  })

  test('shows the part of a long value that differs', () => {
    const units = alike(8, name =>
      setting(`${'long/'.repeat(60)}${name === 'cart' ? 'latest' : 'stable'}/${'tail/'.repeat(60)}`),
    )
    expect(messagesOf(units)).toEqual([expect.stringMatching(/^.{0,90}latest.{0,90}stable.{0,40}$/)])
  })
})

describe('cohorts', () => {
  test('are told above the folds, and are not called agreement', () => {
    const units = grid(['dev', 'prod', 'test'], 5, env => [retention({ dev: 7, prod: 365, test: 30.5 }[env])])
    expect(firstScreen(units)).toMatch(
      /all 15 change, none stands out[^]*`prod` \(5\).*`dev` \(5\)[^]*`30 -> 365` \|.*\| `30 -> 7`/,
    )
    expect(stacked(units).groups[0].lines).toMatchObject([{ outlier: false, explanation: 'by cohort' }])
  })

  test('never excuse replacing what the others update', () => {
    const units = grid(['dev', 'prod', 'test'], 4, env => [
      (env === 'prod' ? replace : update)('a_b.c', { size: 1 }, { size: 2 }),
    ])
    expect(outliersOf(units)).toEqual(['prod/auth', 'prod/billing', 'prod/cart', 'prod/docs'])
  })

  test('of two do not hide the one that is odd', () => {
    const units = grid(['live', 'sandbox'], 24, (env, name) => [
      retention(),
      ...(env === 'sandbox' && name === 'cart' ? [] : [create('a_b.c', { on: true })]),
    ])
    expect(outliersOf(units)).toEqual(['sandbox/cart'])
  })

  test('of one explain nothing but their own name', () => {
    expect(outliersOf({ ...grid(['dev'], 5, () => [retention(7)]), 'test/auth': [retention(365)] })).toEqual([
      'test/auth',
    ])
  })
})

describe('no finding, and no agreement either', () => {
  test('a split shows both sides', () => {
    const units = alike(20, (_, index) => setting(index % 2 ? 'blue' : 'green'))
    expect(outliersOf(units)).toEqual([])
    expect(firstScreen(units)).toMatch(/none stands out[^]*"green"` ×10.*"blue"` ×10/)
  })

  test('three plans get a column each', () => {
    const screen = firstScreen({ dev: [retention(7)], prod: [retention(365)], staging: [retention(7)] })
    expect(screen).toMatch(
      /too few to judge[^]*\| `prod` \| `staging` \| `dev` \|[^]*\| `30 -> 365` \| `30 -> 7` \| `30 -> 7` \|/,
    )
  })

  test('unrelated plans have no peers, and are shown', () => {
    const report = stacked(
      {
        dns: [create('dns_record.www', { ttl: 60 })],
        db: [update('db_instance.main', { size: 1 }, { size: 2 })],
        iam: [create('iam_role.ci', { name: 'ci' })],
      },
      { 'max-outlier-units': 0 },
    )
    expect(report.findings).toEqual([])
    expect(renderMarkdown(report)).toMatch(
      /too few to judge[^]*`max-outlier-units` checked nothing[^]*`ttl` `\+ 60`[^]*<details>/,
    )
  })

  test('sensitive values are not comparable', () => {
    const [group] = stacked(
      alike(5, () => [{ ...update('a_b.c', { key: 'old' }, { key: 'new' }), sensitive: { key: true } }]),
    ).groups
    expect(group.lines).toMatchObject([{ explanation: 'not comparable' }])
  })
})

describe('units with no changes', () => {
  test('a few that change among many that do not are no outliers', () => {
    expect(outliersOf(alike(605, (_, index) => (index % 121 ? [] : [retention()])))).toEqual([])
  })

  test('the one that changes is the headline, and is unfolded', () => {
    expect(renderMarkdown(stacked(alike(94, name => (name === 'tax' ? [retention()] : []))))).toMatch(
      /^## Terraform plans: 1 of 94 changes\n[^]*no changes in 93 plans\n\n`tax`:\n\n```diff/,
    )
  })
})

describe('groups', () => {
  test('join across module paths and keys, and count units', () => {
    const units = {
      a: [update('module.x.a_b.c["k"]', {}, { on: 1 }), update('module.x.a_b.c["l"]', {}, { on: 1 })],
      b: [update('a_b.c', {}, { on: 1 })],
    }
    expect(stacked(units).groups).toMatchObject([{ key: 'a_b.c', units: ['a', 'b'] }])
  })

  test('keep apart two modules of one unit', () => {
    const keys = stacked(
      alike(4, () => ['logs', 'data'].map(name => update(`module.${name}.a_b.this`, {}, { name }))),
    ).groups.map(group => group.key)
    expect(keys).toEqual(['module.data.a_b.this', 'module.logs.a_b.this'])
  })

  test('let a key beyond the set that all others have pass, and say so', () => {
    const units = alike(16, name =>
      ['reader', 'writer', ...(name === 'cart' ? ['owner'] : [])].map(role =>
        create(`a_grant.this["${role}"]`, { role }),
      ),
    )
    expect(stacked(units)).toMatchObject({
      findings: [],
      excused: [{ excuse: 'own-instances', addresses: ['a_grant.this["owner"]'] }],
    })
  })

  test('compare each family among itself', () => {
    const units = alike(20, (name, index) =>
      index % 2 ? [retention(name === 'docs' ? 7 : 90)] : setting('x'),
    )
    expect(stacked(units).findings).toMatchObject([
      { units: ['docs'], message: expect.stringContaining('9 others') },
    ])
  })
})

describe('settings', () => {
  const withOwnNames = alike(6, (name, index) => [
    update('a_b.c', {}, { name }),
    ...(index < 2 ? [create('a_b.rare', { on: 1 })] : []),
    retention(),
  ])

  test('`compare: literal` is the base rule, and explains nothing', () => {
    const { groups } = stacked(withOwnNames, { compare: 'literal' })
    expect(
      groups.map(({ key, outlier, lines }) => [key, outlier, lines.filter(line => line.outlier).length]),
    ).toEqual([
      ['a_b.rare', true, 0],
      ['a_b.c', false, 6],
      ['aws_cloudwatch_log_group.app', false, 0],
    ])
    expect(
      stacked(withOwnNames, { compare: 'literal', 'outlier-share': 0.3 }).groups.some(group => group.outlier),
    ).toBe(false)
  })

  test.each(['explain', 'literal'])('`lone-line-min` acts under %s', compare => {
    const units = alike(5, name => [retention(name === 'cart' ? 7 : 90)])
    expect(outliersOf(units, { compare, 'outlier-share': 0.1 })).toEqual(['cart'])
    expect(outliersOf(units, { compare, 'outlier-share': 0.1, 'lone-line-min': 6 })).toEqual([])
  })

  test('`ignore` leaves noise out, says how much, and hides no risk', () => {
    const units = alike(8, name => [
      update('a_b.c', {}, { on: 1, etag: name === 'cart' ? 'odd' : 'usual' }),
      ...(name === 'docs' ? [destroy('aws_s3_bucket.old')] : []),
    ])
    const report = stacked(units, { ignore: ['a_b.* etag', 'aws_s3_bucket.* * docs'] })
    expect([report.findings, report.risks.map(risk => risk.units)]).toEqual([[], [['docs']]])
    expect(renderMarkdown(report)).toContain('`ignore` left 1 change and 8 lines out')
  })

  test('`expected-units` names the absent', () => {
    expect(stacked({ a: [retention()] }, { 'expected-units': '["a", "b"]' }).units).toMatchObject([
      { status: 'changes' },
      { name: 'b', status: 'missing', outlier: false },
    ])
  })
})
