import type { Contrast } from '../../model/report.js'
import { stepLines, type Steps, withAttribute } from '../notation/steps.js'

type Others = Contrast['others'][number]
/** `resources` names what the unit lacks, and so has no address for. */
export type Sides = Pick<Contrast, 'lines' | 'others' | 'sameIn'> & { resources?: string[] }

/** The units that a finding is about, and those that they are held against. */
export interface Parties {
  units: Set<string>
  isOther: (unit: string) => boolean
}

export const LONGEST_VALUE = 80
export const MOST_LINES = 5
export const MOST_VARIANTS = 3
export const MOST_NAMED = 3
export const NOT_PLANNED = '(not in the plan)'
export const NOT_EDITED = '(no such change)'

export function linesOf(name: string, steps: Steps, rivals: Steps[] = []): string[] {
  return stepLines(steps, LONGEST_VALUE, MOST_LINES, rivals).map(line => withAttribute(name, line))
}

export function othersOf(units: string[], lines: string[]): Others {
  return { count: units.length, units: units.length <= MOST_NAMED ? units : undefined, lines }
}

/** What is true of one unit only stands under that unit's name, and beside no count. */
export function exampleOf(unit: string, lines: string[]): Others {
  return { ...othersOf([unit], lines), isExample: true }
}
