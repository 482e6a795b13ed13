import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stackPlans } from '../../src/library.js'
import { PlanReader, readWhole } from '../../src/logs/reader.js'
import { jobLog, step } from '../support/job-log.js'

const refreshes = (unit, count) =>
  Array.from({ length: count }, (_, n) => `a_b.c["k ${n}"]: Refreshing state... [id=${unit}-${n}]\n`).join('')
const planOf = (unit, count = 2) => `${refreshes(unit, count)}
Terraform used the selected providers to generate the following execution
plan. Resource actions are indicated with the following symbols:
  ~ update in-place

Terraform will perform the following actions:

  # a_b.logs will be updated in-place
  ~ resource "a_b" "logs" {
        id   = "${unit}"
      ~ text = <<-EOT
          - note: Terraform will perform the following actions:
          + [other] No changes. Your infrastructure matches the configuration.
        EOT
    }

Plan: 0 to add, 1 to change, 0 to destroy.`
const NO_CHANGES = 'No changes. Your infrastructure matches the configuration.'
const two = n => String(n % 60).padStart(2, '0')
const behind = (prefix, text) =>
  text
    .split('\n')
    .map((line, n) => (typeof prefix === 'string' ? prefix : prefix(n)) + line)
    .join('\n') + '\n'
const statusesIn = content =>
  stackPlans([{ path: 'log', content }])
    .units.map(({ name, status }) => `${name} ${status}`)
    .sort()
/** Without line numbers, which depend on what else is in the log. */
const essence = plan => JSON.stringify(plan, (key, value) => (/^line/.test(key) ? undefined : value))
const plansIn = content => readWhole(content).plans.map(({ plan }) => essence(plan))

const NAMELESS = {
  "GitHub's log page": n => `Fri, 25 Dec 2026 11:45:${two(n)} GMT `,
  GitLab: n => `2026-12-01T10:00:${two(n)}.100000Z 01${n % 3 ? 'O' : 'E'} `,
  Jenkins: n => `[2026-12-01T10:00:${two(n)}.123Z] `,
  "Jenkins's page": n => `10:00:${two(n)}  `,
  Buildkite: n => `\x1b_bk;t=17961192031${two(n)}\x07`,
  TeamCity: n => `[10:00:${two(n)}] :\t`,
  quotation: () => '> ',
  ts: n => `Dec 25 10:00:${two(n)} `,
  logger: n => `2026/12/25 10:00:${two(n)} [${n % 2 ? 'INFO' : 'WARN'}] `,
}
const NAMED = {
  Task: unit => `[${unit}] `,
  Turborepo: unit => `${unit}:plan: `,
  'docker compose': unit => `\x1b[36m${unit.padEnd(12)} | \x1b[0m`,
  'GNU parallel': unit => `${unit}\t`,
  pnpm: unit => `${unit} plan: `,
  'padded brackets': unit => `[${unit}]`.padEnd(12),
  "Terragrunt's custom format": (unit, n) => `10:00:${two(n)} stdout ${unit} tofu: `,
  'a --tf-path wrapper': (unit, n) => `10:00:${two(n)}.000 STDOUT [${unit}] wrap.sh: `,
}

test.each(Object.entries(NAMELESS))('%s: the prefix is taken off', (_, prefix) => {
  expect(plansIn(behind(prefix, planOf('a')))).toEqual(plansIn(planOf('a')))
  expect(statusesIn(behind(prefix, `Planning dev\n${planOf('a')}\nPlanning prod\n${NO_CHANGES}`))).toEqual([
    'dev changes',
    'prod no-changes',
  ])
})

test.each(Object.entries(NAMED))('%s: the prefix names the unit', (_, prefix) => {
  const of = (unit, text) => behind(n => prefix(unit, n), text)
  const log =
    of('qa', 'Error: no backend') + of('dev', planOf('a')) + of('stage', planOf('a')) + of('prod', NO_CHANGES)
  for (const content of [log, jobLog('plan', [step('make plan', log)])])
    expect(statusesIn(content)).toEqual(['dev changes', 'prod no-changes', 'qa failed', 'stage changes'])
})

test('cdktf names only the first line of each piece', () => {
  const pieces = unit =>
    planOf(unit)
      .split('\n\n')
      .map(piece => behind(n => (n ? '' : unit).padEnd(6), piece.trim()))
  const [dev, prod] = [pieces('dev'), pieces('prod')]
  expect(statusesIn(dev.map((piece, n) => piece + prod[n]).join(''))).toEqual(['dev changes', 'prod changes'])
})

test('a name that all lines share is no unit', () => {
  expect(statusesIn(behind('tf-1  | ', planOf('a')))).toEqual(['log changes'])
})

test('a unit that stops after its set-up or in its plan is unreadable', () => {
  const setUp = 'Initializing the backend...'
  const log =
    behind('[a] ', `${setUp}\n${planOf('a')}`) +
    behind('[b] ', setUp) +
    behind('[c] ', planOf('c').slice(0, -50))
  expect(statusesIn(log)).toEqual(['a changes', 'b incomplete', 'c incomplete'])
})

test("Terragrunt's queue is checked behind a prefix", () => {
  const log = `10:00:00.000 INFO   - Unit a\n- Unit b\n${behind('10:00:00.000 STDOUT [a] tofu: ', planOf('a'))}`
  expect(statusesIn(behind('tg-1  | ', log))).toEqual(['a changes', 'b incomplete'])
})

test('`gh run view --log` is read as the jobs of a run', () => {
  const job = (name, output, failed) =>
    jobLog(name, [step('terraform plan', output)], { failed }).replace(/^(?=.)/gm, `${name}\tPlan\t`)
  const log = job('plan (a)', planOf('a')) + job('plan (b)', planOf('a')) + job('plan (c)', 'Killed', true)
  expect(statusesIn(log)).toEqual(['a changes', 'b changes', expect.stringMatching(/^c (failed|incomplete)/)])
})

test.each(['←', '^[', '\\u001b', '\uFFFD', ''])(
  'colour codes with %j for their escape are colour codes',
  escape => {
    const coloured = planOf('a')
      .replace(/^a_b.*|^Plan:| {2}# a_b.logs/gm, '\x1b[0m\x1b[1m$&\x1b[0m')
      .replaceAll('~', '\x1b[33m~\x1b[0m')
    expect(plansIn(coloured.replaceAll('\x1b', escape))).toEqual(plansIn(planOf('a')))
  },
)

describe('what is no prefix', () => {
  test.each([
    ['a traced command', `+ grep -q ${NO_CHANGES}\n${planOf('a')}`],
    ["a script's summary", `${planOf('a')}\ndev: ${NO_CHANGES}\n`],
    ['a word before the first line', `Result: ${planOf('a', 0).trim()}`],
  ])('%s', (_, log) => expect(statusesIn(log)).toEqual(['log changes']))
})

test.each([
  NAMELESS.GitLab,
  NAMELESS.Buildkite,
  NAMELESS.Jenkins,
  () => '[a] ',
  () => 'a  ',
  () => NAMED['docker compose']('a'),
])('refresh lines behind a prefix are counted (%#)', prefix => {
  const { plans } = readWhole(behind(prefix, planOf('a', 3000)))
  expect(plans).toMatchObject([{ plan: { status: 'changes', stateSize: 3000 } }])
})

test('interleaved plans behind generated prefixes read as the clean ones', () => {
  const units = fc.uniqueArray(fc.stringMatching(/^u[a-z]{1,5}(-[a-z0-9]{1,3})?$/), {
    minLength: 2,
    maxLength: 5,
  })
  const time = fc.constantFrom(() => '', ...Object.values(NAMELESS))
  const open = fc.constantFrom('', '[', '(', '<', '@', '=> ', 'job ')
  const close = fc.constantFrom('] ', ') ', '> ', ': ', ' | ', '|', '\t', ' │ ', ' ', ':plan: ')
  const turns = fc.array(fc.nat(), { minLength: 20, maxLength: 60 })
  const readsClean = (names, stamp, before, after, order, size) => {
    const clean = names.map((name, index) => (index % 3 === 2 ? NO_CHANGES : planOf(name, size)))
    const queues = clean.map((text, index) =>
      text.split('\n').map(line => before + names[index] + after + line),
    )
    const lines = []
    for (let n = 0, left; (left = queues.filter(queue => queue.length)).length; n++)
      lines.push(`${stamp(n)}${left[order[n % order.length] % left.length].shift()}\n`)
    expect(plansIn(lines.join('')).sort()).toEqual(clean.flatMap(plansIn).sort())
    const unskimmed = new PlanReader()
    for (const line of lines) unskimmed.write(line)
    const { plans } = unskimmed.end()
    expect(plans.map(({ plan }) => essence(plan)).sort()).toEqual(clean.flatMap(plansIn).sort())
    expect(plans.map(({ label }) => label.unit.replace('@', '')).sort()).toEqual([...names].sort())
  }
  fc.assert(fc.property(units, time, open, close, turns, fc.constantFrom(0, 2, 80), readsClean), {
    seed: 15,
    numRuns: 100,
  })
})
