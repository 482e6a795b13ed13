import { describe, expect, test } from '@jest/globals'
import { BOT } from '../support/fake-github.js'
import { fixtureText } from '../support/fixtures.js'
import { planJob } from '../support/job-log.js'
import { destroy, planText } from '../support/plans.js'
import { action } from '../support/programs.js'
import { githubWith } from '../support/with-github.js'
import { RELEASES, ROLLOUT } from './inputs.js'

describe.each(RELEASES)('after %s', release => {
  const COMMENT = fixtureText('released', release, 'comment.md')
  const REPORTED_AT = Math.max(...Object.keys(JSON.parse(/\{.*\}/.exec(COMMENT)[0]).seen))
  // Nothing counts as gone while a unit is unreadable.
  const READABLE = ROLLOUT.jobs.filter(job => job.conclusion !== 'failure')

  /** A run on a pull request that has the released comment, and was labelled a minute after it. */
  async function nextRun(jobs) {
    const github = await githubWith(jobs, {
      ...ROLLOUT.state,
      labels: [{ name: 'reviewed' }],
      events: [
        { event: 'labeled', label: { name: 'reviewed' }, created_at: new Date((REPORTED_AT + 60) * 1000) },
      ],
    })
    github.addComment(COMMENT, BOT)
    return { ...(await action(github, { ...ROLLOUT.inputs, footer: 'Again' })), comments: github.comments }
  }

  test('the released comment is found and updated, and the label still excuses what it reported', async () => {
    const { comments, code, report } = await nextRun(ROLLOUT.jobs)
    expect(comments).toMatchObject([{ id: 1, body: expect.stringContaining('Again') }])
    expect([code, report.gate.excusedBy]).toEqual([0, 'override-label'])
  })

  test('what it reported is neither new nor gone', async () => {
    expect((await nextRun(READABLE)).report.sinceLast).toMatchObject({ added: 0, gone: 0 })
  })

  test('what it did not report is new, and is not excused', async () => {
    const { code, report } = await nextRun([
      ...READABLE,
      planJob('db', planText([destroy('aws_db_instance.main')])),
    ])
    const fresh = report.risks.filter(risk => risk.isNew).flatMap(risk => risk.addresses)
    expect([code, fresh]).toEqual([1, ['aws_db_instance.main']])
  })
})

test('a push that changes one plan is told from the marker of 95b999b', async () => {
  const changed = planJob('dev/auth', planText([destroy('a_b.c')]))
  const github = await githubWith([changed, ...ROLLOUT.jobs.slice(1)], ROLLOUT.state)
  github.addComment(fixtureText('released', '95b999b', 'comment.md'), BOT)
  expect((await action(github, ROLLOUT.inputs)).report.sinceLast.changedPlans).toEqual(['dev/auth'])
})
