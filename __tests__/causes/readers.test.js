import { expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { create, fleet, keep, planJson } from '../support/plans.js'

const OUTPUTS = { region: 'eu-west-1', subnet_id: 'subnet-0a41' }
const REMOTE = 'data.terraform_remote_state.network'

const producer = (after, old = OUTPUTS) =>
  planJson([], {
    configuration: { root_module: {} },
    output_changes: {
      region: { actions: ['no-op'], before: old.region, after: old.region },
      subnet_id: {
        actions: [after === null ? 'delete' : after === old.subnet_id ? 'no-op' : 'update'],
        before: old.subnet_id,
        after,
      },
    },
  })

function reader(reference, { type = 'terraform_remote_state', attribute = 'outputs', holds = 'other' } = {}) {
  const data = { address: `data.${type}.network`, mode: 'data', type, values: { [attribute]: OUTPUTS } }
  return planJson([keep('a_b.c', { input: holds })], {
    prior_state: { values: { root_module: { resources: [data] } } },
    configuration: {
      root_module: { module_calls: { app: { expressions: { input: { references: [reference] } } } } },
    },
  })
}

function outcomeOf(units, options) {
  const report = stackPlans(fleet(units), options)
  return [
    report.units.find(({ name }) => name === 'network').readers,
    report.risks.map(risk => `${risk.severity} ${risk.rule}`),
  ]
}

const API = { unit: 'api', outputs: ['subnet_id'] }

test.each([
  [reader(`${REMOTE}.outputs.subnet_id`)],
  [reader(`${REMOTE}.outputs["subnet_id"]`)],
  [reader('data.tfe_outputs.network.values.subnet_id', { type: 'tfe_outputs', attribute: 'values' })],
])('a changed output names its reader, and a removed one is a high risk (%#)', api => {
  expect(outcomeOf({ network: producer('subnet-new'), api })).toEqual([[API], []])
  expect(outcomeOf({ network: producer(null), api })).toEqual([[API], ['high output-in-use']])
})

test('a rule of that name in the config changes the severity, and adds no risk', () => {
  const units = {
    network: producer(null),
    api: reader(`${REMOTE}.outputs.subnet_id`),
    web: [create('a_b.c', {})],
  }
  const rules = [{ name: 'output-in-use', severity: 'low' }]
  expect(outcomeOf(units, { rules })).toEqual([[API], ['low output-in-use']])
})

test('a unit that uses another output, or another unit’s, is no reader', () => {
  expect(outcomeOf({ network: producer(null), api: reader(`${REMOTE}.outputs.region`) })).toEqual([[], []])
  const elsewhere = producer(null, { ...OUTPUTS, region: 'us-east-1' })
  expect(outcomeOf({ network: elsewhere, api: reader(`${REMOTE}.outputs.subnet_id`) })).toEqual([[], []])
})

test.each([
  [
    'two units have those outputs',
    { twin: producer(OUTPUTS.subnet_id), api: reader(`${REMOTE}.outputs.subnet_id`) },
  ],
  ['the use is through a local value', { api: reader('local.subnet', { holds: OUTPUTS.subnet_id }) }],
])('it "may" be read where %s', (_, others) => {
  const units = { network: producer(null), ...others }
  expect(outcomeOf(units)).toEqual([[{ ...API, isUncertain: true }], ['medium output-in-use']])
  expect(renderMarkdown(stackPlans(fleet(units)))).toContain('may still read')
})

test('beside plan text, readers are not known', () => {
  const units = {
    network: producer(null),
    api: 'No changes. Your infrastructure matches the configuration.\n',
  }
  expect(outcomeOf(units)).toEqual([undefined, []])
  expect(renderMarkdown(stackPlans(fleet(units)))).toContain('is not known')
})
