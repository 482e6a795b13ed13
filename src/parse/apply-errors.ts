import type { UnsavedState } from '../model/apply.js'
import type { Diagnostic } from '../model/diagnostic.js'

const NOT_SAVED = /^Failed to (?:save|persist|serialize|create local) state\b/
const ONLY_OF_APPLY =
  /^(?:[\w-]+ provisioner error|Provider produced inconsistent (?:result|final plan)|Error when invoking action)/
const BEFORE_ANY_STEP =
  /^(?:Saved plan |Error acquiring the state lock|Failed to load |Inconsistent dependency lock)/

/** Where Terraform has put the state, if it could not save it to the backend. */
export function unsavedStateIn(errors: Diagnostic[]): UnsavedState | undefined {
  const notSaved = errors.filter(({ title }) => NOT_SAVED.test(title))
  if (notSaved.length === 0) return undefined
  const say = (words: RegExp): boolean =>
    notSaved.some(({ title, detail }) => words.test(`${title}\n${detail}`))
  if (say(/^Failed to serialize/)) return 'lost'
  return say(/^Failed to create local|raw\s+state\s+data/) ? 'in-log' : 'in-file'
}

export function leavesLock({ title }: Diagnostic): boolean {
  return /^Error (?:releasing the state lock|unlocking (?:the )?state)/i.test(title)
}

/** Whether only an apply prints this error, which then shows an apply even without progress lines. */
export function isOnlyOfApply({ title }: Diagnostic): boolean {
  return NOT_SAVED.test(title) || ONLY_OF_APPLY.test(title)
}

export function comesBeforeAnyStep({ title }: Diagnostic): boolean {
  return BEFORE_ANY_STEP.test(title)
}
