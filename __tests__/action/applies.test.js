import { expect, test } from '@jest/globals'
import { jobLog, step } from '../support/job-log.js'
import { action } from '../support/programs.js'
import { githubWith, matrix, OWN_JOB } from '../support/with-github.js'

const APPLY =
  'terraform_data.a: Creating...\nterraform_data.a: Creation complete after 0s [id=1]\n\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.\n'

test('after the merge, an apply has one comment of its own, and the reviewed one stays', async () => {
  const jobs = matrix(1)
  const github = await githubWith(jobs)
  await action(github)
  const reviewed = github.comments[0].body
  Object.assign(github.pull, { state: 'closed', merged_at: '2026-12-02T10:00:00Z' })
  github.jobs = [{ ...jobs[0], log: jobLog(jobs[0].name, [step('terraform apply tfplan', APPLY)]) }, OWN_JOB]
  for (let count = 0; count < 2; count++)
    await action(github, { 'pr-number': 7 }, { eventName: 'push', event: {}, env: { GITHUB_RUN_ID: '44' } })
  expect(github.comments.map(({ body }) => body)).toEqual([
    reviewed,
    expect.stringContaining('applied: 1 added'),
  ])
})
