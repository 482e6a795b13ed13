import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { DEMO, filesIn, fixture } from '../support/fixtures.js'
import { alike, fleet, replace, retention } from '../support/plans.js'

const demo = filesIn(DEMO)
const gateOf = (files, options) => stackPlans(files, options).gate

describe('limits', () => {
  test.each([
    ['max-outlier-units', 3],
    ['max-outlier-groups', 1],
    ['max-outlier-lines', 7],
    ['max-destroys', 1],
    ['max-changed-units', 94],
  ])('%s passes at the figure and fails below it', (limit, figure) => {
    expect(gateOf(demo, { [limit]: figure }).passed).toBe(true)
    expect(gateOf(demo, { [limit]: figure - 1 })).toMatchObject({
      passed: false,
      reasons: [expect.stringMatching(`^${figure} .*\`${limit}\` is ${figure - 1}: \``)],
    })
  })

  test('a routine replacement is a replacement but no destroy', () => {
    const files = fleet({ a: [replace('null_resource.x', { a: 1 }, { a: 2 })] })
    expect([
      gateOf(files, { 'max-destroys': 0 }).passed,
      gateOf(files, { 'max-replaces': 0 }).passed,
    ]).toEqual([true, false])
    expect([
      gateOf(files, { 'fail-on-risk': 'medium' }).passed,
      gateOf(files, { 'fail-on-risk': 'low' }).passed,
    ]).toEqual([true, false])
  })

  test('drift counts as change', () => {
    const drift = JSON.parse(fleet({ a: [retention()] })[0].content).resource_changes
    const content = JSON.stringify({ format_version: '1.2', planned_values: {}, resource_drift: drift })
    expect(gateOf([{ path: 'a', content }], { 'max-changed-units': 0 }).passed).toBe(false)
  })

  test('an unreadable unit fails the check only when there is one', () => {
    const files = filesIn(fixture('rollouts', 'broken-runs'))
    const verdicts = [{}, { 'max-destroys': 99 }, { 'max-destroys': 99, 'allow-unreadable': true }].map(
      options => gateOf(files, options).passed,
    )
    expect(verdicts).toEqual([true, false, true])
  })

  test('`warn-only` passes, and says so', () => {
    const report = stackPlans(demo, { 'max-destroys': 0, 'warn-only': true })
    expect(report.gate.passed).toBe(true)
    expect(renderMarkdown(report)).toMatch(/over its limits.*1 destroy[^]*`warn-only` is set/)
  })
})

describe('accept', () => {
  test('the entries that a failed check offers make it pass, and the findings stay visible', () => {
    const limits = { 'max-outlier-units': 0, 'max-destroys': 0, 'fail-on-risk': 'low' }
    const report = stackPlans(demo, { ...limits, ...parse(gateOf(demo, limits).acceptYaml) })
    expect(report.gate.passed).toBe(true)
    expect(renderMarkdown(report).match(/\*\*accepted\*\*/g)).toHaveLength(3)
  })

  test('an entry covers only its own value, and only until its date', () => {
    const files = fleet(alike(6, name => [retention(name === 'cart' ? 7 : 90)]))
    const passes = entry =>
      gateOf(files, {
        'max-outlier-units': 0,
        accept: [{ unit: 'cart', address: '*.app', reason: 'short-lived', ...entry }],
      }).passed
    expect(
      [{ value: 7 }, { value: 1 }, { until: '2999-01-01' }, { until: '2020-01-01' }, { unit: 'docs' }].map(
        passes,
      ),
    ).toEqual([true, false, true, false, false])
  })
})
