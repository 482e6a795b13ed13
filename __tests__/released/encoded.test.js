// What configs and comments hold from before base64 was decoded. The hashes are release 1.0's own.
import { expect, test } from '@jest/globals'
import { analyse } from '../../src/analyse.js'
import { stackPlans } from '../../src/library.js'
import { readJsonPlan } from '../../src/parse/json/plan.js'
import { resolveSettings } from '../../src/settings/resolve.js'
import { alike, fleet, planJson, update } from '../support/plans.js'

const script = (version, last = 'start') => btoa(`#!/bin/sh\nget ${version}\n${last}\n`)
const values = (size, user_data, value) => ({ size, user_data, env: [{ name: 'BOOT', value }] })
const PLANS = alike(6, name =>
  planJson(
    [
      update(
        'a_b.c',
        values(1, script(1), script(1)),
        values(2, script(2, name === 'cart' ? 'halt' : undefined), script(3)),
      ),
    ],
    { output_changes: { url: { actions: ['update'], before: 'a', after: 'b', after_sensitive: false } } },
  ),
)
const GATE = { 'max-outlier-units': 0 }
const ignore = [{ address: 'a_b.c', attribute: 'env.value[BOOT]' }]
const reportWith = options => stackPlans(fleet(PLANS), { ...GATE, ...options })

test.each([
  ['f4fec6a9c6', {}, true],
  ['5cc2eed75d', { ignore }, true],
  ['5cc2eed75d', {}, false],
])(
  'an `accept` entry with the encoded value and fingerprint %s, under %j',
  (fingerprint, options, passed) => {
    const entry = { unit: 'cart', address: 'a_b.c', attribute: 'user_data', value: script(2, 'halt') }
    const accept = [{ ...entry, fingerprint, reason: 'meant' }]
    expect(reportWith({ ...options, accept }).gate.passed).toBe(passed)
  },
)

test("the marker's fingerprints stay", () => {
  const units = Object.entries(PLANS).map(([name, plan]) => ({ name, plan: readJsonPlan(JSON.parse(plan)) }))
  const { memory } = analyse({ units, settings: resolveSettings(GATE), now: new Date(0), history: {} })
  expect(Object.keys(memory.seen)).toEqual(['el/ZGN/k', 'eZtIh8Go'])
  expect([memory.plans[0], memory.entries]).toEqual(['9vqt4f22', ['UyNQVxXG']])
})

test('`ignore` covers the decoded lines', () => {
  expect(reportWith({ ignore }).ignored.lines).toBe(6)
  expect(reportWith({ ignore: [{ address: 'a_b.c', attribute: 'user_data' }] }).findings).toEqual([])
})

test.each([
  [{ attribute: 'env.value[BOOT]' }, 6],
  [{ attribute: 'user_data', value: script(2, 'halt') }, 1],
  [{ attribute: 'user_data', value: 'halt' }, 1],
])('the rule %j matches', (rule, count) => {
  const { risks } = reportWith({ rules: [{ ...rule, severity: 'high', message: 'Look.' }] })
  expect(risks.flatMap(({ units }) => units)).toHaveLength(count)
})

test('a part of decoded JSON that is ignored is no part of the fingerprint', () => {
  const offered = build => {
    const change = update(
      'a_b.c',
      { content: btoa('{"size":1}') },
      { content: btoa(`{"size":2,"build":${build}}`) },
    )
    const options = { 'max-changed-units': 0, ignore: [{ address: 'a_b.c', attribute: 'content.build' }] }
    return /fingerprint: \S+/.exec(JSON.stringify(stackPlans(fleet({ app: [change] }), options).gate))[0]
  }
  expect(offered(1)).toBe(offered(2))
})
