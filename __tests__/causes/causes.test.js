import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { fixtureText } from '../support/fixtures.js'
import { alike, create, destroy, fleet, retention } from '../support/plans.js'

const file = (filename, status = 'modified', rest = {}) => ({ filename, status, ...rest })
const usual = alike(6, () => [retention()])
const reportOn = (units, files, options) => stackPlans(fleet({ ...usual, ...units }), options, files)
const risksOf = report => report.risks.map(({ severity, rule }) => `${severity} ${rule}`)
const fresh = [create('aws_cloudwatch_log_group.app', { retention_in_days: 90 })]

test('a Terragrunt run says why its units ran, and an added unit is no outlier', () => {
  const changed = JSON.parse(fixtureText('terragrunt-envcommon', 'changed-files.json'))
  const report = stackPlans(
    [{ path: 'run-all.txt', content: fixtureText('terragrunt-envcommon', 'run-all.txt') }],
    {},
    changed,
  )
  expect(report.units.find(unit => unit.name === 'dev/wishlist').cause).toBe('unit-added')
  expect(report.findings.flatMap(finding => finding.units)).toEqual(['stage/storefront'])
  expect(renderMarkdown(report)).toContain('- 12 by `_envcommon/webapp.hcl`\n- 1 added')
})

test("a deleted unit's destroys are risks but no findings", () => {
  const report = reportOn({ old: [destroy('aws_cloudwatch_log_group.app')] }, [
    file('live/old/terragrunt.hcl', 'removed'),
    file('modules/app/main.tf'),
  ])
  expect([report.findings, risksOf(report)]).toEqual([[], ['medium destroy']])
})

test('one more file in a unit is an edit, and its finding stays', () => {
  const report = reportOn({ cart: [retention(7)] }, [file('live/cart/extra.tf', 'added')])
  expect(report.units.find(unit => unit.outlier)).toMatchObject({ name: 'cart', cause: 'unit-changed' })
})

test('a changed unit with no plan is pointed out', () => {
  expect(reportOn({}, [file('live/other/terragrunt.hcl')]).notices).toEqual([
    expect.stringContaining('`live/other`, but the run has no plan'),
  ])
})

describe('risks in the pull request itself', () => {
  test.each([
    [
      'high renamed-unit',
      { shop: fresh },
      [file('live/shop/terragrunt.hcl', 'renamed', { previous_filename: 'live/store/terragrunt.hcl' })],
    ],
    ['medium deleted-without-plan', {}, [file('live/old/terragrunt.hcl', 'removed')]],
    [
      'medium guard-removed',
      {},
      [file('modules/db/main.tf', 'modified', { patch: '-    prevent_destroy = true' })],
    ],
    [
      'medium guard-removed',
      {},
      [file('modules/db/main.tf', 'modified', { patch: '+    ignore_changes = [tags]' })],
    ],
    [
      'high mixed-account',
      { 'sandbox/base': fresh },
      [file('sandbox/base/terragrunt.hcl', 'added'), file('live/cart/terragrunt.hcl')],
    ],
  ])('%s', (risk, units, files) => {
    expect(risksOf(reportOn(units, files, { changes: { 'account-factory': true } }))).toEqual([risk])
  })
})
