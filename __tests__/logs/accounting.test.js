import { describe, expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { readSource } from '../../src/web/loading/read-source.js'
import { sourcesOfFiles } from '../../src/web/loading/sources.js'
import { unitsIn } from '../../src/web/loading/units-in.js'
import { inFolder } from '../support/fixtures.js'
import { planText, retention } from '../support/plans.js'
import { cliReport } from '../support/programs.js'
import { RUN_LOGS } from '../support/run-logs.js'

const PLAN = planText([retention()])

const FRONT_ENDS = {
  'the command line': async files => (await inFolder(files, folder => cliReport([folder]))).units,
  'the library': files =>
    stackPlans(Object.entries(files).map(([path, content]) => ({ path, content }))).units,
  'the page': async files => {
    const picked = Object.entries(files).map(([path, content]) => ({
      path: `dropped/${path}`,
      file: new File([content], path),
    }))
    const { units } = unitsIn(
      await Promise.all(sourcesOfFiles(picked).map(source => readSource(source, () => {}))),
    )
    return units.map(({ name, plan }) => ({ name, status: plan.status }))
  },
}

describe.each(Object.entries(FRONT_ENDS))('%s', (_, unitsOf) => {
  test.each([
    ["names the failed job in a run's logs", RUN_LOGS, { 'dev/api': 'failed', 'prod/api': 'changes' }],
    [
      "keeps the files beside a run's logs",
      { ...RUN_LOGS, 'extra.txt': PLAN, 'empty.txt': '' },
      { 'dev/api': 'failed', 'prod/api': 'changes', extra: 'changes', empty: 'incomplete' },
    ],
    [
      'keeps a plan beside logs that hold none',
      { '2_lint.txt': RUN_LOGS['2_lint.txt'], 'extra.txt': PLAN },
      { extra: 'changes' },
    ],
    [
      'does not take numbered plan files for jobs',
      { '1_network.txt': PLAN, 'apps/2_api.txt': PLAN },
      { '1_network': 'changes', 'apps/2_api': 'changes' },
    ],
  ])('%s', async (_, files, statuses) => {
    const units = await unitsOf(files)
    expect(Object.fromEntries(units.map(({ name, status }) => [name, status]))).toEqual(statuses)
  })
})
