import { expect, test } from '@jest/globals'
import { inFolder } from '../support/fixtures.js'
import { jobLog, step } from '../support/job-log.js'
import { destroy, planText, retention } from '../support/plans.js'
import { cliReport } from '../support/programs.js'
import { zipOf } from '../support/with-github.js'

const [USUAL, ODD] = [planText([retention()]), planText([destroy('a_b.c')])]
const reportOn = (files, ...paths) => inFolder(files, cwd => cliReport(paths, { cwd }))
const namesIn = ({ units }) => units.map(({ name }) => name)
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))

/** A run's logs as GitHub zips them: each job whole, and again step by step. */
const archiveOf = (plan = USUAL) =>
  Object.fromEntries(
    ['api', 'web'].flatMap((unit, at) => {
      const log = jobLog(`plan (${unit})`, [step('terraform plan', plan)])
      return [
        [`${at}_plan (${unit}).txt`, log],
        [`plan (${unit})/2_Plan.txt`, log.split('\n').slice(2).join('\n')],
      ]
    }),
  )

test("a plan in Terragrunt's cache is named for its unit", async () => {
  const files = {
    'live/dev/api/.terragrunt-cache/aB3/xY9/modules/app/plan.txt': USUAL,
    'live/prod/api/.terragrunt-cache/cD4/xY9/tfplan.txt': USUAL,
    'live/prod/db/.terragrunt-cache/eF5/xY9/blue.txt': USUAL,
  }
  expect(namesIn(await reportOn(files, 'live'))).toEqual(['dev/api', 'prod/api', 'prod/db/blue'])
})

test.each([[['in']], [['in/dev.zip', 'in/dev']], [['in/dev', 'in/dev.zip']]])(
  'a zip and a folder of one name both count, given as %j',
  async paths => {
    const files = { 'in/dev.zip': zipOf({ 'api.txt': ODD }), 'in/dev/api.txt': USUAL }
    const report = await reportOn(files, ...paths)
    expect([report.units.length, report.totals]).toMatchObject([2, { change: 1, destroy: 1 }])
    expect(namesIn(report)).toContain('dev.zip/api')
  },
)

test('a file that two paths lead to counts once', async () => {
  const files = { 'in/dev.zip': zipOf({ 'api.txt': ODD }), 'in/web.txt': USUAL }
  expect(namesIn(await reportOn(files, 'in', 'in/dev.zip', 'in/web.txt'))).toEqual(['dev/api', 'web'])
})

test.each([
  ['unpacked in a folder', under('in/downloads/logs', archiveOf())],
  ['zipped in a folder', { 'in/logs.zip': zipOf(archiveOf()), 'in/notes.md': '' }],
  [
    'zipped beside its unpacked copy',
    { 'in/logs.zip': zipOf(archiveOf()), ...under('in/logs', archiveOf()) },
  ],
])("a run's logs count once when %s", async (_, files) => {
  const report = await reportOn(files, 'in')
  expect([namesIn(report), report.totals.change]).toEqual([['api', 'web'], 2])
})

test('a zip of logs that differs from the folder of its name is another run', async () => {
  const report = await reportOn(
    { 'in/logs.zip': zipOf(archiveOf(ODD)), ...under('in/logs', archiveOf()) },
    'in',
  )
  expect(namesIn(report)).toEqual(['logs.zip/api', 'logs.zip/web', 'logs/api', 'logs/web'])
})

test.each([
  ['a glob matches', ['*.txt', '!b.txt']],
  ['is named', ['a.txt', 'b.txt', 'c.txt', '!b.*']],
  ['is named and is not there', ['a.txt', 'c.txt', 'd.txt', '!d.txt']],
])('`!` in `plan-files` excludes a file that %s', async (_, globs) => {
  const flags = globs.flatMap(glob => ['--plan-files', glob])
  const report = await reportOn({ 'a.txt': USUAL, 'b.txt': USUAL, 'c.txt': USUAL }, ...flags)
  expect(namesIn(report)).toEqual(['a', 'c'])
})
