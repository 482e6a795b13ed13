import { describe, expect, test } from '@jest/globals'
import { analyse } from '../../src/analyse.js'
import { markerOf, stampIn } from '../../src/github/marker.js'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { readWhole } from '../../src/logs/reader.js'
import { resolveSettings } from '../../src/settings/resolve.js'
import { aboveTheFolds } from '../support/gfm.js'
import {
  alike,
  create,
  destroy,
  fleet,
  planText,
  replace,
  retention,
  UNKNOWN,
  update,
} from '../support/plans.js'

const set = (key, from, to) => update('a_b.c', { [key]: from }, { [key]: to })
const [THEN, NOW] = ['2026-01-01T00:00:00Z', '2026-02-01T00:00:00Z']

describe('a baseline', () => {
  const extentOf = (now, then) =>
    stackPlans(fleet({ app: [now] }), { baseline: fleet({ app: [then] }) }).units[0].changes[0].preexisting

  test.each([
    ['an equal change', retention(), retention(), 'whole'],
    ['another time', set('at', 'x', NOW), set('at', 'x', THEN), 'whole'],
    ['another checksum', set('zip', 'x', 'a'.repeat(64)), set('zip', 'x', 'b'.repeat(64)), 'whole'],
    ['an unknown', set('at', 'x', UNKNOWN), set('at', 'x', 'y'), 'whole'],
    ['one more line', update('a_b.c', { a: 1, b: 1 }, { a: 2, b: 2 }), set('a', 1, 2), 'part'],
    ['another value', retention(7), retention(90), undefined],
    ['another deadline', set('expires', 'x', NOW), set('expires', 'x', THEN), undefined],
    [
      'another digest',
      set('image', 'x', `i@sha256:${'a'.repeat(64)}`),
      set('image', 'x', `i@sha256:${'b'.repeat(64)}`),
      undefined,
    ],
    ['a value in place of an unknown', set('policy', 'x', '*'), set('policy', 'x', UNKNOWN), undefined],
    ['a destroy in place of an update', destroy('a_b.c'), set('a', 1, 2), undefined],
  ])('marks %s', (_, now, then, extent) => {
    expect(extentOf(now, then)).toBe(extent)
  })

  const rollout = extra => fleet(alike(10, name => [retention(), ...(name === 'cart' ? [extra] : [])]))
  const baseline = fleet({ cart: [set('size', 1, 2)] })
  const messagesOf = (files, options) => stackPlans(files, options).findings.map(({ message }) => message)

  test('makes a pending change no finding, and still finds a fault inside it', () => {
    expect(messagesOf(rollout(set('size', 1, 2)))).toHaveLength(1)
    expect(messagesOf(rollout(set('size', 1, 2)), { baseline })).toEqual([])
    const faulty = update('a_b.c', { size: 1, public: false }, { size: 2, public: true })
    expect(messagesOf(rollout(faulty), { baseline })).toEqual([
      expect.stringMatching(
        /^`cart` differs in `a_b.c`: `public = false -> true`; 9 others: `\(no such change\)`\.$/,
      ),
    ])
  })

  test('makes a pending replacement no finding when the pull request only tags it', () => {
    const replaced = after => replace('a_b.c', { size: 1 }, { size: 2, ...after })
    const tags = { tags: { Team: 'a' } }
    const units = alike(10, name => [name === 'cart' ? replaced(tags) : update('a_b.c', {}, tags)])
    expect(messagesOf(fleet(units), { baseline: fleet({ cart: [replaced({})] }) })).toEqual([])
  })

  test('counts a pending destroy as no changed unit, but as a risk, and tells it', () => {
    const files = fleet({ app: [destroy('aws_db_instance.old')], web: [] })
    const report = stackPlans(files, { baseline: files, 'max-changed-units': 0 })
    expect(report.gate.passed).toBe(true)
    expect(aboveTheFolds(renderMarkdown(report))).toMatch(/Already pending.*aws_db_instance\.old/)
    expect(stackPlans(files, { baseline: files, 'fail-on-risk': 'high' }).gate.passed).toBe(false)
  })

  test('may be a folder among the files, and one that is empty is a notice', () => {
    const files = fleet({ 'main/a': [retention()], 'main/b': [], a: [retention()], b: [] })
    expect(
      stackPlans(files, { baseline: 'main' }).units.map(({ changes }) => changes[0]?.preexisting),
    ).toEqual(['whole', undefined])
    expect(stackPlans(files, { baseline: 'none' }).notices).toEqual([expect.stringContaining('`baseline`')])
  })
})

describe('a review', () => {
  const checked = (now, then, options) =>
    stackPlans(fleet({ app: now, web: [] }), { reviewed: fleet({ app: then, web: [] }), ...options })
  const grants = (first, second) =>
    set(
      'policy',
      JSON.stringify({
        Statement: [
          { Sid: 'A', Action: ['x'] },
          { Sid: 'B', Action: ['y'] },
        ],
      }),
      JSON.stringify({
        Statement: [
          { Sid: 'A', Action: ['x', first] },
          { Sid: 'B', Action: ['y', second] },
        ],
      }),
    )

  test.each([
    ['the same plan', [retention()], [retention()], 'same'],
    ['the same plan in the other form', [grants('get', 'put')], planText([grants('get', 'put')]), 'same'],
    ['nothing', [], [retention()], 'same'],
    ['another new value', [retention(7)], [retention()], 'different'],
    ['another old value', [set('a', 5, 2)], [set('a', 1, 2)], 'different'],
    ['one more change', [retention(), create('a_b.c', {})], [retention()], 'different'],
    ['only a part', [retention()], [retention(), create('a_b.c', {})], 'different'],
    [
      'the destroy of another object',
      [destroy('a_b.c', { id: 'x' })],
      [destroy('a_b.c', { id: 'y' })],
      'different',
    ],
    ['the same values in other statements', [grants('get', 'put')], [grants('put', 'get')], 'different'],
    ['what was unreadable then', [retention()], 'Error: no\n', 'unreviewed'],
    ['what is unreadable now', 'Error: no\n', [retention()], 'unreviewed'],
  ])('of a unit that plans %s', (_, now, then, review) => {
    const { units, gate } = checked(now, then, { 'allow-unreadable': true })
    expect([units[0].review, gate.passed]).toEqual([review, review === 'same'])
  })

  test('shows the difference, and passes under warn-only', () => {
    const report = checked([retention(7)], [retention()], { 'warn-only': true })
    expect(report.gate.passed).toBe(true)
    expect(aboveTheFolds(renderMarkdown(report))).toMatch(/`app`.*30 -> 7`.*30 -> 90`/)
  })

  test('leaves out what is ignored, unless it is a loss', () => {
    const ignore = ['a_b.c']
    expect(
      checked([retention(), set('a', 1, 3)], [retention(), set('a', 1, 2)], { ignore }).gate.passed,
    ).toBe(true)
    expect(checked([retention(), destroy('a_b.c')], [retention()], { ignore }).gate.passed).toBe(false)
  })

  test('tells a unit that is not planned now, and fails on one that is new', () => {
    const reviewed = fleet({ app: [retention()], gone: [retention()] })
    expect(stackPlans(fleet({ app: [retention()], web: [] }), { reviewed })).toMatchObject({
      gate: { passed: true },
      reviewed: { unplanned: ['gone'] },
    })
    expect(stackPlans(fleet({ app: [retention()], web: [retention()] }), { reviewed }).gate.passed).toBe(
      false,
    )
  })

  test('prints no secret of the reviewed run, and does not vouch for a hidden value', () => {
    const report = checked(
      [set('password', 'a', 'now-s3cr3t-value')],
      [set('password', 'a', 'then-s3cr3t-value')],
    )
    expect(report.gate.passed).toBe(false)
    expect(JSON.stringify(report)).not.toContain('s3cr3t')
    const marked = [{ ...set('key', 'aaaaaaaa', 'bbbbbbbb'), sensitive: { key: true } }]
    expect(checked(marked, marked).reviewed.unverified).toEqual(['app'])
  })

  test('that cannot be had fails the check', () => {
    expect(stackPlans(fleet({ app: [retention()] }), { reviewed: 'nowhere' }).gate.passed).toBe(false)
  })
})

describe('since the last push', () => {
  const run = (units, previous) =>
    analyse({
      units: fleet(units).map(({ path, content }) => ({
        name: path.slice(0, -4),
        plan: readWhole(content).plans[0].plan,
      })),
      settings: resolveSettings(),
      now: new Date(0),
      history: { previous },
    })
  const plans = (days, time) =>
    alike(6, name => [retention(name === 'cart' ? days : 90), set('at', 'x', time)])
  const { memory } = stampIn(markerOf('ab', { memory: run(plans(90, THEN)).memory }), 'ab')

  test('names the plans that changed, and not those that only have a new time', () => {
    const { report } = run(plans(91, NOW), memory)
    expect(report.sinceLast.changedPlans).toEqual(['cart'])
    expect(renderMarkdown(report)).toContain('the plan of `cart` changed, and 5 others did not')
  })

  test('says nothing of plans after a marker that has none', () => {
    expect(run(plans(91, NOW), { ...memory, plans: undefined }).report.sinceLast.changedPlans).toBeUndefined()
  })
})
