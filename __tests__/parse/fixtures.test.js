import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { fixture, fixtureText } from '../support/fixtures.js'

const reportOn = (...path) => stackPlans([{ path: 'plan', content: readFileSync(fixture(...path)) }])
const expectedOf = (...path) => JSON.parse(fixtureText(...path, 'expected.json'))
const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b))

function reading(units, isNamed, actionOf = action => action) {
  const changesOf = ({ changes }) =>
    changes.map(({ address, action }) => `${actionOf(action)} ${address}`).sort()
  return units
    .map(unit => ({
      name: isNamed && unit.name,
      status: unit.status,
      counts: { ...unit.counts },
      changes: changesOf(unit),
    }))
    .map(({ counts, ...rest }) => ({
      ...rest,
      counts: [counts.add, counts.change, counts.replace, counts.destroy],
    }))
    .sort(byText)
}

describe('traits that have broken other tools', () => {
  test.each(readdirSync(fixture('reports')))('%s', name => {
    const { units, mustNotShow = [] } = expectedOf('reports', name)
    const report = reportOn(
      'reports',
      name,
      existsSync(fixture('reports', name, 'input.txt')) ? 'input.txt' : 'input.json',
    )
    const isNamed = units.every(unit => unit.name)
    expect(reading(report.units, isNamed)).toEqual(reading(units, isNamed))
    const printed = JSON.stringify(report) + renderMarkdown(report) + renderText(report)
    expect(mustNotShow.filter(secret => printed.includes(secret))).toEqual([])
  })
})

describe('output of the real binaries', () => {
  const plans = readdirSync(fixture('formats')).filter(
    name =>
      !name.startsWith('refuse-') &&
      !expectedOf('formats', name).differences?.some(({ field }) => field === 'addresses'),
  )
  test.each(plans)('%s', name => {
    const { units } = expectedOf('formats', name)
    const isNamed = units.every(unit => unit.name)
    const actionOf = name.includes('stream') ? action => action.replace(/.*-then-.*/, 'replace') : undefined
    expect(reading(reportOn('formats', name, 'plan.txt').units, isNamed, actionOf)).toEqual(
      reading(units, isNamed, actionOf),
    )
  })

  test.each(['tf-update', 'tf-collections', 'tf-nested-blocks', 'tf-jsonencode', 'tf-heredoc-lookalikes'])(
    'the text and the JSON of %s have the same lines',
    name => {
      const [text, json] = ['plan.txt', 'plan.json'].map(file => reportOn('formats', name, file).groups)
      expect(text.flatMap(group => group.lines).length).toBeGreaterThan(0)
      expect(text).toEqual(json)
    },
  )

  test('keeps why, how and from where', () => {
    const [unit] = reportOn('formats', 'tf-1.15.5-kitchen-sink', 'plan.txt').units
    const change = address => unit.changes.find(candidate => candidate.address === address)
    expect(change('random_id.cbd')).toMatchObject({ action: 'create-then-delete', forcedBy: ['byte_length'] })
    expect(change('null_resource.tainted').reason).toBe('tainted')
    expect(change('null_resource.name1').movedFrom).toBe('null_resource.name0')
    expect(change('random_integer.imported').importing).toBe(true)
    expect(unit).toMatchObject({
      drift: ['local_file.drifted'],
      removedOutputs: ['removed'],
      summary: 'Plan: 1 to import, 17 to add, 3 to change, 18 to destroy.',
    })
  })

  test.each([
    ['tf-error-prevent-destroy', /`prevent_destroy` protects/],
    ['tf-error-state-lock', /state lock could not be acquired/],
  ])('names the failure in %s', (name, problem) => {
    expect(reportOn('formats', name, 'plan.txt').units).toMatchObject([
      { status: 'failed', problem: expect.stringMatching(problem) },
    ])
  })

  test('a plan with -target is partial', () => {
    expect(renderMarkdown(reportOn('formats', 'tf-target-warning', 'plan.txt'))).toContain(
      '**Partial plan:** planned with -target',
    )
  })

  test.each([
    ['refuse-binary-plan', /binary plan file.*terraform show/],
    ['refuse-state-file', /raw state.*terraform show/],
    ['refuse-state-json', /state, not a plan.*terraform show/],
    ['refuse-validate-json', /validate -json.*terraform show/],
  ])('%s is told what it is', (name, message) => {
    expect(() => reportOn('formats', name, 'plan.txt')).toThrow(message)
  })
})
