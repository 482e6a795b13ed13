import * as v from 'valibot'
import { UserError } from '../model/errors.js'
import { shortened } from '../model/excerpt.js'
import { quoted } from '../model/phrase.js'
import { DEFAULTS, type Settings } from '../model/settings.js'
import { CONFIG_SCHEMA, DEFINITIONS, type Form } from './schema.js'

/** Settings as a config file or a program gives them: any may be left out. */
export type Options = Partial<Omit<Settings, 'changes'>> & { changes?: Partial<Settings['changes']> }

/** Later layers win: pass the config, then the inputs. */
export function resolveSettings(...layers: Options[]): Settings {
  const given = layers.flatMap(layer => Object.entries(layer).filter(([, value]) => value !== undefined))
  const options = Object.fromEntries(given) as Options
  return { ...DEFAULTS, ...options, changes: { ...DEFAULTS.changes, ...options.changes } }
}

/** Reads inputs or flags, which are all text. An empty one is not set. */
export function optionsFromText(
  textOf: (name: string) => string | undefined,
  label: (name: string) => string,
): Options {
  const values = Object.entries(DEFINITIONS).flatMap(([name, { form }]) => {
    const text = form === 'config' ? undefined : textOf(name)?.trim()
    return text ? [[name, fromText(text, form)] as const] : []
  })
  return checkedOptions(Object.fromEntries(values), path => label(String(path[0])))
}

/** Checks settings against the schema. `placeOf` names a path of keys in the error. */
export function checkedOptions(data: unknown, placeOf: (path: (string | number)[]) => string): Options {
  const result = v.safeParse(CONFIG_SCHEMA, withShorthands(data), { abortPipeEarly: true })
  if (result.success) return result.output as Options
  throw new UserError(
    result.issues
      .slice(0, 5)
      .map(issue => complaint(issue, placeOf))
      .join('\n'),
  )
}

function complaint(issue: v.BaseIssue<unknown>, placeOf: (path: (string | number)[]) => string): string {
  const path = issue.path?.map(step => step.key as string | number) ?? []
  if (issue.path?.at(-1)?.origin === 'key') {
    const key = quoted(String(path.at(-1)))
    const fault = issue.expected === 'never' ? `the key ${key} is unknown` : `the key ${key} is missing`
    return `${placeOf(path)}: ${fault}. Expected ${issue.message}.`
  }
  const given =
    typeof issue.input === 'string'
      ? issue.input
      : (JSON.stringify(issue.input ?? null) ?? typeof issue.input)
  return `${placeOf(path)} is ${quoted(shortened(given, 120))}. Expected ${issue.message}.`
}

function fromText(text: string, form: Form): unknown {
  if (form === 'number') return /^-?(?:\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text
  if (form === 'switch') return { true: true, false: false }[text.toLowerCase()] ?? text
  return text
}

/** A list may be given as lines, and an `ignore` entry as one line. */
function withShorthands(data: unknown): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data
  const entries = Object.entries(data).filter(
    ([name, value]) => value !== null || !Object.hasOwn(DEFINITIONS, name),
  )
  return Object.fromEntries(
    entries.map(([name, value]: [string, unknown]) => {
      const isList = Object.hasOwn(DEFINITIONS, name) && DEFINITIONS[name as keyof Settings].form === 'list'
      const items = isList && typeof value === 'string' ? itemsOf(value, name) : value
      return [name, name === 'ignore' && Array.isArray(items) ? items.map(ignoreEntryOf) : items]
    }),
  )
}

function itemsOf(text: string, name: string): unknown {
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
