import type { UnsavedState } from '../model/apply.js'
import type { Diagnostic } from '../model/diagnostic.js'

const NOT_SAVED = /^Failed to (?:save|persist|serialize|create local) state\b/
const ONLY_OF_APPLY =
  /^(?:[\w-]+ provisioner error|Provider produced inconsistent (?:result|final plan)|Error when invoking action)/
const BEFORE_ANY_STEP =
  /^(?:Saved plan |Error acquiring the state lock|Failed to load |Inconsistent dependency lock)/

/** Where a state that the backend did not take has gone. */
export function unsavedStateIn(errors: Diagnostic[]): UnsavedState | undefined {
  const own = errors.filter(({ title }) => NOT_SAVED.test(title))
  if (own.length === 0) return undefined
  const say = (words: RegExp): boolean => own.some(({ title, detail }) => words.test(`${title}\n${detail}`))
  if (say(/^Failed to serialize/)) return 'lost'
  return say(/^Failed to create local|raw\s+state\s+data/) ? 'in-log' : 'in-file'
}

export function leavesLock({ title }: Diagnostic): boolean {
  return /^Error (?:releasing the state lock|unlocking (?:the )?state)/i.test(title)
}

/** No plan prints it, so it shows an apply even where no progress does. */
export function isOnlyOfApply({ title }: Diagnostic): boolean {
  return NOT_SAVED.test(title) || ONLY_OF_APPLY.test(title)
}

export function comesBeforeAnyStep({ title }: Diagnostic): boolean {
  return BEFORE_ANY_STEP.test(title)
}
