import { describe, expect, test } from '@jest/globals'
import { isWorthAComment } from '../../src/action/conversation.js'
import { OUTPUTS } from '../../src/action/outputs.js'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { destroy, create, fleet, planJson, replace, retention, UNKNOWN, update } from '../support/plans.js'

const QUEUE = 'aws_sqs_queue.jobs'
const queue = (before, after) => update(QUEUE, before, after)
const plan = (drift, changes = []) =>
  planJson(changes, { resource_drift: JSON.parse(planJson(drift)).resource_changes })
const reportOf = (units, settings) => stackPlans(fleet(units), settings)
const driftOf = (drift, changes) => reportOf({ a: plan(drift, changes) }).units[0].drifted
const raised = queue({ timeout: 60, tags: null }, { timeout: 600, tags: {} })
const lowered = queue({ timeout: 600 }, { timeout: 60 })
const counted = update('aws_iam_policy.app', { attachment_count: 0 }, { attachment_count: 1 })
const owner = { Owner: 'ops' }

describe('drift', () => {
  test.each([
    [
      'an object that is gone',
      destroy(QUEUE),
      [create(QUEUE, { name: 'x' })],
      { isGone: true, isUndone: true },
    ],
    ['a value that the plan undoes', raised, [lowered], { isUndone: true }],
    ['a value in a refresh-only plan', raised, [], { diff: { children: [{ before: '60', after: '600' }] } }],
    [
      'a tag that was added by hand',
      queue({ tags: null, tags_all: { A: 'b' } }, { tags: owner, tags_all: { A: 'b', ...owner } }),
      [queue({ tags: owner, tags_all: { A: 'b', ...owner } }, { tags: {}, tags_all: { A: 'b' } })],
      { isUndone: true },
    ],
  ])('matters: %s', (_, drift, changes, expected) => {
    expect(driftOf([drift], changes)).toMatchObject([{ address: QUEUE, ...expected }])
  })

  test.each([
    ['null to false', queue({ fifo: null }, { fifo: false }), [queue({ fifo: false }, { fifo: true })]],
    ['a counter', counted, []],
    ['an etag', queue({ etag: 'a' }, { etag: 'b' }), []],
    ['a list that a sibling fills', queue({ rules: [] }, { rules: ['a'] }), []],
    ['a policy that a sibling fills', queue({ policy: '' }, { policy: '{"Version":"1"}' }), []],
    [
      'a setting with its own resource',
      update('aws_s3_bucket.b', { versioning: [{ enabled: false }] }, { versioning: [{ enabled: true }] }),
      [],
    ],
    ['another attribute than the plan changes', raised, [queue({ delay: 1 }, { delay: 2 })]],
    [
      'another element than the plan changes',
      queue({ ids: ['a'] }, { ids: ['a', 'b'] }),
      [queue({ ids: ['a', 'b'] }, { ids: ['a', 'b', 'c'] })],
    ],
    ['an object that the plan destroys', raised, [destroy(QUEUE, { timeout: 600 })]],
    [
      'what a replacement recomputes',
      raised,
      [replace(QUEUE, { name: 'a', timeout: 600 }, { name: 'b', timeout: UNKNOWN })],
    ],
    ['what an ordinary plan leaves alone', raised, [{ ...queue({ timeout: 600 }, {}), actions: ['no-op'] }]],
    [
      'a tag that leaves the defaults',
      queue({ tags: null, tags_all: owner }, { tags: owner }),
      [queue({ tags: owner, tags_all: owner }, { tags: {}, tags_all: {} })],
    ],
    [
      'default tags that are read for the first time',
      queue({ tags: null, tags_all: {} }, { tags: owner, tags_all: { A: 'b', ...owner } }),
      [queue({ tags: owner, tags_all: { A: 'b', ...owner } }, { tags: {}, tags_all: { A: 'b' } })],
    ],
  ])('is noise: %s', (_, drift, changes) => {
    expect(driftOf([drift], changes)).toEqual([])
  })

  test('text and JSON give the same line', () => {
    const text = `Note: Objects have changed outside of Terraform

  # ${QUEUE} has changed
  ~ resource "aws_sqs_queue" "jobs" {
      + tags    = {}
      ~ timeout = 60 -> 600
    }

This is a refresh-only plan, so Terraform will not take any actions to undo
`
    for (const a of [text, plan([raised])])
      expect(renderMarkdown(reportOf({ a }))).toContain('`timeout` `60` → `600`. The plan does not undo it.')
  })

  test('in a stream it matters, for want of values', () => {
    const events = [
      { type: 'version', terraform: '1.9.0' },
      { type: 'resource_drift', change: { resource: { addr: QUEUE }, action: 'update' } },
      { type: 'change_summary', changes: { add: 0, change: 0, remove: 0, operation: 'plan' } },
    ].map(event => JSON.stringify({ '@level': 'info', '@message': '', '@module': 'terraform.ui', ...event }))
    expect(reportOf({ a: events.join('\n') }).units[0].drifted).toMatchObject([{ address: QUEUE }])
  })

  test('the same drift in several units is one line', () => {
    const undoing = plan([raised], [lowered])
    expect(renderMarkdown(reportOf({ a: undoing, b: undoing }))).toMatch(
      /in `a`.{1,5}`b` was changed.*The plan undoes it/,
    )
  })

  test('a secret in it is hidden, there and elsewhere', () => {
    const secret = 'plum-Harbour-71-quince'
    const drift = queue({ password: 'old-Harbour-70-quince' }, { password: secret })
    for (const changes of [[], [update('aws_x.y', { note: 'a' }, { note: `use ${secret}` })]])
      expect(JSON.stringify(reportOf({ a: plan([drift], changes) }))).not.toContain('Harbour')
  })

  test('it is blamed only for a risk in its own attribute', () => {
    const change = replace('aws_db_instance.main', { zone: 'b', size: 2 }, { zone: 'a', size: 1 })
    const messageOf = (before, after) =>
      reportOf({ a: plan([update(change.address, before, after)], [change]) }).risks[0].message
    expect(messageOf({ zone: 'a' }, { zone: 'b' })).toContain('outside Terraform')
    expect(messageOf({ size: 1 }, { size: 2 })).not.toContain('outside Terraform')
  })
})

describe('noise is no change', () => {
  const settings = { 'max-changed-units': 0, ignore: ['aws_cloudwatch_log_group.app', 'aws_db_instance.*'] }

  test.each([
    ['what a refresh reads back', plan([counted])],
    ['what `ignore` names', [retention()]],
  ])('%s', (_, given) => {
    const report = reportOf({ a: given, b: given }, settings)
    expect(report.gate.passed).toBe(true)
    expect(isWorthAComment(report, 'on-changes')).toBe(false)
    expect(OUTPUTS['drifted-units'].of({ report })).toEqual([])
    expect(renderMarkdown(report)).toMatch(/: no changes(?: but ignored ones)? in either$/m)
  })

  test('an ignored change keeps its risks', () => {
    expect(reportOf({ a: [destroy('aws_db_instance.main')] }, settings).risks).toHaveLength(1)
  })

  test('a report without `drifted` falls back to the addresses', () => {
    const report = reportOf({ a: plan([counted]) })
    delete report.units[0].drifted
    expect(renderMarkdown(report)).toContain('no changes, but drift')
  })
})
