import { counted } from '../model/phrase.js'
import type { Concern, Report } from '../model/report.js'
import type { Runner } from './runner.js'

/** GitHub keeps ten of each kind per step, and the step has a few things of its own to say. */
const MOST_OF_A_KIND = 7

/** High risks are errors only beside a failed check, so that a green step shows nothing red. */
export function annotate(runner: Runner, { findings, risks, gate }: Report): void {
  const isOpen = ({ accepted, units }: Concern): boolean => (accepted?.units.length ?? 0) < units.length
  const [grave, odd] = [
    risks.filter(risk => risk.severity === 'high').filter(isOpen),
    findings.filter(isOpen),
  ]
  const shownRisks = grave.slice(0, gate.passed ? Math.max(4, MOST_OF_A_KIND - odd.length) : MOST_OF_A_KIND)
  const shownFindings = odd.slice(0, MOST_OF_A_KIND - (gate.passed ? shownRisks.length : 0))
  for (const { message } of shownRisks)
    runner[gate.passed ? 'warn' : 'error'](message, { title: 'High risk' })
  for (const { message, source } of shownFindings)
    runner.warn(message, { title: 'Plan differs', file: source?.file, startLine: source?.line })
  const rest = grave.length + odd.length - shownRisks.length - shownFindings.length
  if (rest)
    runner.warn(
      `${counted(rest, 'more finding or high risk is', 'more findings and high risks are')} in the report.`,
    )
}
