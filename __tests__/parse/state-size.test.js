import { expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { fleet } from '../support/plans.js'

test.each([
  ['module.data.a_b.c', 2],
  ['module.app["a.data.b"].a_b.c', 2],
  ['data.a_b.c', 1],
  ['module.data.data.a_b.c', 1],
  ['module.app["a.b"].module.db[0].data.a_b.c', 1],
])('with %s and one resource, the state has %i', (address, inState) => {
  const refreshes = ['a_b.first', address]
    .map(refreshed => `${refreshed}: Refreshing state... [id=1]\n`)
    .join('')
  const app = `${refreshes}\nNo changes. Your infrastructure matches the configuration.\n`
  expect(stackPlans(fleet({ app })).units[0].blastRadius.inState).toBe(inState)
})
