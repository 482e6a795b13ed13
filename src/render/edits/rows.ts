import type { Operation } from '../../model/action.js'
import { compareText, groupBy, unique } from '../../model/collections.js'
import { type Fact, isNamed, OUTPUTS, unitsOf } from './facts.js'
import { outcomeOf, textOf, withOwnNames } from './variants.js'

/** One edit, with every unit that makes it: an operation, or a change of one attribute. */
export interface EditRow {
  operation: Operation
  attribute?: string
  facts: Fact[]
  units: string[]
  /** Other rows have the same edit in resources of this type that they name. */
  isRemainder?: boolean
}

/** With more rows than this that each hold a single unit or resource, those share one. */
const MOST_LONE_ROWS = { amongUnits: 3, amongResources: 8 }
const MOST_THINGS = 3
const MOST_OUTCOMES = 3
const GRAVEST_FIRST: Operation[] = [
  'delete',
  'replace',
  'forget',
  'update',
  'create',
  'import',
  'move',
  'read',
]

/** Lays the facts on top of each other. `isFew`: the units are few enough to tell every resource apart. */
export function rowsOf(facts: Fact[], isFew: boolean): EditRow[] {
  const pools = groupBy(
    facts,
    ({ operation, type, edit, isTag }) => `${operation} ${isTag ? '' : type} ${edit?.pattern ?? ''}`,
  )
  const rows = [...pools.values()].flatMap(pool =>
    byElement(pool, isFew).flatMap(([attribute, alike]) => {
      const [{ operation }] = alike as [Fact]
      const { apart, rest } = byResource(alike, isFew)
      const row = (part: Fact[]): EditRow => ({ operation, attribute, facts: part, units: unitsOf(part) })
      return [...apart.map(row), ...(rest.length ? [{ ...row(rest), isRemainder: apart.length > 0 }] : [])]
    }),
  )
  const rankOf = ({ operation, facts: [first] }: EditRow): number =>
    GRAVEST_FIRST.indexOf(operation) +
    (first?.type === OUTPUTS ? GRAVEST_FIRST.length : first?.isTag ? 1.5 : 0)
  // Among many units the rollout comes first, and in few plans what is unlike the rest of them.
  return rows.sort(
    (a, b) =>
      rankOf(a) - rankOf(b) ||
      b.units.length - a.units.length ||
      (isFew ? a.facts.length - b.facts.length : 0) ||
      compareText(a.facts[0]?.thing ?? '', b.facts[0]?.thing ?? ''),
  )
}

/** Elements of a list are told by name, unless each unit has its own. */
function byElement(pool: Fact[], isFew: boolean): [string | undefined, Fact[]][] {
  const names = withOwnNames(
    pool,
    pool.map(({ edit }) => edit?.name ?? ''),
  )
  const indexes = new Map(pool.map((fact, index) => [fact, index]))
  const parts = [...groupBy(pool, fact => names[indexes.get(fact) ?? 0]).values()]
  const { apart, rest } = withLoneTogether(parts, isFew)
  const nameOf = (facts: Fact[]): string | undefined => {
    const [first] = facts as [Fact]
    return facts.every(({ edit }) => edit?.name === first.edit?.name)
      ? first.edit?.name
      : names[indexes.get(first) ?? 0]
  }
  const named = apart.map((facts): [string | undefined, Fact[]] => [nameOf(facts), facts])
  return rest.length ? [...named, [rest[0]?.edit?.pattern, rest]] : named
}

/** Resources of one type share a row, unless a unit has several and treats them differently. */
function byResource(pool: Fact[], isFew: boolean): { apart: Fact[][]; rest: Fact[] } {
  const together = { apart: [pool], rest: [] }
  const byUnit = [...groupBy(pool, ({ unit }) => unit).values()]
  if (byUnit.every(facts => facts.length === 1) && !pool.some(isNamedApartFrom(pool[0] as Fact)))
    return together
  const texts = withOwnNames(pool, pool.map(textOf))
  const textAt = new Map(pool.map((fact, index) => [fact, texts[index] ?? '']))
  const signatureOf = (facts: Fact[]): string =>
    unique(facts.map(fact => `${fact.unit} ${textAt.get(fact) ?? ''}`))
      .sort()
      .join('\n')
  // A tag that is the same on all of a unit's resources is one edit, however many those are.
  const isEven = byUnit.every(facts => new Set(facts.map(fact => textAt.get(fact))).size === 1)
  if (pool[0]?.isTag && isEven) return together
  const things = [...groupBy(pool, ({ thing }) => thing).values()]
  // Where units call their resources what they like, a few values say more than a row for each name.
  const outcomes = new Set(
    withOwnNames(
      pool,
      pool.map(({ edit }) => (edit ? outcomeOf(edit) : '')),
    ),
  )
  const mostOutcomes = things.filter(([first]) => first && isNamed(first)).length > 1 ? 1 : MOST_OUTCOMES
  const isPlainEdit = pool[0]?.edit !== undefined || pool[0]?.operation === 'move'
  if (!isFew && isPlainEdit && things.length > MOST_THINGS && outcomes.size <= mostOutcomes) return together
  const parts = things.flatMap(facts =>
    isFew && facts.length > unitsOf(facts).length
      ? [...groupBy(facts, ({ change }) => change.address).values()]
      : [facts],
  )
  const alike = Array.from(groupBy(parts, signatureOf).values(), same => same.flat())
  return pool[0]?.operation === 'delete' ? { apart: alike, rest: [] } : withLoneTogether(alike, isFew)
}

/** Two charts are two things, although no unit has both. */
function isNamedApartFrom(first: Fact): (fact: Fact) => boolean {
  return fact =>
    isNamed(fact) && isNamed(first) && fact.thing !== first.thing && fact.type === first.type && !fact.isTag
}

function withLoneTogether(parts: Fact[][], isFew: boolean): { apart: Fact[][]; rest: Fact[] } {
  const isLone = (facts: Fact[]): boolean => (isFew ? facts : unitsOf(facts)).length === 1
  const lone = parts.filter(isLone)
  return lone.length > MOST_LONE_ROWS[isFew ? 'amongResources' : 'amongUnits']
    ? { apart: parts.filter(facts => !isLone(facts)), rest: lone.flat() }
    : { apart: parts, rest: [] }
}
