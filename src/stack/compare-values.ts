import { groupBy, remembered, sortedUnique } from '../model/collections.js'
import { code, counted, listed, say } from '../model/phrase.js'
import { attributeName } from '../model/plan.js'
import type { Difference, GroupLine } from '../model/report.js'
import { isOpaque, NOT_COMPARABLE, SENSITIVE, UNKNOWN } from '../model/value.js'
import { type Deviation, difference, type GroupOutcome } from './deviation.js'
import { oddEdits } from './edits.js'
import { BY_INSTANCE_KEY } from './explanations/cohort.js'
import { groupLine, sameLines, verbatimLines } from './group-lines.js'
import { namesOf, type Show, unitCount } from './member.js'
import { explainValue, type ValueFit } from './parts.js'
import { patternOf, shownValue, type Side } from './pattern.js'
import type { Peers, Question } from './question.js'
import type { LineRow, Slot } from './slots.js'
import { cohortSides, cohortsInWords, explanationOf, oddValueInWords, splitInWords } from './value-words.js'

export interface Scope {
  peers: Peers
  key: string
  show: Show
}

const FEW_COHORTS = 5
const SMALL_COHORT = 4
const LOOKS_LIKE_ID = /\d{6}|[\da-f]{8}|\d+\.\d+\.\d+\.\d+/i

export function attributeDeviation(
  { key, show }: Scope,
  row: LineRow,
  words: Pick<Deviation, 'does' | 'peersDo'>,
): Deviation {
  const { change } = row.instance
  const shown = show(row.line, change)
  const subject = {
    unit: row.member.name,
    address: change.address,
    action: change.action,
    attribute: attributeName(shown),
    value: shown.after ?? shown.before,
  }
  const last = words.does.at(-1)
  const endsInAttribute = typeof last === 'object' && 'code' in last && last.code === subject.attribute
  const does = say`${words.does} ${endsInAttribute ? 'of' : 'in'} ${code(key)}`
  return { kind: 'attribute', key, subject, does, peersDo: words.peersDo }
}

/** Compares the old and the new values in one slot, and stacks them into lines. */
export function compareValues(scope: Scope, slot: Slot): GroupOutcome {
  // What cannot be seen is compared only with its like, and never called the same.
  const byVisibility = groupBy(slot.rows, ({ line }) => {
    if (line.after === UNKNOWN || line.after === SENSITIVE) return line.after
    return isOpaque(line.after ?? '') || isOpaque(line.before ?? '') ? 'masked' : 'clear'
  })
  const outcomes = [...byVisibility].map(([visibility, rows]) => {
    const outcome =
      visibility === 'clear' || visibility === 'masked'
        ? compareVisible(scope, { ...slot, rows })
        : unseen(scope, { ...slot, rows })
    if (visibility !== 'clear' && unitCount(slot.rows) > 1)
      for (const line of outcome.lines) line.explanation = NOT_COMPARABLE
    return outcome
  })
  const veiled = ([SENSITIVE, 'masked'] as const).flatMap(visibility => byVisibility.get(visibility) ?? [])
  const notes =
    veiled.length && byVisibility.has('clear') && unitCount(veiled) < unitCount(slot.rows)
      ? [hiddenNote(scope, slot, veiled)]
      : []
  return {
    deviations: outcomes.flatMap(outcome => outcome.deviations),
    differences: [...outcomes.flatMap(outcome => outcome.differences), ...notes],
    lines: outcomes.flatMap(outcome => outcome.lines),
  }
}

function nameOf({ path, label }: Slot): string {
  return attributeName({ path, label })
}

function hiddenNote({ key }: Scope, slot: Slot, rows: LineRow[]): Difference {
  return difference(
    'not-comparable',
    key,
    say`${code(slot.path)} of ${code(key)} is masked or sensitive in ${listed(namesOf(rows))}, so it could not be compared there`,
  )
}

function unseen(scope: Scope, slot: Slot): GroupOutcome {
  return { deviations: [], differences: [], lines: [patternLine(scope, slot, slot.rows)] }
}

function patternLine({ show }: Scope, { path, label }: Slot, rows: LineRow[]): GroupLine {
  return {
    ...groupLine(rows, false, show),
    path,
    label,
    before: patternOf(rows, 'before', show),
    after: patternOf(rows, 'after', show),
  }
}

function compareVisible(scope: Scope, slot: Slot): GroupOutcome {
  const { peers, key, show } = scope
  const { rows } = slot
  const distinct = sameLines(rows)
  const units = unitCount(rows)
  if (distinct.every(same => unitCount(same) === units))
    return { deviations: [], differences: [], lines: distinct.map(same => groupLine(same, false, show)) }

  const questionOn = (side: Side): Question => ({
    peers,
    key,
    path: slot.path,
    side,
    rows,
    about: 'value',
    answers: rows.map(row => row.line[side] ?? 'null'),
  })
  const fits = { after: explainValue(questionOn('after')), before: explainValue(questionOn('before')) }
  const isAccountedFor = fits.after.whole.isFirm && fits.after.whole.by !== 'cohort'
  const exceptions = {
    // Units that start from elsewhere and end alike are odd only when they are rare indeed.
    before:
      unitCount(fits.before.exceptions.map(({ index }) => rows[index] as LineRow)) > Math.max(2, units / 6)
        ? []
        : fits.before.exceptions,
    after: [...(isAccountedFor ? [] : oddEdits(questionOn('after'))), ...fits.after.exceptions],
  }
  const deviations = new Map<LineRow, Deviation>()
  for (const side of ['before', 'after'] as const) {
    const describe = remembered((indexes: number[]) => {
      const theirs = indexes.map(index => rows[index] as LineRow)
      return {
        count: unitCount(theirs),
        pattern: patternOf(theirs, side, show),
        sample: theirs[0] && shownValue(theirs[0], side, show),
      }
    })
    for (const exception of exceptions[side]) {
      const row = rows[exception.index] as LineRow
      const [does, peersDo] = oddValueInWords(row, describe(exception.peers), exception, side, show)
      deviations.set(row, attributeDeviation(scope, row, { does, peersDo }))
    }
  }

  const usual = rows.filter(row => !deviations.has(row))
  const isTooFew = units < peers.loneMin && (fits.after.whole.isSplit ?? fits.before.whole.isSplit)
  const isSplit =
    fits.after.whole.isSplit &&
    !fits.after.whole.dimension &&
    fits.after.parts.every(fit => !fit.isFirm || fit.by === 'constant')
  const lines =
    isTooFew || isSplit || sameLines(usual).length <= 1
      ? verbatimLines(usual, false, show)
      : [explainedLine(scope, slot, usual, fits)]
  const name = say`${code(nameOf(slot))} of ${code(key)}`
  const differences = isTooFew
    ? [difference('too-few', key, say`${name} differs among ${counted(units, 'unit')}, too few to judge`)]
    : isSplit
      ? [difference('split', key, say`${name} is ${splitInWords(usual, show)}`)]
      : cohortNotes(scope, slot, usual, fits.after)
  return {
    deviations: [...deviations.values()],
    differences,
    lines: [...lines, ...verbatimLines([...deviations.keys()], true, show)],
  }
}

function explainedLine(scope: Scope, slot: Slot, rows: LineRow[], fits: Record<Side, ValueFit>): GroupLine {
  const [after, before] = (['after', 'before'] as const).map(side =>
    rows.some(row => row.line[side] !== rows[0]?.line[side])
      ? explanationOf(fits[side], rows, side, scope.show)
      : undefined,
  )
  const isAdded = rows.every(row => row.line.after === undefined)
  return {
    ...patternLine(scope, slot, rows),
    explanation: after ?? (before && `${isAdded ? '' : 'old value: '}${before}`) ?? 'own name',
  }
}

/** A whole cohort can be wrong, so a difference by cohort is always told. */
function cohortNotes(
  { key, show }: Scope,
  slot: Slot,
  rows: LineRow[],
  { whole, parts }: ValueFit,
): Difference[] {
  const dimension = [whole, ...(whole.isFirm ? [] : parts)]
    .map(fit => fit.dimension)
    .find(found => found && found !== BY_INSTANCE_KEY)
  if (!dimension) return []
  const cohorts = sortedUnique(rows.map(row => dimension.cohortOf(row)))
  const attribute = nameOf(slot)
  const sides = cohortSides(rows, dimension, 'after', show)
  const values =
    sides && sides.length > 1
      ? sides.map(({ value }) => value)
      : whole.dimension
        ? rows.map(({ line }) => line.after ?? '')
        : []
  // Many cohorts of a few units each are one thing in several places, and its values are its own business.
  const isEachItsOwn = cohorts.length > FEW_COHORTS && unitCount(rows) <= cohorts.length * SMALL_COHORT
  const isId = isEachItsOwn || values.every(value => LOOKS_LIKE_ID.test(value))
  const told = sides && sides.length > 1 && !isId ? cohortsInWords(sides) : undefined
  const detail = say`${code(attribute)} of ${code(key)} ${told ? say`is ${told}` : say`differs among ${listed(cohorts.filter(Boolean))}`}`
  return [difference('cohort', key, detail, { cohorts, ...(isId && { identifier: attribute }) })]
}
