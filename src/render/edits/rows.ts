import { isDestructive, type Operation } from '../../model/action.js'
import { lastKeyOf, parseAddress, withoutKeys } from '../../model/address.js'
import { compareText, groupBy, sortedUnique } from '../../model/collections.js'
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
  /** No other row has the same edit in this type. */
  isWholeType: boolean
}

interface Parts {
  apart: Fact[][]
  /** The facts that get no row of their own, and share one. */
  rest: Fact[]
}

/** Rows that each hold a single unit or resource are merged into one when there are more than this. */
const MOST_LONE_ROWS = { amongUnits: 3, amongResources: 8 }
const MOST_THINGS = 3
const MOST_ADDRESSES = 6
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
  // Among many units, an attribute that changes in a replacement is counted with those that are updated.
  const operationOf = ({ operation, edit, isForcing }: Fact): Operation =>
    !isFew && edit && operation === 'replace' && !isForcing ? 'update' : operation
  const pools = groupBy(
    facts,
    fact => `${operationOf(fact)} ${fact.isTag ? '' : fact.type} ${fact.edit?.pattern ?? ''}`,
  )
  const rows = [...pools.values()].flatMap(pool =>
    byElement(pool, isFew).flatMap(([attribute, alike]) => {
      const operation = operationOf(alike[0] as Fact)
      const { apart, rest } = byResource(alike, isFew)
      const row = (part: Fact[]): EditRow => ({
        operation,
        attribute,
        facts: part,
        units: unitsOf(part),
        isWholeType: part.length === alike.length,
      })
      return [...apart.map(row), ...(rest.length ? [{ ...row(rest), isRemainder: apart.length > 0 }] : [])]
    }),
  )
  const rankOf = ({ operation, facts: [first] }: EditRow): number =>
    GRAVEST_FIRST.indexOf(operation) +
    (first?.type === OUTPUTS ? GRAVEST_FIRST.length : first?.isTag ? 1.5 : 0)
  // The edits that most units make come first. In a few plans, the edit of one resource then precedes one of many.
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
  const nameAt = withOwnNamesByFact(pool, ({ edit }) => edit?.name ?? '')
  const parts = [...groupBy(pool, nameAt).values()]
  const { apart, rest } = withLoneTogether(parts, isFew)
  const nameOf = (facts: Fact[]): string | undefined => {
    const [first] = facts as [Fact]
    return facts.every(({ edit }) => edit?.name === first.edit?.name) ? first.edit?.name : nameAt(first)
  }
  const named = apart.map((facts): [string | undefined, Fact[]] => [nameOf(facts), facts])
  return rest.length ? [...named, [rest[0]?.edit?.pattern, rest]] : named
}

/** Resources of one type share a row, unless it matters which is which. */
function byResource(pool: Fact[], isFew: boolean): Parts {
  const together = { apart: [pool], rest: [] }
  const [{ edit, operation, isTag }] = pool as [Fact]
  const byUnit = [...groupBy(pool, ({ unit }) => unit).values()]
  if (!isFew && !edit && isDestructive(operation)) return { apart: byAddress(pool), rest: [] }
  // A row's name must not also fit the resources of another, as `a_b.this` does in every module.
  const things = [
    ...groupBy(pool, fact =>
      isFew || isNamed(fact) ? fact.thing : parseAddress(fact.change.address).resource,
    ).values(),
  ]
  const named = things.filter(([first]) => first && isNamed(first) && !isTag)
  const hasOneKey = (facts: Fact[]): boolean =>
    new Set(facts.map(({ change }) => lastKeyOf(change.address))).size === 1
  if (byUnit.every(facts => facts.length === 1) && named.length < 2 && (!isFew || hasOneKey(pool)))
    return together
  if (!isFew && things.length === 1 && !isTag) return together
  const textAt = withOwnNamesByFact(pool, isFew ? textOf : fact => (fact.edit ? outcomeOf(fact.edit) : ''))
  const isEven = (facts: Fact[]): boolean =>
    new Set(facts.filter(({ isFlagged }) => isFew || !isFlagged).map(textAt)).size <= 1
  // A tag that is the same on all of a unit's resources is one edit, however many those are.
  if (isTag ? byUnit.every(isEven) : !isFew && (edit ?? operation === 'move') && isEven(pool)) return together
  const signatureOf = (facts: Fact[]): string =>
    sortedUnique(facts.map(fact => `${fact.unit} ${textAt(fact)}`)).join('\n')
  const alike = (parts: Fact[][]): Fact[][] =>
    Array.from(groupBy(parts, signatureOf).values(), same => same.flat())
  if (isFew) {
    const instances = things.flatMap(facts =>
      facts.length > unitsOf(facts).length || !hasOneKey(facts)
        ? [...groupBy(facts, ({ change }) => change.address).values()]
        : [facts],
    )
    return withLoneTogether(alike(instances), isFew)
  }
  // Where units call their resources what they like, a row for each name says less than one for all.
  const byStanding = groupBy(
    things,
    facts =>
      named.includes(facts) ||
      (named.length === 0 &&
        (unitsOf(facts).length * 2 > byUnit.length || (!edit && things.length <= MOST_THINGS))),
  )
  return { apart: alike(byStanding.get(true) ?? []), rest: (byStanding.get(false) ?? []).flat() }
}

/** A destroyed or replaced resource gets a row for each address. With too many, the modules are left off. */
function byAddress(pool: Fact[]): Fact[][] {
  const addresses = groupBy(pool, ({ change }) => withoutKeys(change.address))
  const parts =
    addresses.size > MOST_ADDRESSES
      ? groupBy(pool, ({ change }) => parseAddress(change.address).resource)
      : addresses
  return [...parts.values()]
}

function withOwnNamesByFact(pool: Fact[], textOfFact: (fact: Fact) => string): (fact: Fact) => string {
  const texts = withOwnNames(pool, pool.map(textOfFact))
  const byFact = new Map(pool.map((fact, index) => [fact, texts[index]]))
  return fact => byFact.get(fact) ?? ''
}

function withLoneTogether(parts: Fact[][], isFew: boolean): Parts {
  const isLone = (facts: Fact[]): boolean => (isFew ? facts : unitsOf(facts)).length === 1
  const lone = parts.filter(isLone)
  return lone.length > MOST_LONE_ROWS[isFew ? 'amongResources' : 'amongUnits']
    ? { apart: parts.filter(facts => !isLone(facts)), rest: lone.flat() }
    : { apart: parts, rest: [] }
}
