import { describe, expect, test } from '@jest/globals'
import { connect } from '../../src/github/client.js'
import { unitsFromRun } from '../../src/github/gather.js'
import { mayPlan } from '../../src/github/may-plan.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { instantClock } from '../support/clock.js'
import { TOKEN } from '../support/fake-github.js'
import { inFolder } from '../support/fixtures.js'
import { planJob } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { githubWith, matrix, OWN_JOB } from '../support/with-github.js'

const PLAN = planText([retention()])
const RUNNING = { status: 'in_progress', conclusion: null, completed_at: null }
const stepsOf = (...names) => ['Set up job', ...names].map(name => ({ name }))
const cart = rest => planJob('cart', PLAN, rest)

async function read(fake, settings = {}, workspace = '.') {
  const clock = instantClock()
  const github = connect({ token: TOKEN, baseUrl: fake.apiUrl, owner: 'o', repo: 'r', clock })
  const { units, jobs } = await unitsFromRun(
    github,
    { id: 42, attempt: 1 },
    { ...DEFAULTS, ...settings },
    { workspace, reportingJob: { runnerName: 'own runner' } },
  )
  const statuses = Object.fromEntries(units.map(({ name, plan }) => [name, plan.status]))
  return { ...statuses, count: units.length, last: jobs.at(-1), waited: clock.slept / 1000 }
}

describe('a job or a log that GitHub is late with', () => {
  const start = cart().log.split('Post job')[0]
  test.each([
    ['reads as running, and its log is there', { lag: Infinity }, 0],
    ['reads as running until its log comes', { lag: Infinity, logLag: 2 }, 6],
    ['serves only the start of its log at first', { lag: Infinity, logLag: 1, earlyLog: start }, 2],
    ['is listed as finished later', { lag: 2, logLag: 2 }, 6],
    ['has a 404 for a minute', { logLag: 5 }, 62],
    ['has an empty log at first', { logLag: 2, earlyLog: '' }, 6],
  ])('is read when it %s', async (_, lag, waited) => {
    expect(await read(await githubWith([...matrix(2), cart(lag)]))).toMatchObject({
      cart: 'changes',
      waited,
      last: { status: 'completed', conclusion: 'success' },
    })
  })

  test('gets the conclusion that its log shows', async () => {
    const failed = planJob('cart', 'Error: timeout\n', { conclusion: 'failure', lag: Infinity })
    expect(await read(await githubWith([...matrix(2), failed]))).toMatchObject({
      cart: 'failed',
      last: { conclusion: 'failure' },
    })
  })

  test('is named after two minutes, and many cost few calls', async () => {
    const fake = await githubWith(
      matrix(40).map((job, index) => (index ? { ...job, ...RUNNING, log: undefined } : job)),
    )
    expect(await read(fake)).toMatchObject({ count: 40, billing: 'missing', waited: 120 })
    expect(fake.calls.length).toBeLessThanOrEqual(2 * 40 + 12)
  })

  test('is not taken for the reporting job, which has its runner now', async () => {
    const fake = await githubWith([])
    fake.jobs = [
      ...matrix(2),
      cart({ lag: Infinity, runner_name: 'own runner' }),
      { ...OWN_JOB, started_at: '2026-12-01T10:02:00Z' },
    ]
    expect(await read(fake)).toMatchObject({ cart: 'changes', waited: 0 })
  })

  test('is awaited before the artifacts are listed', async () => {
    const artifacts = [{ name: 'plan-auth', content: PLAN }]
    const fake = await githubWith([...matrix(1), cart({ lag: 2, log: undefined })], { artifacts })
    fake.after(/logs/, () => artifacts.push({ name: 'cart', content: PLAN }))
    expect(await read(fake, { artifacts: ['*'] })).toMatchObject({ cart: 'changes', waited: 6 })
  })

  test.each([
    ['before', '2020-01-01T00:00:00Z', 'completed'],
    ['after', '2100-01-01T00:00:00Z', 'in_progress'],
  ])('that finished %s the `plan-files` were fetched', async (_, time, status) => {
    const fake = await githubWith([...matrix(1), cart({ lag: 1, logLag: 1, completed_at: time })])
    const found = await inFolder({ 'auth.txt': PLAN }, folder =>
      read(fake, { 'plan-files': ['*.txt'] }, folder),
    )
    expect(found).toMatchObject({ last: { status }, waited: 2 })
  })
})

test.each(
  [
    ['a job that runs beside the report', { name: 'e2e', ...RUNNING, steps: stepsOf('Run npm test') }],
    ["another action's check run", { name: 'Test results', labels: [], steps: [] }],
    ['a cancelled job with no log', cart({ conclusion: 'cancelled', log: undefined })],
    ['a job that `jobs` leaves out', { name: 'other', ...RUNNING }, { jobs: ['plan *'] }],
  ].map(([title, job, settings = {}]) => [title, job, settings]),
)('%s costs no wait', async (_, job, settings) => {
  const fake = await githubWith([...matrix(2), job])
  expect(await read(fake, settings)).toMatchObject({ auth: 'changes', waited: 0 })
  expect(fake.calls.length).toBeLessThanOrEqual(4)
})

test.each(
  [
    ['lint', ['Run terraform plan'], true],
    ['lint', ['Run ./ci.sh'], true],
    ['lint', ['Run hashicorp/setup-terraform@v4', 'Go'], true],
    ['lint', ['Terraform validate', 'Terraform'], true],
    ['lint', [], true],
    ['infra (load-test)', ['Run npm test'], true],
    ['prod', ['Checkout', 'Preview', 'Post Checkout'], true],
    ['plan', ['Run npm test'], false],
    ['lint', ['Run hashicorp/setup-terraform@v4', 'Run terraform init', 'Run terraform validate'], false],
    ['second report', ['Run OWNER/planstack@v1'], false],
    ['deploy', [], false, 'waiting'],
  ].map(([name, steps, may, status = 'in_progress']) => [name, steps, may, status]),
)('`%s` with the steps %j may plan: %s', (name, steps, may, status) => {
  const planner = { name: 'infra (dev)', steps: ['Set up job', 'Checkout', 'Preview', 'Complete job'] }
  expect(mayPlan({ name, status, steps: ['Set up job', ...steps] }, [planner])).toBe(may)
})

test('with `artifacts`, a running leg of a matrix that plans nothing costs no wait', async () => {
  const steps = stepsOf('Run npm test')
  const tests = [
    { name: 'e2e (1)', steps },
    { name: 'e2e (2)', steps, ...RUNNING },
  ]
  const fake = await githubWith([...matrix(1), ...tests], { artifacts: [{ name: 'auth', content: PLAN }] })
  expect(await read(fake, { artifacts: ['*'] })).toMatchObject({ auth: 'changes', waited: 0 })
})

describe('a page that comes back short', () => {
  test('is asked for again', async () => {
    const fake = await githubWith(matrix(130))
    fake.fail(/jobs\?.*&page=2/, { short: 0 }, 1)
    expect(await read(fake)).toMatchObject({ count: 130 })
  })

  test('of jobs is an error if it stays so', async () => {
    const fake = await githubWith(matrix(130))
    fake.fail(/jobs\?.*&page=2/, { short: 0 })
    await expect(read(fake)).rejects.toThrow(/jobs of run 42: GitHub listed only \d+ of 131/)
  })

  test('of artifacts is an error if it stays so', async () => {
    const artifacts = ['auth', 'billing'].map(name => ({ name, content: PLAN }))
    const fake = await githubWith(matrix(2), { artifacts })
    fake.fail(/artifacts\?/, { short: 1 })
    await expect(read(fake, { artifacts: ['*'] })).rejects.toThrow('listed only 1 of 2')
  })
})
