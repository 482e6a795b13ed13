import { expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { parseConfig } from '../../src/settings/config.js'
import { inFolder } from '../support/fixtures.js'
import { create, destroy, fleet, planText, update } from '../support/plans.js'
import { cli } from '../support/programs.js'

const set = (from, to, address = 'a_b.c') => update(address, { days: from }, { days: to })
const edit = (from, to) => update('a_b.c', from, to)
const [X, Y, Z] = ['x', 'y', 'z'].map(name => create(`a_b.${name}`, { name }))
const groups = (...ids) => edit({ security_groups: ['a'] }, { security_groups: ['a', ...ids] })
const checked = (now, runs) => stackPlans(fleet({ app: now }), { reviewed: runs.map(app => fleet({ app })) })
const steps = Array.from({ length: 20 }, (_, at) => [set(at, at + 1)])

test.each([
  ['both', [X, Y], [[X], [Y]], 'same'],
  ['only the earlier', [X], [[X], [Y]], 'same'],
  ['all but the middle', [X, Z], [[X], [Y], [Z]], 'same'],
  [
    'a change that both had pending',
    [X, Y, Z],
    [
      [X, Y],
      [X, Z],
    ],
    'same',
  ],
  ['a chain', [set(30, 90)], [[set(30, 60)], [set(60, 90)]], 'same'],
  ['a chain across forms', [set(30, 90)], [planText([set(30, 60)]), [set(60, 90)]], 'same'],
  ['the end of a chain of twenty', [set(5, 20)], steps, 'same'],
  ['the later of two edits of one state', [set(30, 90), X], [[set(30, 60), X], [set(30, 90)]], 'same'],
  ['what is left of a revert', [X], [[set(30, 60), X], [set(60, 30)]], 'same'],
  [
    'two attributes',
    [edit({ a: 1, b: 1 }, { a: 2, b: 2 })],
    [[edit({ a: 1 }, { a: 2 })], [edit({ b: 1 }, { b: 2 })]],
    'same',
  ],
  ['two additions to a set', [groups('b', 'c')], [[groups('b')], [groups('c')]], 'same'],
  ['a destroy after an update', [destroy('a_b.c'), X], [[set(1, 2), X], [destroy('a_b.c')]], 'same'],
  ['the newer, beside an unreadable one', [X], ['Error: no\n', [X]], 'same'],
  ['a part of one', [X, Z], [[X, Y], [Z]], 'different'],
  [
    'one addition to a set, without the other',
    [groups('c'), X],
    [[groups('b'), X], [groups('c')]],
    'different',
  ],
  ['a chain with a gap', [set(30, 90)], [[set(30, 60)], [set(70, 90)]], 'different'],
  ['a chain in the wrong order', [set(30, 90)], [[set(60, 90)], [set(30, 60)]], 'different'],
  ['a chain across resources', [set(30, 90)], [[set(30, 60, 'a_b.d')], [set(60, 90)]], 'different'],
  ['a destroy of what was updated', [destroy('a_b.c')], [[set(1, 2)], [set(2, 3)]], 'different'],
  ['more than all', [X, Y, Z], [[X], [Y]], 'different'],
])('a unit that plans %s', (_, now, runs, review) => {
  const { units, gate } = checked(now, runs)
  expect([units[0].review, gate.passed]).toEqual([review, review === 'same'])
})

test('only what no review has is shown', () => {
  const [{ message }] = checked([X, Y, Z], [[X], [Y]]).reviewed.differences
  expect(message.match(/a_b\.\w/g)).toEqual(['a_b.z'])
})

test('no secret of an earlier run is printed', () => {
  const password = value => edit({ password: 'a' }, { password: value })
  const report = checked([password('now-s3cr3t-value'), X], [[password('then-s3cr3t-value'), X], []])
  expect([report.gate.passed, JSON.stringify(report).includes('s3cr3t')]).toEqual([false, false])
})

const files = { 'new/a.txt': planText([X, Y]), 'one/a.txt': planText([X]), 'two/a.txt': planText([Y]) }

test('the library takes folders, and fails if one is empty', () => {
  const given = Object.entries(files).map(([path, content]) => ({ path: path.replace('new/', ''), content }))
  const report = stackPlans(given, { reviewed: ['one', 'two'] })
  expect(report).toMatchObject({
    gate: { passed: true },
    reviewed: { name: 'two', earlier: [{ name: 'one' }] },
  })
  expect(renderMarkdown(report)).toContain('reviewed in `one` and `two`')
  for (const reviewed of [['none', 'one', 'two'], []])
    expect(stackPlans(given, { reviewed }).gate.passed).toBe(false)
})

test.each([
  [['--reviewed', 'one', '--reviewed', 'two'], 0],
  [['--config', 'reviewed: [one, two]'], 0],
  [['--reviewed', 'two'], 1],
  [['--reviewed', 'none', '--reviewed', 'one', '--reviewed', 'two'], 1],
])('the command line with %j exits %i', async (args, code) => {
  expect((await inFolder(files, cwd => cli(['new', ...args], { cwd }))).code).toBe(code)
})

test('a config takes ids in a list, and no empty list', () => {
  expect(parseConfig('reviewed: [1, plan.yml]', 'x')).toEqual({ reviewed: ['1', 'plan.yml'] })
  expect(() => parseConfig('reviewed: []', 'x')).toThrow(/Expected/)
})
