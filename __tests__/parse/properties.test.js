import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderMarkdown, renderText, stackPlans } from '../../src/library.js'
import { isReadable } from '../../src/model/plan.js'
import { PlanReader, readWhole } from '../../src/logs/reader.js'
import { fixtureText } from '../support/fixtures.js'
import { jobLog, step } from '../support/job-log.js'
import { damaged } from '../support/mutations.js'
import { fleet, update } from '../support/plans.js'
import { stripVTControlCharacters } from 'node:util'

const holds = (property, numRuns) => fc.assert(property, { seed: 20261225, numRuns })
const plainSample = name => fixtureText('formats', name, 'plan.txt')
const TEXTS = [
  'tf-1.15.5-kitchen-sink',
  'tf-0.12.31-kitchen-sink',
  'tf-heredoc-lookalikes',
  'tf-nested-blocks',
  'tf-drift',
  'tofu-import-forget',
].map(plainSample)
const changesOf = ({ plan }) => plan.changes.map(({ address, action, diff }) => ({ address, action, diff }))

test('a plan cut at any byte is never another complete plan', () => {
  const check = (bytes, length, whole) => {
    for (const logged of readWhole(bytes.subarray(0, length)).plans.filter(({ plan }) => isReadable(plan)))
      expect(changesOf(logged)).toEqual(whole)
  }
  const samples = [
    ...TEXTS,
    plainSample('tf-json-stream'),
    fixtureText('formats', 'tf-update', 'plan.json'),
  ].map(text => [Buffer.from(text), changesOf(readWhole(text).plans[0])])
  holds(
    fc.property(fc.constantFrom(...samples), fc.nat(), ([bytes, whole], at) =>
      check(bytes, at % bytes.length, whole),
    ),
    300,
  )
  const [bytes, whole] = samples[2]
  for (let length = 0; length <= bytes.length; length++) check(bytes, length, whole)
})

test('framing, colour, line ends and the size of the chunks never change the result', () => {
  const dress = fc.record({
    isLog: fc.boolean(),
    isColoured: fc.boolean(),
    newline: fc.constantFrom('\n', '\r\n'),
    chunk: fc.integer({ min: 1, max: 5000 }),
  })
  const isTheSame = (text, { isLog, isColoured, newline, chunk }) => {
    const painted = isColoured ? stripVTControlCharacters(text).replace(/\w+/g, '\x1b[1m$&\x1b[0m') : text
    const bytes = Buffer.from(
      isLog
        ? jobLog('plan', [step('terraform plan', painted)], { newline })
        : painted.replaceAll('\n', newline),
    )
    const reader = new PlanReader()
    for (let at = 0; at < bytes.length; at += chunk) reader.write(bytes.subarray(at, at + chunk))
    expect(reader.end().plans.map(({ plan }) => plan)).toEqual(readWhole(text).plans.map(({ plan }) => plan))
  }
  holds(fc.property(fc.constantFrom(...TEXTS), dress, isTheSame), 60)
})

test('skimming over noise never changes the result', () => {
  const noise = Array.from(
    { length: 90 },
    (_, index) =>
      `a_b.c[${index}]: Refreshing state... [id=${index}]\n${index % 9 ? 'Get: noise' : 'data.a.b: Refreshing state...'}\n`,
  ).join('')
  // One line at a time leaves nothing to skim.
  const lineByLine = text => {
    const reader = new PlanReader()
    for (const line of text.split(/(?<=\n)/)) reader.write(line)
    return reader.end()
  }
  const isTheSame = (text, isLog) => {
    const input = isLog ? jobLog('plan', [step('terraform plan', noise + text)]) : noise + text
    expect(readWhole(input)).toEqual(lineByLine(input))
  }
  holds(fc.property(damaged, fc.boolean(), isTheSame), 150)
})

test('no input throws, and whatever is not read says why', () => {
  const isAccountedFor = input =>
    readWhole(input).plans.every(({ plan }) => isReadable(plan) || Boolean(plan.problem))
  holds(fc.property(fc.oneof(damaged, fc.uint8Array(), fc.json()), isAccountedFor), 400)
})

test('a secret that is marked sensitive reaches no output, wherever it recurs', () => {
  const secrets = fc.tuple(fc.stringMatching(/^[a-z]{5}\d{5}$/), fc.string({ maxLength: 12 }))
  const staysHidden = ([core, tail], units) => {
    const secret = `Zq${core}${tail}`
    const after = {
      value: secret,
      copy: secret,
      url: `x://${secret}/y`,
      body: JSON.stringify({ inner: secret }),
      script: `a\nrun ${secret}\n`,
      tags: { [secret]: 'x' },
    }
    const change = { ...update('a_b.c', { value: 'old' }, after), sensitive: { value: true } }
    const report = stackPlans(
      fleet(
        Object.fromEntries(
          Array.from({ length: units }, (_, index) => [
            `unit-${index}`,
            [index ? update('a_b.c', {}, { copy: 'plain' }) : change],
          ]),
        ),
      ),
    )
    expect(JSON.stringify(report) + renderMarkdown(report) + renderText(report)).not.toContain(core)
  }
  holds(fc.property(secrets, fc.integer({ min: 1, max: 6 }), staysHidden), 100)
})
