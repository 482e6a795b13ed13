import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { withoutRerun } from '../../src/render/words/recovery.js'
import { jobLog, step } from '../support/job-log.js'
import { create, planText } from '../support/plans.js'

const A = 'terraform_data.a'
const PLAN = `${planText([create(A, { input: '1' })]).match(/^[^]*Plan: .*/)[0]}\n`
const TOFU = PLAN.replaceAll('Terraform', 'OpenTofu')
const STEPS = `${A}: Creating...\n${A}: Creation complete after 0s [id=1]\n`
const END = '\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.'
const error = (title, detail = 'It went wrong.') => `\nError: ${title}\n\n${detail}\n\n`
const errors = titles => titles.map(title => error(title)).join('')
const event = (type, rest, level = 'info') => `${JSON.stringify({ '@level': level, type, ...rest })}\n`
const errorEvent = summary => event('diagnostic', { diagnostic: { severity: 'error', summary } }, 'error')
const summary = operation => event('change_summary', { changes: { add: 1, change: 0, remove: 0, operation } })
const events = (addr = A) => {
  const what = { resource: { addr }, action: 'create' }
  return [
    event('version', { terraform: '1.15.5' }),
    event('planned_change', { change: what }),
    summary('plan'),
    event('apply_start', { hook: what }),
    event('apply_complete', { hook: what }),
  ]
}
const reportOn = (...logs) =>
  stackPlans(
    logs.map((content, at) => ({ path: `u${at}.txt`, content })),
    { 'max-destroys': 9 },
  )
const inStep = (script, output) => jobLog('deploy', [step(script, output)])
const relayed = text => text.replace(/^(?=.)/gm, '10:00:00.000 STDOUT [app] tofu: ')
const FORMS = {
  text: titles => PLAN + STEPS + errors(titles),
  'a saved plan': titles => STEPS + errors(titles),
  concise: titles => TOFU + errors(titles),
  'concise, of a saved plan': titles => errors(titles),
  json: titles => [...events(), ...titles.map(errorEvent)].join(''),
  'json with no step': titles => [...events().slice(0, 3), ...titles.map(errorEvent)].join(''),
  terragrunt: titles => relayed(TOFU + STEPS + errors(titles)),
}
const [SAVE, PERSIST] = ['Failed to save state', 'Failed to persist state to backend']
const LOCK = 'Error releasing the state lock'

describe('a state that was not saved', () => {
  describe.each(Object.entries(FORMS))('%s', (_, logOf) => {
    test.each([
      ['in-file', [SAVE, PERSIST]],
      ['in-file', [...Array.from('abcdefghijk', name => `denied ${name}`), SAVE, PERSIST, LOCK]],
      ['in-log', [SAVE, 'Failed to create local state file', PERSIST]],
      ['lost', [SAVE, 'Failed to create local state file', 'Failed to serialize state']],
    ])('%s', (unsavedState, titles) => {
      for (const others of [[], [PLAN + STEPS + END, PLAN + STEPS + error('denied')]]) {
        const report = reportOn(logOf(titles), ...others)
        const text = renderMarkdown(report)
        expect(report.units[0]).toMatchObject({ apply: 'failed', applied: { unsavedState } })
        expect(text).toMatch(/errored\.tfstate[^]*Check failed/)
        expect(text).not.toMatch(/again|re-run/i)
      }
    })
  })

  test('is not made up for by a second try', () => {
    const { units } = reportOn(relayed(TOFU + STEPS + errors([SAVE, PERSIST]) + TOFU + STEPS + END))
    expect(units.some(unit => unit.applied?.unsavedState)).toBe(true)
  })

  test("takes the advice to run again out of other units' problems", () => {
    expect(withoutRerun('Its log has expired. Run the plan again.')).toBe('Its log has expired.')
  })
})

test.each([
  FORMS.text([LOCK]),
  FORMS.json([LOCK]),
  FORMS.text([LOCK]) + END,
  `${PLAN}${STEPS}${END}\n${error(LOCK)}`,
])('a lock that was not released %#', log => {
  const report = reportOn(log)
  expect(report.units).toMatchObject([{ applied: { added: 1, lockNotReleased: true } }])
  expect(renderMarkdown(report)).toContain('terraform force-unlock')
  expect(renderMarkdown(report)).not.toMatch(/again/)
})

describe('a failed action', () => {
  const address = 'module.db["eu"].action.local_command.seed'
  const text = `Action started: ${address} (triggered by ${A})\nAction failed: ${address} (triggered by ${A}) - no table\n`
  const hook = { action: { addr: address }, error: 'no table\nmore' }
  const json = events().join('') + event('action_start', { hook }) + event('action_errored', { hook })
  test.each([
    ['failed', PLAN + text + error('Error when invoking action')],
    ['failed', text + error('Error when invoking action')],
    ['failed', json + errorEvent('Error when invoking action')],
    ['complete', `${PLAN}${STEPS}${text}${END} Actions: 1 invoked, 1 failed.\n`],
    ['complete', json + summary('apply')],
  ])('is named in an apply that is %s %#', (apply, log) => {
    const report = reportOn(log)
    expect(report.units).toMatchObject([
      { apply, applied: { failedActions: [{ address, message: 'no table' }] } },
    ])
    expect(renderMarkdown(report)).toContain(address)
  })

  test('is reported when only the last line counts it', () => {
    expect(renderMarkdown(reportOn(`${PLAN}${STEPS}${END} Actions: 1 invoked, 1 failed.\n`))).toContain(
      'an action failed',
    )
  })
})

describe('-concise', () => {
  const denied = error('denied', `  with ${A},\n  on main.tf line 1:\n\nNo.`)
  test.each([
    TOFU + denied,
    TOFU + error('local-exec provisioner error'),
    TOFU + error('Resource postcondition failed'),
    `${TOFU}\nSaved the plan to: tfplan\n${denied}`,
    relayed(TOFU + denied),
    inStep('tofu apply -concise -auto-approve', TOFU + error('timeout')),
  ])('a failure is the apply’s, and may have changed anything %#', log => {
    const report = reportOn(log)
    expect(report.units).toMatchObject([
      { status: 'changes', apply: 'failed', applied: { progressUnknown: true } },
    ])
    expect(renderMarkdown(report)).not.toMatch(/plan failed|nothing/)
  })

  test.each([TOFU + error('Failed to write plan file'), PLAN + denied, inStep('tofu plan', TOFU + denied)])(
    'a plan’s own error stays the plan’s %#',
    log => expect(reportOn(log).units).toMatchObject([{ status: 'failed', apply: undefined }]),
  )
})

describe('two JSON streams in one log', () => {
  function* mixes(a, b) {
    if (a.length === 0 || b.length === 0) return yield [...a, ...b].join('')
    for (const rest of mixes(a.slice(1), b)) yield a[0] + rest
    for (const rest of mixes(a, b.slice(1))) yield b[0] + rest
  }
  const good = [...events().slice(0, 3), events().slice(3).join(''), summary('apply')]
  const queue = '10:00:00.000 INFO   - Unit one\n- Unit two\n\n'
  describe.each([
    ['bare', log => log],
    ['queued', log => queue + log],
    ['in a step', log => inStep('terragrunt run --all -- apply -json', log)],
  ])('%s', (_, wrap) => {
    test.each([
      ['at the same address', [events()[0], events().slice(1, 4).join('')]],
      ['at another address', [events()[0], events('terraform_data.b').slice(1, 4).join('')]],
      ['before its plan', events().slice(0, 1)],
    ])('no order hides an error %s', (_, start) => {
      const hidden = [...mixes(good, [...start, errorEvent('denied')])].filter(log => {
        const { gate, units } = reportOn(wrap(log))
        return gate.passed || !JSON.stringify(units).includes('denied')
      })
      expect(hidden.slice(0, 1)).toEqual([])
    })
  })
})
