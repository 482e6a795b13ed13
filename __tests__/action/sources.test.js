import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { HEAD } from '../support/fake-github.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { planJson, planText, retention } from '../support/plans.js'
import { bundledAction } from '../support/bundles.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, statusesOf, zipOf } from '../support/with-github.js'

const PLAN = planText([retention()])
const allRead = (...names) => Object.fromEntries(names.map(name => [name, 'changes']))

describe('after "re-run failed jobs"', () => {
  const [auth, billing] = matrix(2)
  const rerun = { env: { GITHUB_RUN_ATTEMPT: '2' } }
  const earlierJobs = [auth, planJob('billing', 'Error: timeout\n', { conclusion: 'failure' })]

  test('a copied job is read under its first id', async () => {
    const copy = { name: auth.name, run_attempt: 2, created_at: '2026-12-01T11:00:00Z' }
    const { report } = await action(
      await githubWith([copy, { ...billing, run_attempt: 2 }], { earlierJobs }),
      {},
      rerun,
    )
    expect(statusesOf(report)).toEqual(allRead('auth', 'billing'))
  })

  test('a job that the listing drops is still found', async () => {
    const { report } = await action(
      await githubWith([{ ...billing, run_attempt: 2 }], { earlierJobs }),
      {},
      rerun,
    )
    expect(statusesOf(report)).toEqual(allRead('auth', 'billing'))
  })
})

describe('a finished run', () => {
  const triggered = github => ({
    eventName: 'workflow_run',
    event: { workflow_run: { ...github.run, status: 'completed' } },
    env: { GITHUB_RUN_ID: '99' },
  })
  const archiveOf = jobs =>
    zipOf(
      Object.fromEntries(
        jobs.flatMap(({ name, log }, index) => [
          [`${index}_${name.replaceAll('/', '_')}.txt`, log],
          [`${name.replaceAll('/', '')}/2_Plan.txt`, log],
        ]),
      ),
    )

  test('is read from its zip, in at most 15 calls', async () => {
    const github = await githubWith([])
    github.jobs = matrix(256)
    github.zip = archiveOf(github.jobs)
    const { outputs } = await action(github, {}, triggered(github))
    expect([outputs['unit-count'], github.count(/jobs\/\d+\/logs/), github.comments.length]).toEqual([
      '256',
      0,
      1,
    ])
    expect(github.calls.length).toBeLessThanOrEqual(15)
  })

  test('has single logs fetched only for jobs that the zip lacks or cannot tell apart', async () => {
    const twins = ['x', 'y'].map(dir => ({
      name: 'plan (twin)',
      log: jobLog('plan (twin)', [step(`terraform -chdir=${dir} plan`, PLAN)]),
    }))
    const github = await githubWith([])
    github.jobs = [planJob('a/b', PLAN), ...twins, planJob('left-out', PLAN)]
    github.zip = archiveOf(github.jobs.slice(0, 3))
    Object.assign(github.run, { id: 41, status: 'completed' })
    const { report } = await action(github, { 'run-id': 41 })
    expect([statusesOf(report), github.count(/jobs\/\d+\/logs/)]).toEqual([
      allRead('a/b', 'left-out', 'x', 'y'),
      3,
    ])
  })

  test('with a corrupt zip says so, and reads each log', async () => {
    const github = await githubWith([])
    github.jobs = matrix(2)
    github.zip = archiveOf(github.jobs).subarray(0, 200)
    const { report } = await action(github, {}, triggered(github))
    expect([statusesOf(report), report.notices]).toEqual([
      allRead('auth', 'billing'),
      [expect.stringMatching(/log archive of run 42.*damaged/)],
    ])
  })
})

describe('artifacts', () => {
  const artifact = (name, content, time = '10:00:30', rest = {}) => ({
    name,
    content,
    created_at: `2026-12-01T${time}Z`,
    ...rest,
  })

  test('the newest of each name is read, zipped or not, and a leg that left none is missing', async () => {
    const artifacts = [
      artifact('plan-auth', zipOf({ 'plan.json': planJson([retention()]) }), '10:00:40'),
      artifact('plan-auth', zipOf({ 'plan.json': planJson([]) }), '09:00:00'),
      artifact('plan-billing.txt', PLAN),
      artifact('plan-old', '', '10:00:30', { expired: true }),
      artifact('plan-torn', zipOf({ 'plan.txt': PLAN }).subarray(0, 60)),
      artifact('coverage', 'x'),
    ]
    const github = await githubWith([...matrix(2), planJob('cart', '', { conclusion: 'failure' })], {
      artifacts,
    })
    const { report } = await action(github, { artifacts: 'plan-*' })
    expect(statusesOf(report)).toEqual({
      ...allRead('auth', 'billing'),
      'plan-old': 'missing',
      'plan-torn': 'missing',
      cart: 'missing',
    })
    expect(report.units.find(unit => unit.name === 'plan-torn').problem).toMatch(/`plan-torn`.*damaged/)
    expect(github.count(/jobs\/\d+\/logs/)).toBe(0)
  })

  test("an earlier attempt's artifact does not stand for a leg that has failed since", async () => {
    const artifacts = [artifact('plan-auth', PLAN), artifact('plan-cart', PLAN, '09:00:00')]
    const { report } = await action(
      await githubWith([...matrix(1), planJob('cart', '', { conclusion: 'failure' })], { artifacts }),
      { artifacts: '*' },
    )
    expect(statusesOf(report)).toEqual({ auth: 'changes', cart: 'missing' })
  })

  test('a green leg that saved none is missing, and text beside JSON is one plan', async () => {
    const artifacts = [
      artifact('plan-auth', zipOf({ 'plan.txt': PLAN, 'plan.json': planJson([retention()]) })),
    ]
    const { report } = await action(await githubWith(matrix(2), { artifacts }), { artifacts: '*' })
    expect(statusesOf(report)).toEqual({ auth: 'changes', billing: 'missing' })
  })

  test('none at all is an error', async () => {
    expect((await action(await githubWith(matrix(1)), { artifacts: 'plan-*' })).errors).toEqual([
      expect.stringContaining('nothing matches `plan-*`'),
    ])
  })
})

test('`plan-files` are text or JSON, and a cancelled job with none is missing', async () => {
  const files = {
    'plans/auth/plan.txt': PLAN,
    'plans/billing/plan.json': planJson([retention()]),
    'plans/old/plan.txt': PLAN,
    'other.txt': PLAN,
  }
  const github = await githubWith([...matrix(2), { name: 'plan (cart)', conclusion: 'cancelled' }])
  const { report } = await action(github, { 'plan-files': 'plans/**/plan.*\n!plans/old/**' }, { files })
  expect(statusesOf(report)).toEqual({ ...allRead('auth', 'billing'), cart: 'missing' })
})

describe('the config file', () => {
  const strict = { '.github/planstack.yml': 'max-changed-units: 0' }
  const lax = { '.github/planstack.yml': 'max-changed-units: 9' }
  const run = async state => action(await githubWith(matrix(1), state), { config: '.github/planstack.yml' })

  test('comes from the base branch, so a pull request cannot loosen it', async () => {
    expect((await run({ contents: { main: strict, [HEAD]: lax } })).code).toBe(1)
  })

  test("is the pull request's own when it is new, with a notice", async () => {
    const { code, report } = await run({ contents: { [HEAD]: lax } })
    expect([code, report.notices]).toEqual([0, [expect.stringContaining("this pull request's own was used")]])
  })

  test('is checked before any download', async () => {
    const github = await githubWith(matrix(1), { contents: { main: { 'c.yml': 'header: x\nmask: ["("]' } } })
    expect((await action(github, { config: 'c.yml' })).errors).toEqual([
      expect.stringMatching(/`c.yml`, line 2, `mask\[0\]`/),
    ])
    expect(github.count(/actions/)).toBe(0)
  })

  test('names the permission that it needs', async () => {
    expect((await run({ denied: ['contents'] })).errors).toEqual([
      expect.stringContaining('`contents: read`'),
    ])
  })
})

describe('changed files', () => {
  test('give the causes, and a list cut at 3,000 is said to be', async () => {
    const files = Array.from({ length: 3000 }, (_, index) => ({
      filename: index ? `notes/${index}.md` : 'modules/app/main.tf',
      status: 'modified',
    }))
    const { summary, report } = await action(await githubWith(matrix(2), { files }))
    expect(summary).toContain('only 3,000')
    expect(report.causes).toEqual([
      { cause: 'shared-module-changed', file: 'modules/app', units: ['auth', 'billing'] },
    ])
  })
})

test('GitHub Enterprise Server works, through a proxy', async () => {
  const github = await githubWith(matrix(2), { prefix: '/api/v3' })
  const tunnels = []
  // The host is made up: the proxy takes every tunnel to the fake.
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket
      .on('error', () => {})
      .pipe(connect(new URL(github.apiUrl).port, '127.0.0.1'))
      .pipe(socket)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  const env = {
    GITHUB_API_URL: 'http://ghes.invalid/api/v3',
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
  }
  await bundledAction(github, {}, { env })
  const { outputs } = await bundledAction(github, {}, { env }).finally(() => proxy.close())
  expect([
    outputs['unit-count'],
    github.comments.length,
    github.count(/POST \/api\/graphql/),
    tunnels[0],
  ]).toEqual(['2', 1, 1, 'ghes.invalid:80'])
})
