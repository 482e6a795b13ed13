import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { stackPlans } from '../../src/library.js'
import { NOW } from '../support/clock.js'
import { fixture, fixtureText } from '../support/fixtures.js'
import { alike, destroy, fleet, planText, replace, retention, update } from '../support/plans.js'
import { cli } from '../support/programs.js'
import { RELEASES } from './inputs.js'

const peers = changes => alike(6, () => changes)

describe.each(RELEASES)('the config of %s', release => {
  const config = parse(fixtureText('released', release, 'planstack.yml'))
  const reportOn = units => stackPlans(fleet(units), config, undefined, NOW)

  test('the command line loads it, and fails on what its rules call a high risk', async () => {
    const input = planText([replace('aws_eip.nat', { domain: 'standard' }, { domain: 'vpc' })])
    expect(
      await cli(['-', '--config', fixture('released', release, 'planstack.yml')], { input }),
    ).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('partners allow-list this address'),
    })
  })

  const ingress = (...cidr_blocks) => ({ ingress: [{ from_port: 443, cidr_blocks }] })
  test.each([
    ['keep-addresses', 'high', 'a', replace('aws_eip.nat', { domain: 'standard' }, { domain: 'vpc' })],
    [
      'no-ingress-from-guests',
      'high',
      'a',
      update('aws_security_group.app', ingress('10.0.0.0/8'), ingress('10.0.0.0/8', '192.168.0.0/16')),
    ],
    [
      'keep-owner-tag',
      'medium',
      'a',
      update('a_b.c', { tags: { Owner: 'x', A: 'y' } }, { tags: { A: 'y' } }),
    ],
    ['no-destroys-in-prod', 'high', 'prod/a', destroy('a_b.c')],
    ['replace', 'low', 'dev/a', replace('aws_instance.app', { ami: 'a' }, { ami: 'b' })],
  ])('its rule %s gives a %s risk', (rule, severity, unit, change) => {
    expect(reportOn({ [unit]: [change] }).risks).toContainEqual(expect.objectContaining({ rule, severity }))
  })

  test('its `ignore` keeps an attribute out of the comparison', () => {
    const touched = update(
      'aws_lambda_function.a',
      { size: 1, last_modified: 'a' },
      { size: 2, last_modified: 'b' },
    )
    const report = reportOn({
      ...peers([update('aws_lambda_function.a', { size: 1 }, { size: 2 })]),
      odd: [touched],
    })
    expect(report).toMatchObject({ findings: [], ignored: { lines: 1 } })
  })

  test.each([
    ['payments/disputes', 7, true],
    ['payments/disputes', 3, false],
    ['payments/refunds', 7, false],
  ])('its `accept` entry, for %s at %i days, passes the gate: %s', (unit, days, passed) => {
    expect(reportOn({ ...peers([retention()]), [unit]: [retention(days)] }).gate.passed).toBe(passed)
  })
})
