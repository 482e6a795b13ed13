import { existsSync, readdirSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { estateOf, FAULTS } from '../support/estates.js'
import { filesIn, fixture, fixtureText } from '../support/fixtures.js'
import { MESSY_FAULTS, messyEstateOf } from '../support/messy-estates.js'
import { alike, create, fleet, planText, retention, update } from '../support/plans.js'
import { PAGE } from '../../src/render/detail.js'
import { blocksAsMarkdown } from '../../src/render/markdown.js'
import { firstScreen, further } from '../../src/render/outline.js'
import { ReportIndex } from '../../src/render/report-index.js'
import { stack } from '../../src/render/sections/groups.js'
import { checkTruth } from '../support/truth/check.js'
import { plansIn } from '../support/truth/files.js'

/** What is said of `files`, and the plans to hold it against. */
function saidOf(files, jsonFiles = files) {
  const report = stackPlans(files)
  return { plans: plansIn(jsonFiles, report), markdown: renderMarkdown(report), report }
}

const verdictOn = ({ plans, markdown, report }) => checkTruth(plans, markdown, report)

function expectTruth(said, floor) {
  const { checked, unchecked, lies } = verdictOn(said)
  expect(lies).toEqual([])
  expect(checked / (checked + unchecked)).toBeGreaterThanOrEqual(floor)
}

describe('fixtures', () => {
  const having = (folder, file) =>
    readdirSync(fixture(folder))
      .filter(name => existsSync(fixture(folder, name, file)))
      .map(name => `${folder}/${name}/${file}`)
  const fileOf = path => ({ path: path.split('/').at(-1), content: fixtureText(path) })
  const isPlan = path => /^\s*\{.*"format_version".*\}\s*$/s.test(fixtureText(path))
  const paths = [...having('formats', 'plan.json'), ...having('reports', 'input.json')].filter(isPlan)
  const twins = paths.filter(path => existsSync(fixture(path.replace(/plan\.json$|$/, 'plan.txt'))))

  test.each(paths)('%s', path => expectTruth(saidOf([fileOf(path)]), 0.3))

  test.each(twins)('the text of %s', path =>
    expectTruth(saidOf([fileOf(path.replace(/json$/, 'txt'))], [fileOf(path)]), 0.3),
  )

  // Plan JSON before 0.15 does not say what is sensitive, so its values are hidden and count as other values.
  // A plan that failed is in no count.
  test('all of them as one run', () =>
    expectTruth(
      saidOf(
        paths
          .filter(path => !/tf-0\.12|tf-error/.test(path))
          .map(path => ({ ...fileOf(path), path: `${path.split('/')[1]}.json` })),
      ),
      0.6,
    ))
})

describe('generated estates', () => {
  // These estates are large, so every other fault has to do.
  test.each(
    [undefined, ...Object.keys(FAULTS).filter((_, index) => index % 2 === 0)].map((fault, index) => [
      fault,
      index + 1,
    ]),
  )('tidy, with the fault %s', (fault, seed) => expectTruth(saidOf(estateOf(seed, fault).files), 0.7))

  /** Half of the seeds give plan text, which has no JSON to be held against. */
  function messyJson(seed, fault) {
    const { files } = messyEstateOf(seed, fault)
    return files[0].path.endsWith('.json') ? files : messyJson(seed + 1, fault)
  }

  test.each([undefined, ...Object.keys(MESSY_FAULTS)].map((fault, index) => [fault, 20 * index + 1]))(
    'messy, with the fault %s',
    (fault, seed) => expectTruth(saidOf(messyJson(seed, fault)), 0.7),
  )
})

describe('planted lies', () => {
  const SERVICES = ['auth', 'billing', 'cart', 'docs', 'email', 'feed']
  const changesOf = (environment, service) => [
    retention(environment === 'dev' ? 7 : service === 'cart' ? 3 : 365),
    update('aws_sqs_queue.jobs', { delay_seconds: 0 }, { delay_seconds: 5 }),
    ...(environment === 'prod' ? [create('aws_sns_topic.alarms', { fifo_topic: false })] : []),
    ...(service < 'c' ? [update('aws_lb.web', { idle_timeout: 60 }, { idle_timeout: 120 })] : []),
  ]
  const units = Object.fromEntries(
    ['prod', 'dev'].flatMap(environment =>
      SERVICES.map(service => [`${environment}/${service}`, changesOf(environment, service)]),
    ),
  )
  const said = saidOf(fleet(units))
  const kindsOf = changed => verdictOn(changed).lies.map(({ kind }) => kind)

  test('there is none to begin with, in JSON or in text', () => {
    expectTruth(said, 0.8)
    expectTruth(saidOf(fleet(units, planText), fleet(units)), 0.8)
  })

  test.each([
    ['a count too high', /(idle_timeout.*?)\| 2 \|/, '$1| 3 |', 'cell too high'],
    ['a count too low', /(idle_timeout.*?)\| 2 \|/, '$1| 1 |', 'cell too low'],
    ['a count of a value', '×5', '×4', 'cell too low'],
    ['a new value', '`0 -> 5`', '`0 -> 6`', 'cell too high'],
    ['an old value', '`0 -> 5`', '`1 -> 5`', 'cell too high'],
    ['an "all"', /(idle_timeout.*?)\| 2 \|/, '$1| all |', 'cell too high'],
    ['a "·"', /(aws_sns_topic.*?)\| all \|/, '$1| · |', 'cell too low'],
    ['a verb', 'create <b>`aws_sns_topic', 'destroy <b>`aws_sns_topic', 'cell too high'],
    ['the size of a column', '`prod` (6)', '`prod` (7)', 'column'],
    ['an "agree"', /1 of 12 differs/, 'all 12 agree', 'agree'],
    ['the number of plans', /1 of 12/, '1 of 13', 'heading'],
    ['a total', '**6** to add', '**5** to add', 'totals'],
    ['a "No changes"', /to destroy/, '$& · No changes in `dev` (6 plans)', 'totals'],
    ['a "Same value in"', /^⚠️ `prod\/cart`.*/mu, '⚠️ `prod/cart`: Same value in `dev/auth`.', 'same value'],
    ["a unit's own line", /(this plan.*30 -> )3/, '$14', 'own line'],
    ['a line of the others', /(others.*30 -> )365/, '$1366', 'line of the others'],
    ['the number of the others', /5 others/, '6 others', 'line of the others'],
    ['a "not in the plan"', /(others in prod +).*/, '$1(not in the plan)', 'line of the others'],
    ['a badge', /\d+(\/\d+ ~ idle_timeout)/, '5$1', 'stack'],
    ['a risk', /^\| Change/m, '- High risk: `dev/auth` **destroys** `aws_lb.web`\n\n$&', 'risk'],
  ])('%s', (_, truth, lie, kind) => {
    const markdown = said.markdown.replace(truth, lie)
    expect(markdown).not.toBe(said.markdown)
    expect(kindsOf({ ...said, markdown })).toContain(kind)
  })

  test.each([
    ['a value', '`0 -> 5`', '`0 -> 6`', 'message'],
    ['a count too high', '4 units change', '5 units change', 'message'],
    ['a count too low', '4 units change', '3 units change', 'message'],
    ['a unit', /(4 units change[^}]*?"units":\[)"[^"]*"/, '$1"dev/feed"', 'message'],
    ['a contrast', '"count":5,"lines"', '"count":6,"lines"', 'line of the others'],
  ])('%s in the JSON report', (_, truth, lie, kind) => {
    const report = JSON.parse(JSON.stringify(said.report).replace(truth, lie))
    expect(kindsOf({ ...said, report })).toContain(kind)
  })

  test('an "agree" of hidden values', () => {
    const rotation = {
      ...update('aws_db_instance.main', { password: 'a' }, { password: 'b' }),
      sensitive: { password: true },
    }
    const { plans } = saidOf(fleet(alike(6, () => [rotation])))
    expect(kindsOf({ plans, markdown: '## Terraform plans: all 6 agree' })).toEqual(['agree'])
  })

  test('an "agree" of encoded scripts of which one differs', () => {
    const script = port => ({
      user_data: Buffer.from(`#!/bin/sh\nserve --port ${port}\n`).toString('base64'),
    })
    const lies = port => {
      const changesAt = (_, index) => [update('aws_instance.web', script(80), script(index ? 90 : port))]
      return kindsOf({ plans: saidOf(fleet(alike(6, changesAt))).plans, markdown: '## Plans: all 6 agree' })
    }
    expect([lies(90), lies(22)]).toEqual([[], ['agree']])
  })

  test('what cannot be read is unchecked, not true', () => {
    expect(checkTruth(said.plans, 'Everything is fine.')).toMatchObject({
      checked: 0,
      unchecked: 1,
      lies: [],
    })
  })
})

test('the checker imports nothing of the product', () => {
  for (const { content } of filesIn(fixture('../support/truth')))
    expect(`${content}`).not.toMatch(/from '\.\.\//)
})

test.each(['messy', 'tidy'])('what the page shows of a %s estate is true too', kind => {
  const units = alike(14, (name, index) => [
    retention(name === 'cart' ? 3 : index % 2 ? 90 : 365),
    update(`module.${kind === 'messy' ? name : 'app'}.a_b.c`, { size: index }, { size: 100 }),
    ...(index < 9 ? [create('a_alarm.this', { name })] : []),
  ])
  const said = saidOf(
    fleet(
      Object.fromEntries(
        Object.entries(units).map(([name, changes], at) => [`${at % 2 ? 'dev' : 'prod'}/${name}`, changes]),
      ),
    ),
  )
  const index = new ReportIndex(said.report, PAGE)
  const markdown = blocksAsMarkdown([...firstScreen(index), ...further(index), ...stack(index)], PAGE.text)
  expectTruth({ ...said, markdown }, 0.6)
  expect(verdictOn({ ...said, markdown: markdown.replace('-> 100', '-> 101') }).lies).not.toEqual([])
})
