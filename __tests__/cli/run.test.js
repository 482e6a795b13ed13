import { describe, expect, test } from '@jest/globals'
import { credentialsFor } from '../../src/cli/credentials.js'
import { runAddressOf } from '../../src/cli/run-address.js'
import { TOKEN } from '../support/fake-github.js'
import { planJob } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { cli, cliReport } from '../support/programs.js'
import { githubWith, matrix, statusesOf } from '../support/with-github.js'

const SERVER = 'https://git.example'
const BOTH = { GH_TOKEN: 'cloud', GH_ENTERPRISE_TOKEN: 'server' }
const RUNNER = { GITHUB_TOKEN: 'job', GITHUB_SERVER_URL: SERVER }
const WITH_TOKEN = { env: { GH_ENTERPRISE_TOKEN: TOKEN, PATH: '' } }
const urlOf = (github, slug = 'o/r') => github.apiUrl.replace('/api/v3', `/${slug}/actions/runs/42`)

async function finished(jobs, state = {}, run = {}) {
  const github = await githubWith([], { prefix: '/api/v3', ...state })
  Object.assign(github.run, { status: 'completed', ...run })
  return Object.assign(github, { jobs })
}

test.each([
  ['https://github.com', BOTH, 'https://api.github.com', 'cloud'],
  ['https://acme.ghe.com', BOTH, 'https://api.acme.ghe.com', 'cloud'],
  [
    'https://github.com',
    { GH_ENTERPRISE_TOKEN: 'server' },
    'https://api.github.com',
    'stored for github.com',
  ],
  [SERVER, BOTH, `${SERVER}/api/v3`, 'server'],
  [SERVER, { GH_TOKEN: 'cloud' }, `${SERVER}/api/v3`, 'stored for git.example'],
  [
    'https://github.com.example',
    { GH_TOKEN: 'cloud' },
    'https://github.com.example/api/v3',
    'stored for github.com.example',
  ],
  [SERVER, RUNNER, `${SERVER}/api/v3`, 'job'],
  [
    'https://github.com',
    { GITHUB_API_URL: `${SERVER}/api/v3` },
    `${SERVER}/api/v3`,
    'stored for git.example',
  ],
])('%s with %j calls %s with the token "%s"', (server, env, baseUrl, token) => {
  expect(credentialsFor(server, env, host => `stored for ${host}`)).toEqual({ baseUrl, token })
})

test.each([
  [{ GH_REPO: 'git.example/o/r', GH_HOST: 'other.example' }, SERVER],
  [{ GH_REPO: 'o/r' }, 'https://github.com'],
  [{}, 'https://remote.example'],
])('a bare id with %j is on %s', (env, server) => {
  expect(runAddressOf('42', undefined, env, () => 'git@remote.example:o/r.git')).toEqual({
    server,
    slug: 'o/r',
    id: 42,
  })
})

describe('--run', () => {
  test('does not send `GH_TOKEN` to the host of a pasted link', async () => {
    const github = await finished(matrix(1))
    const { code, stderr } = await cli(['--run', urlOf(github)], { env: { GH_TOKEN: TOKEN, PATH: '' } })
    expect([code, stderr, github.calls]).toEqual([2, expect.stringContaining('`GH_ENTERPRISE_TOKEN`'), []])
  })

  test.each([
    ['by its new name', { repository: { full_name: 'o/r' } }, 1],
    ['by its redirects', {}, 5],
  ])('follows a renamed repository %s', async (_, run, redirects) => {
    const github = await finished(matrix(2), { formerName: 'o/old' }, run)
    const report = await cliReport(['--run', urlOf(github, 'o/old')], WITH_TOKEN)
    expect([statusesOf(report), github.count(/o\/old/)]).toEqual([
      { auth: 'changes', billing: 'changes' },
      redirects,
    ])
  })

  test('reads the attempt that the URL names, and else the latest', async () => {
    const [auth] = matrix(1)
    const state = {
      earlierJobs: [planJob('auth', planText([]))],
      attempts: { 1: { updated_at: '2026-12-01T10:02:00Z' } },
      artifacts: [
        { name: 'auth', content: planText([]), created_at: '2026-12-01T10:01:00Z' },
        { name: 'auth', content: planText([retention()]), created_at: '2026-12-01T11:01:00Z' },
      ],
    }
    const github = await finished([{ ...auth, run_attempt: 2 }], state, { run_attempt: 2 })
    const statusAt = async (suffix, ...flags) =>
      (await cliReport(['--run', urlOf(github) + suffix, ...flags], WITH_TOKEN)).units[0].status
    expect(
      await Promise.all([statusAt('/attempts/1'), statusAt('/attempts/1', '--artifacts', '*'), statusAt('')]),
    ).toEqual(['no-changes', 'no-changes', 'changes'])
    expect(github.count(/attempts\/1\/logs/)).toBe(1)
  })

  test('does not keep a terminal waiting for a run that goes on', async () => {
    const github = await githubWith(matrix(1), { prefix: '/api/v3' })
    await cli(['--run', urlOf(github)], WITH_TOKEN)
    expect(github.count(/jobs\?/)).toBe(3)
  })
})
