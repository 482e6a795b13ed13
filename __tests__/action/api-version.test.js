import { expect, test } from '@jest/globals'
import { HEAD } from '../support/fake-github.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, statusesOf } from '../support/with-github.js'

const [PINNED, NEXT] = ['2022-11-28', '2026-03-10']

test('when the pinned version has ended, the next one is used', async () => {
  const github = await githubWith(matrix(2), { retiredVersions: [PINNED] })
  const { code, report, warnings } = await action(github, { 'max-destroys': 0 })
  expect([code, warnings, github.comments.length]).toEqual([0, [], 1])
  expect(statusesOf(report)).toEqual({ auth: 'changes', billing: 'changes' })
})

test('the merged pull request is found without `merge_commit_sha`', async () => {
  const github = await githubWith(matrix(1), { retiredVersions: [PINNED] })
  Object.assign(github.pull, { state: 'closed', merged_at: '2026-12-02T10:00:00Z', merge_commit_sha: HEAD })
  const { outputs } = await action(github, {}, { eventName: 'push', event: {}, env: { GITHUB_SHA: HEAD } })
  expect(outputs['comment-url']).toContain('/pull/7#')
})

test.each([{}, { config: 'c.yml' }, { 'run-id': 41 }])(
  'when both have ended, the error says to update: %j',
  async inputs => {
    const github = await githubWith(matrix(1), { retiredVersions: [PINNED, NEXT] })
    const { errors } = await action(github, inputs)
    expect([errors, github.clock.slept]).toEqual([
      [expect.stringMatching(/API version.*Update planstack[^.]*\.$/)],
      0,
    ])
  },
)

test('a version that ends during the step is not taken for an expired log', async () => {
  const github = await githubWith(matrix(1))
  github.fail(/logs/, { status: 410, body: { message: 'This API version is no longer supported' } }, 1)
  expect(statusesOf((await action(github)).report)).toEqual({ auth: 'changes' })
})

test('an expired log is not taken for the end of a version', async () => {
  const github = await githubWith(matrix(2))
  github.fail(/1000\/logs/, { status: 410, body: { message: 'Server Error' } })
  const { report } = await action(github)
  expect([report.units[0].problem, [...github.apiVersions], github.count(/1000\/logs/)]).toEqual([
    expect.stringContaining('expired'),
    [PINNED],
    1,
  ])
})
