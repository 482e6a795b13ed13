import type { ActionKind } from '../model/action.js'
import { groupBy, unique } from '../model/collections.js'
import { agreeing, code, say } from '../model/phrase.js'
import { attributeName, forcesReplacement } from '../model/plan.js'
import { UNKNOWN } from '../model/value.js'
import { attributeDeviation, compareValues, type Scope } from './compare-values.js'
import { type Deviation, difference, type GroupOutcome, noneDo, others } from './deviation.js'
import { elementsOf, sidesOfList } from './elements.js'
import { verbatimLines } from './group-lines.js'
import type { Instance } from './member.js'
import { patternOf } from './pattern.js'
import { presenceNotes } from './presence-notes.js'
import { Population, type Presence } from './presence.js'
import type { Row } from './question.js'
import { holdsLists, type LineRow, type Slot, slotsOf } from './slots.js'
import { lineInWords } from './value-words.js'

/** Instances that can be asked whether they have a line. */
class Instances extends Population {
  private readonly rowOf = new Map(this.rows.map(row => [row.instance, row]))

  holders(rows: LineRow[]): Row[] {
    return unique(rows.map(row => this.rowOf.get(row.instance) as Row))
  }
}

function populationOf({ peers }: Scope, instances: Instance[]): Instances {
  return new Instances(
    peers,
    instances.map(instance => ({ member: instance.member, instance })),
  )
}

/** Compares the lines of the instances that do the same to one group. */
export function compareLines(scope: Scope, kind: ActionKind, instances: Instance[]): GroupOutcome {
  const population = populationOf(scope, instances)
  // A new object's computed attributes, and defaults that only the old one spelt out, follow from the action.
  const isFromAction = ({ line, instance }: LineRow): boolean =>
    kind !== 'update' &&
    !forcesReplacement(instance.change, line.path) &&
    (line.after === UNKNOWN || (line.after === undefined && (line.before === 'false' || line.before === '0')))
  const slots = slotsOf(instances, scope.show).map(slot => ({
    slot,
    told: { ...slot, rows: slot.rows.filter(row => !isFromAction(row)) },
  }))
  const outcomes: GroupOutcome[] = []
  const parentOf = ({ slot }: { slot: Slot }): string =>
    slot.label ? slot.path : slot.path.slice(0, Math.max(0, slot.path.lastIndexOf('.')))
  for (const siblings of groupBy(slots, parentOf).values()) {
    const isEachItsOwn = population.isEachItsOwn(siblings.map(({ told }) => population.holders(told.rows)))
    // A map's keys may be each unit's own, but a resource's attributes are not.
    if (isEachItsOwn && siblings.every(sibling => parentOf(sibling) === ''))
      outcomes.push({
        deviations: [],
        lines: [],
        differences: [
          difference(
            'split',
            scope.key,
            say`many units change attributes of ${code(scope.key)} that the others do not`,
          ),
        ],
      })
    for (const { slot, told } of siblings) {
      const implied = slot.rows.filter(isFromAction)
      if (told.rows.length) outcomes.push(compareSlot(scope, population, told, isEachItsOwn, implied))
      if (implied.length)
        outcomes.push({
          ...compareValues(scope, { ...slot, rows: implied }),
          deviations: [],
          differences: [],
        })
    }
  }
  return combined(outcomes)
}

function combined(outcomes: GroupOutcome[]): GroupOutcome {
  return {
    deviations: outcomes.flatMap(outcome => outcome.deviations),
    differences: outcomes.flatMap(outcome => outcome.differences),
    lines: outcomes.flatMap(outcome => outcome.lines),
  }
}

function compareSlot(
  scope: Scope,
  population: Instances,
  slot: Slot,
  isEachItsOwn: boolean,
  implied: LineRow[],
): GroupOutcome {
  const presence = askPresence(scope, population, slot, isEachItsOwn)
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    slot,
    presence,
    false,
    new Set(implied.filter(row => row.line.after === UNKNOWN).map(row => row.instance)),
  )
  if (rest.rows.length === 0) return outcome
  if (!holdsLists(rest)) return withOneCohortNote(outcome, compareKnown(scope, rest))
  const holders = populationOf(scope, unique(rest.rows.map(row => row.instance)))
  return combined([outcome, ...sidesOfList(rest).map(side => compareList(scope, holders, side))])
}

/** Which cohorts have the line, and what each of them sets, is one thing to tell. */
function withOneCohortNote(presence: GroupOutcome, values: GroupOutcome): GroupOutcome {
  const [[who], [what]] = [presence.differences, values.differences]
  const both = combined([presence, values])
  if (who?.kind !== 'cohort' || what?.kind !== 'cohort' || what.identifier) return both
  const note = difference('cohort', what.group, say`${what.detail}; the others leave it as it is`, {
    cohorts: who.cohorts,
  })
  return { ...both, differences: [note, ...values.differences.slice(1)] }
}

function askPresence({ key }: Scope, population: Instances, slot: Slot, isEachItsOwn: boolean): Presence {
  const presence = population.ask(population.holders(slot.rows), { key, path: slot.path })
  return isEachItsOwn && !presence.fit ? { ...presence, extra: [] } : presence
}

/** A value that is not known yet cannot be compared, so where few have one, or few do not, that is the finding. */
function compareKnown(scope: Scope, slot: Slot): GroupOutcome {
  const known = slot.rows.filter(row => row.line.after !== UNKNOWN)
  if (known.length === 0 || known.length === slot.rows.length) return compareValues(scope, slot)
  const population = populationOf(scope, unique(slot.rows.map(row => row.instance)))
  const presence = askPresence(scope, population, { ...slot, rows: known }, false)
  const unknown = slot.rows.filter(row => row.line.after === UNKNOWN)
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    { ...slot, rows: known },
    presence,
    false,
    new Set(unknown.map(row => row.instance)),
  )
  const odd = new Set(presence.lacking.map(({ row }) => row.instance))
  const lines = verbatimLines(
    unknown.filter(row => odd.has(row.instance)),
    true,
    scope.show,
  )
  const usual = [...rest.rows, ...unknown.filter(row => !odd.has(row.instance))]
  return combined([
    outcome,
    compareValues(scope, { ...slot, rows: usual }),
    { deviations: [], differences: [], lines },
  ])
}

function compareList(scope: Scope, population: Instances, list: Slot): GroupOutcome {
  const asked = (mergesAlike: boolean): { element: Slot; presence: Presence }[] => {
    const elements = elementsOf(list, mergesAlike)
    const isEachItsOwn = population.isEachItsOwn(elements.map(element => population.holders(element.rows)))
    return elements.map(element => ({
      element,
      presence: askPresence(scope, population, element, isEachItsOwn),
    }))
  }
  const aligned = asked(true)
  // Where units pick freely from a pool, a rare pick is no more odd than a common one.
  const isPool =
    population.units >= scope.peers.loneMin &&
    aligned.some(({ presence }) => presence.fit && !presence.fit.isFirm)
  const elements = isPool
    ? asked(false).map(({ element, presence }) => ({ element, presence: { ...presence, extra: [] } }))
    : aligned
  return combined(
    elements.flatMap(({ element, presence }, index) => {
      const isAllOwn =
        new Set(element.rows.map(({ line }) => line.after ?? line.before)).size * 2 > element.rows.length &&
        !isPool &&
        index > 0 &&
        resemblesFirst(element, aligned[0]?.element)
      const { outcome, rest } = presenceOutcome(
        scope,
        population,
        element,
        isAllOwn ? { extra: [], lacking: [] } : presence,
        true,
        new Set(),
      )
      return rest.rows.length ? [outcome, compareValues(scope, rest)] : [outcome]
    }),
  )
}

/** Whether an element is just one more of a list whose elements are all each unit's own. */
function resemblesFirst(element: Slot, first: Slot | undefined): boolean {
  const shapeOf = ({ line, instance }: LineRow): string =>
    instance.own.template(line.after ?? line.before ?? '', false).replace(/[\w-]+/g, 'x')
  const texts = new Set(
    first?.rows.map(({ line, instance }) =>
      instance.own.template(line.after ?? line.before ?? '', false).replace(/\d\w*/g, ''),
    ),
  )
  const shapes = new Set(first?.rows.map(shapeOf))
  return texts.size * 2 > (first?.rows.length ?? 0) && element.rows.every(row => shapes.has(shapeOf(row)))
}

/** The deviations and notes of a line that not all have, and the rows that are left to compare by value. */
function presenceOutcome(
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
