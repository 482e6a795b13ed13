import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { create, edited, fleet, planJson, refreshed, replace, retention, update } from '../support/plans.js'

const SERVICES = ['api', 'jobs', 'search', 'web']
const ALL = ['dev', 'staging', 'prod'].flatMap(env => SERVICES.map(service => [env, service]))
const set = (key, from, to) => update('aws_lambda_function.this', { [key]: from }, { [key]: to })
const memory = set('memory_size', 512, 2048)
const MODULE = edited('modules/app/main.tf', '-days = 30', '+days = 90')

const hcl = (key, value) => `  ${key} = ${JSON.stringify(value)}`
const json = (key, value) => `  "${key}": ${JSON.stringify(value)},`
const yaml = (key, value) => `  ${key}: ${value}`
/** How a unit is named, where its own file is, and how that file sets a value. */
const LAYOUTS = {
  Terragrunt: [
    (env, service) => `live/${env}/${service}`,
    (env, service) => `live/${env}/${service}/terragrunt.hcl`,
    hcl,
  ],
  'directories, with names that are the end of the path': [
    (env, service) => `${service}/${env}`,
    (env, service) => `stacks/${service}/${env}/main.tf`,
    hcl,
  ],
  'directories, with names in another order': [
    (env, service) => `${env}-${service}`,
    (env, service) => `services/${service}/envs/${env}/terraform.tfvars`,
    hcl,
  ],
  'a variables file for each environment': [
    (env, service) => `${service}-${env}`,
    (env, service) => `${service}/vars/${env.replace(/prod$/, 'production')}.tfvars`,
    hcl,
  ],
  'variables in JSON': [
    (env, service) => `${service}/${env}`,
    (env, service) => `infra/${service}/${env}.tfvars.json`,
    json,
  ],
}

describe.each(Object.entries(LAYOUTS))('in %s', (_, [nameOf, fileOf, line]) => {
  const reportOn = (changesOf, files, planned = ALL) =>
    stackPlans(
      fleet(
        Object.fromEntries(planned.map(([env, service]) => [nameOf(env, service), changesOf(env, service)])),
      ),
      {},
      files,
    )
  const outliersIn = report => report.units.filter(unit => unit.outlier).map(unit => unit.name)
  const rulesIn = report => report.risks.map(({ severity, rule, units }) => `${severity} ${rule} ${units}`)
  const raised = (env, service, days = 90) =>
    edited(fileOf(env, service), `-${line('log_days', 30)}`, `+${line('log_days', days)}`)
  const raisedIn = units => units.map(([env, service]) => raised(env, service))
  const isApi = (env, service) => env === 'prod' && service === 'api'
  const API = nameOf('prod', 'api')
  const BELOW_PROD = ALL.filter(([env]) => env !== 'prod')
  const withMemory = (env, service) => (isApi(env, service) ? [retention(), memory] : [retention()])

  test('an edit that the unit’s own file asks for is excused, with its line', () => {
    const report = reportOn(withMemory, [
      MODULE,
      edited(fileOf('prod', 'api'), ' ', `+${line('memory', 2048)}`),
    ])
    expect(outliersIn(report)).toEqual([])
    expect(report.excused).toMatchObject([
      { excuse: 'asked-for', units: [API], source: { file: fileOf('prod', 'api'), line: 6 } },
    ])
    expect(renderMarkdown(report).split('<details')[0]).toContain(`${fileOf('prod', 'api')}:6`)
  })

  test('another unit’s file excuses nothing', () => {
    expect(
      outliersIn(
        reportOn(withMemory, [MODULE, edited(fileOf('staging', 'api'), `+${line('memory', 2048)}`)]),
      ),
    ).toEqual([API])
  })

  test('a slip in one of many files is a finding on its line', () => {
    const report = reportOn(
      (env, service) => [retention(isApi(env, service) ? 9 : 90)],
      ALL.map(([env, service]) => raised(env, service, isApi(env, service) ? 9 : 90)),
    )
    expect(report.findings).toMatchObject([
      { units: [API], source: { file: fileOf('prod', 'api'), line: 5 } },
    ])
  })

  test('a promotion leaves nobody out, unless the unit was edited too', () => {
    const planned = [...BELOW_PROD, ['prod', 'api']]
    const changesOf = env => (env === 'prod' ? [] : [retention()])
    expect(
      outliersIn(reportOn(changesOf, [...raisedIn(BELOW_PROD), edited('README.md', '+New')], planned)),
    ).toEqual([])
    expect(outliersIn(reportOn(changesOf, raisedIn(planned), planned))).toEqual([API])
    expect(outliersIn(reportOn(changesOf, [...raisedIn(BELOW_PROD), MODULE], planned))).toEqual([API])
  })

  test('a unit that a sweep forgets is left out', () => {
    const report = reportOn(
      (env, service) => (isApi(env, service) ? [] : [retention()]),
      raisedIn(ALL.filter(unit => !isApi(...unit))),
    )
    expect(report.findings).toMatchObject([{ units: [API], diagnosis: { kind: 'left-out' } }])
  })

  test('the same edit in a unit that was not edited is a finding', () => {
    const report = reportOn(
      (env, service) => (env === 'dev' || isApi(env, service) ? [retention()] : []),
      raisedIn(ALL.filter(([env]) => env === 'dev')),
    )
    expect([report.findings, report.risks]).toMatchObject([
      [{ units: [API], diagnosis: { kind: 'not-edited' } }],
      [],
    ])
  })

  test('another change there is a medium risk, and no outlier', () => {
    const report = reportOn(
      (env, service) => (isApi(env, service) ? [memory] : env === 'prod' ? [] : [retention()]),
      raisedIn(BELOW_PROD),
    )
    expect([outliersIn(report), rulesIn(report)]).toEqual([[], [`medium unexplained-change ${API}`]])
  })

  test('a unit that is edited and not planned is a high risk', () => {
    expect(rulesIn(reportOn(() => [retention()], [MODULE, raised('prod', 'billing')]))).toEqual([
      expect.stringMatching(/^high edited-without-plan .*billing/),
    ])
  })

  test.each([
    ['environment', BELOW_PROD],
    ['service', ALL.filter(([, service]) => service === 'api')],
  ])('a workflow for each %s has no such risk', (__, planned) => {
    expect(rulesIn(reportOn(() => [retention()], raisedIn(ALL), planned))).toEqual([])
  })

  test('one environment’s file is not the cause of another’s plan', () => {
    const { causes } = reportOn(() => [], [raised('dev', 'api')])
    expect(causes.flatMap(({ units }) => units)).toEqual([nameOf('dev', 'api')])
  })
})

describe.each([
  ['JSON', planJson],
  ['text', refreshed],
])('in plan %s', (_, print) => {
  const isExcused = (changes, lines, file = 'live/prod/api/main.tf') => {
    const units = Object.fromEntries(ALL.map(([env, service]) => [`live/${env}/${service}`, [retention()]]))
    units['live/prod/api'] = [retention(), changes].flat()
    return stackPlans(fleet(units, print), {}, [MODULE, edited(file, ...lines)]).findings.length === 0
  }
  const image = set('image', 'repo/api:1.4.0', 'repo/api:1.5.0')

  test.each([
    ['a value under another name', memory, ['+ram = 2048']],
    ['a value with its old one', memory, ['-ram = 512', '+ram = 2048 # more']],
    ['a value in a map on one line', memory, ['+limits = { cpu = 2, ram = 2048 }']],
    ['a value in YAML', memory, [`+${yaml('ram', 2048)}`], 'live/prod/api/values.yaml'],
    ['an image in YAML', image, ['+- image: repo/api:1.5.0'], 'live/prod/api/values.yaml'],
    ['a part of the value', image, ['-tag = "1.4.0"', '+tag = "1.5.0"']],
    [
      'a longer value',
      set('release', 'v1.4.0', 'v1.5.0'),
      ['-source = "git::x?ref=v1.4.0"', '+source = "git::x?ref=v1.5.0"'],
    ],
    [
      'one version in two attributes',
      update('a_b.c', { image: 'x:1.4.0', app: '1.4.0' }, { image: 'x:1.5.0', app: '1.5.0' }),
      ['-v = "1.4.0"', '+v = "1.5.0"'],
    ],
    ['`true` with its name', set('tracing_enabled', false, true), ['+enable_tracing = true']],
    ['a small number with its old one', set('desired_count', 2, 3), ['-replicas = 2', '+replicas = 3']],
    ['an override that is taken out', set('memory_size', 2048, 512), ['-memory = 2048']],
    [
      'an element of a list',
      set('zones', ['eu-west-1a'], ['eu-west-1a', 'eu-west-1b']),
      [' azs = [', '+  "eu-west-1b",', ' ]'],
    ],
    [
      'a new resource',
      create('aws_sqs_queue.dlq', { name: 'x' }),
      ['+resource "aws_sqs_queue" "dlq" {', '+}'],
    ],
    ['a new module', create('module.cache.a_b.c', { name: 'x' }), ['+module "cache" {', '+}']],
    [
      'a feature that is switched on',
      create('module.app.aws_sqs_queue.dlq[0]', { name: 'x' }),
      ['+enable_dlq = true'],
    ],
    ['a new instance', create('module.app.a_b.c["exports"]', { size: 1 }), ['+queues = ["exports"]']],
  ])('%s is asked for', (__, ...given) => expect(isExcused(...given)).toBe(true))

  test.each([
    ['a comment', memory, ['+# memory = 2048', '+ram = 1 // 2048']],
    ['a comment of several lines', memory, ['+/*', '+memory = 2048', '+*/']],
    ['a comment in YAML', memory, ['+ram: 1 # 2048'], 'live/prod/api/values.yaml'],
    ['a part of a number', memory, ['+memory = 20480']],
    ['a part of a version', set('release', '1.4', '1.5.1'), ['+release = "1.5"']],
    ['a word of a sentence', memory, ['+note = "needs 2048 MB"']],
    ['a line that is reformatted', memory, ['-memory=2048', '+memory = 2048']],
    ['a line that is moved', memory, ['-memory = 2048', '@@ -20 +19 @@', '+memory = 2048']],
    ['a line that is taken out', memory, ['-memory = 2048']],
    ['another old value', memory, ['-memory = 1024', '+memory = 2048']],
    [
      '`true` under another name',
      set('public', false, true),
      ['-enable_tracing = false', '+enable_tracing = true'],
    ],
    ['a lone digit under another name', set('desired_count', 2, 3), ['+retries = 3']],
    [
      'a line that fits two attributes',
      update('a_b.c', { disk: 512, ram: 512 }, { disk: 2048, ram: 2048 }),
      ['+size = 2048'],
    ],
    [
      'a tag, where the repository changes too',
      set('image', 'repo/api:1.4.0', 'other/api:1.5.0'),
      ['+tag = "1.5.0"'],
    ],
    [
      'a replacement',
      replace('a_b.c', { name: 'events' }, { name: 'outbox' }),
      ['-name = "events"', '+name = "outbox"'],
    ],
    ['a downgrade', set('chart_version', '1.5.0', '1.4.0'), ['-chart = "1.5.0"', '+chart = "1.4.0"']],
    [
      'another unit’s name',
      set('name', 'prod-api', 'prod-web'),
      ['-name = "prod-api"', '+name = "prod-web"'],
    ],
    ['a file of the whole environment', memory, ['+memory = 2048'], 'live/prod/env.hcl'],
    ['a module inside the unit', memory, ['+memory = 2048'], 'live/prod/api/modules/app/main.tf'],
  ])('%s is not', (__, ...given) => expect(isExcused(...given)).toBe(false))
})

describe('a release', () => {
  const outliersOf = (versions, unedited) => {
    const units = Object.entries(versions).map(([name, [from, to]]) => [
      name,
      to ? [set('chart', from, to)] : [],
    ])
    const files = Object.entries(versions)
      .filter(([name]) => name !== unedited)
      .map(([name, [from, to]]) => edited(`apps/${name}/main.tf`, `-chart = "${from}"`, `+chart = "${to}"`))
    return stackPlans(fleet(Object.fromEntries(units)), {}, files).findings.flatMap(finding => finding.units)
  }
  const train = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map(name => [`svc-${name}`, ['2.1.0', '2.2.0']]))

  test('may raise a version of the unit’s own', () =>
    expect(outliersOf({ ...train, proxy: ['1.27.1', '1.27.3'] })).toEqual([]))
  test('may not take one from the same version to another', () =>
    expect(outliersOf({ ...train, proxy: ['2.1.0', '2.20.0'] })).toEqual(['proxy']))
  test('of a version for each service leaves no service out', () => {
    const each = Object.fromEntries(Object.keys(train).map((name, at) => [name, [`${at}.1.0`, `${at}.2.0`]]))
    expect(outliersOf({ ...each, proxy: ['1.0.0'] }, 'proxy')).toEqual([])
  })
})

describe('no unit is missed for', () => {
  const units = fleet(
    Object.fromEntries(
      ALL.map(([env, service]) => [
        `live/${env}/${service}`,
        [update('module.service_core.a_b.c', { x: 1 }, { x: 2 })],
      ]),
    ),
  )
  test.each([
    ['live/prod/billing/README.md', MODULE],
    ['live/prod/env.hcl', MODULE],
    ['live/prod/terragrunt.hcl', MODULE],
    ['live/prod/_includes/terragrunt.hcl', MODULE],
    ['live/prod/common/main.tf', MODULE],
    ['live/prod/service-core/main.tf', MODULE],
    ['live/prod/runtime/main.tf'],
    ['live/modules/api/main.tf'],
  ])('%s', (path, ...more) => {
    expect(stackPlans(units, {}, [edited(path, '+x = 2'), ...more]).risks).toEqual([])
  })
})

describe('one configuration, with a file for each environment', () => {
  const ENVIRONMENTS = ['dev', 'test', 'uat', 'staging', 'prod']
  const units = fleet(
    Object.fromEntries(
      ENVIRONMENTS.map(env => [`shop-${env}`, env === 'uat' ? [retention(), memory] : [retention()]]),
    ),
  )
  const reportOn = (...paths) =>
    stackPlans(units, {}, [
      edited('infra/main.tf'),
      ...paths.map(path => edited(path, `+${json('memory', 2048)}`)),
    ])

  test.each([
    'infra/vars/uat.tfvars',
    'infra/config/uat.json',
    'infra/uat.auto.tfvars.json',
    'helm/values-uat.yaml',
  ])('%s is its environment’s own', path => {
    expect(reportOn(path).findings).toEqual([])
  })

  test.each([
    [['infra/terraform.tfvars']],
    [['networks/legal-uat.json']],
    [['one/uat.tfvars', 'other/uat.tfvars']],
    [['shop/main.tf', 'blog/uat.tfvars']],
  ])('%j is in doubt, and excuses nothing', paths => {
    expect(reportOn(...paths).findings).toHaveLength(1)
  })

  test('a file that speaks of one environment is not the cause of another’s plan', () => {
    expect(stackPlans(units, {}, [edited('networks/legal-uat.json')]).causes).toMatchObject([
      { units: ['shop-uat'] },
    ])
  })
})

test.each([
  ['modified', { changes: 0 }],
  ['renamed', { changes: 900, previous_filename: 'live/prod/api/old.tf' }],
])('a %s file without a patch excuses nothing, and gets a notice', (status, rest) => {
  const units = Object.fromEntries(ALL.map(([env, service]) => [`live/${env}/${service}`, [retention()]]))
  const report = stackPlans(fleet({ ...units, 'live/prod/api': [retention(), memory] }), {}, [
    MODULE,
    { filename: 'live/prod/api/main.tf', status, ...rest },
  ])
  expect([report.findings.length, report.notices]).toEqual([
    1,
    [expect.stringContaining('no diff of `live/prod/api/main.tf`')],
  ])
})

describe('the config', () => {
  const units = fleet({ 'live/prod/api': [retention()], 'live/dev/api': [retention()] })

  test.each([
    ['rules', { name: 'frozen', unit: 'prod/**', severity: 'high' }],
    ['accept', { address: 'a_b.c', unit: ['live/dev/api', 'prod/**'], reason: 'Planned' }],
    ['ignore', { address: 'a_b.c', unit: 'prod/**' }],
  ])('is told the glob that would work in `%s`', (setting, entry) => {
    expect(stackPlans(units, { [setting]: [entry] }).notices).toEqual([
      `In \`${setting}\`, the glob \`prod/**\` matches no unit. Write \`**/prod/**\`.`,
    ])
  })

  test('may name units that this run does not plan', () => {
    expect(stackPlans(units, { ignore: [{ address: 'a_b.c', unit: 'live/uat/**' }] }).notices).toEqual([])
  })

  test('is told of a reason that is still the placeholder', () => {
    expect(
      stackPlans(units, { accept: [{ address: 'a_b.c', unit: '**', reason: 'Say why this is fine' }] })
        .notices,
    ).toEqual([expect.stringContaining('`a_b.c` still has the placeholder')])
  })
})
