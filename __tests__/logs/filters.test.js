import { expect, test } from '@jest/globals'
import { skim, WANTED_STARTS } from '../../src/logs/lines/skimmer.js'
import { MAY_MATTER } from '../../src/parse/text/scanner.js'
import { landmarkIn, LANDMARKS } from '../../src/parse/text/wording.js'

const STAMP = '2026-12-01T10:00:00.0000000Z '
const DRESSES = [
  line => line,
  line => `    ${line}`,
  line => `\x1b[0m\x1b[1m${line}`,
  line => line.replace(/\w+/g, '\x1b[1m$&\x1b[0m'),
]

function isSkipped(line, stamp = '') {
  const reader = { streamOf: () => ({ state: 'idle' }), hasTimestamps: () => stamp !== '', skipped: () => {} }
  return skim(`${stamp}${line}\n`, 0, reader) > 0
}

const skippedForms = line =>
  DRESSES.map(dress => dress(line)).filter(form => isSkipped(form) || isSkipped(form, STAMP))

test.each(LANDMARKS)('no filter drops the landmark %s', (landmark, starts) => {
  for (const line of starts.map(start => `${start} and more`.split('\n')[0])) {
    expect([line, landmarkIn(line), MAY_MATTER.test(`  ${line}`)]).toEqual([line, landmark, true])
    expect(skippedForms(line)).toEqual([])
  }
})

test.each([
  '# a_b.c will be created',
  'Plan: 1 to add, 0 to change, 0 to destroy.',
  'OpenTofu v1.9.0',
  'Error: timeout',
  'Warning: deprecated',
  'Warnings:',
  '│ Error: timeout',
  'â•·',
])('no filter drops the line %s', line => {
  expect([MAY_MATTER.test(line), skippedForms(line)]).toEqual([true, []])
})

test.each([
  'Complete job name: plan (api)',
  'Post job cleanup.',
  '##[group]Run terraform plan',
  'terramate: Entering stack in /api',
  'Planning api',
  '--- Plan for api',
  'time=2026-12-01T10:00:00Z level=info msg=hello',
  'ERRO[0001] failed',
  '05:33:39.502 ERROR  failed',
  'Mon, 07 Dec 2026 10:00:00 GMT ##[group]Run terraform plan',
  'Fri, 11 Dec 2026 10:00:00 GMT # a_b.c will be created',
  'a_b.c: Refreshing state... [id=1]',
])('the skimmer keeps the line %s', line => {
  expect(skippedForms(line)).toEqual([])
})

test('the skimmer keeps every start that the reader lists', () => {
  expect(WANTED_STARTS.flatMap(start => skippedForms(`${start} more`))).toEqual([])
})

test.each(['Get:1 mirror/ubuntu', 'Preparing to unpack', 'remote: Counting objects', '- Installing a/b'])(
  'both filters drop the noise %s',
  line => {
    expect([MAY_MATTER.test(line), isSkipped(line), isSkipped(line, STAMP)]).toEqual([false, true, true])
  },
)
