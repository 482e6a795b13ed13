import { agreeing, code, counted, type Phrase, plainText, say } from '../model/phrase.js'
import type { Difference, Finding, GroupLine, Subject } from '../model/report.js'

/** One way in which one unit is unlike its peers. Findings are made of these. */
export interface Deviation {
  kind: Finding['kind']
  key: string
  subject: Subject
  /** What the unit does, to follow its name: "sets `x` to `7` in `key`". */
  does: Phrase
  /** What its peers do: "92 others set `90`". */
  peersDo: Phrase
}

/** What comparing some units brings to light. */
export interface Outcome {
  deviations: Deviation[]
  differences: Difference[]
}

export interface GroupOutcome extends Outcome {
  lines: GroupLine[]
}

/** "92 others", or "14 others in `prod`". */
export function others(count: number, cohort?: string): Phrase {
  const who = count === 1 ? 'the other' : counted(count, 'other')
  return cohort ? say`${who} in ${code(cohort)}` : [who]
}

export function noneDo(count: number, cohort?: string): Phrase {
  return cohort ? say`${others(count, cohort)} ${agreeing(count, 'do not')}` : say`the other ${count} do not`
}

export function difference(
  kind: Difference['kind'],
  group: string | undefined,
  detail: Phrase,
  rest: Partial<Difference> = {},
): Difference {
  return { kind, group, ...rest, message: plainText(detail), detail }
}

export function combined(outcomes: GroupOutcome[]): GroupOutcome {
  return {
    deviations: outcomes.flatMap(outcome => outcome.deviations),
    differences: outcomes.flatMap(outcome => outcome.differences),
    lines: outcomes.flatMap(outcome => outcome.lines),
  }
}
