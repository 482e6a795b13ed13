import { UserError } from '../model/errors.js'
import { shortened } from '../model/excerpt.js'
import { quoted } from '../model/phrase.js'
import type { Settings } from '../model/settings.js'
import { DEFINITIONS, type Form } from './schema.js'

/** Keys, at any depth, whose values are words from a fixed set. */
const CHOICES = ['comment', 'comment-method', 'compare', 'fail-on-risk', 'severity', 'action']
/** Settings that are text, but may hold a run's id, which YAML reads as a number. */
const RUNS = ['baseline', 'reviewed']
/** The forms of config keys that are not in `DEFINITIONS`: `version`, and keys nested in a setting. */
const INNER_FORMS: Record<string, Form> = {
  version: 'number',
  removed: 'switch',
  'account-factory': 'switch',
  'any-unit-file': 'switch',
}

/** Turns what people type, such as a number in quotes or a list as lines, into the shape that the schema checks. */
export function withShorthands(data: unknown): unknown {
  if (!isMapping(data)) return data
  const isSetting = (name: string): name is keyof Settings => Object.hasOwn(DEFINITIONS, name)
  const entries = Object.entries(data).filter(([name, value]) => value !== null || !isSetting(name))
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const form = isSetting(name) ? DEFINITIONS[name].form : INNER_FORMS[name]
      const items =
        form === 'list' && typeof value === 'string' ? itemsOf(value, name) : asMeant(value, name, form)
      return [name, name === 'ignore' && Array.isArray(items) ? items.map(ignoreEntryOf) : items]
    }),
  )
}

function asMeant(value: unknown, key: string, form: Form | undefined): unknown {
  if (Array.isArray(value))
    return value.flatMap((item: unknown) =>
      key === 'action' ? asMeant(item, key, form) : [asMeant(item, key, form)],
    )
  if (isMapping(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, asMeant(inner, name, INNER_FORMS[name])]),
    )
  if (RUNS.includes(key) && Number.isSafeInteger(value) && Number(value) > 0) return String(value)
  if (typeof value !== 'string') return value
  const word = value.trim().toLowerCase()
  if (form === 'number') return /^-?(?:\d+\.?\d*|\.\d+)$/.test(word) ? Number(word) : value
  if (form === 'switch') return word === 'true' || (word === 'false' ? false : value)
  if (key === 'action' && word.includes(',')) return word.split(/\s*,\s*/)
  return CHOICES.includes(key) ? word : value
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function itemsOf(text: string, name: string): unknown {
  if (name === 'approvers') return text.split(/[\s,]+/).filter(Boolean)
  if (name !== 'expected-units' || !text.trimStart().startsWith('['))
    return text.split('\n').flatMap(line => line.trim() || [])
  try {
    return JSON.parse(text)
  } catch {
    throw new UserError(
      `${quoted(name)} is ${quoted(shortened(text, 120))}, which is not valid JSON. Expected a JSON array of names, or one name a line.`,
    )
  }
}

function ignoreEntryOf(entry: unknown): unknown {
  if (typeof entry !== 'string') return entry
  const [address, attribute, unit, ...rest] = entry.match(/(?:"[^"]*"|\S)+/g) ?? []
  // A `*` holds the attribute's place when only a unit is given.
  return rest.length ? entry : { address, attribute: attribute === '*' ? undefined : attribute, unit }
}
