import { expect, test } from '@jest/globals'
import { inFolder } from '../support/fixtures.js'
import { cli, cliReport } from '../support/programs.js'

const CHECKOUT = {
  'live/api/terragrunt.hcl': '',
  'live/api/data.csv': '',
  'plain/main.tf': '',
  'plain/extra.tf': '',
  'modules/app/main.tf': '',
}
const changesFor = (input, args = []) =>
  inFolder(CHECKOUT, cwd => cliReport(['changes', ...args], { cwd, input }))

test.each([
  [
    'M\t_envcommon/app.hcl',
    'envcommon-changed',
    'EnvCommonChanged',
    'run --all --units-that-include=_envcommon/app.hcl plan',
  ],
  ['A\t_new-account-requests/a.yml', 'account-requested', 'AccountsRequested', null],
  ['D\t_new-account-requests/a.yml', 'account-deleted', 'AccountsDeleted', null],
  ['M\tlive/api/.drift-history.json', 'drift-detected', 'DriftDetected', 'plan'],
  [
    'M\tlive/api/.drift-history.json\nM\tlive/api/terragrunt.hcl',
    'unit-drifted-and-changed',
    'ModuleDriftedAndChanged',
    'plan',
  ],
  ['A\tlive/new/terragrunt.hcl', 'unit-added', 'ModuleAdded', 'plan'],
  ['A\tplain/extra.tf', 'unit-changed', 'ModuleChanged', 'plan'],
  ['D\tlive/old/terragrunt.hcl', 'unit-deleted', 'ModuleDeleted', 'plan -destroy'],
  [
    'M\tlive/region.hcl',
    'hcl-changed',
    'HCLChanged',
    "run --all --queue-include-dir=live --queue-include-dir='live/**' plan",
  ],
  ['M\tmodules/app/main.tf', 'shared-module-changed', null, null],
  [
    'M\tlive/api/data.csv',
    'file-changed',
    'FileChanged',
    'run --all --queue-include-units-reading=live/api/data.csv plan',
  ],
  [
    'M\t$(reboot).yml',
    'file-changed',
    'FileChanged',
    "run --all --queue-include-units-reading='$(reboot).yml' plan",
  ],
])('%j is %s', async (input, type, pipelinesName, command) => {
  const onMerge =
    command && `terragrunt ${command.replace('plan -destroy', 'destroy').replace(/plan$/, 'apply')}`
  expect(await changesFor(input)).toMatchObject([
    { type, pipelinesName, onPullRequest: command && `terragrunt ${command}`, onMerge },
  ])
})

test('a rename is a unit added and one deleted, and docs and the pipeline ask for nothing', async () => {
  const changes = await changesFor(
    'R100\tlive/a/terragrunt.hcl\tlive/b/terragrunt.hcl\nM\tREADME.md\nM\t.github/x.yml\nM\t.gruntwork/config.yml',
  )
  expect(changes.map(({ type, path }) => `${type} ${path}`)).toEqual([
    'unit-added live/b',
    'unit-deleted live/a',
  ])
})

test("the config's switches move a file to another row", async () => {
  const files = JSON.stringify([
    { filename: 'sandbox/base/terragrunt.hcl', status: 'added' },
    { filename: 'live/api/data.csv', status: 'modified' },
  ])
  const changes = await changesFor(files, [
    '--config',
    'changes: { account-factory: true, any-unit-file: true }',
  ])
  expect(changes.map(({ type, workingDirectory }) => `${type} ${workingDirectory}`)).toEqual([
    'account-added sandbox',
    'unit-changed live/api',
  ])
})

test('the text gives both commands, and a bad list its line', async () => {
  expect((await cli(['changes'], { input: 'D\tlive/old/terragrunt.hcl' })).stdout).toMatch(
    /unit-deleted \(ModuleDeleted\): live\/old\n.*terragrunt plan -destroy.*\n.*terragrunt destroy/,
  )
  expect(await cli(['changes'], { input: 'M\ta\nnonsense' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('line 2'),
  })
})
