import { describe, expect, test } from '@jest/globals'
import { OUTPUTS } from '../../src/action/outputs.js'
import { connect } from '../../src/github/client.js'
import { otherRunsOf } from '../../src/github/other-runs.js'
import { runReader } from '../../src/github/run-reader.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { parseConfig } from '../../src/settings/config.js'
import { HEAD, TOKEN } from '../support/fake-github.js'
import { inFolder } from '../support/fixtures.js'
import { planJob } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { bundledCli } from '../support/bundles.js'
import { pullEvent } from '../support/workflow.js'
import { action, cli } from '../support/programs.js'
import { githubWith, matrix, zipOf } from '../support/with-github.js'

const LANDED = 'f'.repeat(40)
const PLAN = planText([retention()])
const OPEN = { number: 7, head: HEAD, baseBranch: 'main', isMerged: false }
const MERGED = {
  number: 7,
  state: 'closed',
  title: 'Keep logs',
  merged_at: '2026-12-02T00:00:00Z',
  merge_commit_sha: LANDED,
  head: { sha: HEAD, ref: 'topic', repo: { full_name: 'o/r' } },
  base: { ref: 'main' },
}
const FORK = { head_repository: { full_name: 'fork/r' } }
const LATER = '2026-12-03T00:00:00Z'
const PUSH = { event: 'push', commit: LANDED }

const nightly = (id, { jobs = matrix(3), ...rest } = {}) => ({
  id,
  path: '.github/workflows/drift.yml',
  status: 'completed',
  conclusion: 'success',
  event: 'schedule',
  head_branch: 'main',
  head_sha: 'b'.repeat(40),
  head_repository: { full_name: 'o/r' },
  created_at: '2026-12-01T10:00:00Z',
  updated_at: '2026-12-01T10:02:00Z',
  jobs,
  zip: zipOf(Object.fromEntries(jobs.map((job, index) => [`${index}_job.txt`, job.log]))),
  ...rest,
})
const review = (id, rest) =>
  nightly(id, {
    path: '.github/workflows/plan.yml',
    event: 'pull_request',
    head_branch: 'topic',
    head_sha: HEAD,
    display_title: MERGED.title,
    ...rest,
  })

async function find(options, state, occasion, prepare) {
  const fake = await githubWith([], state)
  prepare?.(fake)
  const clock = fake.clock
  const github = connect({ token: TOKEN, baseUrl: fake.apiUrl, owner: 'o', repo: 'r', clock })
  const settings = { ...DEFAULTS, ...options }
  const reader = runReader(github, settings, {
    repositoryUrl: 'https://x/o/r',
    currentRuns: [42],
    ...occasion,
  })
  return { ...(await otherRunsOf(settings, '.', reader)), calls: fake.calls }
}

describe('baseline', () => {
  const baseline = (otherRuns, value = 'drift.yml', occasion = { pull: OPEN }, state = {}) =>
    find({ baseline: value }, { otherRuns, ...state }, occasion)

  test('is the latest finished run on the base branch, failed or not', async () => {
    const found = await baseline([nightly(8), nightly(9, { conclusion: 'failure' })])
    expect(found.baseline.source).toEqual({
      name: 'run 9',
      url: 'https://x/o/r/actions/runs/9',
      branch: 'main',
      endedAt: '2026-12-01T10:02:00Z',
    })
    expect([found.baseline.units.length, found.notices, found.calls.length]).toEqual([3, [], 3])
  })

  test.each([
    ["a fork's main", { ...FORK, event: 'push' }],
    ["a deleted fork's main", { head_repository: null }],
    ['another branch', { head_branch: 'release' }],
    ['this run', { id: 42 }],
    ['a running one', { status: 'in_progress' }],
    ...['pull_request', 'pull_request_target', 'issue_comment', 'workflow_run'].map(event => [
      event,
      { event },
    ]),
    ...['cancelled', 'skipped', 'startup_failure'].map(conclusion => [conclusion, { conclusion }]),
  ])('passes over %s', async (_, rest) => {
    expect((await baseline([nightly(9, rest), nightly(8)])).baseline.source.name).toBe('run 8')
  })

  test("is found behind two pages of forks' runs, with 256 jobs, within 8 calls", async () => {
    const fork = nightly(0, FORK)
    const forks = Array.from({ length: 200 }, (_, index) => ({ ...fork, id: 100 + index }))
    const found = await baseline([...forks, nightly(8, { jobs: matrix(256) })], 'drift.yml', {})
    expect([found.baseline.units.length, found.calls.length]).toEqual([256, 8])
  })

  test.each([
    ["the pull request's base", 'drift.yml', { pull: { ...OPEN, baseBranch: 'release' } }],
    ['the default branch', '.github/workflows/drift.yml', {}],
    ['an id', '8', { pull: OPEN }],
  ])('follows %s', async (_, value, occasion) => {
    const runs = [nightly(9), nightly(8, { head_branch: 'release' })]
    expect((await baseline(runs, value, occasion, { defaultBranch: 'release' })).baseline.source.name).toBe(
      'run 8',
    )
  })

  test.each(
    [
      [/no finished run on `main`/, FORK],
      [/knows no workflow `other.yaml`/, {}, 'other.yaml'],
      [/logs of run 8 have expired/, { isExpired: true }],
      [/fork's branch/, FORK, '8'],
      [/Could not read run 5/, {}, '5'],
      [/is this run/, {}, '42'],
      [/base branch is not known/, {}, 'drift.yml', { lookupFault: new Error('down') }],
      [/`actions: read`/, {}, 'drift.yml', {}, { denied: ['actions'] }],
      [/no such file or folder/, {}, 'no/such/plans'],
    ].map(([message, ...rest]) => [message, rest]),
  )('is only a notice: %s', async (message, [run, ...rest]) => {
    const found = await baseline([nightly(8, run)], ...rest)
    expect([found.baseline, found.failure, found.notices]).toEqual([
      undefined,
      undefined,
      [expect.stringMatching(message)],
    ])
    expect(found.calls.length).toBeLessThanOrEqual(3)
  })

  test("is not read from this run's plan-files", async () => {
    const found = await find({ baseline: '8', 'plan-files': ['absent.txt'] }, { otherRuns: [nightly(8)] })
    expect(found.baseline.units).toHaveLength(3)
  })
})

describe('reviewed', () => {
  const reviewed = (otherRuns, state, occasion = PUSH, prepare = undefined) =>
    find({ reviewed: 'plan.yml' }, { otherRuns, pull: MERGED, ...state }, occasion, prepare)

  test.each([
    ['a merge, a squash or the last rebased commit', {}, PUSH],
    ['an earlier rebased commit', {}, { ...PUSH, commit: 'c'.repeat(40) }],
    ['a commit that an open pull request has too', {}, { ...PUSH, pull: { ...OPEN, number: 9 } }],
    ['the queue', { pull: undefined }, { event: 'merge_group', pull: OPEN }],
    ['a number alone', {}, { pull: { number: 7, isMerged: false } }],
  ])('is found from %s', async (_, state, occasion) => {
    const found = await reviewed([review(8)], state, occasion)
    expect(found.reviewed.source).toMatchObject({ name: 'run 8', pullRequest: 7 })
    expect([found.failure, found.notices]).toEqual([undefined, []])
  })

  test("is a fork's run when the pull request is from that fork", async () => {
    const pull = { ...MERGED, head: { ...MERGED.head, repo: FORK.head_repository } }
    expect((await reviewed([review(9), review(8, FORK)], { pull })).reviewed.source.name).toBe('run 8')
  })

  test.each([
    ['an earlier commit', { head_sha: 'c'.repeat(40) }],
    ['a run created after the merge', { created_at: LATER }],
    ['a cancelled run', { conclusion: 'cancelled' }],
    ["a push's run", { event: 'push' }],
    ["another pull request's run", { display_title: 'Backport' }],
    ['another branch', { head_branch: 'copy' }],
  ])('passes over %s', async (_, rest) => {
    expect((await reviewed([review(9, rest), review(8)])).reviewed.source.name).toBe('run 8')
  })

  test('tells of a re-run after the merge', async () => {
    const { notices } = await reviewed([review(8, { run_attempt: 2, run_started_at: LATER })])
    expect(notices).toEqual([expect.stringContaining('run again after the merge')])
  })

  const failed = [planJob('a', 'Error: No valid credential sources found', { conclusion: 'failure' })]
  test.each(
    [
      [/`fffffff` came from no merged pull request/, {}, { pull: undefined }],
      [/came from no merged/, {}, { pull: { ...MERGED, merged_at: null } }],
      [/7 is not merged/, {}, {}, { event: 'pull_request', pull: OPEN }],
      [/which commit was planned/, {}, {}, {}],
      [/`pull-requests: read`/, {}, { denied: ['pulls'] }],
      [/no run for `aaaaaaa`, the last commit of pull request 7/, { head_sha: LANDED }],
      [/Run 8 has not finished/, { status: 'in_progress' }],
      [/logs of run 8 have expired/, { isExpired: true }],
      [/No plan in run 8 can be read/, { jobs: failed }],
      [/502.*Try again later/, {}, {}, PUSH, fake => fake.fail(/workflows/, { status: 502 })],
    ].map(([message, ...rest]) => [message, rest]),
  )('fails closed: %s', async (message, [run, ...rest]) => {
    const found = await reviewed([review(8, run)], ...rest)
    expect([found.reviewed, found.failure]).toEqual([undefined, expect.stringMatching(message)])
  })
})

describe('the Action', () => {
  const push = (commits = [LANDED]) => ({
    eventName: 'push',
    event: { commits: commits.map(id => ({ id })) },
  })

  test('reads 256 reviewed jobs within 8 calls, and no further review if they cover the plans', async () => {
    const pulls = [
      { ...MERGED, number: 6, merge_commit_sha: 'e'.repeat(40) },
      { ...MERGED, number: 5, merge_commit_sha: 'd'.repeat(40) },
    ]
    const github = await githubWith(matrix(3), {
      pull: MERGED,
      pulls,
      otherRuns: [review(8, { jobs: matrix(256) })],
    })
    const inputs = { comment: 'never' }
    await action(github, inputs, push())
    const without = github.calls.splice(0).length
    const { report } = await action(
      github,
      { ...inputs, reviewed: 'plan.yml' },
      push(['e'.repeat(40), LANDED]),
    )
    expect(report.reviewed.earlier).toBeUndefined()
    expect([github.count(/runs\/8\/logs/), github.calls.length - without]).toEqual([1, 5])
  })

  test.each([
    [
      'merge_group',
      { merge_group: { head_ref: 'refs/heads/gh-readonly-queue/main/pr-7-abc' } },
      { merged_at: null },
    ],
    ['pull_request', pullEvent(), {}],
    ['workflow_dispatch', {}, {}],
  ])('finds the reviewed run under %s', async (eventName, event, pull) => {
    const github = await githubWith(matrix(3), { pull: { ...MERGED, ...pull }, otherRuns: [review(8)] })
    const { code } = await action(github, { reviewed: 'plan.yml' }, { eventName, event })
    expect([code, github.count(/runs\/8\/logs/)]).toEqual([0, 1])
  })

  test.each([
    [false, 1],
    [true, 0],
  ])('without the review lists every changed unit (warn-only: %s)', async (isWarning, code) => {
    const jobs = [
      planJob('a', PLAN),
      planJob('b', 'No changes. Your infrastructure matches the configuration.'),
    ]
    const result = await action(
      await githubWith(jobs, { pull: undefined }),
      { reviewed: 'plan.yml', 'warn-only': isWarning },
      push(),
    )
    expect([result.code, result.outputs['unreviewed-units']]).toEqual([code, '["a"]'])
    expect([...result.errors, ...result.warnings].join()).toContain('no merged pull request')
  })

  test('passes without its baseline, and reads a path from the workspace', async () => {
    const files = { 'old/a.txt': PLAN }
    const { code, report } = await action(
      await githubWith([planJob('a', PLAN)]),
      { config: '{ baseline: 5, reviewed: old }' },
      { files },
    )
    expect([code, report.notices]).toEqual([
      0,
      expect.arrayContaining([expect.stringMatching(/No baseline.*run 5/)]),
    ])
  })

  test('lists the units that differ or were not reviewed', () => {
    const units = ['same', 'different', 'unreviewed', undefined].map(review => ({ name: review, review }))
    expect(OUTPUTS['unreviewed-units'].of({ report: { units } })).toEqual(['different', 'unreviewed'])
  })
})

describe('the command line', () => {
  const files = { 'new/a.txt': PLAN, 'old/a.txt': PLAN, 'old.zip': zipOf({ 'a.txt': PLAN }) }
  const run = (args, env, program = cli) =>
    inFolder(files, cwd => program(args, { cwd, env: { PATH: '', ...env } }))

  test.each(['old', 'old/a.txt', 'old.zip'])('reads %s without loading Octokit', async path => {
    const { code, stderr } = await run(['new', '--reviewed', path], { NODE_DEBUG: 'esm' }, bundledCli)
    expect(code).toBe(0)
    expect(stderr).toMatch(/cli-parts\/chunk/)
    expect(stderr).not.toMatch(/cli-parts\/from-run/)
  })

  test.each([
    [['new', '--repo', 'o/r', '--baseline', 'drift.yml'], 9],
    [['new', '--repo', 'o/r', '--reviewed', 'plan.yml'], 8],
    [['new', '--repo', 'o/r', '--reviewed', '8'], 8],
    [['--run', '42', '--repo', 'o/r', '--baseline', 'drift.yml'], 9],
    [['--run', '42', '--repo', 'o/r', '--reviewed', 'plan.yml'], 8],
  ])('%j reads run %i', async (args, id) => {
    const jobs = [planJob('a', PLAN)]
    const github = await githubWith([], {
      pull: MERGED,
      otherRuns: [nightly(9, { jobs }), review(8, { jobs })],
    })
    Object.assign(github, {
      jobs,
      run: { ...github.run, status: 'completed', event: 'push', head_sha: LANDED },
    })
    const { code } = await run(args, { GITHUB_API_URL: github.apiUrl, GH_TOKEN: TOKEN, GITHUB_SHA: LANDED })
    expect([code, github.count(new RegExp(`runs/${id}/logs`))]).toEqual([0, 1])
  })

  test('fails the check when the repository is not known', async () => {
    expect(await run(['new', '--reviewed', 'plan.yml'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--repo OWNER/NAME'),
    })
  })
})

test('a config takes a run id as a number', () => {
  expect(parseConfig('reviewed: 123', 'x')).toEqual({ reviewed: '123' })
  for (const value of ['1.5', '0', 'true'])
    expect(() => parseConfig(`baseline: ${value}`, 'x')).toThrow(/Expected/)
})
