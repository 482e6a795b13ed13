import { counted } from '../model/phrase.js'
import type { Concern, Report } from '../model/report.js'
import type { Runner } from './runner.js'

/** GitHub keeps ten errors and ten warnings per step. Three are left for the step's other messages. */
const MOST_OF_A_KIND = 7

/** High risks are errors only beside a failed check, so that a green step shows nothing red. */
export function annotate(runner: Runner, { findings, risks, gate }: Report): void {
  const isOpen = ({ accepted, units }: Concern): boolean => (accepted?.units.length ?? 0) < units.length
  const highRisks = risks.filter(risk => risk.severity === 'high' && isOpen(risk))
  const openFindings = findings.filter(isOpen)
  // On a passed check both are warnings and share one allowance, of which risks may always take four.
  const roomForRisks = gate.passed ? Math.max(4, MOST_OF_A_KIND - openFindings.length) : MOST_OF_A_KIND
  const shownRisks = highRisks.slice(0, roomForRisks)
  const shownFindings = openFindings.slice(0, MOST_OF_A_KIND - (gate.passed ? shownRisks.length : 0))
  for (const { message } of shownRisks)
    runner[gate.passed ? 'warn' : 'error'](message, { title: 'High risk' })
  for (const { message, source } of shownFindings)
    runner.warn(message, { title: 'Plan differs', file: source?.file, startLine: source?.line })
  const rest = highRisks.length + openFindings.length - shownRisks.length - shownFindings.length
  if (rest)
    runner.warn(
      `${counted(rest, 'more finding or high risk is', 'more findings and high risks are')} in the report.`,
    )
}
