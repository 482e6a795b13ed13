import type { FailedCheck } from '../model/plan.js'
import type { Diagnostic } from '../model/diagnostic.js'

export const CHECK_FAILED = 'Check block assertion failed'
const PLACE = /^on .*, in check "([^"]+)":$/
/** Lines that are no part of the message: where it arose, and how many similar warnings were left out. */
const OTHER_LINES = /^(?:on .* line \d+.*:|with \S+,|\(and .* elsewhere\))$/

/** The failed checks that a log tells of in its warnings. */
export function failedChecksIn(warnings: Diagnostic[]): FailedCheck[] {
  return warnings
    .filter(({ title }) => title === CHECK_FAILED)
    .map(({ detail }) => {
      const lines = detail.split('\n')
      const [label] = lines.flatMap(line => PLACE.exec(line)?.[1] ?? [])
      const message = lines.filter(line => !PLACE.test(line) && !OTHER_LINES.test(line)).join('\n')
      return { name: label && `check.${label}`, message }
    })
}
