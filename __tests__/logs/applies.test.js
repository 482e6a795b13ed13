import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { step } from '../support/job-log.js'
import { create, planText } from '../support/plans.js'
import { exited, fromLogs, job } from '../support/runs.js'

const [A, B] = ['terraform_data.a', 'terraform_data.b']
const PLAN = `${planText([create(A, { input: '1' }), create(B, { input: '2' })]).match(/^[^]*Plan: .*/)[0]}\n`
const SAVED = `${PLAN}\nSaved the plan to: tfplan\n`
const CUT = `${A}: Creating...\n${B}: Creating...\n${A}: Creation complete after 0s [id=1]\n`
const DONE = `${CUT}${B}: Creation complete after 0s [id=2]\n\nApply complete! Resources: 2 added, 0 changed, 0 destroyed.\n`
const failed = (title = 'creating Queue (jobs): denied') =>
  `${CUT}╷\n│ Error: ${title}\n│ \n│   with ${B},\n╵\n`
const reportOn = (files, options) =>
  stackPlans(
    Object.entries(files).map(([path, content]) => ({ path, content })),
    { 'max-destroys': 9, ...options },
  )
const unitsIn = log => reportOn({ 'a.txt': log }).units

describe('text', () => {
  test.each([
    ['after its plan', PLAN + DONE, 'changes', 'complete', 'applied: 2 added'],
    ['failed', PLAN + failed(), 'changes', 'failed', 'the apply failed'],
    ['cut', PLAN + CUT, 'changes', 'incomplete', 'the apply did not finish'],
    ['of a saved plan', DONE, 'changes', 'complete', 'applied: 2 added'],
    ['of a saved plan, failed', failed(), 'failed', 'failed', 'the apply failed'],
    ['of a plan saved in the same log', SAVED + failed(), 'changes', 'failed', 'the apply failed'],
    ['of a stale plan', `${SAVED}Error: Saved plan is stale\n`, 'changes', 'failed', 'the apply failed'],
    ['before another error', `${PLAN}${DONE}Error: no hook\n`, 'changes', 'complete', 'applied: 2 added'],
  ])('%s', (_, log, status, apply, headline) => {
    const report = reportOn({ 'a.txt': log })
    expect(report.units).toMatchObject([{ status, apply, counts: { add: 2 } }])
    expect(report.gate.passed).toBe(apply === 'complete')
    expect(renderMarkdown(report).split('\n')[0]).toContain(headline)
    expect(reportOn({ 'a.txt': log }, { 'allow-unreadable': true }).gate.passed).toBe(true)
  })

  test('a replacement that lost its object', () => {
    const log = `${B}: Destroying... [id=1]\n${B}: Destruction complete after 0s\n${failed()}`
    expect(unitsIn(log)[0].applied.halfDone).toEqual([{ address: B, state: 'not-created-again' }])
  })

  test("a provisioner's output is not the apply's", () => {
    const log = `${PLAN}${CUT}${B} (local-exec): Apply complete! Resources: 1 added, 0 changed, 0 destroyed.\n`
    expect(unitsIn(log)).toMatchObject([{ apply: 'incomplete' }])
  })

  test('a later apply does not hide a failed one', () => {
    for (const log of [failed() + DONE, PLAN + failed() + PLAN + DONE])
      expect(unitsIn(log).map(unit => unit.apply)).toEqual(['failed', 'complete'])
  })
})

test('the JSON stream of a saved plan', () => {
  const event = (type, rest) => `${JSON.stringify({ '@level': 'info', type, ...rest })}\n`
  const what = { resource: { addr: A }, action: 'create' }
  const start =
    event('version', { terraform: '1.15.5' }) +
    event('planned_change', { change: what }) +
    event('apply_start', { hook: what })
  const ends = {
    incomplete: '',
    failed: event('diagnostic', { diagnostic: { severity: 'error', summary: 'denied' } }),
    complete:
      event('apply_complete', { hook: what }) +
      event('change_summary', { changes: { add: 1, change: 0, remove: 0, operation: 'apply' } }),
  }
  for (const [apply, end] of Object.entries(ends))
    expect(unitsIn(start + end)).toMatchObject([{ status: 'changes', apply, counts: { add: 1 } }])
})

test('through Terragrunt', () => {
  const relayed = (unit, text, level = 'STDOUT') =>
    text.replace(/^.+$/gm, line => `12:00:00.000 ${level} [${unit}] terraform: ${line}`).replace(/\n+/g, '\n')
  const log =
    relayed('api', PLAN) +
    relayed('db', PLAN + CUT) +
    relayed('api', DONE) +
    relayed('db', failed().slice(CUT.length), 'STDERR') +
    '❯❯ Run Summary  2 units  1s\n   Succeeded    1\n   Failed       1\n'
  expect(unitsIn(log).map(({ status, apply }) => [status, apply])).toEqual([
    ['changes', 'complete'],
    ['changes', 'failed'],
  ])
})

test('an apply job is joined to its plan job', () => {
  const { units } = fromLogs([
    ...['dev', 'prod'].map(name => job(`plan (${name})`, [step('terraform plan -out tfplan', SAVED)])),
    job('apply (dev)', [step('terraform apply tfplan', DONE)]),
    job('apply (prod)', [step('terraform apply tfplan', failed()), exited(1)], { conclusion: 'failure' }),
  ])
  expect(units.map(({ name, plan }) => `${name} ${plan.apply.status}`)).toEqual([
    'dev complete',
    'prod failed',
  ])
})

test('errors stack by title above the folds, and are redacted', () => {
  const files = {
    'a.txt': PLAN + DONE,
    'b.txt': PLAN + failed('creating Queue (hunter2): denied'),
    'c.txt': PLAN + failed('creating Queue (c): denied'),
  }
  const report = reportOn(files, { mask: ['hunter2'] })
  const [top] = renderMarkdown(report).split('<details')
  expect(top).toContain('1 of 3 applied, 2 failed')
  expect(top).toMatch(/creating Queue.* and 1 like it.*`b` and `c`/)
  expect(top).toMatch(/terraform_data.b.*its creation did not finish.*`b` and `c`/)
  expect(JSON.stringify(report)).not.toContain('hunter2')
})
