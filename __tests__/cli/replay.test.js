import { describe, expect, test } from '@jest/globals'
import { TOKEN } from '../support/fake-github.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { githubWithHistory, merged } from '../support/merged-history.js'
import { destroy, edited, planText, retention } from '../support/plans.js'
import { action, cli } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'

const ODD = matrix(5, { auth: [retention(7)] })
const DESTROYS = matrix(5, { billing: [retention(), destroy('aws_db_instance.main')] })
const BROKEN = [...matrix(4), planJob('web', 'Error: No valid credential', { conclusion: 'failure' })]
const STRICT = ['--max-outlier-units', '0', '--fail-on-risk', 'high']

const envOf = github => ({ GITHUB_API_URL: github.apiUrl, GH_TOKEN: TOKEN, PATH: '' })
const replay = (github, ...flags) =>
  cli(['replay', 'plan.yml', '--repo', 'o/r', ...flags], { env: envOf(github) })
const replayed = async (github, ...flags) =>
  JSON.parse((await replay(github, '--format', 'json', ...flags)).stdout)
const numbers = list => list.map(({ number }) => number)
const mixed = () =>
  githubWithHistory([
    merged(1, { run: { isExpired: true } }),
    merged(2, { run: null }),
    merged(3, { jobs: BROKEN }),
    merged(4, { jobs: DESTROYS }),
    merged(5, { jobs: ODD }),
    merged(6),
  ])

describe('the result', () => {
  test('as text has each pull request, then how many would have been red and for what', async () => {
    const { code, stdout } = await replay(await mixed(), ...STRICT)
    expect(code).toBe(0)
    expect(stdout).toMatchInlineSnapshot(`
     "Pull  Check   Units  Outliers  Risks   Title
     #6    passed  5      0         0       Change 6
     #5    red     5      1         0       Change 5
     #4    red     5      1         1 high  Change 4
     #3    red     5      0         0       Change 3

     - #5: 1 outlier unit, and max-outlier-units is 0: auth.
     - #4: 1 outlier unit, and max-outlier-units is 0: billing.
     - #4: 1 risk, and fail-on-risk is high: billing.
     - #3: 1 unreadable unit, and allow-unreadable is false: web.

     Not replayed
       - #2: plan.yml has no run for its last commit: it did not start, was cancelled or has expired.
       - #1: The logs of run 101 have expired.

     How many each limit would turn red, by itself
       Limit              Red, of 4
       max-outlier-units  2 at 0, none at 1
       max-destroys       1 at 0, none at 1
       max-replaces       none at 0
       max-changed-units  4 at 0, 3 at 4, none at 5
       fail-on-risk       1 at high, 1 at medium, 1 at low

       With any limit, an unreadable unit also fails #3.

     3 of 4 pull requests would have been red. 2 more could not be replayed.

     - max-outlier-units: 2 (#5 and #4)
     - An unreadable unit: 1 (#3)
     - fail-on-risk: 1 (#4)
     "
    `)
  })

  test('as JSON has the agreed fields', async () => {
    const github = await githubWithHistory([merged(1, { run: null }), merged(2, { jobs: ODD }), merged(3)])
    expect(await replayed(github, ...STRICT)).toEqual({
      pulls: [
        { number: 3, runId: 103, passed: true, outliers: [], reasons: [] },
        {
          number: 2,
          runId: 102,
          passed: false,
          outliers: ['auth'],
          reasons: ['1 outlier unit, and `max-outlier-units` is 0: `auth`.'],
        },
      ],
      skipped: [{ number: 1, why: expect.stringContaining('has no run for its last commit') }],
    })
  })

  test('with no limit tells what each would do, and is right', async () => {
    const github = await githubWithHistory([
      merged(1, { jobs: DESTROYS }),
      merged(2, { jobs: ODD }),
      merged(3),
    ])
    const { stdout } = await replay(github)
    expect(stdout).toContain('0 of 3 pull requests would have been red. No limit is set')
    const claims = [...stdout.matchAll(/^ {2}((?:max|fail)-\S+) +(.*)/gm)].flatMap(([, limit, cells]) =>
      cells.split(', ').map(cell => [limit, ...cell.split(' at ')]),
    )
    expect(claims.length).toBeGreaterThan(8)
    for (const [limit, red, value] of claims) {
      const { pulls } = await replayed(github, `--${limit}`, value)
      expect([limit, value, String(pulls.filter(pull => !pull.passed).length || 'none')]).toEqual([
        limit,
        value,
        red,
      ])
    }
  })

  test('says what only `warn-only` lets pass', async () => {
    const { stdout } = await replay(
      await githubWithHistory([merged(1, { jobs: ODD })]),
      ...STRICT,
      '--warn-only',
    )
    expect(stdout).toContain('1 passed only because warn-only is set.')
  })

  test('keeps titles and names as text', async () => {
    const title = '\u001b[2J\n::error::x ##[error]y\u202e'
    const jobs = [...matrix(4), planJob('a\u001b[31m', planText([retention(7)]))]
    const { stdout } = await replay(await githubWithHistory([merged(1, { title, jobs })]), ...STRICT)
    expect(stdout).toContain('\\u001b[2J\\n::error::x ## [error]y\\u202e')
    expect(stdout).not.toContain('\u001b')
  })

  test('says so when nothing was merged', async () => {
    expect((await replay(await githubWithHistory([]))).stdout).toContain('no merged pull request')
  })
})

describe('the verdict', () => {
  test("is the Action's, with the pull request's changed files", async () => {
    const files = [edited('auth/main.tf', '-    prevent_destroy = true')]
    const { report } = await action(await githubWith(matrix(5), { files }), { 'fail-on-risk': 'medium' })
    const { pulls } = await replayed(
      await githubWithHistory([merged(1, { files }), merged(2)]),
      '--fail-on-risk',
      'medium',
    )
    expect(report.gate.passed).toBe(false)
    expect(pulls.map(({ reasons }) => reasons)).toEqual([[], report.gate.reasons])
  })

  test("is not swayed by the run's own red report job", async () => {
    const log = jobLog('report', [step('OWNER/planstack@v1', '##[error]1 outlier unit')], { failed: true })
    const steps = ['Set up job', 'Run OWNER/planstack@v1', 'Complete job'].map(name => ({ name }))
    const jobs = [...matrix(5), { name: 'report', conclusion: 'failure', log, steps }]
    const { pulls } = await replayed(await githubWithHistory([merged(1, { jobs })]), ...STRICT)
    expect(pulls).toMatchObject([{ passed: true }])
  })

  test('is red for a cancelled job with no log, and for logs with no plan', async () => {
    const cancelled = [...matrix(4), { name: 'plan (web)', conclusion: 'cancelled' }]
    const history = [merged(1, { jobs: cancelled }), merged(2, { jobs: [planJob('web', '')] })]
    const { pulls } = await replayed(await githubWithHistory(history), ...STRICT)
    expect(pulls).toMatchObject([{ passed: false }, { passed: false }])
  })

  test("takes the config, with `accept` entries as of the run's day", async () => {
    const config = `max-outlier-units: 0\naccept: [{ unit: auth, address: '*', reason: Fine, until: 2026-06-01 }]`
    const github = await githubWithHistory([merged(1, { jobs: ODD }), merged(2, { jobs: ODD })])
    expect((await replayed(github, '--config', config)).pulls.map(pull => pull.passed)).toEqual([false, true])
  })

  test('takes the baseline that there was then', async () => {
    const nightly = (number, jobs) =>
      merged(number, {
        jobs,
        run: { path: '.github/workflows/drift.yml', event: 'schedule', head_branch: 'main' },
      }).run
    const otherRuns = [nightly(3, matrix(5, { billing: [] })), nightly(1, DESTROYS)]
    const github = await githubWithHistory([merged(2, { jobs: DESTROYS })], { otherRuns })
    await replay(github, '--baseline', 'drift.yml')
    expect([github.count(/runs\/101\/logs/), github.count(/runs\/103\/logs/)]).toEqual([1, 0])
  })

  test('leaves out `plan-files` and `reviewed`, and says so', async () => {
    const github = await githubWithHistory([merged(1)])
    const { stdout, stderr } = await replay(github, '--plan-files', 'x/*', '--reviewed', 'plan.yml')
    expect(stderr).toMatch(/`plan-files` is left out[^]*`reviewed` is left out/)
    expect(stdout).toMatch(/#1 +passed +5/)
  })
})

describe('the pull requests', () => {
  test('are the last merged, however many old ones were touched since', async () => {
    const touched = Array.from({ length: 100 }, (_, index) =>
      merged(index + 1, { jobs: [], run: null, updated_at: '2026-12-20T00:00:00Z' }),
    )
    const github = await githubWithHistory([
      ...touched,
      merged(101),
      merged(102),
      merged(103, { merged_at: null }),
    ])
    const { pulls, skipped } = await replayed(github, '--last', '2')
    expect([numbers(pulls), skipped]).toEqual([[102, 101], []])
  })

  test("are judged by their own run, not a push's, a cancelled one or one after the merge", async () => {
    const other = run => merged(1, { jobs: ODD, run }).run
    const otherRuns = [
      other({ id: 201, event: 'push' }),
      other({ id: 202, conclusion: 'cancelled' }),
      other({ id: 203, created_at: '2026-07-01T00:00:00Z' }),
    ]
    expect((await replayed(await githubWithHistory([merged(1)], { otherRuns }))).pulls[0].runId).toBe(101)
  })
})

describe('what cannot be had is named, and is not red', () => {
  test.each([
    ['expired logs', /runs\/101\/logs/, 410, 'The logs of run 101 have expired.'],
    ['deleted logs', /101\d*\/logs/, 404, 'has expired or was deleted'],
    ['an outage of logs', /101\d*\/logs/, 502, 'could not be downloaded'],
    ['an outage of jobs', /runs\/101\/jobs/, 500, 'Could not read the jobs of run 101'],
    ['an outage of runs', /head_sha=c+1&/, 500, 'Could not read the runs'],
    ['an outage of files', /pulls\/1\/files/, 500, 'Could not read its changed files'],
  ])('%s', async (_, pattern, status, why) => {
    const github = await githubWithHistory([merged(1), merged(2)])
    github.fail(pattern, { status })
    const { pulls, skipped } = await replayed(github, ...STRICT)
    expect([numbers(pulls), skipped]).toEqual([[2], [{ number: 1, why: expect.stringContaining(why) }]])
  })

  test.each([[[{ name: 'auth', expired: true }]], [[]]])(
    'artifacts that are listed as %j',
    async artifacts => {
      const github = await githubWithHistory([merged(1, { jobs: matrix(1) })], { artifacts })
      const { skipped } = await replayed(github, ...STRICT, '--artifacts', '*')
      expect(skipped).toEqual([{ number: 1, why: expect.stringContaining('have expired') }])
    },
  )
})

describe('GitHub', () => {
  test('is only read, at five calls for a pull request of any size, with progress', async () => {
    const github = await githubWithHistory([merged(1, { jobs: matrix(30) }), merged(2)])
    const { stderr } = await replay(github, ...STRICT)
    expect(github.calls.filter(call => !call.startsWith('GET ') || /jobs\/\d+\/logs/.test(call))).toEqual([])
    expect(github.calls).toHaveLength(11)
    expect(stderr).toMatch(/Replayed 0 of 2\n[^]*Replayed 2 of 2\n/)
  })

  test('is not asked past its rate limit, and what was replayed is kept', async () => {
    const github = await githubWithHistory(
      [1, 2, 3, 4, 5].map(number => merged(number)),
      { budget: 22 },
    )
    const { pulls, skipped } = await replayed(github, ...STRICT)
    expect(pulls.map(({ number, passed }) => [number, passed])).toEqual([
      [5, true],
      [4, true],
    ])
    expect(skipped).toEqual([3, 2, 1].map(number => ({ number, why: expect.stringContaining('rate limit') })))
    expect(github.budget).toBeGreaterThan(5)
  })
})

describe('the command', () => {
  test.each([
    [['replay', '--repo', 'o/r'], 'planstack replay plan.yml'],
    [['replay', 'plan.yml'], 'Give `--repo OWNER/NAME`'],
    [['replay', 'plan.yml', '--last', '0'], 'a whole number'],
    [['replay', 'plan.yml', '--format', 'html'], 'expected text or json'],
    [['replay', 'plan.yml', '--run', '1'], 'Leave out `--run`'],
    [['replay', 'typo.yml', '--repo', 'o/r'], 'knows no workflow `typo.yml`'],
    [['replay', 'plan.yml', '--repo', 'o/other'], 'Check `--repo`'],
    [['demo', '--last', '3'], 'is for `planstack replay'],
  ])('%j cannot run', async (args, message) => {
    const { code, stderr } = await cli(args, { env: envOf(await githubWithHistory([merged(1)])) })
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)])
  })

  test("takes the workflow's path too", async () => {
    const env = { ...envOf(await githubWithHistory([merged(1)])), GH_REPO: 'o/r' }
    expect((await cli(['replay', '.github/workflows/plan.yml'], { env })).stdout).toMatch(/#1 +passed/)
  })

  test('has its own help', async () => {
    const { code, stdout } = await cli(['replay', '--help'])
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^Usage: planstack replay[^]*--last/)])
    expect((await cli(['--help'])).stdout).toContain('planstack replay WORKFLOW')
  })
})
