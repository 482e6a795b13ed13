import { groupBy } from '../../model/collections.js'
import type { Side } from '../../model/diff.js'
import { prefixLengthOf } from '../../model/networks.js'
import { spotOf } from '../../model/spot.js'
import { isOpaque, SENSITIVE, UNKNOWN } from '../../model/value.js'
import type { Comparison } from '../comparison.js'
import { type Branch, type EditFact, unitsOf } from '../facts/fact.js'
import { directionOf } from '../patterns/direction.js'
import { exceptionsTo, odditiesOf, type Oddity } from '../patterns/exceptions.js'
import { explain } from '../patterns/explain.js'
import { oddInsertions } from '../patterns/insertions.js'
import { explainValue, type ValueException } from '../patterns/parts.js'
import type { Scope } from '../patterns/question.js'
import type { Place } from '../peers/places.js'

/** Compares what the units do at one place: whether they set or remove it, to what, and in which direction. */
export function oddValues(comparison: Comparison, scope: Scope, place: Place): void {
  const { facts } = place
  const [{ branch: first }] = facts as [EditFact]
  if (facts.every(({ branch }) => branch.before === first.before && branch.after === first.after)) return
  const byOutcome = groupBy(facts, ({ branch }) => outcomeOf(branch))
  if (byOutcome.size > 1) {
    for (const oddity of oddAnswers(scope, facts, outcomeOf))
      comparison.candidates.push({ ...oddity, kind: 'value', explained: { by: 'constant' } })
  }
  // Masked values are compared only with each other, and sensitive ones not at all.
  const byVisibility = groupBy(byOutcome.get('set') ?? [], ({ branch: { after = '' } }) =>
    after === SENSITIVE ? 'hidden' : isOpaque(after) ? 'masked' : 'clear',
  )
  for (const visibility of ['clear', 'masked'] as const)
    compare(comparison, scope, { ...place, facts: byVisibility.get(visibility) ?? [] }, 'after')

  // Compare which elements are removed, unless every list gains another in exchange.
  const dropped = (byOutcome.get('removed') ?? []).filter(
    ({ branch }) => branch.list && branch.name === undefined,
  )
  if (dropped.some(({ parent }) => !parent?.branch.children?.some(({ action }) => action === 'create')))
    compare(comparison, scope, { ...place, facts: dropped }, 'before')
}

function outcomeOf({ children, after }: Branch): string {
  return children ? 'nested' : after === undefined ? 'removed' : after === UNKNOWN ? 'unknown' : 'set'
}

/** The facts whose answer breaks a pattern that predicts the others' answers. */
function oddAnswers(
  scope: Scope,
  facts: EditFact[],
  answerOf: (branch: Branch) => string,
): Oddity<EditFact>[] {
  const answers = facts.map(({ branch }) => answerOf(branch))
  const question = { scope, facts, answers, about: 'fact' as const }
  const explanation = explain(question)
  return explanation.predicts ? odditiesOf(question, exceptionsTo(question, explanation)) : []
}

function compare(comparison: Comparison, scope: Scope, { facts, number }: Place, side: Side): void {
  const units = unitsOf(facts).size
  if (units < 2) return
  const question = {
    scope,
    facts,
    about: 'value' as const,
    answers: facts.map(({ branch }) => branch[side] ?? ''),
  }
  const explained = explainValue(question)
  const { whole } = explained
  if (whole.by !== 'constant') comparison.explanations.set(number, { by: whole.by, tie: whole.tie })
  const isAccountedFor = whole.predicts && whole.by !== 'cohort'
  const isAmongFew = units < scope.fewestPeers && comparison.changed.length >= scope.fewestPeers
  const found = [
    ...(isAccountedFor || side === 'before' ? [] : oddInsertions(question)),
    ...(isAmongFew && side === 'after' ? widerAlone(facts) : []),
    ...(explained.exceptions.length
      ? explained.exceptions
      : exceptionsTo(question, whole).map(exception => ({ ...exception, explanation: whole }))),
  ]
  const exceptions = [...new Map(found.map(exception => [exception.index, exception])).values()]
  odditiesOf(question, exceptions).forEach((oddity, index) => {
    const { explanation, source } = exceptions[index] as ValueException
    comparison.candidates.push({
      ...oddity,
      kind: 'value',
      explained: { by: explanation.by, tie: source && explanation.tie },
      source: source && spotOf(oddity.fact.unit.name, source.resource.change, source.node),
    })
  })
  const odd = new Set(explained.exceptions.map(({ index }) => facts[index]))
  const usual = facts.filter(fact => !odd.has(fact))

  // Values that nothing predicts go up or down by chance.
  const directed = whole.predicts
    ? usual.filter(({ branch }) => directionOf(branch.before, branch.after))
    : []
  for (const oddity of oddAnswers(scope, directed, ({ before, after }) => String(directionOf(before, after))))
    comparison.candidates.push({ ...oddity, kind: 'old-value' })
}

/** With too few units for a pattern: the one unit whose address range or wildcard is wider than all the others'. */
function widerAlone(facts: EditFact[]): ValueException[] {
  const narrownessAt = (index: number): number => {
    const { after = '' } = (facts[index] as EditFact).branch
    return /^"(?:[\w-]+:)?\*"$/.test(after) ? 0 : (prefixLengthOf(after) ?? Infinity)
  }
  const [widest, peers, third] = [...groupBy(facts.keys(), narrownessAt)]
    .sort(([a], [b]) => a - b)
    .map(([, indexes]) => indexes)
  const unitsAt = (indexes: number[]): number => unitsOf(indexes.map(index => facts[index] as EditFact)).size
  if (!widest || !peers || third || unitsAt(widest) > 1 || unitsAt(peers) < 2) return []
  return widest.map(index => ({
    index,
    peers,
    explanation: { by: 'constant', cost: 0, exceptions: [], predicts: true },
  }))
}
