import { expect, test } from '@jest/globals'
import { withReviews } from '../support/fake-reviews.js'
import { planJob } from '../support/job-log.js'
import { destroy, planText, retention } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, OWN_JOB } from '../support/with-github.js'

const namesOn = github => github.labels.map(({ name }) => name)
const BAD = [...matrix(6, { cart: [retention(), destroy('a_b.c')] }), planJob('zed', 'Error: no\n')]
const IDLE = [planJob('api', planText([]))]

test('labels follow the plans from push to push, and other labels stay', async () => {
  const github = await githubWith(BAD, withReviews({ labels: [{ name: 'infra' }] }))
  await action(github, { labels: true })
  expect(namesOn(github)).toEqual([
    'infra',
    'planstack: destroys',
    'planstack: outliers',
    'planstack: unreadable',
  ])
  github.jobs = [...IDLE, OWN_JOB]
  await action(github, { labels: true })
  expect(namesOn(github)).toEqual(['infra', 'planstack: no changes'])
})

test('"no changes" does not outlive a run of which nothing could be read', async () => {
  const github = await githubWith(IDLE, withReviews({ labels: [{ name: 'planstack: no changes' }] }))
  github.fail(/runs\/42\/jobs/, { status: 500 })
  await action(github, { labels: true })
  expect(namesOn(github)).toEqual(['planstack: unreadable'])
})

test('a label that cannot be created is a warning, and the others are set', async () => {
  const github = await githubWith(
    BAD,
    withReviews({ denied: ['issues'], knownLabels: ['planstack: outliers', 'planstack: unreadable'] }),
  )
  const { code, warnings } = await action(github, { labels: true })
  expect([code, namesOn(github)]).toEqual([0, ['planstack: outliers', 'planstack: unreadable']])
  expect(warnings).toContainEqual(expect.stringMatching(/`planstack: destroys`.*`issues: write`/))
})

test('each header has labels of its own', async () => {
  const github = await githubWith(IDLE, withReviews({ labels: [{ name: 'planstack: destroys' }] }))
  await action(github, { labels: true, header: 'DNS' })
  expect(namesOn(github)).toEqual(['planstack: destroys', 'DNS: no changes'])
})

test('a run for an older commit sets none, and nor does one without the input', async () => {
  const github = await githubWith(BAD, withReviews())
  await action(github)
  github.pull.head.sha = 'b'.repeat(40)
  await action(github, { labels: true })
  expect(namesOn(github)).toEqual([])
})
