import { describe, expect, test } from '@jest/globals'
import { connect } from '../../src/github/client.js'
import { CommentThread } from '../../src/github/comment.js'
import { unitsFromRun } from '../../src/github/gather.js'
import { markerOf, stampIn } from '../../src/github/marker.js'
import { DEFAULTS } from '../../src/model/settings.js'
import { NOW } from '../support/clock.js'
import { TOKEN } from '../support/fake-github.js'
import { githubWith, matrix } from '../support/with-github.js'

const FIRST_LOG = /^GET .*jobs\/1000\/logs/
const FIRST_BLOB = /^BLOB .*jobs\/1000\/logs/
const SECONDARY = { status: 403, body: { message: 'You have exceeded a secondary rate limit.' } }

/** Reads the run with a clock whose sleep takes no time. */
async function read(fake) {
  const { clock } = fake
  const github = connect({ token: TOKEN, baseUrl: fake.apiUrl, owner: 'o', repo: 'r', clock })
  const { units } = await unitsFromRun(github, { id: 42, attempt: 1 }, DEFAULTS, {
    workspace: '.',
    reportingJob: { runnerName: 'own runner' },
  })
  const missing = units
    .filter(({ plan }) => plan.status !== 'changes')
    .map(({ name, plan }) => `${name} ${plan.status}: ${plan.problem}`)
  return { github, count: units.length, missing, waited: clock.slept / 1000 }
}

describe('a fault that passes is retried', () => {
  test.each([
    ['a late 404', FIRST_BLOB, { status: 404 }],
    ['a 502 from the API', FIRST_LOG, { status: 502 }],
    ['a 503 from the blob host', FIRST_BLOB, { status: 503 }],
    ['a log cut halfway', FIRST_BLOB, { cut: true }],
    ['a list of jobs cut halfway', /jobs\?/, { cut: true }],
    ['a bare 429', FIRST_LOG, { status: 429 }],
  ])('%s', async (_, pattern, answer) => {
    const fake = await githubWith(matrix(3))
    fake.fail(pattern, answer, 2)
    expect(await read(fake)).toMatchObject({ count: 3, missing: [] })
  })

  test('a page size that always fails', async () => {
    const fake = await githubWith(matrix(40))
    fake.fail(/per_page=100/, { status: 502 })
    expect(await read(fake)).toMatchObject({ count: 40, missing: [] })
  })

  test.each([
    ['as long as `retry-after` says', { status: 429, headers: { 'retry-after': '7' } }, 7],
    ['a minute for a secondary limit', SECONDARY, 60],
  ])('after waiting %s', async (_, answer, waited) => {
    const fake = await githubWith(matrix(3))
    fake.fail(FIRST_LOG, answer, 1)
    expect(await read(fake)).toMatchObject({ missing: [], waited })
  })
})

describe('a log that cannot be had is a missing unit with its reason', () => {
  test.each([
    [FIRST_LOG, { status: 410 }, /auth missing: Its log has expired/],
    [FIRST_BLOB, { status: 404 }, /auth missing: GitHub has no log/],
    [FIRST_BLOB, { cut: true }, /auth missing: .*connection failed/],
    [
      FIRST_LOG,
      { status: 500, body: { message: `oops ${TOKEN}` } },
      /auth missing: .*answered 500 \(`oops \*\*\*`\)/,
    ],
  ])('%s %j', async (pattern, answer, reason) => {
    const fake = await githubWith(matrix(3))
    fake.fail(pattern, answer)
    expect(await read(fake)).toMatchObject({ count: 3, missing: [expect.stringMatching(reason)] })
  })

  test('a limit is never waited for longer than two minutes in all', async () => {
    const fake = await githubWith(matrix(60))
    fake.fail(/jobs\/10[345]\d\/logs/, SECONDARY)
    const { count, missing, waited } = await read(fake)
    expect([count, missing[0]]).toEqual([60, expect.stringContaining('rate limit')])
    expect(missing.length).toBeLessThan(60)
    expect(waited).toBeLessThanOrEqual(120)
  })

  test('a budget that runs out leaves enough for the comment', async () => {
    const fake = await githubWith(matrix(60), { budget: 41 })
    const { github, missing, waited } = await read(fake)
    expect([waited, missing[0]]).toEqual([0, expect.stringContaining('hourly API budget is spent')])
    expect(missing.length).toBeLessThan(50)
    const thread = new CommentThread(github, 7, 'ab')
    await thread.write(async () => () => 'report', 'update')
    expect(fake.comments).toHaveLength(1)
  })

  test('a budget that resets soon is waited for', async () => {
    const fake = await githubWith(matrix(30), { budget: 20, resetsAt: NOW / 1000 + 30 })
    expect(await read(fake)).toMatchObject({ missing: [] })
  })
})

test('downloads overlap, with at most 20 API requests in flight', async () => {
  const fake = await githubWith(matrix(80), { crowd: 11, latency: 30 })
  await read(fake)
  expect(fake.mostInFlight).toBeGreaterThan(10)
  expect(fake.mostInFlight).toBeLessThanOrEqual(20)
})

test('a marker of version 1 keeps its form', () => {
  const stored =
    '<!-- planstack:v1 ab {"commit":"abc","run":42,"seen":{"1700000000":"AAAAAAAABBBB+/BB"},"entries":"CCCCCCCC"} -->\n'
  const stamp = {
    commit: 'abc',
    run: 42,
    memory: { seen: { AAAAAAAA: 1700000000, 'BBBB+/BB': 1700000000 }, entries: ['CCCCCCCC'] },
  }
  expect([
    stampIn(stored, 'ab'),
    markerOf('ab', stamp),
    stampIn(stored, 'cd'),
    stampIn(`> ${stored}`, 'ab'),
  ]).toEqual([stamp, stored, undefined, undefined])
})
