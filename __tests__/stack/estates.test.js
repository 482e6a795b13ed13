import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stackPlans } from '../../src/library.js'
import { estateOf, FAULTS } from '../support/estates.js'
import { DEMO, filesIn, fixture } from '../support/fixtures.js'
import { SAMPLES } from '../support/mutations.js'

const outliersOf = report => report.units.filter(unit => unit.outlier).map(unit => unit.name)

describe('generated estates', () => {
  test.each(Object.keys(FAULTS).map((fault, index) => [fault, index + 100]))(
    '%s is found, and nothing else',
    (fault, seed) => {
      const { files, odd, address } = estateOf(seed, fault)
      const report = stackPlans(files)
      expect(outliersOf(report)).toEqual(odd)
      expect(report.findings.flatMap(finding => finding.addresses)).toContainEqual(
        expect.stringContaining(address),
      )
    },
  )

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('clean estate %i has no finding', seed => {
    expect(stackPlans(estateOf(seed).files).findings).toEqual([])
  })
})

describe('real rollouts', () => {
  test.each([
    ['three-environments', ['prod/feature-store', 'prod/rules-engine']],
    ['surprise-replace', ['data/quality-checks/db', 'growth/surveys/db', 'support/escalations/db']],
    ['helm-values', ['clusters/us-east-1/delta']],
    ['broken-runs', ['tenants/glenhollow']],
    ['clean-bump', []],
    ['all-wrong-together', []],
    ['tiny-2', []],
  ])('%s', (name, odd) => {
    expect(outliersOf(stackPlans(filesIn(fixture('rollouts', name))))).toEqual(odd)
  })
})

describe('properties', () => {
  test('the order of the units never changes the report', () => {
    for (const files of [
      filesIn(DEMO),
      filesIn(fixture('rollouts', 'broken-runs')),
      estateOf(3, 'another action').files,
    ]) {
      const inOrder = JSON.stringify(stackPlans(files))
      const shuffled = fc.shuffledSubarray(files, { minLength: files.length })
      fc.assert(
        fc.property(shuffled, other => JSON.stringify(stackPlans(other)) === inOrder),
        { seed: 1, numRuns: 4 },
      )
    }
  })

  test('identical plans never give a finding, whatever they are called', () => {
    const plans = SAMPLES.filter(text => stackPlans([{ path: 'x', content: text }]).units.length === 1)
    const names = fc.uniqueArray(fc.stringMatching(/^(?:(?:dev|prod|name|null)[/-])?[a-z]{1,6}\d?$/), {
      minLength: 2,
      maxLength: 12,
    })
    const agree = (content, units, compare) =>
      stackPlans(
        units.map(path => ({ path, content })),
        { compare },
      ).findings.length === 0
    fc.assert(fc.property(fc.constantFrom(...plans), names, fc.constantFrom('explain', 'literal'), agree), {
      seed: 2,
      numRuns: 50,
    })
  })
})
