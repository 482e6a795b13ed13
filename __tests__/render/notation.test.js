import { existsSync, readdirSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown, stackPlans } from '../../src/library.js'
import { changedInComment, changedInPlan } from '../support/changed-lines.js'
import { fixture, fixtureText } from '../support/fixtures.js'

const REDACTED = /\((?:hidden|sensitive value)\)/
/** planstack never prints what the Actions runner would take for a command. */
const defused = text => text.replaceAll('##[', '## [')
const ownLines = name =>
  changedInPlan(defused(stripVTControlCharacters(fixtureText('formats', name, 'plan.txt'))))
const commentOn = (name, path) =>
  renderMarkdown(stackPlans([{ path, content: fixtureText('formats', name, path) }]))
const PLANS = readdirSync(fixture('formats')).filter(
  name => existsSync(fixture('formats', name, 'plan.json')) && ownLines(name).length > 0,
)

/** A redacted value stands for any, but must be there, with its sign and in its place. */
function compared(printed, original) {
  const placeOf = line => line && `${line.sign} ${line.at}`
  const isRedacted = at => placeOf(printed[at]) === placeOf(original[at]) && REDACTED.test(printed[at].value)
  return [printed, original].map(lines =>
    lines.map((line, at) => `${placeOf(line)}: ${isRedacted(at) ? 'redacted' : line.value}`),
  )
}

describe.each(['plan.txt', 'plan.json'])('from %s', path => {
  test.each(PLANS)("%s has the changed lines of Terraform's text, in the same nesting", name => {
    const [printed, original] = compared(changedInComment(commentOn(name, path)), ownLines(name))
    expect(printed).toEqual(original)
  })
})

test.each(['plan.txt', 'plan.json'])('redaction excuses no line of plans without secrets, from %s', path => {
  for (const name of ['tf-collections', 'tf-jsonencode', 'tf-heredoc-lookalikes'])
    expect(changedInComment(commentOn(name, path))).toEqual(ownLines(name))
})

test('the reader finds the plans', () => {
  expect(PLANS.length).toBeGreaterThanOrEqual(12)
  expect(PLANS.flatMap(ownLines).length).toBeGreaterThan(500)
})

test.each([
  ['lost', /^.*\+ "s3:PutObject"\n/m, ''],
  ['outside its list', /^(.*\+ "s3:PutObject"\n)(.*\]\n)/m, '$2$1'],
  ['given the other sign', '+ "s3:PutObject"', '- "s3:PutObject"'],
  ['given another value', /"vpc-1"/g, '"vpc-2"'],
])('a line that is %s is noticed', (_, pattern, replacement) => {
  const comment = commentOn('tf-jsonencode', 'plan.txt').replace(pattern, replacement)
  const [printed, original] = compared(changedInComment(comment), ownLines('tf-jsonencode'))
  expect(printed).not.toEqual(original)
})
