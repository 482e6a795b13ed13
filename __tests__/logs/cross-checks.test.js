import { describe, expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { destroy, planText, retention } from '../support/plans.js'

const unitsIn = content => stackPlans([{ path: 'run.txt', content }]).units
const statusesIn = content => Object.fromEntries(unitsIn(content).map(({ name, status }) => [name, status]))

describe('Terragrunt', () => {
  const said = (level, text) => `10:00:00.000 ${level.padEnd(6)} ${text}\n`
  const planOf = unit =>
    planText([retention()])
      .split('\n')
      .map(line => said('STDOUT', `[${unit}] terraform: ${line}`))
      .join('')
  const both = planOf('dev') + planOf('prod')
  const summary = outcomes =>
    `\n❯❯ Run Summary  2 units  2s\n   ─────\n${outcomes.map(outcome => `   ${outcome}\n`).join('')}`

  test.each([
    'Unit queue will be processed for plan in this order:',
    'The runner at . will be processed in the following order for command plan:',
  ])('a unit that is queued by "%s" and never plans is unreadable', announcement => {
    const queue = `${said('INFO', announcement)}- Unit dev\n- Unit prod\n\n`
    expect(statusesIn(queue + planOf('dev'))).toEqual({ dev: 'changes', prod: 'incomplete' })
  })

  test('a queue for another command owes no plans', () => {
    const queue = `${said('INFO', 'Unit queue will be processed for validate in this order:')}- Unit qa\n\n`
    expect(statusesIn(queue + both)).toEqual({ dev: 'changes', prod: 'changes' })
  })

  test.each([
    ['a hook that fails', 'Hook "policy" (command: x) exited with non-zero exit code 1:', [], 'failed'],
    ['an error that the summary counts', 'it went wrong', ['Succeeded    1', 'Failed       1'], 'failed'],
    ['an error that the summary does not count', 'exit status 2', ['Succeeded    2'], 'changes'],
  ])('after a whole plan, %s', (_, error, outcomes, prod) => {
    const log = both + said('ERROR', `[prod] ${error}`) + (outcomes.length ? summary(outcomes) : '')
    expect(statusesIn(log)).toEqual({ dev: 'changes', prod })
  })

  test('a failure that only the summary tells is blamed on no unit, and does not pass', () => {
    const statuses = statusesIn(both + summary(['Succeeded (1)', 'Failed (1)']))
    expect(statuses).toMatchObject({ dev: 'changes', prod: 'changes' })
    expect(Object.values(statuses)).toContain('failed')
  })
})

describe('the cause is named', () => {
  const plan = planText([retention(), destroy('a_b.c')])

  test('of masked dashes', () => {
    expect(unitsIn(plan.replaceAll('-', '***'))).toMatchObject([
      { problem: expect.stringContaining('masked') },
    ])
  })

  test('of headers that were filtered out', () => {
    expect(unitsIn(plan.replace(/^ {2}.*\n/gm, ''))[0].problem).toContain('filtered out')
  })

  test('of bodies that were filtered out', () => {
    expect(unitsIn(plan.replace(/^ {2}[^#].*\n/gm, ''))[0].partial).toEqual([
      expect.stringContaining('filtered out'),
    ])
    expect(unitsIn(plan)[0].partial).toEqual([])
  })
})

test('an empty saved plan of Terraform 0.14 has no changes', () => {
  expect(statusesIn('\nThis plan does nothing.\n')).toEqual({ run: 'no-changes' })
})

describe('the stream', () => {
  const stream = (actions, add, remove) =>
    [
      ...actions.map((action, at) => ({
        type: 'planned_change',
        change: { resource: { addr: `a_b.r${at}` }, action },
      })),
      { type: 'change_summary', changes: { add, change: 0, remove, operation: 'plan' } },
    ]
      .map(event => `${JSON.stringify({ '@level': 'info', '@message': 'x', ...event })}\n`)
      .join('')

  test.each([
    [['open'], 0, 0, 'no-changes', []],
    [['replace'], 1, 1, 'changes', ['replace']],
    [['replace'], 0, 0, 'changes', ['create and forget']],
    [['noop'], 0, 0, 'changes', ['create and forget']],
    [['noop'], 1, 0, 'changes', ['create and forget']],
    [['replace', 'replace'], 1, 1, 'changes', ['replace', 'replace']],
    [['delete'], 0, 0, 'incomplete', ['delete']],
    [['create'], 0, 0, 'incomplete', ['create']],
  ])('with %j, %i to add and %i to destroy is %s', (actions, add, remove, status, read) => {
    const [unit] = unitsIn(stream(actions, add, remove))
    expect(unit.status).toBe(status)
    expect(
      unit.changes.map(({ action, forgetsOld }) => (forgetsOld ? `${action} and forget` : action)),
    ).toEqual(read)
  })
})
