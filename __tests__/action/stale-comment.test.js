import { describe, expect, test } from '@jest/globals'
import { BOT, HEAD } from '../support/fake-github.js'
import { destroy } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'
import { pullEvent } from '../support/workflow.js'

const NEWER = 'b'.repeat(40)
const older = (github, inputs) => action(github, { 'max-changed-units': 9, ...inputs })
const later = { event: pullEvent(NEWER), env: { GITHUB_RUN_ID: '43' } }
const newer = (github, inputs) => action(github, { 'max-changed-units': 0, ...inputs }, later)
const verdictsOf = github => github.comments.map(({ body }) => /Check (passed|failed)/.exec(body)?.[1])
const memoryOf = ({ body }) => /"seen".*/.exec(body)[0]

async function pushedTwice(jobs = matrix(1), state = {}) {
  const github = await githubWith(jobs, state)
  github.pull.head.sha = NEWER
  return github
}

/** What a run would post, to be put in at a chosen moment. */
async function bodyBy(run) {
  const github = await pushedTwice()
  await run(github)
  return github.comments[0].body
}

describe.each(['update', 'recreate'])('of two runs under `%s`, the newer has the one comment', method => {
  const inputs = { 'comment-method': method }

  test.each([
    ['newer', newer, older],
    ['older', older, newer],
  ])("when the %s one's create gets a 502 and the other's lands", async (_, run, rival) => {
    const [github, body] = [await pushedTwice(), await bodyBy(rival)]
    github.fail(/POST .*comments/, { status: 502 }, 1)
    github.after(/POST .*comments/, () => github.addComment(body, BOT))
    await run(github, inputs)
    expect(verdictsOf(github)).toEqual(['failed'])
  })

  test.each([
    ['newer', newer, older],
    ['older', older, newer],
  ])('when the other creates just before the %s one', async (_, run, rival) => {
    const [github, body] = [await pushedTwice(), await bodyBy(rival)]
    github.extensions.push(({ input }) => {
      if (input?.body && github.comments.length === 0) github.addComment(body, BOT)
      return []
    })
    const { outputs } = await run(github, inputs)
    expect([verdictsOf(github), outputs['comment-url']]).toEqual([['failed'], github.comments[0].html_url])
  })

  test('when they run side by side', async () => {
    const github = await pushedTwice()
    const results = await Promise.all([newer(github, inputs), older(github, inputs)])
    expect([verdictsOf(github), results.flatMap(({ warnings }) => warnings)]).toEqual([['failed'], []])
  })

  test('when a create is stored but answered 502, and is not made twice', async () => {
    const github = await pushedTwice()
    await older(github)
    github.fail(/POST .*comments/, { status: 502, stored: true }, 1)
    await newer(github, inputs)
    expect([verdictsOf(github), github.comments[0].id]).toEqual([['failed'], method === 'update' ? 1 : 2])
  })

  test.each([
    ['throttled', { status: 429, headers: { 'retry-after': '30' } }],
    ['answered 502', { status: 502 }],
  ])("when the older one's write is %s, and the newer writes meanwhile", async (_, answer) => {
    const [github, body] = [await pushedTwice(), await bodyBy(newer)]
    await older(github)
    const write = /(?:PATCH|POST) .*comments/
    github.fail(write, answer, 1)
    github.after(write, () => (github.comments[0].body = body))
    await older(github, inputs)
    expect(github.comments).toMatchObject([{ body }])
  })
})

test('a throttled update is made after the wait', async () => {
  const github = await pushedTwice()
  await older(github)
  github.fail(/PATCH/, { status: 429, headers: { 'retry-after': '30' } }, 2)
  await newer(github)
  expect([verdictsOf(github), github.clock.slept]).toEqual([['failed'], 60_000])
})

test('of two comments that were left, the newer report stays', async () => {
  const github = await pushedTwice()
  for (const run of [newer, older]) github.addComment(await bodyBy(run), BOT)
  await older(github)
  expect(verdictsOf(github)).toEqual(['failed'])
})

describe('a step that ends early takes back "Check passed", and keeps the memory', () => {
  const risky = matrix(2, { auth: [destroy('aws_s3_bucket.old')] })
  const config = 'c.yml'
  const configured = text => ({ contents: { main: { [config]: text } } })

  test.each([
    [
      'the config gets a 500',
      github => github.fail(/contents/, { status: 500 }),
      {},
      /500.*Run this job again/,
    ],
    ['the config is refused', github => github.denied.push('contents'), {}, /`contents: read`/],
    [
      'the config is invalid',
      github => Object.assign(github, configured('max-destroy: 1')),
      {},
      /is unknown/,
    ],
    ['the config has another path', () => {}, { config: 'typo.yml' }, /not in the repository/],
    ['an inline config is invalid', () => {}, { config: 'max-destroy: 1' }, /is unknown/],
    ['an input is invalid', () => {}, { 'max-destroys': 'none' }, /Expected a whole number/],
    ['the jobs get a 500', github => github.fail(/jobs/, { status: 500 }), {}, /500/],
    ['nobody expects the error', github => (github.files = [{}]), {}, /./],
  ])('when %s', async (_, breakIt, inputs, error) => {
    for (const text of ['max-destroys: 5', 'max-destroys: 5\nheader: "Net_work: *EU*"']) {
      const github = await pushedTwice(risky, configured(text))
      await action(github, { config })
      const [memory, heading] = [memoryOf(github.comments[0]), /^## .*: /m.exec(github.comments[0].body)[0]]
      expect(verdictsOf(github)).toEqual(['passed'])
      breakIt(github)
      const { code, errors } = await action(github, { config, 'fail-on-risk': 'high', ...inputs }, later)
      expect([code, errors, verdictsOf(github)]).toEqual([1, [expect.stringMatching(error)], ['failed']])
      expect(memoryOf(github.comments[0])).toBe(memory)
      expect(github.comments[0].body).toContain(heading)
    }
  })

  test('without blaming an outage on permissions, or posting a first comment', async () => {
    const github = await githubWith(risky)
    github.fail(/contents/, { status: 500 })
    const { errors } = await action(github, { config })
    expect([errors, github.comments]).toEqual([[expect.not.stringContaining('permissions')], []])
  })

  test('without quoting an input, which may be a secret', async () => {
    const github = await pushedTwice()
    await older(github, { header: 'Network' })
    await newer(github, { header: 'Network', mask: 'hunter2(' })
    expect(verdictsOf(github)).toEqual(['failed'])
    expect(github.comments[0].body).not.toContain('hunter2')
  })

  test("but not another step's or workflow's", async () => {
    const github = await githubWith(risky, configured('max-destroys: 5\nheader: Network'))
    const env = { GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/other.yml@refs/pull/7/merge' }
    await older(github)
    await action(github, { config }, { env })
    await action(github, { config })
    github.fail(/contents/, { status: 500 })
    await action(github, { config })
    await action(github, { config: 'third.yml' })
    expect(verdictsOf(github)).toEqual(['passed', 'passed', 'failed'])
  })

  test("but not a newer commit's", async () => {
    const github = await pushedTwice(risky, configured('max-destroys: 5'))
    await action(github, { config }, later)
    github.fail(/contents/, { status: 500 })
    await action(github, { config }, { event: pullEvent(HEAD) })
    expect(verdictsOf(github)).toEqual(['passed'])
  })

  test('as does one that at first could not read the comments', async () => {
    const github = await pushedTwice(risky)
    await older(github)
    const memory = memoryOf(github.comments[0])
    github.fail(/GET .*comments/, { status: 502 }, 5)
    await newer(github)
    expect([verdictsOf(github), memoryOf(github.comments[0])]).toEqual([['failed'], memory])
  })
})
