import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { ROOT } from '../support/fixtures.js'
import { planJob } from '../support/job-log.js'
import { destroy, planText, update } from '../support/plans.js'
import { action } from '../support/programs.js'
import { queueRoutes } from '../support/queue-routes.js'
import { githubWith } from '../support/with-github.js'

const sha = (kind, number) => `${kind}${String(number).padStart(39, '0')}`
const at = minute => new Date(Date.UTC(2026, 11, 2, 0, minute)).toISOString()
const days = (from, to) => update('a_b.c', { days: from }, { days: to })
const jobsOf = plans => Object.entries(plans).map(([unit, changes]) => planJob(unit, planText(changes)))
const pull = (number, rest) => ({
  number,
  state: 'closed',
  merged_at: at(number),
  merge_commit_sha: sha('c', number),
  head: { sha: sha('a', number), ref: `topic-${number}`, repo: { full_name: 'o/r' } },
  base: { ref: 'main' },
  ...rest,
})
const run = (id, file, rest) => ({
  id,
  path: `.github/workflows/${file}`,
  status: 'completed',
  conclusion: 'success',
  head_repository: { full_name: 'o/r' },
  created_at: at(0),
  jobs: [],
  ...rest,
})
const review = (number, plans, rest) =>
  run(100 + number, 'plan.yml', {
    event: 'pull_request',
    head_sha: sha('a', number),
    jobs: jobsOf(plans),
    ...rest,
  })
const apply = (number, conclusion, rest) =>
  run(200 + number, 'apply.yml', {
    event: 'push',
    head_branch: 'main',
    head_sha: sha('c', number),
    created_at: at(number),
    conclusion,
    ...rest,
  })
const pullsOf = ({ report: { reviewed } }) =>
  [...(reviewed.earlier ?? []), reviewed].map(one => one.pullRequest)

describe('after a merge', () => {
  const CHAIN = [1, 2, 3].map(number => review(number, { 'dev/api': [days(number * 30, number * 30 + 30)] }))
  const merged = (plans, otherRuns, pulls = [pull(1), pull(2)], last = 3) =>
    githubWith(jobsOf(plans), { pull: pull(last), pulls, otherRuns })
  const pushed = (github, { inputs, commits = [github.pull.number], eventName = 'push', event } = {}) =>
    action(
      github,
      { reviewed: 'plan.yml', ...inputs },
      {
        eventName,
        event: { commits: commits.map(number => ({ id: sha('c', number) })), ...event },
        env: {
          GITHUB_SHA: sha('c', commits.at(-1)),
          GITHUB_REF: 'refs/heads/main',
          GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/apply.yml@refs/heads/main',
        },
      },
    )
  const TWO = { 'dev/api': [days(60, 120)] }

  test.each([
    ['was cancelled', apply(2, 'cancelled')],
    ['failed, as it does for a held unit', apply(2, 'failure')],
    ["succeeded only on a fork's main", apply(2, 'success', { head_repository: { full_name: 'fork/r' } })],
  ])('the middle one of three counts if its run %s', async (_, middle) => {
    const result = await pushed(await merged(TWO, [...CHAIN, middle, apply(1, 'success')]))
    expect([result.code, pullsOf(result)]).toEqual([0, [2, 3]])
    expect(result.markdown).toMatch(/run 102.*pull request 2 and .*run 103.*pull request 3/)
  })

  test('a merge counts that came before the last success was created, but after its commit', async () => {
    const github = await merged(TWO, [...CHAIN, apply(1, 'success', { created_at: at(3) })])
    expect((await pushed(github)).code).toBe(0)
  })

  test.each([
    ['was applied', apply(2, 'success'), pull(2)],
    ['was merged later', apply(1, 'success'), pull(2, { merged_at: at(9) })],
    ['was closed', apply(1, 'success'), pull(2, { merged_at: null })],
    ['went into another branch', apply(1, 'success'), pull(2, { base: { ref: 'release' } })],
  ])('a pull request that %s covers nothing', async (_, last, other) => {
    const result = await pushed(await merged(TWO, [...CHAIN, last], [pull(1), other]))
    expect([result.code, pullsOf(result)]).toEqual([1, [3]])
  })

  test('those of one push count, in its order', async () => {
    const pulls = [1, 2].map(number => pull(number, { merged_at: at(3) }))
    const github = await merged({ 'dev/api': [days(30, 120)] }, [...CHAIN, apply(9, 'success')], pulls)
    const result = await pushed(github, { commits: [1, 2, 3] })
    expect([result.code, pullsOf(result)]).toEqual([0, [1, 2, 3]])
  })

  test('twenty count at most', async () => {
    const numbers = Array.from({ length: 22 }, (_, index) => index + 1)
    const runs = [
      ...numbers.map(number => review(number, { a: [days(number, number + 1)] })),
      apply(1, 'failure'),
    ]
    const from = async first =>
      pushed(
        await merged(
          { a: [days(first, 23)] },
          runs,
          numbers.slice(0, -1).map(number => pull(number)),
          22,
        ),
      )
    expect((await from(3)).code).toBe(0)
    const result = await from(2)
    expect([result.code, pullsOf(result).length]).toEqual([1, 20])
    expect(result.report.notices.join()).toContain('latest 20 pull requests')
  })

  test.each([
    [
      /review of pull request 2 was not used.*expired/,
      github => (github.otherRuns[1] = { ...CHAIN[1], isExpired: true }),
    ],
    [/merged before.*502.*again/, github => github.fail(/GET \/pulls\?/, { status: 502 })],
  ])('an earlier review that cannot be had holds only its own units: %s', async (notice, spoil) => {
    const web = [days(1, 2)]
    const github = await merged({ ...TWO, web }, [
      CHAIN[0],
      CHAIN[1],
      review(3, { 'dev/api': [days(90, 120)], web }),
      apply(1, 'success'),
    ])
    spoil(github)
    const { code, outputs, report } = await pushed(github)
    expect([code, outputs['reviewed-units'], outputs['unreviewed-units']]).toEqual([
      1,
      '["web"]',
      '["dev/api"]',
    ])
    expect(report.notices.join()).toMatch(notice)
  })

  test('apply.yml applies what is as reviewed, fails, and takes the held unit by the id of that run', async () => {
    const { jobs } = parse(readFileSync(join(ROOT, 'examples/workflows/apply.yml'), 'utf8'))
    expect(jobs.check.outputs.units).toContain('outputs.reviewed-units')
    expect(jobs.apply.strategy.matrix.dir).toContain('needs.check.outputs.units')
    const inputs = { ...jobs.check.steps[0].with, reviewed: 'plan.yml' }
    const held = { 'prod/api': [days(1, 2)] }
    const plans = { ...TWO, ...held }
    const first = await pushed(await merged(plans, [...CHAIN, apply(1, 'success')]), { inputs })
    expect([first.code, first.outputs['reviewed-units']]).toEqual([1, '["dev/api"]'])
    const github = await merged(held, [apply(3, 'failure', { jobs: jobsOf(plans) })])
    const second = await pushed(github, {
      inputs: { ...inputs, reviewed: 203 },
      eventName: 'workflow_dispatch',
    })
    expect([second.code, second.outputs['reviewed-units']]).toEqual([0, '["prod/api"]'])
  })

  test('the input takes lines', async () => {
    const { code, report } = await pushed(await merged(TWO, CHAIN), { inputs: { reviewed: '102\n103' } })
    expect([code, report.reviewed.name, report.reviewed.earlier[0].name]).toEqual([0, 'run 103', 'run 102'])
  })

  test('the other limits still hold', async () => {
    const github = await merged({ 'dev/api': [days(90, 120)] }, CHAIN)
    expect((await pushed(github, { inputs: { 'max-changed-units': 0 } })).code).toBe(1)
  })

  test.each([
    ['the review', {}],
    ['the comment', { inputs: { reviewed: '' }, event: { repository: { default_branch: 'main' } } }],
  ])('a pull request that is missing at first is waited for, for %s', async (what, options) => {
    const github = await merged({ 'dev/api': [days(90, 120)] }, CHAIN)
    github.fail(/commits\/\w+\/pulls/, { status: 200, body: [] }, 3)
    expect((await pushed(github, options)).code).toBe(0)
    expect(what === 'the comment' ? github.comments.length : github.count(/runs\/103\/jobs/)).toBe(1)
  })
})

describe('in a merge queue', () => {
  const ref = number => `gh-readonly-queue/main/pr-${number}-${sha('c', number - 1)}`
  const entry = number =>
    run(300 + number, 'plan.yml', {
      event: 'merge_group',
      status: 'in_progress',
      head_sha: sha('c', number),
      head_branch: ref(number),
    })
  const open = number => pull(number, { state: 'open', merged_at: null })
  const gone = number => destroy(`a_b.n${number}`, { id: `n${number}` })
  const queued = async (numbers, inputs, prepare) => {
    const github = await githubWith(jobsOf({ app: numbers.map(gone) }), {
      pull: open(4),
      pulls: [pull(1), open(2), open(3), open(5)],
      otherRuns: [1, 2, 3, 4, 5].flatMap(number => [review(number, { app: [gone(number)] }), entry(number)]),
      extensions: [queueRoutes],
    })
    prepare?.(github)
    const event = { merge_group: { head_ref: `refs/heads/${ref(4)}` } }
    const limits = { 'max-destroys': 0, 'fail-on-risk': 'low' }
    return {
      github,
      ...(await action(
        github,
        { reviewed: 'plan.yml', ...limits, ...inputs },
        { eventName: 'merge_group', event },
      )),
    }
  }

  test('those ahead count, also one that has merged, and the limits are not asked again', async () => {
    const result = await queued([1, 2, 3, 4])
    expect([result.code, pullsOf(result)]).toEqual([0, [1, 2, 3, 4]])
  })

  test('one with no Terraform in it, whose plan job was skipped, passes behind one that has', async () => {
    const result = await queued([3], { jobs: 'plan*' }, ({ otherRuns }) => {
      otherRuns.find(({ id }) => id === 104).jobs = [{ name: 'plan', conclusion: 'skipped' }]
    })
    expect([result.errors, pullsOf(result)]).toEqual([[], [3, 4]])
  })

  test('one that is behind does not count', async () => {
    const { code, report } = await queued([4, 5])
    expect([code, report.gate.reasons]).toEqual([1, [expect.stringContaining('not as reviewed')]])
  })

  test('without `reviewed` the limits hold, and no other run is asked for', async () => {
    const { code, github } = await queued([4], { reviewed: '' })
    expect([code, github.count(/actions\/(?:runs\?|workflows)/)]).toEqual([1, 0])
  })
})
