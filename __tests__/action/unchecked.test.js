import { describe, expect, test } from '@jest/globals'
import { planJob } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'

const PLAN = planText([retention()])

describe.each([403, 404])('a list of jobs that is answered %i', status => {
  const jobs = [...matrix(1), planJob('cart', '', { conclusion: 'failure' })]

  test('fails the check with `artifacts`', async () => {
    const github = await githubWith(jobs, { artifacts: [{ name: 'plan-auth', content: PLAN }] })
    github.fail(/jobs/, { status })
    const { code } = await action(github, { artifacts: 'plan-*', 'max-destroys': 0 })
    expect([code, github.comments[0].body]).toEqual([1, expect.stringContaining('actions: read')])
  })

  test.each([
    ['always', 0],
    ['on-findings', 1],
  ])('is only told with `plan-files`, which needs no permission: comment %s', async (comment, count) => {
    const github = await githubWith(jobs)
    github.fail(/actions/, { status })
    const inputs = { 'plan-files': '*.txt', 'max-destroys': 0, comment }
    const { code, report, warnings } = await action(github, inputs, { files: { 'auth.txt': PLAN } })
    const told = expect.stringContaining('would go unnoticed')
    expect([code, report.notices, warnings]).toEqual([0, [told], Array(count).fill(told)])
  })
})

describe('with `comment: on-findings`, a comment and a warning tell of changed files that', () => {
  const many = Array.from({ length: 3000 }, (_, index) => ({
    filename: `notes/${index}.md`,
    status: 'added',
  }))
  test.each([
    ['are refused', [], 403, 'pull-requests: read'],
    ['get a 502', [], 502, 'Run this job again'],
    ['are more than 3,000', many, undefined, 'only 3,000'],
  ])('%s', async (_, files, status, words) => {
    const github = await githubWith(matrix(4), { files })
    if (status) github.fail(/files/, { status })
    const { code, warnings } = await action(github, { comment: 'on-findings' })
    const told = expect.stringContaining(words)
    expect([code, warnings, github.comments]).toMatchObject([0, [told], [{ body: told }]])
  })
})
