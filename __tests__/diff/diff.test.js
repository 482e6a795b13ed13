import { readdirSync } from 'node:fs'
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stackPlans } from '../../src/library.js'
import { filesIn, fixture } from '../support/fixtures.js'
import { fleet, planJson, planText, update } from '../support/plans.js'

const changeOf = (before, after, print) =>
  stackPlans(fleet({ a: [update('a_b.c', before, after)] }, print)).units[0].changes[0]
const linesOf = (before, value, print) =>
  changeOf({ value: before }, { value }, print).lines.map(line =>
    Object.values(line).filter(Boolean).join(' | '),
  )

describe.each([
  ['text', planText],
  ['JSON', planJson],
])('from %s', (_, print) => {
  const statement = (Effect, ...Action) => ({ Effect, Action })

  test.each([
    [
      'an action that moves between statements is removed from one and added to the other',
      JSON.stringify({ Statement: [statement('Allow', 'a:Get'), statement('Deny', 'a:Put', 'a:Zap')] }),
      JSON.stringify({ Statement: [statement('Allow', 'a:Get', 'a:Zap'), statement('Deny', 'a:Put')] }),
      ['value.Statement.Action | "a:Zap"', 'value.Statement.Action | "a:Zap"'],
    ],
    [
      'elements are paired by name, wherever they stand',
      [
        { name: 'a', size: 1 },
        { name: 'b', size: 2 },
      ],
      [
        { name: 'new', size: 7 },
        { name: 'a', size: 1 },
        { name: 'b', size: 3 },
      ],
      ['value.name | "new"', 'value.size | b | 2 | 3', 'value.size | new | 7'],
    ],
    [
      'and without a name, by likeness',
      [
        { from: 1, to: 2, cidr: 'x' },
        { from: 3, to: 4, cidr: 'y' },
      ],
      [{ from: 3, to: 4, cidr: 'z' }],
      ['value.cidr | "x"', 'value.cidr | "y" | "z"', 'value.from | 1', 'value.to | 2'],
    ],
    [
      'a text keeps its order',
      'z\n',
      'z\ny\nx\na\n',
      ['value | true | y', 'value | true | x', 'value | true | a'],
    ],
    ['and its indentation', 'a\nb\n', 'a\n  b\n', ['value | true | b |   b']],
    [
      'a set that is only reordered says so',
      [
        { name: 'a', value: '1' },
        { name: 'b', value: '2' },
      ],
      [
        { name: 'b', value: '2' },
        { name: 'a', value: '1' },
      ],
      ['value | (…) | (…) | order'],
    ],
    ['so does a change of line ends', 'a\nb\nc', 'a\r\nb\r\nc', ['value | (…) | (…) | line-ends']],
    ['and of the space around a text', 'a\nb', 'a\nb\n\n', ['value | (…) | (…) | whitespace']],
    ['and of the layout of JSON', '{"a":1}', '{ "a": 1 }', ['value | (…) | (…) | whitespace']],
  ])('%s', (...[, before, after, lines]) => {
    expect(linesOf(before, after, print)).toEqual(lines)
  })

  test('every attribute that changes gives a line', () => {
    const { value } = fc.letrec(tie => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, 2, true, 'a', 'b', 'a\nb\n', 'b\na\n', 'a\n b\n', 'a\n\nb\n', 'a\nb'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('name', 'value', 'Action', 'a.b'), tie('value'), {
          maxKeys: 3,
          noNullPrototype: true,
        }),
      ),
    }))
    const hasLine = (before, after) => {
      fc.pre(!isDeepStrictEqual(before, after))
      expect(linesOf(before, after, print)).not.toEqual([])
    }
    fc.assert(fc.property(value, value, hasLine), { seed: 11, numRuns: 400 })
  })
})

test('every attribute that the real Terraform marks as changed in an update gives a line', () => {
  let checked = 0
  for (const name of readdirSync(fixture('formats')).filter(folder => /^(?:tf|tofu)-/.test(folder))) {
    const files = filesIn(fixture('formats', name)).filter(({ path }) => path.startsWith('plan.'))
    const text = stripVTControlCharacters(String(files.find(({ path }) => path === 'plan.txt').content))
    const updates = [...text.matchAll(/^ {2}# (\S+) will be updated in-place\n([^]*?)^ {4}\}$/gm)]
    for (const file of files) {
      const [{ changes }] = stackPlans([file]).units
      for (const [, address, body] of updates) {
        const { lines } = changes.find(change => change.address === address)
        for (const [, attribute] of body.matchAll(/^ {6}[-+~] (\w+)/gm)) {
          expect([name, file.path, address, lines.map(({ path }) => path.split('.')[0])]).toEqual([
            name,
            file.path,
            address,
            expect.arrayContaining([attribute]),
          ])
          checked++
        }
      }
    }
  }
  expect(checked).toBeGreaterThan(50)
})

test('a value that only becomes sensitive says so, from text and from JSON', () => {
  for (const file of filesIn(fixture('formats', 'tf-sensitive')).filter(({ path }) =>
    path.startsWith('plan.'),
  )) {
    const nuanceAt = address =>
      stackPlans([file]).units[0].changes.find(change => change.address === address).lines[0].only
    expect(['marked', 'unmarked'].map(name => nuanceAt(`kubernetes_config_map_v1.${name}`))).toEqual([
      'becomes-sensitive',
      'stops-being-sensitive',
    ])
  }
})

test('the diff is plain data that survives JSON', () => {
  const { diff } = changeOf(
    { list: [{ name: 'a', on: false }], text: 'a\nb\n' },
    { list: [{ name: 'a', on: true }], text: 'a\nc\n', ['__proto__']: 1 },
  )
  expect(JSON.parse(JSON.stringify(diff))).toStrictEqual(diff)
  expect(diff.children.map(({ key }) => key)).toEqual(['__proto__', 'list', 'text'])
})
