import { UserError } from '../../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { endOfString } from '../quoted.js'

export type JsonObject = Record<string, unknown>

/** Marks a number that is carried as a string, because a double would round it. */
const EXACT_NUMBER = '\u0000number:'
const LONGEST_SAFE_NUMBER = 15
/** Room for the document's own structure around a value, nested modules included. */
const ENVELOPE_DEPTH = 256

/** `JSON.parse` that keeps long numbers exact and refuses absurd nesting. Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  const exact = withExactNumbers(text)
  try {
    return JSON.parse(exact)
  } catch {
    return undefined
  }
}

/** A number as Terraform prints it, or undefined for anything else. */
export function numberText(value: unknown): string | undefined {
  if (typeof value === 'string')
    return value.startsWith(EXACT_NUMBER) ? value.slice(EXACT_NUMBER.length) : undefined
  if (typeof value !== 'number') return undefined
  const text = String(value)
  return text.includes('e')
    ? value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 })
    : text
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {}
}

export function arrayOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

/** The part of a value, or of a mask that mirrors it, under a key or an index. */
export function childOf(parent: unknown, key: string): unknown {
  const isCollection = isObject(parent) || Array.isArray(parent)
  return isCollection && Object.hasOwn(parent, key) ? (parent as JsonObject)[key] : undefined
}

/** The resources in every module of a state's `values`, or of `planned_values`. */
export function resourcesIn(values: unknown): JsonObject[] {
  const inModule = ({ resources, child_modules }: JsonObject): JsonObject[] => [
    ...arrayOf(resources).map(objectOf),
    ...arrayOf(child_modules).map(objectOf).flatMap(inModule),
  ]
  return inModule(objectOf(objectOf(values).root_module))
}

export function checkDocumentDepth(depth: number): void {
  if (depth > LIMITS.nesting + ENVELOPE_DEPTH) throw new UserError(PAST_LIMIT.nesting)
}

function withExactNumbers(text: string): string {
  const structure = /["[\]{}]|-?\d[\d.eE+-]*/g
  let result = ''
  let copied = 0
  let depth = 0
  for (let match = structure.exec(text); match; match = structure.exec(text)) {
    const [token] = match
    if (token === '"') structure.lastIndex = endOfString(text, structure.lastIndex)
    else if (token === ']' || token === '}') depth--
    else if (token === '[' || token === '{') checkDocumentDepth(++depth)
    else if (token.length > LONGEST_SAFE_NUMBER && !/e/i.test(token)) {
      result += text.slice(copied, match.index) + JSON.stringify(EXACT_NUMBER + token)
      copied = structure.lastIndex
    }
  }
  return result + text.slice(copied)
}
