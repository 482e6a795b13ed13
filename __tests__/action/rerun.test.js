import { expect, test } from '@jest/globals'
import { HEAD } from '../support/fake-github.js'
import { person, withReviews } from '../support/fake-reviews.js'
import { action } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'
import { pullEvent } from '../support/workflow.js'

const AFTER_THE_REPORT = '2026-12-01T11:00:00Z'
const review = (state, more = {}, action = 'submitted') => ({
  ...pullEvent(),
  action,
  review: { state, user: person('ana'), submitted_at: AFTER_THE_REPORT, ...more },
})
const label = (name, action = 'labeled') => ({ ...pullEvent(), action, label: { name } })

async function planned(conclusion, run = {}, state = {}) {
  const jobs = [...matrix(3), { name: 'report', conclusion }]
  const planRun = {
    id: 9,
    path: '.github/workflows/plan.yml',
    event: 'pull_request',
    status: 'completed',
    head_sha: HEAD,
    jobs,
    ...run,
  }
  const github = await githubWith(
    [],
    withReviews({ otherRuns: [planRun], roles: { ana: 'write' }, ...state }),
  )
  const press = (event, inputs) =>
    action(
      github,
      { rerun: 'plan.yml', jobs: 'report', 'override-label': 'ok', ...inputs },
      { event, eventName: 'pull_request_review' },
    )
  return { github, planRun, press }
}

test.each([
  ['an approval', 'failure', review('approved')],
  ['a request for changes', 'success', review('changes_requested')],
  ['a dismissal', 'success', review('dismissed', {}, 'dismissed')],
  ['a dismissal', 'failure', review('dismissed', {}, 'dismissed')],
  ['the label', 'failure', label('OK')],
  ["the label's removal", 'success', label('ok', 'unlabeled')],
])('%s re-runs the report job alone after a %s', async (_, conclusion, event) => {
  const { github, press } = await planned(conclusion)
  const { code, warnings } = await press(event)
  expect([code, warnings, github.reruns, github.comments, github.count(/logs/)]).toEqual([
    0,
    [],
    ['report'],
    [],
    0,
  ])
})

test.each([
  ['success', review('approved'), 'is green already'],
  ['failure', review('changes_requested'), 'is red already'],
  ['failure', review('commented'), 'decides nothing'],
  ['failure', review('approved', {}, 'edited'), 'decides nothing'],
  ['failure', review('approved', { submitted_at: '2026-12-01T09:00:00Z' }), 'has run since'],
  ['failure', review('approved', { user: person('stranger') }), 'no write access'],
  ['failure', label('docs'), 'not the `override-label`'],
  ['skipped', review('approved'), 'was skipped'],
])('it does nothing when nothing could change: %s, %#', async (conclusion, event, why) => {
  const { github, press } = await planned(conclusion)
  const { code, stdout } = await press(event, { approvers: 'write' })
  expect([code, github.reruns, stdout]).toEqual([0, [], expect.stringContaining(why)])
})

test("it leaves an older commit's run alone", async () => {
  const { github, press } = await planned('failure', { head_sha: 'c'.repeat(40) })
  expect([(await press(review('approved'))).stdout, github.reruns]).toEqual([
    expect.stringContaining('has no run'),
    [],
  ])
})

test('it waits for the run to finish', async () => {
  const { github, planRun, press } = await planned('failure', { status: 'in_progress' })
  github.after(/runs\/9$/, () => (planRun.status = 'completed'))
  await press(review('approved'))
  expect(github.reruns).toEqual(['report'])
})

test('it waits twenty minutes at most, and then says where the button is', async () => {
  const { github, press } = await planned('failure', { status: 'in_progress' })
  const { code, warnings } = await press(review('approved'))
  expect([code, github.clock.slept, warnings]).toEqual([
    0,
    20 * 60_000,
    [expect.stringMatching(/by hand: .*runs\/9/)],
  ])
})

test('it tries again when the run has started again in between', async () => {
  const { github, press } = await planned('failure')
  github.fail(/POST .*rerun/, { status: 403, body: { message: 'This workflow is already running' } }, 1)
  await press(review('approved'))
  expect(github.reruns).toEqual(['report'])
})

test('a token that cannot re-run is a warning that names the permission', async () => {
  const { press } = await planned('failure', {}, { denied: ['rerun'] })
  const { code, warnings } = await press(review('approved'))
  expect([code, warnings]).toEqual([0, [expect.stringContaining('`actions: write`')]])
})

test.each([
  [{ jobs: '*' }, 'must name the one job'],
  [{ jobs: 'gate' }, 'fits none of'],
  [{ jobs: '' }, 'set `jobs`'],
  [{ rerun: 'Plan' }, "a workflow's file name"],
])('%j is an error, and plans nothing again', async (inputs, message) => {
  const { github, press } = await planned('failure')
  const { code, errors } = await press(review('approved'), inputs)
  expect([code, errors, github.reruns]).toEqual([1, [expect.stringContaining(message)], []])
})
