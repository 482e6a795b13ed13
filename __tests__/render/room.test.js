import { expect, test } from '@jest/globals'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { aboveTheFolds } from '../support/gfm.js'
import { alike, destroy, fleet, retention, update } from '../support/plans.js'

test('a job summary has every plan while they fit', () => {
  const report = stackPlans(fleet(alike(520, () => [retention()])))
  expect(
    renderMarkdown(report, { target: 'summary' }).match(/@@ aws_cloudwatch_log_group.app/g),
  ).toHaveLength(520)
})

test('an unwrapped table keeps its columns under a long first cell', () => {
  const days = after => [
    update('aws_db_instance.this', { backup_retention_period: 7 }, { backup_retention_period: after }),
  ]
  const lines = renderText(stackPlans(fleet({ dev: days(8), prod: days(30) }))).split('\n')
  const row = lines.findIndex(line => line.startsWith('aws_db_instance.this'))
  expect(lines[row].indexOf('7 -> 30')).toBe(lines[row - 1].indexOf('prod'))
})

test('without a pull request, the label is no way to proceed', () => {
  const { gate } = stackPlans(fleet({ api: [destroy('a_b.x')] }), {
    'max-destroys': 0,
    'override-label': 'ok',
  })
  expect(gate.advice).toEqual([['To proceed, fix the plans or accept what is intended in the config.']])
})

test('one of three environments that alone removes a condition is told without a click', () => {
  const statement = (Action, Condition) =>
    JSON.stringify({ Statement: [{ Effect: 'Allow', Action, Resource: 'r', Condition }] })
  const MFA = { Bool: { 'aws:MultiFactorAuthPresent': 'true' } }
  const policy = kept => [
    update(
      'aws_iam_policy.app',
      { policy: statement(['a:B'], MFA) },
      { policy: statement(['a:B', 'a:C'], kept) },
    ),
  ]
  const three = { dev: policy(MFA), staging: policy(MFA), prod: policy(undefined) }
  expect(aboveTheFolds(renderMarkdown(stackPlans(fleet(three))))).toMatch(
    /`prod`.*drops.*multifactorauthpresent/i,
  )
  const more = stackPlans(
    fleet(
      Object.fromEntries(
        Object.entries({ ...alike(5, () => []), ...three }).map(([name, unitChanges]) => [
          name,
          [retention(), ...unitChanges],
        ]),
      ),
    ),
  )
  expect(more.findings.map(({ units }) => units)).toEqual([['prod']])
})

test('a unit that makes the edit in another place is not called left out', () => {
  const edit = key => [update('a_b.x', { here: 1, there: 1 }, { [key]: 2 })]
  const { findings } = stackPlans(fleet(alike(8, name => edit(name === 'cart' ? 'there' : 'here'))))
  expect(findings.map(({ units, diagnosis }) => [units, diagnosis])).toEqual([[['cart'], undefined]])
})
