import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import type { SharedFault } from '../../model/finding.js'
import { code, counted, joined, listed, type Phrase, plainText, say } from '../../model/phrase.js'
import type { Difference, Edit, Family } from '../../model/report.js'
import { environmentsAmong } from '../edits/columns.js'
import type { Edits } from '../edits/edits.js'
import { type Fact, OUTPUTS, unitsOf } from '../edits/facts.js'
import { type NamedRow, namedRows } from '../edits/named-rows.js'
import { hasHidden, ID, type Variant, variantsOf } from '../edits/variants.js'
import { stepLines } from '../notation/steps.js'
import { diagnosisOf } from '../words/diagnoses.js'
import { verbFor } from '../words/operations.js'

const LONGEST_VALUE = 72
const MOST_LINES = 3
const MOST_VARIANTS = 4

/** The rows of the table as the JSON report has them: what several units do, and where they are not all alike. */
export function editsAndDifferences(
  { rows, changed, facts: all, isFew }: Edits,
  faults: SharedFault[],
  families: Family[],
): { edits: Edit[]; differences: Difference[] } {
  const familyOf = new Map(families.flatMap(family => family.units.map(name => [name, family] as const)))
  const environments = environmentsAmong(changed.map(({ name }) => name))
  const environmentOf = new Map(
    environments.flatMap(({ name = '', units }) => units.map(unit => [unit, name] as const)),
  )
  const topicOf = ({ type, edit, operation, isTag }: Fact): string =>
    edit ? `${isTag ? '' : type} ${edit.pattern}` : `${type} ${operation}`
  const byTopic = groupBy(all, topicOf)
  const differenceIn = (row: NamedRow, variants: Variant[]): Difference | undefined => {
    const related = unique(row.units.map(unit => familyOf.get(unit))).flatMap(family => family ?? [])
    // A unit that makes the edit in another resource, or by another operation, does not lack it.
    const makers = new Set(unitsOf(byTopic.get(topicOf(row.facts[0] as Fact)) ?? []))
    const lacking = related.flatMap(({ units }) => units).filter(unit => !makers.has(unit))
    const isHidden = row.units.length > 1 && variants.some(hasHidden)
    const areOnlyIds = variants.length === 1 && JSON.stringify(variants[0]?.steps).includes(ID)
    const differs = row.units.length > 1 && (variants.length > 1 || variants[0]?.isSummary === true)
    if (
      row.facts.every(({ isFlagged }) => isFlagged) ||
      !(isHidden || areOnlyIds || differs || lacking.length)
    )
      return undefined
    const sides = [...variants.map(({ units }) => units), lacking].map(units =>
      sortedUnique(units.map(unit => environmentOf.get(unit) ?? '')),
    )
    const cohorts = sortedUnique(sides.flat())
    const followsEnvironments =
      cohorts.length > 1 &&
      cohorts.length === sides.flat().length &&
      sides.filter(side => side.length).length > 1
    const detail = say`${counted(row.units.length, 'unit')} ${row.units.length > 1 ? '' : say`(${code(row.units.join())}) `}with: ${rowInWords(row, variants)}${lacking.length ? say`. Not so in ${listed(lacking)}` : ''}`
    return {
      kind: isHidden
        ? 'not-comparable'
        : followsEnvironments
          ? 'cohort'
          : related.some(({ judged }) => judged)
            ? 'split'
            : 'too-few',
      group: row.facts[0]?.change.group,
      cohorts: followsEnvironments && !isHidden ? cohorts : undefined,
      identifier: areOnlyIds ? row.attribute : undefined,
      isOptional: (lacking.length > 0 && row.units.length > 1 && !differs) || undefined,
      message: plainText(detail),
      detail,
    }
  }
  const told = namedRows(rows, isFew)
    .filter(
      ({ facts, operation, attribute }) =>
        facts[0]?.type !== OUTPUTS && !(operation === 'create' && attribute),
    )
    .map(row => {
      const variants = variantsOf(row.facts, MOST_VARIANTS)
      return { row, variants, difference: differenceIn(row, variants) }
    })
  const edits = told
    .filter(({ row }) => row.units.length > 1)
    .map(({ row, variants, difference }): Edit => {
      const detail = rowInWords(row, variants)
      return {
        message: plainText(say`${counted(row.units.length, 'unit')} ${detail}.`),
        units: row.units,
        detail,
        operation: row.attribute ? undefined : row.operation,
        types: [...groupBy(row.facts, ({ type }) => type).keys()].sort(),
        difference: difference?.message,
      }
    })
  return {
    edits: [...faults.map(faultAsEdit), ...edits].sort((a, b) => b.units.length - a.units.length),
    differences: told.flatMap(({ difference }) => difference ?? []),
  }
}

/** The rest of a sentence that starts with a plural, such as "12 units". */
function rowInWords({ operation, attribute, names, isRemainder }: NamedRow, variants: Variant[]): Phrase {
  const resources = say`${isRemainder ? 'other ' : ''}${listed(names)}`
  if (attribute === undefined) return say`${verbFor(operation)} ${resources}`
  const values = variants.map(
    variant =>
      say`${joined(stepLines(variant, LONGEST_VALUE, MOST_LINES, variants).map(code), ', ')}${variants.length > 1 ? say` in ${variant.units.length > 1 ? counted(unitsOf(variant.facts).length, 'unit') : code(variant.units.join())}` : ''}`,
  )
  return say`${operation === 'update' ? 'change' : verbFor(operation)} ${resources}, with ${code(attribute)}: ${joined(values, '; ')}`
}

function faultAsEdit({ units, type, diagnosis }: SharedFault): Edit {
  const told = diagnosisOf(diagnosis)
  const detail = say`share a fault. In ${code(units[0] ?? '')}, for one: ${told.note ?? []}`
  return {
    message: plainText(say`${counted(units.length, 'unit')} ${detail}.`),
    units,
    detail,
    types: [type],
    diagnosis: told,
  }
}
