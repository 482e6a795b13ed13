import { analyse, type Inputs } from '../analyse.js'
import { MEASURED_LIMITS, type ReplayedPull } from '../model/replay.js'

const AT_ZERO = Object.fromEntries(MEASURED_LIMITS.map(limit => [limit, 0]))

/** Judges one pull request's plans. Only a summary is kept, so that a long replay holds no plans in memory. */
export function verdictOn(inputs: Inputs): Omit<ReplayedPull, 'number' | 'title' | 'runId'> {
  const { report, exceeded } = analyse(inputs)
  // A count is reported only for a limit that is exceeded, so judge again with every limit at zero.
  const strictest = analyse({ ...inputs, settings: { ...inputs.settings, ...AT_ZERO } })
  return {
    passed: report.gate.passed,
    isGated: report.gate.active,
    units: report.units.length,
    outliers: report.units.filter(unit => unit.outlier).map(unit => unit.name),
    risks: report.risks
      .filter(({ units, accepted }) => !accepted || units.some(unit => !accepted.units.includes(unit)))
      .map(({ rule, severity }) => ({ rule, severity })),
    reasons: report.gate.details,
    exceeded: exceeded.map(({ limit }) => limit),
    hasFailure: inputs.failure !== undefined,
    counts: Object.fromEntries(strictest.exceeded.map(({ limit, count }) => [limit, count])),
    notices: inputs.notices ?? [],
  }
}
