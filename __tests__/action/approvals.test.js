import { describe, expect, test } from '@jest/globals'
import { person, withReviews } from '../support/fake-reviews.js'
import { destroy, retention } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, OWN_JOB } from '../support/with-github.js'
import { pullEvent } from '../support/workflow.js'

const FIRST = { cart: [retention(), destroy('aws_s3_bucket.old')] }
const ROLES = {
  ana: 'write',
  max: 'maintain',
  ada: 'admin',
  tri: 'triage',
  dev: 'admin',
  'helper[bot]': 'write',
  rel: 'release-manager',
}

/** A pull request by `dev` whose first report is red. */
async function redPull(approvers, state = {}, more = {}) {
  const github = await githubWith(matrix(6, FIRST), withReviews({ roles: ROLES, ...state }))
  github.pull.user = person('dev')
  const run = options => action(github, { 'max-destroys': 0, approvers, ...more }, options)
  const first = await run()
  const later = async () => {
    await github.clock.sleep(60_000)
    return new Date(github.clock.now()).toISOString()
  }
  const review = async (login, reviewState = 'APPROVED') =>
    github.reviews.push({ user: person(login), state: reviewState, submitted_at: await later() })
  const label = async login => {
    github.labels = [{ name: 'ok' }]
    github.events.push({
      event: 'labeled',
      label: { name: 'ok' },
      actor: person(login),
      created_at: await later(),
    })
  }
  const push = async odd => {
    await later()
    github.pull.head.sha = 'b'.repeat(40)
    github.jobs = [...matrix(6, odd), OWN_JOB]
    return run({ event: pullEvent(github.pull.head.sha) })
  }
  return { github, first, run, review, label, push }
}

test('the red comment says who can approve, and mentions nobody', async () => {
  const { github, first } = await redPull('@ana, maintain')
  expect(first.code).toBe(1)
  expect(github.comments[0].body).toContain(
    '> Or `ana` or anyone with the `maintain` role or above can let it pass, by an approving review. The author cannot.\n',
  )
})

test('one approval turns the check green, and is on record', async () => {
  const { github, run, review } = await redPull('ana')
  await review('ana')
  const { code, report, summary } = await run()
  expect([code, report.gate.excusedBy, report.gate.approvedBy]).toEqual([
    0,
    'approval',
    [{ login: 'ana', at: '2026-12-25T12:01:00Z' }],
  ])
  for (const text of [github.comments[0].body, summary])
    expect(text).toContain(
      'It passes because `ana` approved on 2026-12-25 at 12:01 UTC, after this was reported.',
    )
})

test.each([
  ['ANA', 'ana'],
  ['write', 'ana'],
  ['write', 'rel'],
  ['maintain', 'max'],
  ['maintain', 'ada'],
  ['o/platform', 'ana'],
])('`%s` admits %s', async (approvers, login) => {
  const { run, review } = await redPull(approvers, { teams: { 'o/platform': ['ana'] } })
  await review(login)
  expect((await run()).code).toBe(0)
})

test.each([
  ['write', 'dev', 'that is the author'],
  ['write', 'helper[bot]', 'that is a bot'],
  ['write', 'tri', 'they have no write access'],
  ['stranger', 'stranger', 'they have no write access'],
  ['maintain', 'ana', '`approvers` does not name them'],
  ['maintain', 'rel', '`approvers` does not name them'],
  ['admin', 'max', '`approvers` does not name them'],
  ['o/platform', 'max', '`approvers` does not name them'],
])('`%s` does not admit %s, and says why', async (approvers, login, why) => {
  const { run, review } = await redPull(approvers, { teams: { 'o/platform': ['ana'] } })
  await review(login)
  const { code, errors } = await run()
  expect([code, errors.at(-1)]).toEqual([
    1,
    expect.stringContaining(`The approval of \`${login}\` does not count: ${why}.`),
  ])
})

describe("a person's last deciding review counts", () => {
  test.each([
    [['APPROVED', 'COMMENTED', 'PENDING'], 0],
    [['APPROVED', 'CHANGES_REQUESTED'], 1],
    [['APPROVED', 'DISMISSED'], 1],
    [['DISMISSED'], 1],
    [['CHANGES_REQUESTED', 'APPROVED'], 0],
  ])('%j', async (states, code) => {
    const { run, review } = await redPull('write')
    for (const state of states) await review('ana', state)
    expect((await run()).code).toBe(code)
  })
})

test("no approval counts while another approver requests changes, and a stranger's request is no matter", async () => {
  const { run, review } = await redPull('write')
  await review('stranger', 'CHANGES_REQUESTED')
  await review('ana')
  expect((await run()).code).toBe(0)
  await review('max', 'CHANGES_REQUESTED')
  expect((await run()).errors.at(-1)).toContain('No approval counts while `max` requests changes.')
})

test('a rebase keeps an approval, and a push that changes those plans needs a new one', async () => {
  const { run, review, push } = await redPull('ana')
  await review('ana')
  expect((await push(FIRST)).code).toBe(0)
  const { code, errors } = await push({ ...FIRST, docs: [retention(), destroy('aws_sqs_queue.jobs')] })
  expect([code, errors.at(-1)]).toEqual([
    1,
    expect.stringContaining('The approval of `ana` does not cover what was reported after it, in `docs`.'),
  ])
  await review('ana')
  expect((await run({ event: pullEvent('b'.repeat(40)) })).code).toBe(0)
})

test('an approval from before the first report covers nothing, however often the job runs', async () => {
  const reviews = [{ user: person('ana'), state: 'APPROVED', submitted_at: '2026-12-25T12:00:00Z' }]
  const { first, run } = await redPull('ana', { reviews })
  expect([first.code, (await run({ env: { GITHUB_RUN_ATTEMPT: '2' } })).code]).toEqual([1, 1])
})

describe('doubt fails closed', () => {
  test('a role that cannot be had', async () => {
    const { github, run, review } = await redPull('write')
    await review('ana')
    github.fail(/collaborators/, { status: 404 })
    expect((await run()).errors.at(-1)).toContain(
      'does not count: their role could not be read: GitHub answered 404',
    )
  })

  test('a request for changes by someone whose role cannot be had', async () => {
    const { github, run, review } = await redPull('write')
    await review('max', 'CHANGES_REQUESTED')
    await review('ana')
    github.fail(/collaborators\/max/, { status: 500 })
    expect((await run()).code).toBe(1)
  })

  test('reviews that cannot be read', async () => {
    const { github, run, review } = await redPull('write')
    await review('ana')
    github.fail(/reviews/, { status: 403 })
    expect((await run()).errors.at(-1)).toMatch(/reviews could not be read.*`pull-requests: read`/)
  })

  test('a team that the token cannot read is told of before anyone reviews', async () => {
    const { first, run, review } = await redPull('o/platform')
    expect(first.report.notices).toEqual([
      expect.stringMatching(/`o\/platform`.*own token cannot read teams/),
    ])
    await review('ana')
    expect((await run()).errors.at(-1)).toContain('their teams could not be read')
  })
})

test('with approvers, the label must come from one of them', async () => {
  const { run, label } = await redPull('write', {}, { 'override-label': 'ok' })
  await label('dev')
  expect((await run()).errors.at(-1)).toContain('The label from `dev` does not count: that is the author.')
  await label('ana')
  expect((await run()).report.gate).toMatchObject({
    excusedBy: 'override-label',
    approvedBy: [{ login: 'ana' }],
  })
})

test('without approvers, reviews count for nothing and are not asked for', async () => {
  const { github, run, review } = await redPull('')
  await review('ada')
  expect([(await run()).code, github.count(/reviews|collaborators|orgs|labels/)]).toEqual([1, 0])
})
