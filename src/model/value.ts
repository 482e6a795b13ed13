/** An attribute's value. Null, absent and empty are all `undefined`, since plan text cannot tell them apart. */
export type Value =
  | { kind: 'string'; text: string }
  | { kind: 'literal'; text: string }
  | { kind: 'unknown' }
  | { kind: 'sensitive'; changed: boolean }
  | { kind: 'list'; items: Value[] }
  | { kind: 'map'; entries: Map<string, Value> }

export const UNKNOWN = '(known after apply)'
export const SENSITIVE = '(sensitive value)'
export const HIDDEN = '(hidden)'
/** The old entries of a map or list that becomes unknown as a whole. */
export const ELIDED = '(…)'
/** The explanation of a line whose values cannot be seen. */
export const NOT_COMPARABLE = 'not comparable'
/** What GitHub leaves in a log in place of a secret. */
const MASKED = '***'

/** Whether a printed value hides all or part of itself, so that two equal ones may still differ. */
export function isOpaque(printed: string): boolean {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED)
}

/** A printed value without the quotes of a string. */
export function unquoted(printed: string): string {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"')
    ? printed.slice(1, -1)
    : printed
}
