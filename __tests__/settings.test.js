import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { parseConfig } from '../src/settings/config.js'
import { optionsFromText, resolveSettings } from '../src/settings/resolve.js'
import { ROOT } from './support/fixtures.js'

const inputs = values =>
  optionsFromText(
    name => values[name],
    name => `The input ${name}`,
  )

test('an input beats the config, which beats the default', () => {
  const settings = resolveSettings(
    parseConfig('version: 1\nheader: Config\nmax-destroys: 3', 'c'),
    inputs({ 'max-destroys': '0', header: '', jobs: 'a\n\n b \n' }),
  )
  expect(settings).toMatchObject({
    header: 'Config',
    'max-destroys': 0,
    compare: 'explain',
    jobs: ['a', 'b'],
  })
})

test.each([
  [{ 'max-destroys': '-1' }, /max-destroys is `-1`\. Expected a whole number, 0 or more/],
  [{ comment: 'sometimes' }, /`sometimes`\. Expected one of always, on-changes/],
  [{ 'warn-only': 'yes' }, /`yes`\. Expected true or false/],
  [{ mask: '(' }, /`\(`\. Expected a valid regular expression/],
  [{ 'expected-units': '["a",' }, /`expected-units` is `\["a",`, which is not valid JSON/],
])('the bad input %j is quoted', (values, message) => {
  expect(() => inputs(values)).toThrow(message)
})

test.each([
  ['header: x\nmax-destroy: 1', /line 2.*`max-destroy` is unknown/],
  ['rules:\n  - severity: high\n    unit: "prod/[a"', /line 3, `rules\[0\].unit`/],
  ['accept:\n  - unit: a\n    address: b', /`reason` is missing/],
  ['a: [1\nb: 2', /line \d: this is not valid YAML/],
  ['accept: [{ unit: a, address: b, reason: c, until: 2027-02-31 }]', /`2027-02-31`\. Expected a date/],
  ['version: 2', /a later version needs a later planstack/],
])('the bad config %j names its key or line', (yaml, message) => {
  expect(() => parseConfig(yaml, 'config')).toThrow(message)
})

test('action.yml sets no default that would beat the config', () => {
  const { inputs: declared, runs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))
  expect(Object.keys(declared).filter(name => 'default' in declared[name])).toEqual([
    'github-token',
    'check-run-id',
  ])
  expect(runs).toEqual({ using: 'node24', main: 'dist/index.js' })
})
