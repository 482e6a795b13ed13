import { unique } from '../model/collections.js'
import { agreeing, code, say } from '../model/phrase.js'
import { attributeName } from '../model/plan.js'
import { attributeDeviation, type Scope } from './compare-values.js'
import { type Deviation, type GroupOutcome, noneDo, others } from './deviation.js'
import { verbatimLines } from './group-lines.js'
import type { Instance } from './member.js'
import { patternOf } from './pattern.js'
import { presenceNotes } from './presence-notes.js'
import { Population, type Presence } from './presence.js'
import type { Row } from './question.js'
import { type LineRow, type Slot } from './slots.js'
import { lineInWords } from './value-words.js'

/** Instances that can be asked whether they have a line. */
export class Instances extends Population {
  private readonly rowOf = new Map(this.rows.map(row => [row.instance, row]))

  holders(rows: LineRow[]): Row[] {
    return unique(rows.map(row => this.rowOf.get(row.instance) as Row))
  }
}

export function populationOf({ peers }: Scope, instances: Instance[]): Instances {
  return new Instances(
    peers,
    instances.map(instance => ({ member: instance.member, instance })),
  )
}

export function askPresence(
  { key }: Scope,
  population: Instances,
  slot: Slot,
  isEachItsOwn: boolean,
): Presence {
  const presence = population.ask(population.holders(slot.rows), { key, path: slot.path })
  return isEachItsOwn && !presence.fit ? { ...presence, extra: [] } : presence
}

/** The deviations and notes of a line that not all have, and the rows that are left to compare by value. */
export function presenceOutcome(
  scope: Scope,
  population: Instances,
  slot: Slot,
  presence: Presence,
  isElement: boolean,
  unknown: Set<Instance>,
): { outcome: GroupOutcome; rest: Slot } {
  const { key, show } = scope
  const extra = new Map(presence.extra.map(odd => [odd.row.instance, odd]))
  const oddRows = slot.rows.filter(row => extra.has(row.instance))
  const rest = {
    ...slot,
    rows: oddRows.length ? slot.rows.filter(row => !extra.has(row.instance)) : slot.rows,
  }
  const deviations = oddRows.map(row => {
    const { peers = 0, cohort } = extra.get(row.instance) ?? {}
    const [verb, what] = lineInWords(show(row.line, row.instance.change), isElement)
    return attributeDeviation(scope, row, {
      does: say`${agreeing(1, verb)} ${what}`,
      peersDo: noneDo(peers, cohort),
    })
  })
  const outcome: GroupOutcome = { deviations, differences: [], lines: verbatimLines(oddRows, true, show) }
  if (!presence.fit && presence.lacking.length === 0) return { outcome, rest }

  const usual = {
    path: slot.path,
    label: slot.label,
    inText: slot.rows[0]?.line.inText,
    before: patternOf(rest.rows, 'before', show),
    after: patternOf(rest.rows, 'after', show),
  }
  const [verb, what] = lineInWords(usual, isElement)
  for (const { row, peers, cohort } of presence.lacking) {
    const { change } = row.instance as Instance
    const isUnknown = unknown.has(row.instance as Instance)
    const unchanged = isElement || slot.label ? undefined : change.context.get(slot.path)
    const kept =
      unchanged && unchanged.length <= 40
        ? show({ path: slot.path, after: unchanged }, change).after
        : undefined
    const deviation: Deviation = {
      kind: 'absence',
      key,
      subject: {
        unit: row.member.name,
        address: change.address,
        action: change.action,
        attribute: attributeName(usual),
      },
      does: isUnknown
        ? say`leaves ${code(attributeName(usual))} of ${code(key)} unknown until apply, so it is not comparable`
        : say`does not ${verb} ${what} in ${code(key)}${kept === undefined ? '' : say` (it stays ${code(kept)})`}`,
      peersDo: say`${others(peers, cohort)} ${isUnknown ? say`${agreeing(peers, verb)} ${what}` : agreeing(peers, 'do')}`,
    }
    outcome.deviations.push(deviation)
  }
  outcome.differences = presenceNotes(
    population,
    population.holders(rest.rows),
    presence,
    key,
    verb,
    say`${what} in ${code(key)}`,
  )
  return { outcome, rest }
}
