import { describe, expect, test } from '@jest/globals'
import { BOT, HEAD } from '../support/fake-github.js'
import { rendered } from '../support/gfm.js'
import { planJob } from '../support/job-log.js'
import { destroy, planText, retention, update } from '../support/plans.js'
import { bundledAction } from '../support/bundles.js'
import { pullEvent } from '../support/workflow.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, OWN_JOB } from '../support/with-github.js'

const NEWER = 'b'.repeat(40)
const bodiesOf = github => github.comments.map(comment => comment.body)
const withJobs = (github, jobs) => Object.assign(github, { jobs: [...jobs, OWN_JOB] })

describe('exactly one comment', () => {
  test('per workflow and header', async () => {
    const github = await githubWith(matrix(1))
    const otherWorkflow = {
      env: { GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/other.yml@refs/pull/7/merge' },
    }
    for (const [inputs, options] of [[{}], [{ header: 'Network' }], [{}, otherWorkflow], [{}]])
      await action(github, inputs, options)
    expect(github.comments).toHaveLength(3)
  })

  test("found on any page, under an app's name, and never a stranger's", async () => {
    const github = await githubWith(matrix(1), { viewer: 'infra-app[bot]' })
    await action(github)
    const { body } = github.comments.pop()
    for (let count = 0; count < 120; count++)
      github.addComment(count % 2 ? body : undefined, [BOT, 'mallory', null][count % 3])
    github.addComment(body, 'infra-app[bot]')
    await action(github, { footer: 'Again' })
    expect([github.comments.length, bodiesOf(github).findIndex(text => text?.includes('Again'))]).toEqual([
      121, 120,
    ])
  })

  test('when a create is stored but answered 502', async () => {
    const github = await githubWith(matrix(1))
    github.fail(/POST .*comments/, { status: 502, stored: true }, 1)
    const { outputs } = await action(github)
    expect(github.comments).toMatchObject([{ html_url: outputs['comment-url'] }])
  })

  test('under `recreate`, at the end', async () => {
    const github = await githubWith(matrix(1))
    await action(github)
    await action(github, { 'comment-method': 'recreate' })
    expect(github.comments).toMatchObject([{ id: 2 }])
  })

  test('when its marker cannot be read', async () => {
    const github = await githubWith(matrix(1))
    await action(github)
    github.comments[0].body = github.comments[0].body.replace(/\{.*/, '{"seen": -->')
    expect((await action(github, { footer: 'Again' })).code).toBe(0)
    expect(bodiesOf(github)).toEqual([expect.stringContaining('Again')])
  })
})

test('a run for an older commit does not overwrite a newer report', async () => {
  const github = await githubWith(matrix(1))
  github.pull.head.sha = NEWER
  await action(github, {}, { event: pullEvent(NEWER), env: { GITHUB_RUN_ID: '43' } })
  const { summary } = await action(github, { footer: 'Older' })
  expect([bodiesOf(github), summary]).toEqual([
    [expect.stringContaining('`bbbbbbb`')],
    expect.stringContaining('Older'),
  ])
})

test('a run that reads no plan does not leave the earlier report standing', async () => {
  const github = await githubWith(matrix(4))
  await action(github)
  await action(withJobs(github, [planJob('a', '')]))
  expect(bodiesOf(github)).toEqual([expect.stringMatching(/no plan could be read[^]*must reach the log/)])
})

describe('the pull request is found for', () => {
  const fork = {
    id: 42,
    status: 'completed',
    event: 'pull_request',
    head_sha: HEAD,
    head_branch: 'fix',
    head_repository: { full_name: 'guest/r' },
    pull_requests: [],
  }
  const QUEUE = { merge_group: { head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${HEAD}` } }
  test.each([
    ['pull_request_target', pullEvent()],
    ['workflow_run', { workflow_run: fork }],
    ['issue_comment', { issue: { number: 7, pull_request: {} } }],
    ['push', {}],
    ['merge_group', QUEUE],
  ])('%s', async (eventName, event) => {
    const github = await githubWith(matrix(1))
    Object.assign(github.pull.head, { label: 'guest:fix', repo: { full_name: 'guest/r' } })
    expect((await action(github, {}, { eventName, event })).outputs['comment-url']).toContain('/pull/7#')
  })

  test('`pr-number`, and with none only the summary is written', async () => {
    const github = await githubWith(matrix(1))
    const { code, summary } = await action(
      github,
      {},
      { eventName: 'issue_comment', event: { issue: { number: 7 } } },
    )
    expect([code, summary, github.comments]).toEqual([0, expect.stringContaining('1 to change'), []])
    expect(
      (await action(github, { 'pr-number': 7 }, { eventName: 'schedule', event: {} })).outputs['comment-url'],
    ).toContain('/pull/7#')
  })

  test('the merge queue and the merge, which never rewrite what was reviewed', async () => {
    const github = await githubWith(matrix(1))
    await action(github)
    const reviewed = bodiesOf(github)
    await action(
      github,
      { footer: 'Queue' },
      { eventName: 'merge_group', event: QUEUE, env: { GITHUB_RUN_ID: '43' } },
    )
    Object.assign(github.pull, { state: 'closed', merged_at: '2026-12-02T10:00:00Z' })
    await action(github, { footer: 'Merged' }, { eventName: 'push', event: {}, env: { GITHUB_RUN_ID: '44' } })
    expect(bodiesOf(github)).toEqual(reviewed)
  })
})

test('a read-only token gives a warning, and the summary and the gate still work', async () => {
  const { code, warnings, summary } = await action(await githubWith(matrix(1), { denied: ['write'] }), {
    'max-changed-units': 0,
  })
  expect([code, warnings, summary]).toEqual([
    1,
    [expect.stringMatching(/`pull-requests: write`.*`workflow_run`/)],
    expect.stringContaining('Check failed'),
  ])
})

describe('`comment`', () => {
  const runs = {
    idle: matrix(1, { auth: [] }),
    agreed: matrix(4),
    odd: matrix(4, { cart: [retention(7)] }),
    risky: matrix(1, { auth: [destroy('a_b.c')] }),
  }
  test.each([
    ['on-changes', 'idle', 0],
    ['on-changes', 'agreed', 1],
    ['on-findings', 'agreed', 0],
    ['on-findings', 'odd', 1],
    ['on-findings', 'risky', 1],
    ['never', 'odd', 0],
  ])('%s posts, for %s plans, %i', async (comment, run, count) => {
    const github = await githubWith(runs[run])
    await action(github, { comment })
    expect(github.comments).toHaveLength(count)
  })

  test('leaves no earlier comment stale', async () => {
    const github = await githubWith(runs.odd)
    await action(github, { comment: 'on-findings' })
    await action(withJobs(github, runs.agreed), { comment: 'on-findings' })
    expect(bodiesOf(github)).toEqual([
      expect.stringMatching(/all 4 agree[^]*Since the last report: 1 finding or risk gone/),
    ])
  })
})

describe('from one push to the next', () => {
  const first = { cart: [retention(), destroy('aws_s3_bucket.old')] }
  const second = { ...first, docs: [retention(), destroy('aws_sqs_queue.jobs')] }
  const inputs = { 'max-destroys': 0, 'override-label': 'reviewed' }
  function label(github, offset) {
    github.labels = [{ name: 'reviewed' }]
    github.events.push({
      event: 'labeled',
      label: { name: 'reviewed' },
      created_at: new Date(github.clock.now() + offset).toISOString(),
    })
  }

  test('the label excuses what was reported before it, and a new destroy fails again', async () => {
    const github = await githubWith(matrix(12, first))
    expect((await action(github, inputs)).errors.at(-1)).toContain('add the label `reviewed`')
    label(github, 0)
    expect((await action(github, inputs)).code).toBe(0)
    expect(bodiesOf(github)[0]).toContain('passes because the label `reviewed`')

    expect((await action(withJobs(github, matrix(12, second)), inputs)).code).toBe(1)
    expect(bodiesOf(github)[0].match(/.*New:.*/g)).toEqual([expect.stringContaining('aws_sqs_queue.jobs')])
    expect((await action(github, inputs)).code).toBe(1)
    label(github, 5000)
    expect((await action(github, inputs)).code).toBe(0)
  })

  test('a finding is not gone while its unit is unreadable', async () => {
    const github = await githubWith(matrix(12, first))
    await action(github)
    await action(withJobs(github, [...matrix(2), planJob('cart', 'Error: timeout\n')]))
    expect(bodiesOf(github)[0]).not.toContain('gone')
    await action(withJobs(github, matrix(12)))
    expect(bodiesOf(github)[0]).toContain('2 findings or risks gone')
  })

  test('a label that came first excuses nothing', async () => {
    const github = await githubWith(matrix(12, first))
    label(github, -60_000)
    expect([(await action(github, inputs)).code, (await action(github, inputs)).code]).toEqual([1, 1])
  })
})

test('256 huge plans that all differ are posted, and their worst is kept', async () => {
  const changesOf = unit =>
    Array.from({ length: 12 }, (_, index) =>
      update(`type_${unit}.r${index}`, { v: 'a'.repeat(80) }, { v: 'b'.repeat(80) }),
    )
  const jobs = Array.from({ length: 256 }, (_, unit) =>
    planJob(
      `unit-${unit}`,
      planText([...changesOf(unit), destroy(`${unit === 200 ? 'aws_s3_bucket' : 'a_b'}.of_${unit}`)]),
    ),
  )
  const github = await githubWith(jobs)
  const { summary } = await action(github)
  expect(bodiesOf(github)).toEqual([
    expect.stringMatching(/\*\*High risk.*aws_s3_bucket.of_200[^]*Left out to fit/),
  ])
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1_048_576)
  expect(github.calls.length).toBeLessThanOrEqual(256 + 12)
})

test('hostile text stays text in the comment, the summary and the log', async () => {
  const hostile =
    '`` ``` </details><img src=x> @octocat #1 [a](http://x.test) | ##[error]boo ::stop-commands::x'
  const odd = planJob(
    'x',
    planText([
      update(`a_b.c[${JSON.stringify(hostile)}]`, { v: 1 }, { v: `\n::error::${hostile}` }),
      destroy(`aws_s3_bucket.d[${JSON.stringify(hostile)}]`),
    ]),
    { name: `plan (${hostile})` },
  )
  const github = await githubWith([
    odd,
    ...['a', 'b', 'c', 'd'].map(name => planJob(name, planText([update('a_b.c', { v: 1 }, { v: 2 })]))),
  ])
  const { summary, stdout } = await bundledAction(github, { 'max-outlier-units': 0 })
  for (const markdown of [github.comments[0].body, summary]) {
    const { elements, prose, code } = rendered(markdown)
    expect(code).toContain('<img src=x> @octocat')
    expect(prose).not.toMatch(/octocat|boo|img/)
    expect(
      elements.filter(
        ({ tag, href }) => tag === 'img' || (href && !href.startsWith('https://github.example/')),
      ),
    ).toEqual([])
  }
  expect(stdout).toContain('octocat')
  expect(stdout).not.toMatch(/##\[|^\s*::(?!(?:error|warning)(?: title=[\w ]+)?::)|^::error::``/m)
})
