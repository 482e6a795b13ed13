import { describe, expect, test } from '@jest/globals'
import { connect } from '../../src/github/client.js'
import { unitsFromRun } from '../../src/github/gather.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { instantClock } from '../support/clock.js'
import { TOKEN } from '../support/fake-github.js'
import { inFolder } from '../support/fixtures.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { githubWith, matrix, zipOf } from '../support/with-github.js'

const PLAN = planText([retention()])

async function statusesOf(jobs, settings, { workspace = '.', ...state } = {}) {
  return statusesIn(await githubWith(jobs, state), settings, workspace)
}

async function statusesIn({ apiUrl }, settings, workspace = '.') {
  const github = connect({ token: TOKEN, baseUrl: apiUrl, owner: 'o', repo: 'r', clock: instantClock() })
  const surroundings = { workspace, reportingJob: { runnerName: 'own runner' } }
  const { units } = await unitsFromRun(
    github,
    { id: 42, attempt: 1 },
    { ...DEFAULTS, ...settings },
    surroundings,
  )
  return Object.fromEntries(units.map(unit => [unit.name, unit.plan.status]))
}

test("another action's check run is no job, and a job cancelled in the queue is one", async () => {
  const listed = { conclusion: 'cancelled', runner_name: null, steps: [] }
  const jobs = [
    ...matrix(1),
    { ...listed, name: 'Plan results', conclusion: 'neutral', labels: [] },
    { ...listed, name: 'Test results', conclusion: 'failure', labels: [] },
    { ...listed, name: 'Coverage', status: 'in_progress', conclusion: null, labels: [] },
    { ...listed, name: 'prod', labels: ['linux'] },
  ]
  expect(await statusesOf(jobs)).toEqual({ auth: 'changes', prod: 'missing' })
})

test.each([
  ['prod', { status: 'queued', conclusion: null }],
  ['prod', { status: 'pending', conclusion: null }],
  ['prod', { status: 'waiting', conclusion: null }],
  ['prod', { conclusion: 'cancelled' }],
  ['prod', { conclusion: 'failure', runner_group_name: 'large' }],
  ['plan-prod', { conclusion: 'failure' }],
])('a job that names only a runner group has no labels, and is still a job: %s %j', async (name, state) => {
  const jobs = [...matrix(1), { name, labels: [], runner_name: null, steps: [], ...state }]
  expect(Object.values(await statusesOf(jobs)).sort()).toEqual(['changes', 'missing'])
})

describe('a linter that fails after the plan', () => {
  const linted = next => ({
    name: 'plan (dev)',
    conclusion: 'failure',
    log: jobLog('plan (dev)', [step('terraform plan', PLAN), step('tflint')], { failed: true }),
    steps: [
      { name: 'Plan', conclusion: 'success' },
      { name: 'Lint', conclusion: 'failure' },
      { name: next, conclusion: 'skipped' },
    ],
  })
  const artifacts = [{ name: 'dev', content: PLAN }]

  test.each([{}, { artifacts: ['*'] }])(
    'loses a plan only if a plan step was skipped, with %j',
    async settings => {
      expect(await statusesOf([linted('Notify')], settings, { artifacts })).toEqual({ dev: 'changes' })
      expect(await statusesOf([linted('Plan again')], settings, { artifacts })).toEqual({
        dev: 'changes',
        'dev (rest)': 'missing',
      })
    },
  )
})

test('one artifact does not stand for five legs', async () => {
  const artifacts = [{ name: 'plan-2', content: zipOf({ 'plan.txt': PLAN }) }]
  const statuses = await statusesOf(matrix(5), { artifacts: ['plan-*'] }, { artifacts })
  expect(Object.values(statuses)).toEqual(['changes', 'missing', 'missing', 'missing', 'missing'])
})

test('numbered artifacts that are all there cost one log for each other kind of job', async () => {
  const legs = ['a', 'b', 'c', 'd'].map(name => planJob(name, PLAN, { name: `infra (${name})` }))
  const artifacts = legs.map((_, index) => ({ name: `plan-${index}`, content: PLAN }))
  const fake = await githubWith([...legs, { name: 'lint', log: jobLog('lint', [step('tflint')]) }], {
    artifacts,
  })
  expect(Object.values(await statusesIn(fake, { artifacts: ['*'] }))).toEqual(Array(4).fill('changes'))
  expect(fake.count(/logs/)).toBe(2)
})

describe('`plan-files`', () => {
  const among = (files, globs, jobs = []) =>
    inFolder(files, workspace => statusesOf(jobs, { 'plan-files': globs }, { workspace }))

  test.each(['panic: runtime error\n', 'bash: terraform: command not found\n', 'Killed\n'])(
    'that match %j have an unreadable unit',
    async text => {
      expect(await among({ 'p/dev.txt': PLAN, 'p/init-db.txt': text }, ['p/*.txt'])).toEqual({
        dev: 'changes',
        'init-db': 'incomplete',
      })
    },
  )

  test('that name no file have an unreadable unit', async () => {
    expect(await among({ 'dev.txt': PLAN }, ['dev.txt', 'prod.txt'])).toEqual({
      dev: 'changes',
      prod: 'incomplete',
    })
  })

  test('may all be absent when the plan job was skipped', async () => {
    expect(await among({}, ['plan.txt'], [planJob('a', '', { conclusion: 'skipped' })])).toEqual({})
  })

  test('may match what lies beside the plans', async () => {
    const files = {
      'p/dev/plan.txt': PLAN,
      'p/dev/exit-code.txt': '2',
      'p/init.txt': 'ok',
      'p/index.json': '[]',
      'p/README.md': '',
    }
    expect(await among(files, ['p/**'])).toEqual({ dev: 'changes' })
  })
})
