// The jobs of examples/workflows/required-check.yml, as GitHub lists them.
import { expect, test } from '@jest/globals'
import { withReviews } from '../support/fake-reviews.js'
import { jobLog, planJob, step } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith } from '../support/with-github.js'

const INPUTS = {
  'max-outlier-units': 0,
  'fail-on-risk': 'high',
  approvers: 'maintain',
  'override-label': 'plans-approved',
}
const filter = conclusion => ({
  name: 'filter',
  conclusion,
  log: jobLog(
    'filter',
    [
      step(
        'changed="$(git diff --name-only "$BASE" HEAD -- infra)"\nif [ -n "$changed" ]; then echo terraform=true >> "$GITHUB_OUTPUT"; fi',
      ),
    ],
    { failed: conclusion === 'failure' },
  ),
})
const SKIPPED = { name: 'plan', conclusion: 'skipped' }
const reportOn = async jobs => action(await githubWith(jobs, withReviews()), INPUTS)

test('the units of reusable workflows are named for their environment and service', async () => {
  const plans = ['dev', 'prod'].flatMap(environment =>
    ['api', 'web'].map(service => ({
      ...planJob('x', planText([retention()])),
      name: `plan (${environment}) / terraform (${service})`,
    })),
  )
  const { code, report } = await reportOn([filter('success'), ...plans])
  expect([code, report.units.map(({ name }) => name)]).toEqual([
    0,
    ['dev/api', 'dev/web', 'prod/api', 'prod/web'],
  ])
})

test.each([
  ['success', 0],
  ['failure', 1],
  ['cancelled', 1],
])('with the plans skipped after a filter that ends in %s, the exit code is %i', async (conclusion, code) => {
  expect((await reportOn([filter(conclusion), SKIPPED])).code).toBe(code)
})
