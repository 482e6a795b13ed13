import type { ActionKind } from '../model/action.js'
import { groupBy, unique } from '../model/collections.js'
import { code, say } from '../model/phrase.js'
import { forcesReplacement } from '../model/plan.js'
import { UNKNOWN } from '../model/value.js'
import { compareList } from './compare-lists.js'
import { compareValues, type Scope } from './compare-values.js'
import { combined, difference, type GroupOutcome } from './deviation.js'
import { sidesOfList } from './elements.js'
import { verbatimLines } from './group-lines.js'
import { askPresence, type Instances, populationOf, presenceOutcome } from './line-presence.js'
import type { Instance } from './member.js'
import { holdsLists, type LineRow, type Slot, slotsOf } from './slots.js'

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
