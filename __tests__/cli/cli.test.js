import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from '@jest/globals'
import { TOKEN } from '../support/fake-github.js'
import { DEMO_OUTLIERS, fixture, inFolder, ROOT } from '../support/fixtures.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { create, planJson, planText, retention } from '../support/plans.js'
import { bundledCli } from '../support/bundles.js'
import { cli, cliReport } from '../support/programs.js'
import { githubWith, matrix, statusesOf, zipOf } from '../support/with-github.js'

const PLAN = planText([retention()])
const statusesIn = (files, args = ['.']) =>
  inFolder(files, async cwd => statusesOf(await cliReport(args, { cwd })))

describe('the terminal', () => {
  test('the demo opens with its outliers, and is plain when piped', async () => {
    const { code, stdout, stderr } = await bundledCli(['demo'], { env: { CI: 'true' } })
    expect([code, stderr, stdout.includes('\x1b')]).toEqual([0, '', false])
    for (const name of DEMO_OUTLIERS) expect(stdout.split('\n').slice(0, 25).join()).toContain(name)
  })

  test('consensus is grey and outliers are coloured, unless NO_COLOR is set', async () => {
    const { stdout } = await cli(['demo'], { env: { FORCE_COLOR: '1' } })
    expect(stdout).toContain('\x1b[90m# 92/94')
    expect(stdout).toContain('\x1b[33m! this plan')
    expect((await cli(['demo'], { env: { FORCE_COLOR: '1', NO_COLOR: '1' } })).stdout).not.toContain('\x1b')
  })

  test('it fits the width', async () => {
    const { stdout } = await cli(['demo'], { env: { COLUMNS: '60' } })
    expect(Math.max(...stdout.split('\n').map(line => line.length))).toBeLessThanOrEqual(60)
  })

  test('it ends quietly on a closed pipe', async () => {
    const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'demo', '--format', 'html'])
    child.stdout.destroy()
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]])
  })

  test('--help has examples, and --version the version', async () => {
    expect(await cli(['--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/--max-destroys[^]*Examples:/),
    })
    expect((await bundledCli(['--version'])).stdout.trim()).toBe(
      JSON.parse(readFileSync(join(ROOT, 'package.json'))).version,
    )
  })
})

describe('exit codes', () => {
  test.each([
    [['demo', '--max-outlier-units', '0'], 1, /Check failed: 3 outlier units/],
    [['--warn-only', 'demo', '--max-outlier-units', '0'], 0, /^$/],
    [['demo', '--config', 'max-destroys: 0', '--max-destroys', '1'], 0, /^$/],
    [['demo', '--max-destroy', '0'], 2, /Did you mean --max-destroys/],
    [['demo', '--max-destroys', 'x'], 2, /`--max-destroys` is `x`/],
    [['demo', '--format', 'xml'], 2, /text, markdown, json, html/],
    [['nowhere'], 2, /Cannot read `nowhere`: there is no such file/],
    [[], 2, /Try `planstack demo`/],
    [['-'], 2, /empty/],
    [[fixture('formats/refuse-binary-plan/plan.txt')], 2, /binary plan file.*terraform show/],
  ])('%j gives %i', async (args, code, message) => {
    expect(await cli(args)).toMatchObject({ code, stderr: expect.stringMatching(message) })
  })
})

describe('paths', () => {
  test('a folder names its units, counts other files, and keeps going past a broken plan', async () => {
    const files = {
      'prod/api.txt': PLAN,
      'prod/db/plan.json': planJson([retention()]),
      'dev/api.txt': '',
      'dev/db.json': planJson([retention()]).slice(0, 90),
      'README.md': '# x',
      '.terraform/a.txt': PLAN,
    }
    const report = await inFolder(files, folder => cliReport([folder]))
    expect(statusesOf(report)).toEqual({
      'dev/api': 'incomplete',
      'dev/db': 'incomplete',
      'prod/api': 'changes',
      'prod/db': 'changes',
    })
    expect(report.notices).toEqual(['Skipped 1 file with no plan: `README.md`.'])
  })

  test('several are named from the folder that holds them all', async () => {
    expect(
      await statusesIn({ 'x/a/plan.txt': PLAN, 'x/b/c.txt': PLAN }, ['x/a/plan.txt', 'x/b', 'x/b/c.txt']),
    ).toEqual({ a: 'changes', 'b/c': 'changes' })
  })

  test('a broken link is an unreadable unit, and a circle of links ends', async () => {
    const report = await inFolder({ 'a.txt': PLAN }, folder => {
      symlinkSync('gone', join(folder, 'b.txt'))
      symlinkSync('.', join(folder, 'again'))
      return cliReport([folder])
    })
    expect(statusesOf(report)).toEqual({ a: 'changes', b: 'incomplete' })
  })

  test('standard input is read, and --output is written', async () => {
    const written = await inFolder({}, async cwd => {
      await bundledCli(['-', '--format', 'markdown', '--output', 'out.md'], { cwd, input: PLAN })
      return readFileSync(join(cwd, 'out.md'), 'utf8')
    })
    expect(written).toContain('## Terraform plans: 1 to change')
  })

  test("a zip is a folder, and a run's log zip is its jobs", async () => {
    expect(await statusesIn({ 'plans.zip': zipOf({ 'prod/api.txt': PLAN }) }, ['plans.zip'])).toEqual({
      'prod/api': 'changes',
    })
    const [good, bad] = [planJob('prod/api', PLAN), planJob('dev/api', '', { conclusion: 'failure' })]
    const logs = {
      '0_plan (prod_api).txt': good.log,
      'plan (prod_api)/2_Plan.txt': good.log,
      '1_plan (dev_api).txt': bad.log,
      '2_lint.txt': jobLog('lint', [step('tflint')]),
    }
    expect(await statusesIn({ 'logs.zip': zipOf(logs) }, ['logs.zip'])).toEqual({
      'dev/api': 'failed',
      'prod/api': 'changes',
    })
  })

  test('a huge file and a zip that unpacks to too much are refused with the limit', async () => {
    const bomb = zipOf({ 'a.txt': PLAN })
    bomb.writeUInt32LE(3 * 2 ** 30, bomb.indexOf('PK\x01\x02') + 24)
    await inFolder({ 'huge.txt': '', 'bomb.zip': bomb }, async cwd => {
      truncateSync(join(cwd, 'huge.txt'), 300 * 2 ** 20)
      expect(await cli(['huge.txt'], { cwd })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('256 MiB'),
      })
      expect(await cli(['bomb.zip'], { cwd })).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/`bomb.zip`.*2 GiB/),
      })
    })
  })

  test('hostile text reaches the terminal as text', async () => {
    const plan = planJson([create('a_b.c', { v: 'x\n::error::a\n##[error]b \x9b2J \u202e', '\x1b[2Jk': 1 })])
    for (const format of ['text', 'markdown', 'json']) {
      const { stdout } = await inFolder({ '::warning::c.json': plan, '##[d].json': plan }, folder =>
        cli([folder, '--format', format]),
      )
      expect(stdout).toContain('warning::c')
      expect(stdout.replaceAll('\n', '\u2028')).not.toMatch(/##\[|(?:^|\u2028)\s*::|\p{Cc}|\u202e/u)
    }
  })
})

describe('--run', () => {
  test('reads a run by its URL or its id, with progress, and posts nothing', async () => {
    const github = await githubWith(matrix(5), { prefix: '/api/v3' })
    const byUrl = await bundledCli(
      ['--run', github.apiUrl.replace('/api/v3', '/o/r/actions/runs/42/job/1')],
      {
        env: { GH_ENTERPRISE_TOKEN: TOKEN },
      },
    )
    expect(byUrl).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('all 5 agree'),
      stderr: expect.stringContaining('Downloaded 5 of 5'),
    })
    const byId = await cli(['--run', '42', '--repo', 'o/r'], {
      env: {
        GITHUB_TOKEN: TOKEN,
        GITHUB_API_URL: github.apiUrl,
        GITHUB_SERVER_URL: new URL(github.apiUrl).origin,
      },
    })
    expect([byId.stdout, github.count(/^(?!GET)/)]).toEqual([byUrl.stdout, 0])
  })

  test('says how to give a token', async () => {
    const github = await githubWith([])
    expect(await cli(['--run', `${github.apiUrl}/o/r/actions/runs/42`], { env: { PATH: '' } })).toMatchObject(
      { code: 2, stderr: expect.stringContaining('`GH_TOKEN`') },
    )
  })
})
