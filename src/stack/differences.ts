// What differs between the units without any of them being odd. It decides nothing, but must not pass as agreement.
import { countBy, groupBy, sortedUnique } from '../model/collections.js'
import { type Side, valueOf } from '../model/diff.js'
import type { Variation } from '../model/finding.js'
import { holdsIdentifier } from '../model/identifiers.js'
import { generalised } from '../model/own-name.js'
import {
  type Branch,
  type EditFact,
  type Fact,
  namesOf,
  ownNameOf,
  type Resource,
  spotAt,
  unitsOf,
} from './facts/fact.js'
import type { ExplainedValue } from './patterns/parts.js'
import { type Dimension, type Explanation, kindOfSplit, type Scope } from './patterns/question.js'

interface Notes {
  variations: Variation[]
}

export function noteWhoHas(
  { variations }: Notes,
  {
    scope,
    facts,
    holders,
    explanation,
  }: { scope: Scope; facts: Fact[]; holders: Set<Fact>; explanation?: Explanation },
  about: Variation['about'],
  example: { resource: Resource; branch?: Branch },
): void {
  if (!explanation || explanation.by === 'constant' || explanation.by === 'instance-key') return
  const having = unitsOf(holders)
  const lacking = facts.filter(({ unit }) => !having.has(unit))
  if (lacking.length === 0) return
  const dimension = explanation.predicts ? explanation.dimension : undefined
  const odd = new Set(explanation.exceptions.map(({ index }) => facts[index]))
  const [have, lack] = [[...holders], lacking].map(side => {
    const usual = side.filter(fact => !dimension || !odd.has(fact))
    return {
      units: namesOf(usual),
      cohorts: dimension && [...countBy(usual, fact => dimension.cohortOf(fact)).keys()].sort(),
    }
  }) as [Variation['sides'][number], Variation['sides'][number]]
  variations.push({
    kind: dimension ? 'cohort' : kindOfSplit(unitsOf(facts).size, scope),
    group: example.resource.group,
    about,
    sides: [{ ...have, example: spotAt(example) }, lack],
  })
}

export function noteIncomparable({ variations }: Notes, hidden: EditFact[], clear: EditFact[]): void {
  variations.push(variationOf('not-comparable', [hidden, clear]))
}

/** A whole cohort can be wrong, and so can one side of a split. */
export function noteValues(
  { variations }: Notes,
  scope: Scope,
  facts: EditFact[],
  side: Side,
  { whole, parts }: Omit<ExplainedValue, 'exceptions'>,
): void {
  const dimension = [whole, ...(whole.predicts ? [] : parts)].find(({ by }) => by === 'cohort')?.dimension
  if (dimension) {
    const sides = whole.dimension
      ? byValue(facts, side)
      : [...groupBy(facts, fact => dimension.cohortOf(fact)).values()]
    const areIdentifiers = sides.every(([first]) => holdsIdentifier(first?.branch[side] ?? ''))
    variations.push({ ...variationOf('cohort', sides, dimension), areIdentifiers })
  } else if (
    whole.isSplit &&
    whole.by !== 'instance-key' &&
    parts.every(part => !part.predicts || part.by === 'constant')
  )
    variations.push(variationOf(kindOfSplit(unitsOf(facts).size, scope), byValue(facts, side)))
}

/** With each unit's own name set aside. */
function byValue(facts: EditFact[], side: Side): EditFact[][] {
  const forms = generalised(
    facts.map(({ branch }) => branch[side] ?? ''),
    facts.map(ownNameOf),
  )
  return Array.from(groupBy(facts.keys(), index => forms[index]).values(), indexes =>
    indexes.map(index => facts[index] as EditFact),
  ).sort((a, b) => b.length - a.length)
}

function variationOf(kind: Variation['kind'], sides: EditFact[][], dimension?: Dimension): Variation {
  return {
    kind,
    group: sides[0]?.[0]?.resource.group ?? '',
    about: 'value',
    sides: sides.map(facts => ({
      units: namesOf(facts),
      cohorts: dimension && sortedUnique(facts.map(fact => dimension.cohortOf(fact))),
      example: spotAt(facts[0] as EditFact),
      isVaried: new Set(facts.map(({ branch }) => valueOf(branch))).size > 1,
    })),
  }
}
