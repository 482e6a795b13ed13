import { groupBy, remembered } from '../../model/collections.js'
import { type Fact, unitsOf } from '../facts/fact.js'
import { constant } from './constant.js'
import { explain } from './explain.js'
import { type Exception, type Explanation, mostExceptions, type Question, type Scope } from './question.js'

/** A fact that breaks the pattern of its peers. */
export interface Oddity<Row extends Fact = Fact> {
  fact: Row
  /** The facts that break the pattern in the same way, this one included. */
  alike: Row[]
  /** The facts that break the pattern in any way. */
  exceptions: Row[]
  /** The facts that keep to the pattern. There may be thousands, so they are listed only when asked for. */
  peers: () => Row[]
  /** The cohort in which it is the exception, if the pattern goes by cohort. */
  cohort?: string
  scope: Scope
}

export interface Presence<Row extends Fact> {
  extra: Oddity<Row>[]
  lacking: Oddity<Row>[]
  explanation?: Explanation
}

/** Which of some facts are odd for having something that their peers lack, or for lacking what their peers have. */
export function whoHas<Row extends Fact>(
  scope: Scope,
  facts: Row[],
  holders: Set<Row>,
  units = scope.units.length,
): Presence<Row> {
  if (holders.size === 0 || holders.size === facts.length) return { extra: [], lacking: [] }
  const few = [...unitsOf(holders)]
  const mayBeNorm =
    few.length + 1 >= scope.fewestPeers &&
    few.every(unit => unit.environment && unit.environment.rank === few[0]?.environment?.rank)
  // A fast path for the usual case of few holders. It is skipped if they could be one environment's norm.
  if (few.length <= mostExceptions(units, scope) && !mayBeNorm) {
    const [alike, others] = [[...holders], remembered(() => facts.filter(fact => !holders.has(fact)))]
    return {
      extra: alike.map(fact => ({ fact, alike, exceptions: alike, peers: () => others(undefined), scope })),
      lacking: [],
    }
  }
  const question = {
    scope,
    facts,
    about: 'fact' as const,
    answers: facts.map(fact => String(holders.has(fact))),
  }
  const explanation = explain(question)
  const odd = odditiesOf(question, exceptionsTo(question, explanation)).filter(standsOutInCohort)
  return {
    extra: odd.filter(({ fact }) => holders.has(fact)),
    lacking: odd.filter(({ fact }) => !holders.has(fact)),
    explanation,
  }
}

/** There are many small cohorts to choose from, so in one of them a majority may be chance. */
function standsOutInCohort({ cohort, peers, exceptions, scope }: Oddity): boolean {
  if (cohort === undefined) return true
  const keeping = unitsOf(peers()).size
  return unitsOf(exceptions).size === 1 ? keeping + 1 >= scope.fewestPeers : keeping > scope.fewestPeers
}

/** A few units that differ from all the rest are exceptions even if they form a cohort. An excuse may clear them. */
export function exceptionsTo(question: Question, explanation: Explanation): Exception[] {
  const few = explanation.by === 'cohort' ? constant(question, undefined) : undefined
  return few?.by === 'constant' && explanation.exceptions.length === 0
    ? few.exceptions
    : explanation.exceptions
}

export function odditiesOf<Row extends Fact>(
  { scope, facts, answers }: Question & { facts: Row[] },
  exceptions: Exception[],
): Oddity<Row>[] {
  // Exceptions share one list of peers, so it is mapped once.
  const factsAt = remembered((indexes: number[]) => indexes.map(index => facts[index] as Row))
  const all = exceptions.map(({ index }) => index)
  const byAnswer = groupBy(all, index => answers[index])
  return exceptions.map(({ index, peers, cohort }) => ({
    fact: facts[index] as Row,
    alike: factsAt(byAnswer.get(answers[index]) ?? []),
    exceptions: factsAt(all),
    peers: () => factsAt(peers),
    cohort: cohort || undefined,
    scope,
  }))
}
