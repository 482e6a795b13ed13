import { expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { create, fleet, planJson } from '../support/plans.js'

const asText = (...lines) =>
  `Changes to Outputs:\n${lines.map(line => `  ${line}\n`).join('')}\nYou can apply this plan to save these new output values to the Terraform state, without changing any real infrastructure.\n`
const changed = (before, after, rest) => ({
  actions: [before === null ? 'create' : after === null ? 'delete' : 'update'],
  before,
  after,
  before_sensitive: false,
  after_sensitive: false,
  ...rest,
})
const asJson = (outputs, changes = [], rest = {}) => planJson(changes, { output_changes: outputs, ...rest })
const reportOn = (plan, options) => stackPlans(fleet({ app: plan }), options)
const outputsIn = (plan, options) => reportOn(plan, options).units[0].outputChanges
const valuesIn = (plan, options) => outputsIn(plan, options).map(({ diff }) => diff?.children[0])

test('an output has the same values from text as from JSON', () => {
  const text = asText(
    '- gone = 1 -> null',
    '~ host = "" -> "b.example"',
    '+ list = [',
    '    + "a",',
    '  ]',
    '~ next = "a" -> (known after apply)',
    '~ seal = (sensitive value)',
  )
  const json = asJson({
    gone: changed(1, null),
    host: changed('', 'b.example'),
    list: changed(null, ['a']),
    next: changed('a', undefined, { after_unknown: true }),
    seal: changed({ a: 1 }, { a: 2 }, { before_sensitive: true, after_sensitive: true }),
  })
  expect(valuesIn(text)).toMatchObject([
    { key: 'gone', action: 'delete', before: '1' },
    { key: 'host', before: '""', after: '"b.example"' },
    { key: 'list', action: 'create', children: [{ after: '"a"' }] },
    { key: 'next', before: '"a"', after: '(known after apply)' },
    { key: 'seal', kind: 'sensitive', action: 'update' },
  ])
  expect(outputsIn(json)).toEqual(outputsIn(text))
})

const note = { note: changed(null, 'weak-hunter2') }
test.each([
  ['a secret-like name', asJson({ db_password: note.note })],
  ['a copy of such an output', asJson({ db_password: note.note }, [create('a_b.c', { a: 'weak-hunter2' })])],
  ["a copy of a resource's password", asJson(note, [create('a_b.c', { password: 'weak-hunter2' })])],
  ['a copy of a marked value', asJson({ ...note, b: { ...note.note, after_sensitive: true } })],
  [
    'a mark in the planned values',
    asJson({ a: changed(null, { hunter2: 1 }) }, [], {
      planned_values: { outputs: { a: { sensitive: true } } },
    }),
  ],
  ['JSON that marks nothing', asJson({ a: { actions: ['create'], after: 'hunter2' } })],
  ['a password in a URL', asText('+ url = "postgres://app:hunter2@db/app"')],
  ['`mask`', asJson(note), { mask: ['hunter\\d'] }],
  ['`show-values: false`', asJson(note), { 'show-values': false }],
])('an output is hidden by %s', (...[, plan, options]) => {
  expect(outputsIn(plan, options)).not.toHaveLength(0)
  expect(JSON.stringify(reportOn(plan, options))).not.toContain('hunter2')
})

test('unknown wording costs an output its values, and the plan nothing', () => {
  const [unit] = reportOn(asText('~ a = "b" -> novel(1)')).units
  expect([unit.status, unit.outputChanges]).toEqual(['changes', [{ name: 'a', action: 'update' }]])
})

test('the report keeps only what changes of a large output', () => {
  const hosts = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`host${index}`, index]))
  const [{ children }] = valuesIn(asJson({ hosts: changed(hosts, { ...hosts, host7: 0 }) }))
  expect(children).toMatchObject([{ key: 'host7' }, { kind: 'hidden', count: 999 }])
})

test("another run's output values are not compared", () => {
  const files = fleet({
    app: asJson({ a: changed(1, 2) }),
    'then/app': asJson({ a: changed(1, 3) }),
  })
  expect(stackPlans(files, { reviewed: 'then' }).units[0].review).toBe('same')
})

test('a plan that is printed in both forms has the output values of its JSON', () => {
  const json = asJson({ ...note, seal: { ...note.note, after_sensitive: true } })
  const text = asText('+ note = "weak-hunter2"', '+ seal = (sensitive value)')
  const report = stackPlans([
    { path: 'app/plan.txt', content: text },
    { path: 'app/plan.json', content: json },
  ])
  expect(report.units.map(({ outputChanges }) => outputChanges[0].diff.children[0].after)).toEqual([
    '(sensitive value)',
  ])
})
