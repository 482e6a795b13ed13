import type { Operation } from '../../model/action.js'
import { parseAddress } from '../../model/address.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import type { Mismatch } from '../../model/finding.js'
import { type Fact, unitsOf } from '../edits/facts.js'
import { resourceNamesOf } from '../edits/resource-names.js'
import { variantsOf } from '../edits/variants.js'
import { changeInWords, verbFor } from '../words/operations.js'
import type { FactIndex } from './fact-index.js'
import {
  linesOf,
  MOST_LINES,
  MOST_VARIANTS,
  NOT_EDITED,
  NOT_PLANNED,
  othersOf,
  type Parties,
  type Sides,
} from './sides.js'

const ELSEWHERE = '(other instances)'

/** What a unit does to a resource as a whole, beside what the others do to theirs. */
export function operationSides(
  facts: FactIndex,
  { spot, peers }: Mismatch,
  { units, isOther }: Parties,
): Sides {
  const things = new Set([...facts.at(spot), ...facts.at(peers.example)].map(({ thing }) => thing))
  const inThing = groupBy(
    facts.ofType(spot).filter(({ thing, change }) => things.has(thing) || change.address === spot.address),
    ({ unit }) => unit,
  )
  const keysOf = (address: string): string => parseAddress(address).keys.join()
  const inInstance = (unit: string): Fact[] =>
    (inThing.get(unit) ?? []).filter(({ change }) => keysOf(change.address) === keysOf(spot.address))
  const wordsFor = (some: Fact[]): string =>
    sortedUnique(some.map(({ change }) => changeInWords(change))).join(', ')
  const { resource } = parseAddress(spot.address)
  const namesakes = groupBy(
    facts.ofType(spot).filter(({ change }) => parseAddress(change.address).resource === resource),
    ({ unit }) => unit,
  )
  const elsewhere = (unit: string): string =>
    namesakes.has(unit) ? `${wordsFor(namesakes.get(unit) ?? [])} (in another module)` : NOT_PLANNED
  const lineOf = (unit: string): string =>
    wordsFor(inInstance(unit)) ||
    (inThing.has(unit) ? `${wordsFor(inThing.get(unit) ?? [])} ${ELSEWHERE}` : elsewhere(unit))
  const mine = [...units].flatMap(unit => (unit === spot.unit ? facts.at(spot) : inInstance(unit)))
  const forcing = sharedLines(
    mine.filter(({ isForcing }) => isForcing),
    units.size,
  )
  const { change } = spot
  return {
    lines: [
      change ? changeInWords(change) + (change.reason ? ` (${change.reason})` : '') : NOT_PLANNED,
      ...forcing.map(line => `${line}  # forces replacement`),
    ],
    others: Array.from(groupBy(facts.unitsLike(spot.unit).filter(isOther), lineOf), ([line, names]) => {
      const [keys, second] = unique(
        names.map(unit =>
          sortedUnique((inThing.get(unit) ?? []).map(fact => keysOf(fact.change.address))).join(', '),
        ),
      )
      return othersOf(names, [
        keys && second === undefined ? line.replace(ELSEWHERE, () => `(other instances: ${keys})`) : line,
      ])
    })
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_VARIANTS),
  }
}

/** What the others do to a resource, and the unit does not. */
export function absenceSides(
  facts: FactIndex,
  { spot, peers, operation, isOfTags, group }: Mismatch & { operation: Operation; isOfTags?: boolean },
  { units, isOther }: Parties,
): Sides {
  const about = isOfTags
    ? facts.all.filter(({ isTag }) => isTag)
    : facts.ofType(spot).filter(({ change }) => peers.areAlike === false || change.group === group)
  const theirs = about.filter(fact => fact.operation === operation && isOther(fact.unit))
  const names = unitsOf(theirs)
  const edits =
    operation === 'update'
      ? sharedLines(
          theirs.filter(({ noise }) => !noise),
          names.length,
        )
      : []
  const mine = about.filter(({ unit }) => units.has(unit))
  const [instead, second] = unique(mine.map(({ change }) => changeInWords(change)))
  const isInstead = instead && !second && unitsOf(mine).length === units.size
  return {
    resources: isOfTags ? ['tags'] : theirs.length ? resourceNamesOf(theirs).names : [group],
    lines: [isInstead ? instead : isOfTags || mine.length ? NOT_EDITED : NOT_PLANNED],
    others: [othersOf(names, edits.length ? edits : [verbFor(operation)])],
  }
}

/** The edits that every one of `count` units makes. */
function sharedLines(facts: Fact[], count: number): string[] {
  return [...groupBy(facts, ({ edit }) => edit?.name)]
    .flatMap(([name, alike]) =>
      name !== undefined && unitsOf(alike).length === count
        ? variantsOf(alike, 1).flatMap(variant => linesOf(name, variant))
        : [],
    )
    .slice(0, MOST_LINES)
}
