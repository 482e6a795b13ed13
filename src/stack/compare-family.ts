import { kindOf } from '../model/action.js'
import { append, groupBy } from '../model/collections.js'
import { forcesReplacement } from '../model/plan.js'
import type { GroupLine } from '../model/report.js'
import { UNKNOWN } from '../model/value.js'
import { dimensionsOf } from './cohorts.js'
import { compareLines } from './compare-lines.js'
import { compareActions, comparePresence, instancesOf } from './compare-resources.js'
import type { Deviation, GroupOutcome, Outcome } from './deviation.js'
import { verbatimLines } from './group-lines.js'
import { type Instance, type Member, type Show, unitCount } from './member.js'
import { Population } from './presence.js'
import type { Peers, Row, Thresholds } from './question.js'
import { rowsOf } from './slots.js'

/** One group within one family. */
export interface Compared extends GroupOutcome {
  key: string
  instances: Instance[]
  /** How many units could have had it. */
  total: number
  outlier: boolean
}

/** Asks every question of one family: who has each group, with which action, which lines and which values. */
export function compareFamily(members: Member[], thresholds: Thresholds, show: Show): Compared[] {
  const peers: Peers = {
    ...thresholds,
    members,
    dimensions: members.length < thresholds.loneMin ? [] : dimensionsOf(members),
  }
  const family = new Population(
    peers,
    members.map(member => ({ member })),
  )
  const holdersByKey = new Map<string, Row[]>()
  for (const row of family.rows) for (const key of row.member.instances.keys()) append(holdersByKey, key, row)
  const isEachItsOwn = family.isEachItsOwn([...holdersByKey.values()])

  return Array.from(holdersByKey, ([key, holders]): Compared => {
    const instances = instancesOf(holders, key)
    const presence = members.length > 1 ? comparePresence(family, key, holders, isEachItsOwn) : NOTHING
    const actions = holders.length > 1 ? compareActions(peers, key, holders) : NOTHING
    const ofResource = [...presence.deviations, ...actions.deviations]
    const odd = new Set(
      ofResource
        .filter(({ kind }) => kind !== 'absence')
        .map(({ subject }) => `${subject.unit}\n${subject.address}`),
    )
    const isOdd = ({ member, change }: Instance): boolean =>
      odd.size > 0 && odd.has(`${member.name}\n${change.address}`)

    const outcomes = [...groupBy(instances, ({ change }) => kindOf(change.action))].map(
      ([kind, alike]): GroupOutcome => {
        if (alike.every(isOdd))
          return { ...NOTHING, lines: oddLines(alike, holders.length > unitCount(alike), show) }
        if (unitCount(alike) === 1) return { ...NOTHING, lines: verbatimLines(rowsOf(alike), false, show) }
        const outcome = compareLines({ peers, key, show }, kind, alike)
        // What a doomed object held, or a data source will return, is not something a unit chooses.
        return kind === 'delete' || kind === 'read'
          ? { ...NOTHING, lines: outcome.lines.map(line => ({ ...line, outlier: false })) }
          : outcome
      },
    )
    const deviations: Deviation[] = [...ofResource, ...outcomes.flatMap(outcome => outcome.deviations)]
    return {
      key,
      instances,
      total: members.length,
      outlier: presence.deviations.some(({ kind }) => kind === 'resource'),
      deviations,
      differences: [presence, actions, ...outcomes].flatMap(outcome => outcome.differences),
      lines: outcomes.flatMap(outcome => outcome.lines),
    }
  })
}

const NOTHING: Outcome = { deviations: [], differences: [] }

/** The lines of an odd action. A replacement is not forty odd lines: only those that force it are. */
function oddLines(instances: Instance[], hasPeers: boolean, show: Show): GroupLine[] {
  const byOddness = groupBy(rowsOf(instances), ({ line, instance: { change } }) =>
    kindOf(change.action) === 'replace'
      ? forcesReplacement(change, line.path)
      : hasPeers && change.action !== 'delete' && line.after !== UNKNOWN,
  )
  return [...byOddness].flatMap(([isOdd, rows]) => verbatimLines(rows, isOdd, show))
}
