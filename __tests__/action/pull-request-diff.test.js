import { expect, test } from '@jest/globals'
import { alike, edited, retention, update } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith, matrix } from '../support/with-github.js'

const GATE = { 'max-outlier-units': '0', 'fail-on-risk': 'high' }
const NAMES = Object.keys(alike(8, () => []))
const MODULE = edited('modules/app/main.tf', '-days = 30', '+days = 90')
const memory = update('aws_lambda_function.this', { memory_size: 512 }, { memory_size: 2048 })
const fileOf = (name, ...lines) => ({
  ...edited(`live/${name}/terragrunt.hcl`, ...lines),
  blob_url: `https://github.example/o/r/blob/abc/live%2F${name}%2Fterragrunt.hcl`,
})
const raised = (name, days = 90) => fileOf(name, '-days = 30', `+days = ${days}`)

async function runWith(odd, files) {
  const github = await githubWith(matrix(8, odd), { files })
  return { ...(await action(github, GATE)), comment: github.comments[0].body }
}

test('an edit that is asked for passes, and links to its line, which is never printed', async () => {
  const files = [MODULE, fileOf('cart', '+settings = { memory = 2048, owner = "only-in-the-patch" }')]
  const { code, comment, summary, report } = await runWith({ cart: [retention(), memory] }, files)
  expect(code).toBe(0)
  expect(comment).toContain('(https://github.example/o/r/blob/abc/live%2Fcart%2Fterragrunt.hcl#L5)')
  expect(comment + summary + JSON.stringify(report)).not.toContain('only-in-the-patch')
})

test('a slip in one file fails, and is an annotation on its line', async () => {
  const { code, comment, annotations } = await runWith(
    { cart: [retention(9)] },
    NAMES.map(name => raised(name, name === 'cart' ? 9 : 90)),
  )
  expect([code, annotations]).toEqual([
    1,
    [{ title: 'Plan differs', file: 'live/cart/terragrunt.hcl', startLine: 5 }],
  ])
  expect(comment).toContain('terragrunt.hcl#L5)')
})

test.each([
  [
    'a unit that is forgotten',
    { cart: [] },
    NAMES.filter(name => name !== 'cart').map(name => raised(name)),
    'cart',
  ],
  [
    'a unit that changes unasked',
    {},
    NAMES.filter(name => name !== 'cart').map(name => raised(name)),
    'cart',
  ],
  ['a unit that is edited and not planned', {}, [MODULE, raised('cart'), raised('ledger')], 'live/ledger'],
])('%s fails', async (_, odd, files, unit) => {
  const { code, report } = await runWith(odd, files)
  expect([code, report.gate.reasons]).toEqual([1, [expect.stringContaining(`\`${unit}\``)]])
})

test('a list that GitHub cuts short accuses no unit of changing unasked', async () => {
  const notes = Array.from({ length: 2999 }, (_, index) => ({
    filename: `notes/${index}.md`,
    status: 'added',
  }))
  expect((await runWith({}, [raised('cart'), ...notes])).code).toBe(0)
})
