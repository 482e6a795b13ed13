import { describe, expect, test } from '@jest/globals'
import { HEAD } from '../support/fake-github.js'
import { pullEvent } from '../support/workflow.js'
import { action } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'

const NEWER = 'b'.repeat(40)
const GATE = { 'fail-on-risk': 'medium' }
const files = ['a', 'b'].map(name => ({
  filename: `modules/${name}/main.tf`,
  status: 'modified',
  patch: '+# x',
}))
const triggered = (github, run = {}) => ({
  eventName: 'workflow_run',
  event: { workflow_run: { ...github.run, status: 'completed', head_branch: 'fix', ...run } },
  env: { GITHUB_RUN_ID: '99' },
})

describe('changed files that cannot be had', () => {
  test.each([
    ['a 502', { status: 502 }, /answered 502.*Run this job again/],
    ['a short page', { short: 1 }, /listed only 1 of 2.*Run this job again/],
  ])('fail `fail-on-risk` after %s', async (_, answer, reason) => {
    const github = await githubWith(matrix(2), { files })
    github.fail(/files/, answer)
    expect(await action(github, GATE)).toMatchObject({ code: 1, errors: [expect.stringMatching(reason)] })
    expect(github.comments[0].body).toContain('Check failed')
  })

  test.each([
    ['no limit counts their risks', { status: 502 }, { 'max-destroys': 0 }, 'Run this job again'],
    ['the permission is not given', { status: 403 }, GATE, '`pull-requests: read`'],
  ])('are a notice when %s', async (_, answer, inputs, fix) => {
    const github = await githubWith(matrix(2), { files })
    github.fail(/files/, answer)
    const { code, report } = await action(github, inputs)
    expect([code, report.notices]).toEqual([0, [expect.stringContaining(fix)]])
  })

  test('are not a list that a push has made shorter', async () => {
    const github = await githubWith(matrix(2), { files })
    github.after(/pulls\/7$/, () => (github.files = files.slice(1)))
    const { code, report } = await action(github, GATE)
    expect([code, report.notices]).toEqual([0, []])
  })

  test('include a file too large for a diff, which is named', async () => {
    const large = { filename: 'modules/a/main.tf', status: 'modified', changes: 9000 }
    const { report } = await action(await githubWith(matrix(2), { files: [large] }), GATE)
    expect(report.notices).toEqual([expect.stringContaining('no diff of `modules/a/main.tf`')])
  })

  test('fail it too when the pull request cannot be looked up', async () => {
    const github = await githubWith(matrix(2))
    github.fail(/pulls/, { status: 502 })
    expect((await action(github, GATE, { eventName: 'push', event: {} })).code).toBe(1)
  })
})

describe('the comment is kept', () => {
  test('when a newer commit is reported while this run is at work', async () => {
    const github = await githubWith(matrix(1))
    await action(
      github,
      { 'max-changed-units': 0 },
      { event: pullEvent(NEWER), env: { GITHUB_RUN_ID: '43' } },
    )
    const newer = github.comments.pop()
    const { body } = newer
    github.after(/GET .*comments/, () => {
      github.pull.head.sha = NEWER
      github.comments.push(newer)
    })
    await action(github, GATE)
    expect(github.comments).toMatchObject([{ body }])
  })

  test('from a slow older run of the same commit, but not from its re-run', async () => {
    const github = await githubWith(matrix(1))
    await action(github, {}, { env: { GITHUB_RUN_ID: '43' } })
    await action(github, { footer: 'Older' })
    expect(github.comments[0].body).not.toContain('Older')
    await action(github, { footer: 'Again' }, { env: { GITHUB_RUN_ATTEMPT: '2' } })
    expect(github.comments[0].body).toContain('Again')
  })

  test.each([
    [{ 'max-changed-units': 0 }, false],
    [{}, true],
  ])('from a second workflow with no gate, only if it has one: %j', async (inputs, isReplaced) => {
    const github = await githubWith(matrix(1))
    await action(github, inputs)
    await action(github, { footer: 'Second' }, triggered(github))
    expect(github.comments.map(({ body }) => body.includes('Second'))).toEqual([isReplaced])
  })
})

describe("a run's pull request", () => {
  const head = { sha: HEAD, ref: 'fix', label: 'o:fix', repo: { full_name: 'o/r' } }
  const pull = { number: 7, state: 'open', title: 'Fix', head, base: { ref: 'main' } }
  const run = { display_title: 'Fix', created_at: '2026-12-01T10:00:00Z' }
  const listing = (...numbers) => ({ ...run, pull_requests: numbers.map(number => ({ number })) })

  test.each([
    ['is from another branch', { head: { ...head, ref: 'other', label: 'o:other' } }, [3]],
    ['was opened later', { created_at: '2026-12-02T10:00:00Z' }, [3, 7]],
    ['has another title', { title: 'Backport' }, [3, 7]],
  ])('is not a listed one that %s', async (_, other, numbers) => {
    const github = await githubWith(matrix(1), { pull, pulls: [{ ...pull, number: 3, ...other }] })
    const { outputs } = await action(github, {}, triggered(github, listing(...numbers)))
    expect(outputs['comment-url']).toContain('/pull/7#')
  })

  test('is found after the merge, with the API version pinned', async () => {
    const merged = { ...pull, state: 'closed', merged_at: '2026-12-02T10:00:00Z' }
    const github = await githubWith(matrix(1), { pull: merged })
    const { outputs } = await action(github, {}, triggered(github, listing()))
    expect([outputs['comment-url'], [...github.apiVersions]]).toEqual([
      expect.stringContaining('/pull/7#'),
      ['2022-11-28'],
    ])
  })

  test('is not guessed', async () => {
    const github = await githubWith(matrix(1), { pull, pulls: [{ ...pull, number: 3 }] })
    const { warnings } = await action(github, {}, triggered(github, listing(3, 7)))
    expect([warnings, github.comments]).toEqual([[expect.stringMatching(/3, 7.*`pr-number`/)], []])
  })
})
