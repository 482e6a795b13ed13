import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { analyse } from '../../src/analyse.js'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { NOW } from '../support/clock.js'
import { readWhole } from '../../src/logs/reader.js'
import { parseConfig } from '../../src/settings/config.js'
import { resolveSettings } from '../../src/settings/resolve.js'
import { alike, create, destroy, fleet, planText, replace, retention, update } from '../support/plans.js'

const database = [destroy('aws_db_instance.main')]
const passes = (units, yaml) =>
  stackPlans(fleet(units), typeof yaml === 'string' ? parseConfig(yaml, 'config') : yaml).gate.passed
const ingress = (port, cidr_ipv4) =>
  create('aws_vpc_security_group_ingress_rule.in', { from_port: port, to_port: port, cidr_ipv4 })

describe('a rule of your own', () => {
  test('does not lower a built-in risk, which only its name does', () => {
    const withName = name =>
      passes(
        { db: database },
        { 'fail-on-risk': 'high', rules: [{ name, type: 'aws_db_*', severity: 'low' }] },
      )
    expect(['tell-dba', 'destroy'].map(withName)).toEqual([false, true])
  })

  test('does not count a destroy again', () => {
    const rules = ['a', 'b'].map(name => ({ name, action: 'destroy', severity: 'high' }))
    expect(
      [8, 7].map(most =>
        passes(
          alike(8, () => database),
          { 'max-destroys': most, rules },
        ),
      ),
    ).toEqual([true, false])
  })

  test('makes a routine replacement count as a destroy', () => {
    const units = { a: [replace('null_resource.x', { a: 1 }, { a: 2 })] }
    expect(
      [[], [{ type: 'null_resource', severity: 'high' }]].map(rules =>
        passes(units, { 'max-destroys': 0, rules }),
      ),
    ).toEqual([true, false])
  })

  test("regrades a risk in the pull request's files", () => {
    const files = [{ filename: 'a/main.tf', status: 'modified', patch: '-  prevent_destroy = true' }]
    const { risks } = stackPlans(
      fleet({ a: [retention()] }),
      { rules: [{ name: 'guard-removed', severity: 'high' }] },
      files,
    )
    expect(risks.map(({ rule, severity }) => `${severity} ${rule}`)).toEqual(['high guard-removed'])
  })

  test.each([
    ['type: aws_vpc, aws_subnet', 'type: aws_eip, aws_route'],
    ['unit: prod/', 'unit: pro/'],
    ['unit: ./prod/**', 'unit: ./dev/**'],
    ['unit: "{dev,prod}/*"', 'unit: "{dev,test}/*"'],
    ['action: Create, DELETE', 'action: create, update'],
    ['type: "!aws_eip"', 'type: "!aws_sub*"'],
  ])('fires as `%s`, and not as `%s`', (...selectors) => {
    const passesWith = selector =>
      passes(
        { 'prod/net': [destroy('aws_subnet.a')] },
        `fail-on-risk: HIGH\nrules:\n  - severity: High\n    ${selector}`,
      )
    expect(selectors.map(passesWith)).toEqual([false, true])
  })
})

test('numbers and switches may be in quotes', () => {
  expect(
    ['"false"', '"True"'].map(only =>
      passes({ db: database }, `version: "1"\nmax-destroys: "0"\nwarn-only: ${only}`),
    ),
  ).toEqual([false, true])
})

test.each([
  [['sandbox/**', '!sandbox/shared'], ['sandbox/a']],
  [
    ['**', '!prod/**'],
    ['sandbox/a', 'sandbox/shared'],
  ],
  ['!prod/**', ['sandbox/a', 'sandbox/shared']],
  [[], []],
])('`accept` for the units %j covers %j', (unit, covered) => {
  const options = { 'fail-on-risk': 'high', accept: [{ unit, address: '*', reason: 'Disposable' }] }
  expect(
    ['prod/db', 'sandbox/a', 'sandbox/shared'].filter(name => passes({ [name]: database }, options)),
  ).toEqual(covered)
})

describe('the entries that a failed check offers', () => {
  const limits = { 'max-outlier-units': 0, 'max-destroys': 0, 'fail-on-risk': 'medium' }
  const offerFor = (units, more) => stackPlans(fleet(units), { ...limits, ...more }).gate.acceptYaml
  const withOffer = (units, more) => ({ ...limits, ...more, ...parseConfig(offerFor(units, more), 'offer') })
  const withOne = (...changes) => alike(6, name => [retention(), ...(name === 'cart' ? changes : [])])

  test('for an internal rule do not accept port 22 to the world', () => {
    const options = withOffer(withOne(ingress(5432, '10.0.0.0/16')))
    expect(
      [ingress(5432, '10.0.0.0/16'), ingress(22, '0.0.0.0/0')].map(rule => passes(withOne(rule), options)),
    ).toEqual([true, false])
  })

  test('name every unit and resource, and no other', () => {
    const lost = Array.from({ length: 16 }, (_, index) => destroy(`aws_s3_bucket.b${index}`))
    const dev = Object.fromEntries(Object.keys(alike(31, () => [])).map(name => [`dev/${name}`, lost]))
    const options = withOffer(dev)
    expect([dev, { ...dev, 'prod/auth': lost }].map(units => passes(units, options))).toEqual([true, false])
    const report = stackPlans(
      fleet({ ...dev, 'dev/more': [...lost, ...lost.map(({ address }) => destroy(`${address}x`))] }),
      limits,
    )
    const many = {
      ...report,
      gate: { ...report.gate, acceptYaml: `${report.gate.acceptYaml}\n${'#'.repeat(5000)}` },
    }
    expect(renderMarkdown(many)).toContain('They are in the job summary')
    expect(renderMarkdown(many, { target: 'summary' })).toContain(many.gate.acceptYaml)
  })

  test('run out', () => {
    const { gate } = stackPlans(fleet({ db: [destroy('a_b.c')] }), { 'max-destroys': 0 }, undefined, NOW)
    expect(parse(gate.acceptYaml).accept).toMatchObject([{ until: '2027-01-24' }])
  })

  test.each([{}, { 'show-values': false }, { mask: ['hunter', 'a_b'] }])(
    'hold for a hidden value under %j, and for no other',
    more => {
      const withPassword = password =>
        alike(6, name => [update('a_b.c', {}, { password: name === 'cart' ? password : 'usual-one' })])
      expect(offerFor(withPassword('hunter-two'), more)).not.toContain('hunter')
      const options = withOffer(withPassword('hunter-two'), more)
      expect(['hunter-two', 'hunter-six'].map(password => passes(withPassword(password), options))).toEqual([
        true,
        false,
      ])
    },
  )

  test('take names and keys as text', () => {
    const units = name => ({ [name]: [destroy('aws_s3_bucket.b["a, [*"]')] })
    const options = withOffer(units('plan (a, b) [*'))
    expect(['plan (a, b) [*', 'plan (a, b) [x'].map(name => passes(units(name), options))).toEqual([
      true,
      false,
    ])
  })
})

describe('after the label, a later push', () => {
  function passesAfterLabel(first, second, options) {
    const run = (content, history, seconds) =>
      analyse({
        units: [
          {
            name: 'app',
            plan: readWhole(typeof content === 'string' ? content : planText(content)).plans[0].plan,
          },
        ],
        settings: resolveSettings({ 'fail-on-risk': 'medium', 'override-label': 'seen', ...options }),
        now: new Date(seconds * 1000),
        history,
      })
    const { report, memory } = run(first, {}, 100)
    expect(report.gate.passed).toBe(false)
    return run(second, { previous: memory, overrides: [{ kind: 'override-label', at: 200 }] }, 300).report
      .gate.passed
  }
  const open = port => [ingress(port, '0.0.0.0/0')]
  const granting = Action => [
    create('aws_iam_policy.p', { policy: JSON.stringify({ Statement: [{ Effect: 'Allow', Action }] }) }),
  ]
  const stamped = at => [
    create('aws_vpc_security_group_ingress_rule.in', { ...open(443)[0].after, description: at }),
  ]

  test.each([
    ['opens port 22 in place of 443', open(443), open(22)],
    [
      'fails for another reason',
      'Error: Error acquiring the state lock\n',
      'Error: Instance cannot be destroyed\n',
    ],
    ['changes a hidden value', granting('s3:*'), granting('iam:*'), { 'show-values': false }],
  ])('fails if it %s, and passes if it is the same', (...[, first, second, options]) => {
    expect([first, second].map(next => passesAfterLabel(first, next, options))).toEqual([true, false])
  })

  test('passes if only what is ignored has changed, or another resource', () => {
    expect(
      passesAfterLabel(stamped('Monday'), [...stamped('Friday'), retention()], {
        ignore: [{ address: '*', attribute: 'description' }],
      }),
    ).toBe(true)
  })
})
