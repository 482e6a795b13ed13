import type { Change, Line } from '../model/plan.js'
import type { OwnName } from './own-name.js'

/** A readable unit, as it takes part in the comparison. */
export interface Member {
  name: string
  own: OwnName
  /** By group key. Empty for a unit that changes no resource. */
  instances: Map<string, Instance[]>
}

/** One changed resource instance. */
export interface Instance {
  member: Member
  change: Change
  key: string
  /** Its `count` and `for_each` keys, joined. */
  instanceKey: string
  /** The unit's name together with the instance's keys. */
  own: OwnName
  /** The lines that are compared. */
  lines: Line[]
}

/** Gives a line with whatever must not be printed taken out. */
export type Show = (line: Line, change: Change) => Line

export function namesOf(rows: Iterable<{ member: Member }>): string[] {
  return [...new Set(Array.from(rows, row => row.member.name))].sort()
}

export function unitCount(rows: Iterable<{ member: Member }>): number {
  const members = new Set<Member>()
  for (const row of rows) members.add(row.member)
  return members.size
}
