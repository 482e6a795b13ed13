import { describe, expect, test } from '@jest/globals'
import { HEAD, TOKEN } from '../support/fake-github.js'
import { DEMO, DEMO_OUTLIERS, filesIn } from '../support/fixtures.js'
import { aboveTheFolds } from '../support/gfm.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { destroy, retention } from '../support/plans.js'
import { bundledAction } from '../support/bundles.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, statusesOf } from '../support/with-github.js'

const LINT = { name: 'lint', log: jobLog('lint', [step('tflint', 'ok')]) }
const demoJobs = () => [
  LINT,
  ...filesIn(DEMO).map(({ path, content }) => planJob(path.replace('.txt', ''), content)),
]

describe('94 real plans as job logs', () => {
  test('become one comment, which a second run updates', async () => {
    const github = await githubWith(demoJobs())
    const { code, outputs, summary, html, stdout, warnings, errors } = await bundledAction(github)

    expect([code, errors]).toEqual([0, []])
    expect(github.comments).toHaveLength(1)
    const [{ body, html_url }] = github.comments
    for (const name of DEMO_OUTLIERS)
      expect(aboveTheFolds(body)).toContain(`[\`${name}\`](https://github.example/o/r/actions/runs/42/job/`)
    expect(body).toContain(
      `Commit \`${HEAD.slice(0, 7)}\` · [workflow run](https://github.example/o/r/actions/runs/42)`,
    )
    expect(body.length).toBeLessThan(12_000)
    expect(summary).toContain('3 of 94 differ')
    expect(html).toContain('id="planstack-data"')
    expect(warnings).toHaveLength(4)
    expect(outputs).toMatchObject({
      passed: 'true',
      'has-changes': 'true',
      'unit-count': '94',
      'outlier-count': '3',
      'outlier-units': JSON.stringify(DEMO_OUTLIERS),
      'unreadable-units': '[]',
      'drifted-units': '[]',
      'to-add': '1',
      'to-change': '281',
      'to-replace': '0',
      'to-destroy': '1',
      'comment-url': html_url,
    })
    expect(stdout + summary + body + html + JSON.stringify(outputs)).not.toContain(TOKEN)
    expect(github.calls.length).toBeLessThanOrEqual(95 + 12)

    await action(github, { footer: 'Second run' })
    expect(github.comments).toMatchObject([{ html_url, body: expect.stringContaining('Second run') }])
  })

  test('fail the check above a limit, after posting, and pass at it', async () => {
    const github = await githubWith(demoJobs())
    const failed = await action(github, { 'max-outlier-units': 2 })
    expect([failed.code, failed.outputs.passed]).toEqual([1, 'false'])
    expect(failed.errors.at(-1)).toMatch(
      /3 outlier units, and `max-outlier-units` is 2: .*payments\/disputes[^]*To proceed/,
    )
    expect(github.comments[0].body).toContain('Check failed')
    expect((await action(github, { 'max-outlier-units': 3 })).code).toBe(0)
  })
})

test('a leg that failed or was cancelled is named, and fails a check', async () => {
  const github = await githubWith([
    ...matrix(4),
    planJob('broken', 'Error: Invalid reference\n', { conclusion: 'failure' }),
    { name: 'plan (stopped)', conclusion: 'cancelled' },
  ])
  const { code, report, outputs } = await action(github, { 'max-outlier-lines': 9 })
  expect(statusesOf(report)).toMatchObject({ broken: 'failed', stopped: 'missing', auth: 'changes' })
  expect([code, outputs['unreadable-units']]).toEqual([1, '["broken","stopped"]'])
})

test('`has-changes` is false only when every unit was read and has none', async () => {
  const idle = matrix(2, { auth: [], billing: [] })
  expect((await action(await githubWith(idle))).outputs['has-changes']).toBe('false')
  expect(
    (await action(await githubWith(idle), { 'expected-units': '["auth","billing","cart"]' })).outputs[
      'has-changes'
    ],
  ).toBe('true')
})

test('`jobs` spares the other logs a download', async () => {
  const github = await githubWith([LINT, ...matrix(3)])
  const { report } = await action(github, { jobs: 'plan (a*)\nplan (cart)', summary: false })
  expect([Object.keys(statusesOf(report)), github.count(/logs/)]).toEqual([['auth', 'cart'], 2])
})

test('annotations stay within the ten of each kind that GitHub keeps', async () => {
  const odd = Object.fromEntries(
    ['auth', 'billing', 'cart'].map(name => [
      name,
      [retention(), ...Array.from({ length: 9 }, (_, index) => destroy(`aws_s3_bucket.${name}_${index}`))],
    ]),
  )
  const { errors, warnings } = await action(await githubWith(matrix(24, odd)), { 'fail-on-risk': 'high' })
  expect([errors.length, warnings.length, warnings.at(-1)]).toEqual([
    8,
    4,
    '20 more findings and high risks are in the report.',
  ])
})

describe('bad input gets its cause and its fix, and no stack trace', () => {
  const skipped = { name: 'plan (${{ matrix.dir }})', conclusion: 'skipped' }
  test.each([
    [
      'a bad value',
      matrix(1),
      { 'max-destroys': 'none' },
      {},
      /`max-destroys` is `none`\. Expected a whole number/,
    ],
    ['a bad config', matrix(1), { config: 'max-destroy: 1' }, {}, /line 1.*`max-destroy` is unknown/],
    ['no `actions: read`', matrix(1), {}, { denied: ['actions'] }, /403.*needs `actions: read`/],
    ['a bad token', matrix(1), { 'github-token': 'stale' }, {}, /401.*check `github-token`/],
    ['jobs with no plan', [planJob('a', '')], {}, {}, /must reach the log.*`plan-files`/],
    [
      'a matrix skipped after a failure',
      [{ ...LINT, name: 'find changes', conclusion: 'failure' }, skipped],
      {},
      {},
      /plans did not run, because `find changes` failed/,
    ],
  ])('%s', async (_, jobs, inputs, state, message) => {
    const { code, errors, stdout, stderr } = await bundledAction(await githubWith(jobs, state), inputs)
    expect([code, errors]).toEqual([1, [expect.stringMatching(message)]])
    expect(stdout + stderr).not.toMatch(/\bat .*\.js:\d/)
  })

  test('a matrix skipped with nothing wrong is a pass', async () => {
    const { code, summary } = await action(await githubWith([LINT, skipped]), { 'max-destroys': 0 })
    expect([code, summary]).toEqual([0, expect.stringContaining('no plans ran')])
  })
})
