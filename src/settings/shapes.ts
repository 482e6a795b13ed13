import * as v from 'valibot'
import { pathGlob } from '../model/globs.js'
import { SEVERITIES } from '../model/settings.js'

// The shapes of the settings' values. Each message finishes the sentence "Expected …".

function compiles(compile: (text: string) => unknown): (text: string) => boolean {
  return text => {
    try {
      return compile(text) !== undefined
    } catch {
      return false
    }
  }
}

const isBalanced = (text: string): boolean => text.split('[').length === text.split(']').length
export const text = (expected = 'some text'): v.GenericSchema<string> =>
  v.pipe(v.string(expected), v.nonEmpty(expected))
export const shortText = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string('some text'), v.maxLength(most, `at most ${most} characters`))
export const PATH_GLOB = v.pipe(
  text('a glob'),
  v.check(compiles(pathGlob), 'a glob whose brackets and braces are closed'),
)
const TEXT_GLOB = v.pipe(text('a glob'), v.check(isBalanced, 'a glob whose brackets are closed'))
export const PATTERN = v.pipe(
  text('a regular expression'),
  v.check(
    compiles(source => new RegExp(source)),
    'a valid regular expression',
  ),
)
const WHO = 'a login, an `org/team`, or one of write, maintain and admin'
export const APPROVER = v.pipe(v.string(WHO), v.regex(/^@?[\w-]+(?:\/[\w.-]+)?$/, WHO))

export const SWITCH = v.boolean('true or false')
const RUN = "a workflow's file name, a run id or a path"
const DATE = 'a date such as 2027-01-31'
const ACTIONS = [
  'create',
  'update',
  'delete',
  'replace',
  'destroy',
  'delete-then-create',
  'create-then-delete',
  'read',
  'forget',
  'no-op',
  'absent',
]

export function wholeNumber(least: number): v.GenericSchema<number> {
  const expected = `a whole number, ${least} or more`
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected))
}

export const RUN_REFERENCE = v.union([text(RUN), wholeNumber(1)], RUN)
const RUNS = `${RUN}, or a list of them`
export const RUN_REFERENCES = v.union(
  [text(RUN), wholeNumber(1), v.pipe(v.array(RUN_REFERENCE, RUNS), v.minLength(1, RUNS))],
  RUNS,
)

export function oneOf(choices: readonly string[]): v.GenericSchema<string> {
  return v.picklist(choices, `one of ${choices.join(', ')}`)
}

export function listOf(item: v.GenericSchema): v.GenericSchema {
  return v.array(item, 'a list')
}

function oneOrMore(item: v.GenericSchema, expected: string): v.GenericSchema {
  return v.optional(v.union([item, listOf(item)], `${expected}, or a list of them`))
}

export function mapping(entries: v.ObjectEntries): v.GenericSchema {
  return v.strictObject(entries, `a mapping with the keys ${Object.keys(entries).join(', ')}`)
}

const SELECTOR = {
  type: oneOrMore(TEXT_GLOB, 'a glob'),
  address: oneOrMore(TEXT_GLOB, 'a glob'),
  unit: oneOrMore(PATH_GLOB, 'a glob'),
  action: oneOrMore(oneOf(ACTIONS), `one of ${ACTIONS.join(', ')}`),
  attribute: oneOrMore(TEXT_GLOB, 'a glob'),
  value: oneOrMore(v.union([v.string(), v.number(), v.boolean()]), 'a value or a glob'),
}
export const IGNORE_ENTRY = mapping({
  address: TEXT_GLOB,
  attribute: v.optional(TEXT_GLOB),
  unit: v.optional(PATH_GLOB),
})
export const RULE = mapping({
  name: v.optional(text()),
  severity: oneOf(SEVERITIES),
  message: v.optional(shortText(300)),
  ...SELECTOR,
  removed: v.optional(SWITCH),
})
export const ACCEPTANCE = mapping({
  ...SELECTOR,
  unit: v.union([PATH_GLOB, listOf(PATH_GLOB)], 'a glob, or a list of them'),
  address: v.union([TEXT_GLOB, listOf(TEXT_GLOB)], 'a glob, or a list of them'),
  fingerprint: oneOrMore(text(), 'the fingerprint that a report gave, in quotes'),
  reason: v.pipe(text(), v.maxLength(300, 'at most 300 characters')),
  until: v.optional(
    v.pipe(
      v.string(DATE),
      v.isoDate(DATE),
      v.check(day => new Date(day).toJSON()?.startsWith(day), DATE),
    ),
  ),
})
export const CHANGES = mapping({
  ignore: v.optional(listOf(PATH_GLOB)),
  'account-factory': v.optional(SWITCH),
  'any-unit-file': v.optional(SWITCH),
})
