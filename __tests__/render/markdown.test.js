import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { NOW } from '../support/clock.js'
import { DEMO, filesIn, fixture, ROOT } from '../support/fixtures.js'
import { aboveTheFolds, rendered, visibleLines } from '../support/gfm.js'
import { alike, create, destroy, fleet, planText, retention, update } from '../support/plans.js'

const count = (text, pattern) => text.match(pattern)?.length ?? 0

describe('expected comments', () => {
  test.each([
    ['module-bump-94', filesIn(DEMO), { 'max-outlier-units': 0 }],
    ...['all-wrong-together', 'broken-runs', 'three-environments', 'tiny-2'].map(name => [
      name,
      filesIn(fixture('rollouts', name)),
      {},
    ]),
    ['one-plan', filesIn(fixture('formats', 'tf-replace-orders')).slice(-1), {}],
  ])('%s', (name, files, options) => {
    const path = join(ROOT, '__tests__/expected', `${name}.md`)
    const comment = renderMarkdown(stackPlans(files, options, undefined, NOW))
    if (process.env.UPDATE_EXPECTED) writeFileSync(path, comment)
    expect(comment).toBe(readFileSync(path, 'utf8'))
  })

  test('94 plans take under 12,000 characters, and under 55 lines without a click', () => {
    const comment = renderMarkdown(stackPlans(filesIn(DEMO), { 'max-outlier-units': 0 }))
    expect(comment.length).toBeLessThan(12_000)
    expect(visibleLines(comment).length).toBeLessThan(55)
  })
})

describe('256 huge plans', () => {
  const attributes = (name, side) =>
    Object.fromEntries(
      Array.from({ length: 12 }, (_, index) => [
        `attribute_${index}`,
        `${side} é ${name} ${index} ${'x'.repeat(90)}`,
      ]),
    )
  const changesOf = name =>
    Array.from({ length: 5 }, (_, index) =>
      update(`type_${name}.r${index}`, attributes(name, 'old'), attributes(name, 'new')),
    )
  const unrelated = alike(256, (name, index) => [
    ...changesOf(name),
    ...(index === 200 ? [destroy('aws_s3_bucket.precious')] : []),
  ])
  const shared = Array.from({ length: 300 }, (_, index) =>
    create(`shared.r${index}`, { text: `${index} ${'x'.repeat(200)}` }),
  )
  const peers = alike(40, (name, index) => [
    ...shared,
    ...(index === 20 ? [destroy('aws_s3_bucket.precious')] : []),
  ])

  test.each([
    ['that all differ', unrelated],
    ['or that share hundreds of resources', peers],
  ])('%s fit, whole, with the worst kept', (_, units) => {
    const report = stackPlans(fleet({ ...units, broken: 'Error: no\n' }, planText))
    const [comment, summary] = ['comment', 'summary'].map(target =>
      renderMarkdown(report, { target, reserved: 15_000 }),
    )
    expect(comment.length).toBeLessThanOrEqual(65_536 - 15_000)
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1_048_576)
    expect(summary.length).toBeGreaterThan(comment.length)
    expect(comment).toContain("Left out to fit GitHub's size limit")
    if (units === unrelated) expect(summary).toContain('Left out to fit')
    for (const markdown of [comment, summary]) {
      expect(aboveTheFolds(markdown)).toMatch(/`broken`[^]*aws_s3_bucket\.precious/)
      expect(count(markdown, /^```/gm) % 2).toBe(0)
      expect(
        rendered(markdown).elements.filter(
          ({ tag, parent }) => tag === 'details' && (!parent || parent === 'details'),
        ),
      ).toHaveLength(count(markdown, /<\/details>/g))
    }
  })

  test('thousands of unreadable units with long names still fit, and are counted', () => {
    const files = Array.from({ length: 3000 }, (_, index) => ({
      path: `${'<|\\>'.repeat(200)}${index}`,
      content: `Error: ${'&'.repeat(300)} ${index}\n`,
    }))
    const comment = renderMarkdown(stackPlans(files, { 'max-destroys': 0 }))
    expect([comment.length <= 65_536, comment]).toEqual([
      true,
      expect.stringContaining('3,000 of 3,000 failed'),
    ])
  })
})

test('no text from a plan or a name changes the structure of the comment', () => {
  const splinters = [
    '`',
    '```',
    '|',
    '\\',
    '\\|',
    '\n',
    '\r',
    '<b>',
    '</details>',
    '</code>',
    '<!--',
    '@octocat',
    '#12',
    '*a*',
    '[x](y)',
    'http://a.test',
    'www.a.test',
    '&amp;',
    '$',
    ' ',
    '~~',
  ]
  const hostile = fc
    .array(fc.constantFrom(...splinters), { minLength: 1, maxLength: 8 })
    .map(parts => `Q${parts.join('')}Q`)
  // A short value stands in a cell and a long one in a row, so this one is always long.
  const structureWith = text => {
    const units = alike(6, () => [retention()])
    units[`z${text}`] = [
      retention(JSON.stringify(text.padEnd(60, 'x'))),
      destroy(`aws_s3_bucket.d[${JSON.stringify(text)}]`),
    ]
    units[`y${text}`] = `Error: ${text.replace(/[\r\n]/g, '')}\n`
    units[`x${text}`] = [
      create(`other.thing[${JSON.stringify(text)}]`, { [text]: JSON.stringify(text) }),
      create('other.more', {}),
    ]
    const { elements, prose } = rendered(renderMarkdown(stackPlans(fleet(units), { 'max-destroys': 0 })))
    return { tags: elements.map(({ tag }) => tag).join(), leaks: prose.includes('Q') }
  }
  const usual = structureWith('QplainQ')
  expect(usual.leaks).toBe(false)
  fc.assert(
    fc.property(hostile, text => void expect(structureWith(text)).toEqual(usual)),
    { seed: 5, numRuns: 200 },
  )
})

test('a header stays text too, and mentions nobody', () => {
  const { elements, prose } = rendered(
    renderMarkdown(stackPlans(fleet({ a: [] }), { header: '<img src=x> @octocat #12 www.a.test' })),
  )
  expect(elements.filter(({ tag }) => tag === 'img' || tag === 'a')).toEqual([])
  expect(prose).not.toMatch(/@octocat|#12/)
})
