import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { PlanReader, readWhole } from '../../src/logs/reader.js'
import { RunnerLog } from '../../src/logs/runner/runner-log.js'
import { jobLog, step } from '../support/job-log.js'
import { planText, retention } from '../support/plans.js'

const NOISE = 300
const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const refresh = index =>
  `\x1b[0m\x1b[1mmodule.app.aws_x.y[${index}]: Refreshing state... [id=${index}]\x1b[0m`
const refreshes = times(NOISE, refresh)
const plan = planText([retention()]).split('\n').filter(Boolean)

const PREFIXES = {
  plain: (level, unit) => `05:33:39.502 ${level.padEnd(6)} [${unit}] terraform: `,
  coloured: (level, unit) =>
    `\x1b[0;90m05:33:39.502\x1b[0m \x1b[0;37m${level.padEnd(6)}\x1b[0m \x1b[0;38;5;67m[${unit}] \x1b[0m\x1b[0;36mtofu: \x1b[0m`,
}

/** Two units that print the same lines in turns. */
const relayed = (prefix, lines, level = 'STDOUT') =>
  lines.flatMap(line => ['live/a', 'live/b'].map(unit => `${prefix(level, unit)}${line}\n`)).join('')

/** One line at a time leaves nothing to skim. */
function readLineByLine(text) {
  const reader = new PlanReader()
  for (const line of text.split(/(?<=\n)/)) reader.write(line)
  return reader.end()
}

function linesReadOf(text) {
  const add = jest.spyOn(RunnerLog.prototype, 'add')
  expect(readWhole(text).plans[0].plan.status).toBe('changes')
  return add.mock.calls.length
}

afterEach(() => jest.restoreAllMocks())

test('refresh lines in modules are skipped', () => {
  expect(linesReadOf(`${[...refreshes, ...plan].join('\n')}\n`)).toBeLessThan(NOISE / 3)
})

describe.each(Object.entries(PREFIXES))("behind Terragrunt's %s prefix", (_, prefix) => {
  test.each([
    ['a file', text => text],
    ["a job's log", text => jobLog('plan', [step('terragrunt run --all plan', text)])],
  ])('refresh lines in %s are skipped and counted', (_, dress) => {
    const noise = times(NOISE, index => `- Installed example/p${index} v1.0.0`)
    const text = dress(relayed(prefix, refreshes) + relayed(prefix, noise, 'INFO') + relayed(prefix, plan))
    expect(readWhole(text)).toEqual(readLineByLine(text))
    expect(readWhole(text).plans.map(logged => logged.plan.stateSize)).toEqual([NOISE, NOISE])
    expect(linesReadOf(dress(relayed(prefix, [...refreshes, ...plan])))).toBeLessThan(NOISE)
  })

  test.each([
    ['a data source', relayed(prefix, ['module.app.data.a.b: Refreshing state... [id=1]'])],
    ['an error', relayed(prefix, ['Error: timeout', 'It took too long.'], 'STDERR')],
    ['a plan', relayed(prefix, plan)],
    ['a plan that is cut off', relayed(prefix, plan.slice(0, 4))],
    ...plan.map((line, index) => [
      `a stray line before ${line}`,
      relayed(prefix, plan.toSpliced(index, 0, 'rest of it')),
    ]),
    ['a third unit', `${prefix('STDOUT', 'live/c')}${refresh(0)}\n`],
    [
      'a failure',
      `05:33:40.000 ERROR  [live/a] error occurred:\n${relayed(prefix, [refresh(0)])}Error: later\n`,
    ],
    ['an apply', relayed(prefix, ['aws_x.y: Creating...', 'aws_x.y: Creation complete after 1s [id=1]'])],
  ])('skipping does not change what is read around %s', (_, between) => {
    const noise = relayed(prefix, refreshes.slice(0, 80))
    const text = noise + between + noise + relayed(prefix, plan)
    expect(readWhole(text)).toEqual(readLineByLine(text))
  })

  test.each([
    ['output', relayed(prefix, ['Get: noise']), 'error occurred:'],
    ['no output', '', 'Failed to execute'],
  ])('skipping does not change where a repeated error ends after %s', (_, output, message) => {
    const failure = `05:33:40.000 ERROR  [live/a] ${message}\nError: repeated\nexit status 1\n`
    const text = `${relayed(prefix, ['Get: noise'], 'INFO')}${output}${failure}${plan.join('\n')}\n`
    expect(readWhole(text)).toEqual(readLineByLine(text))
  })
})
