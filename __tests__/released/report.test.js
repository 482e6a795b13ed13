import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { fixtureText } from '../support/fixtures.js'
import { action } from '../support/programs.js'
import { githubWith } from '../support/with-github.js'
import { fieldsOf } from './fields.js'
import { FIELD_SAMPLES, LINE_SAMPLES, RELEASES, ROLLOUT, SINGLE } from './inputs.js'

const storedBy = (release, name) => JSON.parse(fixtureText('released', release, name))
const asJson = report => JSON.parse(JSON.stringify(report))
const reportOn = content => asJson(stackPlans([{ path: 'app.txt', content }]))

describe.each([
  ['a comment', renderMarkdown],
  ['a summary', report => renderMarkdown(report, { target: 'summary' })],
  ['text', renderText],
])('a stored report, as %s,', (_, render) => {
  const linesOf = (release, name) => render(storedBy(release, name)).replaceAll('\\', '').split('\n')
  const withAll = (...facts) => expect.arrayContaining([expect.stringMatching(allOf(facts))])
  const allOf = facts => new RegExp(facts.map(fact => `(?=.*${fact})`).join(''), 'i')

  test.each(RELEASES)(
    'shows the findings, risks, differences, unreadable unit and gate of a rollout from %s',
    release => {
      const lines = linesOf(release, 'rollout.json')
      for (const facts of [
        ['dev/cart'],
        ['retention_in_days', '\\b7\\b'],
        ['A week is enough here'],
        ['prod/docs'],
        ['high', 'aws_s3_bucket\\.exports'],
        ['m5\\.large'],
        ['t3\\.small'],
        ['prod/email'],
        ['state lock'],
        ['max-destroys'],
        ['max-outlier-units'],
        ['Ask the platform team'],
      ])
        expect(lines).toEqual(withAll(...facts))
    },
  )

  test.each(RELEASES)('shows the changes and the risk of a single plan from %s', release => {
    const lines = linesOf(release, 'single.json')
    for (const facts of [
      ['aws_cloudwatch_log_group\\.app'],
      ['retention_in_days', '30', '90'],
      ['aws_sqs_queue\\.jobs'],
      ['engine', 'mysql', 'postgres'],
      ['high', 'aws_db_instance\\.main'],
    ])
      expect(lines).toEqual(withAll(...facts))
  })

  test.each([
    ['drift.json', ['Drift', 'outside Terraform']],
    ['apply.json', ['applied']],
    ['failed-check.json', ['check\\.health', 'The site is down']],
    ['missing-move.json', ['from = a_b\\.old']],
    ['other-runs.json', ['web', 'not as reviewed']],
    ['other-runs.json', ['pending', 'a_b\\.c']],
  ])('shows what 95b999b added, in %s', (name, facts) => {
    expect(linesOf('95b999b', name)).toEqual(withAll(...facts))
  })
})

describe.each(RELEASES)('every field of %s is still there, with its type,', release => {
  const stored = name => storedBy(release, name)
  const lost = (released, report) => {
    const present = new Set(fieldsOf(report))
    return released.filter(field => !present.has(field))
  }

  test('for a rollout, on its second push', async () => {
    const github = await githubWith(ROLLOUT.jobs, ROLLOUT.state)
    const { jobs } = github
    github.jobs = jobs.filter(job => job.name !== 'plan (prod/docs)')
    await action(github, ROLLOUT.inputs)
    const { report } = await action(Object.assign(github, { jobs }), ROLLOUT.inputs)
    expect(report.schemaVersion).toBe(1)
    expect(lost(fieldsOf(stored('rollout.json')), report)).toEqual([])
  })

  test('for a single plan', () => {
    expect(lost(fieldsOf(stored('single.json')), reportOn(SINGLE))).toEqual([])
  })

  test.each(Object.entries(stored('fields.json')))('for %s', (name, fields) => {
    const { files, options } = FIELD_SAMPLES[name]
    expect(lost(fields, asJson(stackPlans(files, options)))).toEqual([])
  })
})

describe.each(Object.entries(storedBy('50db5ec', 'lines.json')))('the lines of %s', (name, released) => {
  const asSet = lines =>
    lines
      // The release gave no line for a change of whitespace.
      .filter(line => line.only !== 'whitespace')
      .map(({ path, label, inText, before, after }) => JSON.stringify({ path, label, inText, before, after }))
      .sort()

  test.each(Object.keys(LINE_SAMPLES[name]))('are the released ones, from %s', form => {
    const [{ changes }] = reportOn(LINE_SAMPLES[name][form]).units
    const linesAt = address => changes.find(change => change.address === address)?.lines ?? []
    const byAddress = linesOf =>
      Object.fromEntries(Object.keys(released).map(address => [address, asSet(linesOf(address))]))
    expect(byAddress(linesAt)).toEqual(byAddress(address => released[address]))
  })
})
