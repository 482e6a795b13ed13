/** One side of an attribute, as the parsers give it to the diff. Null and absent are both `undefined`. */
export type Value = (
  | { kind: 'scalar'; printed: string }
  /** A string of several lines. */
  | { kind: 'text'; lines: string[] }
  /** A string that holds JSON. */
  | { kind: 'json'; value: Value }
  | { kind: 'list'; items: Value[]; areBlocks?: true }
  /** `hidden` counts the members that plan text leaves out as unchanged. */
  | { kind: 'object'; members: Map<string, Value>; hidden?: number }
  /** A run of elements that plan text leaves out as unchanged. */
  | { kind: 'hidden'; count: number }
  | { kind: 'unknown' }
  /** `isMarked`: Terraform marks this side, and not only the other. */
  | { kind: 'sensitive'; isMarked: boolean }
) & {
  /** Tells two values apart that are read alike. It never reaches the diff, and may hold a secret. */
  spelling?: string
  /** Plan text has paired this element with the one of the same number on the other side. */
  pair?: number
}

export const UNKNOWN = '(known after apply)'
export const SENSITIVE = '(sensitive value)'
export const HIDDEN = '(hidden)'
/** Stands for a whole map, list or text on one line. */
export const ELIDED = '(…)'
/** What GitHub leaves in a log in place of a secret. */
const MASKED = '***'

/** Whether a printed value hides all or part of itself, so that two equal ones may still differ. */
export function isOpaque(printed: string): boolean {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED)
}

/** Whether Terraform, GitHub or planstack has hidden a part of a value in the report. */
export function isHidden(printed = ''): boolean {
  return printed.includes(HIDDEN) || printed.includes(SENSITIVE) || printed.includes(MASKED)
}

/** Providers treat these values and null as the same. */
export function isEmpty(printed: string | undefined): boolean {
  return printed === undefined || printed === '""' || printed === '[]' || printed === '{}'
}

/** A printed value without the quotes of a string. */
export function unquoted(printed: string): string {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"')
    ? printed.slice(1, -1)
    : printed
}
