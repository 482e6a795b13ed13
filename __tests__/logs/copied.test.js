import { expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { destroy, planText, retention } from '../support/plans.js'

const PLAN = `a_b.c: Refreshing state... [id=x]\n\n${planText([retention(), destroy('a_b.c')])}`
const changesIn = content => stackPlans([{ path: 'pasted', content }]).units.map(({ changes }) => changes)

test.each([
  ['the raw log', '2026-12-01T10:00:06.1234567Z '],
  ['the log page', 'Tue, 01 Dec 2026 10:00:06 GMT '],
  ['the log page, with tabs', 'Tue, 01 Dec 2026 10:00:06 GMT\t'],
  ['the log page, each on its own line', 'Tue, 01 Dec 2026 10:00:06 GMT\n'],
])('text with the times of %s reads the same wherever the selection starts', (_, time) => {
  const text = PLAN.replace(/^/gm, time)
  const expected = changesIn(PLAN)
  for (let start = 0; start <= text.indexOf('Terraform will'); start++)
    expect([start, changesIn(text.slice(start))]).toEqual([start, expected])
})
