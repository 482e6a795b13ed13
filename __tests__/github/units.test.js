import { describe, expect, test } from '@jest/globals'
import { connect } from '../../src/github/client.js'
import { unitsFromRun } from '../../src/github/gather.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { instantClock } from '../support/clock.js'
import { TOKEN } from '../support/fake-github.js'
import { fixtureText } from '../support/fixtures.js'
import { jobLog, step } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { githubWith } from '../support/with-github.js'

const PLAN = planText([retention()])
const job = (name, steps = [step('terraform plan', PLAN)], rest = {}) => ({
  name,
  log: jobLog(name, steps),
  ...rest,
})

async function unitsOf(jobs, settings) {
  const { apiUrl } = await githubWith(jobs)
  const github = connect({ token: TOKEN, baseUrl: apiUrl, owner: 'o', repo: 'r', clock: instantClock() })
  const surroundings = { workspace: '.', reportingJob: { runnerName: 'own runner' } }
  return (await unitsFromRun(github, { id: 42, attempt: 1 }, { ...DEFAULTS, ...settings }, surroundings))
    .units
}
const namesOf = async (jobs, settings) => (await unitsOf(jobs, settings)).map(unit => unit.name).sort()
const statusesOf = async jobs =>
  Object.fromEntries((await unitsOf(jobs)).map(unit => [unit.name, unit.plan.status]))
const LONG = `plan (${'very-long-folder/'.repeat(6)}`.slice(0, 97)
const inGroup = (title, text) => `##[group]${title}\n${text}##[endgroup]\n`

describe('names, with no configuration', () => {
  test.each([
    ['one axis', [job('plan (dev/api)'), job('plan (prod/api)')], ['dev/api', 'prod/api']],
    ['a custom name', [job('Plan dev/api'), job('Plan prod/api')], ['dev/api', 'prod/api']],
    [
      'a custom name with a suffix',
      [job('Terraform Plan (staging)'), job('Terraform Plan (prod)')],
      ['prod', 'staging'],
    ],
    [
      'several axes',
      [
        job('plan (prod, eu-west-1, 1.15)'),
        job('plan (prod, us-east-1, 1.15)'),
        job('plan (dev, eu-west-1, 1.15)'),
      ],
      ['dev/eu-west-1', 'prod/eu-west-1', 'prod/us-east-1'],
    ],
    [
      'a reusable workflow',
      [
        job('Infra (dns) / Plan'),
        job('Infra (vpc) / Plan'),
        job('Infra (vpc) / Static Analysis', [step('trivy config .')]),
      ],
      ['dns', 'vpc'],
    ],
    [
      'names cut at 100 characters',
      ['a', 'b'].map(leaf => job(`${LONG}...`, [step(`terraform -chdir=deep/${leaf} plan`, PLAN)])),
      ['deep/a', 'deep/b'],
    ],
    [
      'a directory in the environment',
      ['a', 'b'].map(leaf =>
        job('plan', [step('terraform -chdir="$DIR" plan', PLAN, { DIR: `envs/${leaf}` })]),
      ),
      ['envs/a', 'envs/b'],
    ],
    [
      'workspaces',
      [
        job(
          'plan',
          ['blue', 'green'].map(name => step('terraform plan', PLAN, { TF_WORKSPACE: name })),
        ),
      ],
      ['blue', 'green'],
    ],
    [
      'a step for each directory',
      [
        job(
          'plan',
          ['dns', 'vpc'].map(name => step(`cd ${name} && terraform plan`, PLAN)),
        ),
      ],
      ['dns', 'vpc'],
    ],
    [
      'a loop with groups',
      [
        job('plan', [
          step('for d in */; do terraform plan; done', inGroup('dns', PLAN) + inGroup('vpc', PLAN)),
        ]),
      ],
      ['dns', 'vpc'],
    ],
    [
      'a wrapper that prints its plan three times',
      ['a', 'b'].map(leaf =>
        job(`plan (aws/${leaf})`, [
          step(
            'tfaction plan',
            ['terraform plan', 'tfcmt plan', 'tfcmt plan (step summary)']
              .map(title => inGroup(title, PLAN))
              .join(''),
          ),
        ]),
      ),
      ['aws/a', 'aws/b'],
    ],
  ])('%s', async (_, jobs, names) => {
    expect(await namesOf(jobs)).toEqual(names)
  })

  test("Terragrunt's prefixes get the job's label only where they collide", async () => {
    const steps = [
      step('terragrunt run --all plan', fixtureText('reports', 'terragrunt-several-units', 'input.txt')),
    ]
    expect(await namesOf([job('plan (dev)', steps)])).toEqual(['alerts', 'billing', 'search'])
    expect(await namesOf([job('plan (dev)', steps), job('plan (prod)', steps)])).toEqual([
      'dev/alerts',
      'dev/billing',
      'dev/search',
      'prod/alerts',
      'prod/billing',
      'prod/search',
    ])
  })

  test('`unit-pattern` overrides them', async () => {
    expect(
      await namesOf([job('tf [prod] api'), job('tf [dev] api')], { 'unit-pattern': '\\[(\\w+)\\] (\\w+)' }),
    ).toEqual(['dev/api', 'prod/api'])
  })
})

describe('what is a unit', () => {
  const legs = [job('plan (a)'), job('plan (b)', [step('terraform plan', planText([retention(7)]))])]

  test('a lint leg, an unrelated failure and a later job that prints the plans again are none', async () => {
    const others = [
      job('plan (lint)', [step('tflint', 'ok')]),
      job('unit tests', [step('npm test', 'Error: expected 1')], { conclusion: 'failure' }),
      job('Comment', [step('cat plans/*', PLAN + planText([retention(7)]))], {
        started_at: '2026-12-01T10:05:00Z',
      }),
    ]
    expect(await namesOf([...legs, ...others])).toEqual(['a', 'b'])
  })

  test("each use of the repository's own action is one, under its directory", async () => {
    const use = (directory, output) => [
      ['##[group]Run ./.github/actions/plan', 'with:', `  directory: ${directory}`, '##[endgroup]'],
      step('terraform plan', output),
    ]
    const steps = [
      ...use('dev/api', 'Error: Invalid reference\n'),
      ...use('dev/web', PLAN),
      ...use('prod/api', PLAN),
    ]
    expect(await statusesOf([job('plan', steps)])).toEqual({
      'dev/api': 'failed',
      'dev/web': 'changes',
      'prod/api': 'changes',
    })
  })

  test('a leg that is named by its directory alone is one, even if it never started', async () => {
    const queued = job('prod/api', [], { conclusion: 'cancelled', log: undefined })
    expect(await statusesOf([job('dev/api'), job('dev/web'), queued])).toMatchObject({
      'prod/api': 'missing',
    })
  })

  test('an error between the plans of a loop is one', async () => {
    const output = [PLAN, 'Error: Invalid reference\n', planText([retention(7)])].join(
      'Initializing the backend...\n',
    )
    expect(Object.values(await statusesOf([job('plan', [step('./all.sh', output)])]))).toEqual([
      'changes',
      'failed',
      'changes',
    ])
  })

  test("an earlier step's failure is no mere try when the job failed", async () => {
    const steps = [step('terraform plan', 'Error: Invalid reference\n'), step('terraform plan', PLAN)]
    expect(Object.values(await statusesOf([job('plan', steps)]))).toEqual(['changes'])
    expect(Object.values(await statusesOf([job('plan', steps, { conclusion: 'failure' })]))).toEqual([
      'failed',
      'changes',
    ])
  })

  test('a leg that failed, was cancelled, is running or hid its plan is named', async () => {
    const broken = [
      job('plan (c)', [step('terraform init', 'Error: Failed to install provider')], {
        conclusion: 'failure',
      }),
      job('plan (d)', [], { conclusion: 'cancelled', log: undefined }),
      job('plan (e)', [], { status: 'in_progress', conclusion: null, log: undefined }),
      job('plan (f)', [step('terraform plan > plan.txt')]),
    ]
    expect(await statusesOf([...legs, ...broken])).toEqual({
      a: 'changes',
      b: 'changes',
      c: 'failed',
      d: 'missing',
      e: 'missing',
      f: 'missing',
    })
    expect((await unitsOf([...legs, broken[2]])).at(-1).plan.problem).toContain('`needs`')
  })
})
