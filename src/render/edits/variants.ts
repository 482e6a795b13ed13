import { TIME } from '../../diff/effects.js'
import { parseAddress } from '../../model/address.js'
import { groupBy, rememberedOnce, unique } from '../../model/collections.js'
import type { Side } from '../../model/diff.js'
import { sharedPart } from '../../model/excerpt.js'
import { isIdentifier } from '../../model/identifiers.js'
import { withSpellings } from '../../model/environments.js'
import { generalised, OwnName, readable } from '../../model/own-name.js'
import { counted } from '../../model/phrase.js'
import { ELIDED, isHidden, unquoted } from '../../model/value.js'
import type { Step } from './attribute-edits.js'
import { type Fact, unitsOf } from './facts.js'

/** Steps that are true of every one of the facts. Where those differ, they hold a placeholder, a range or a count. */
export interface Variant {
  steps: Step[]
  facts: Fact[]
  units: string[]
  /** Some values stand only as a choice, a range or a count. */
  isSummary?: boolean
  /** How many different edits there are, where they have nothing in common and so no steps. */
  kinds?: number
}

export const OWN_NAME = '‹name›'
export const ID = '‹id›'
const ANY_TIME = '‹time›'

const LONGEST_CHOICE = 48
const MOST_CHOICES = 3
const SHORTEST_SHARED = 8
const QUANTITY = /^"?v?\d+(?:\.\d+)*"?$/
/** Joins a fact's values into one text, for comparing them at once. */
const [BETWEEN_STEPS, BETWEEN_SIDES, ABSENT] = ['\uE001', '\uE002', '\uE003']

/** Cached, because a row is summed up for the JSON report, for the heading and for each level of detail. */
const namedTexts = new WeakMap<Fact[], string[]>()

/**
 * The facts in at most `most` variants, as exact as that allows. The commonest comes first. Unless
 * `keepsOld`, those that end at one value are one variant, wherever they start.
 */
export function variantsOf(facts: Fact[], most: number, keepsOld = false): Variant[] {
  const literal = facts.map(textOf)
  let variants = grouped(facts, literal, literal)
  if (variants.length === 1) return variants
  const named = namedTexts.get(facts) ?? withOwnNames(facts, literal)
  namedTexts.set(facts, named)
  for (const texts of [named, named.map(withoutIds)]) {
    const coarser = grouped(facts, literal, texts)
    if (
      coarser.length < variants.length &&
      (texts === named || coarser.length === 1 || variants.length > most)
    )
      variants = coarser
  }
  if (keepsOld && variants.length <= most) return variants
  const merged = [...groupBy(variants, outcomeOf).values()].map(summaryOf).sort(commonestFirst)
  if (merged.length <= most) return merged
  // What many do stays exact, and only the rest is summed up.
  const usual = merged.slice(0, most - 1).filter(variant => variant.facts.length * most > facts.length)
  const told = new Set(usual.flatMap(variant => variant.facts))
  return [...usual, summaryOf(variants.filter(variant => !told.has(variant.facts[0] as Fact)))]
}

/** Like `variantsOf`, but a flagged value is never summed up with the usual ones. */
export function variantsBesideOutliers(facts: Fact[], most: number, keepsOld: boolean): Variant[] {
  if (!facts.some(({ isFlagged }) => isFlagged)) return variantsOf(facts, most, keepsOld)
  const outcomes = new Set(
    facts.flatMap(({ edit, isFlagged }) => (edit && !isFlagged ? outcomeOf(edit) : [])),
  )
  const byOddness = groupBy(facts, ({ edit, isFlagged }) =>
    Boolean(edit && isFlagged && !outcomes.has(outcomeOf(edit))),
  )
  return [false, true].flatMap(isOdd => {
    const alike = byOddness.get(isOdd)
    return alike ? variantsOf(alike, most, keepsOld) : []
  })
}

/** The new values of the steps, or for a removal the old ones. */
export function outcomeOf({ steps }: { steps: Step[] }): string {
  return steps.map(({ before = '', after, only = '' }) => (after ?? `-${before}`) + only).join(BETWEEN_STEPS)
}

/** Each text with the words of its unit's and its instance's name set aside, where that makes texts equal. */
export function withOwnNames(facts: Fact[], texts: string[]): string[] {
  if (texts.every(text => text === texts[0])) return texts
  const names = facts.map(ownNameOf)
  const forms = generalised(texts, names)
  // A value that is one unit's own name and not another's is the same value in both.
  const formByText = new Map<string, string>()
  texts.forEach((text, index) =>
    formByText.set(
      text,
      (formByText.get(text) ?? forms[index]) === forms[index] ? (forms[index] ?? text) : text,
    ),
  )
  return texts.map(text => readable(formByText.get(text) ?? text, OWN_NAME))
}

const ownNames = new WeakMap<Fact['change'], OwnName>()

function ownNameOf({ unit, change }: Fact): OwnName {
  let name = ownNames.get(change)
  if (!name) {
    const plain = nameOfUnit(unit)
    const keys = parseAddress(change.address).keys.filter(key => !/^\d+$/.test(key))
    ownNames.set(change, (name = keys.length ? new OwnName([plain.text, ...keys].join('/'), plain) : plain))
  }
  return name
}

/** Only the latest is kept, since a unit's facts come one after the other. */
const nameOfUnit = rememberedOnce((unit: string) => new OwnName(withSpellings(unit)))

export function hasHidden({ steps }: Variant): boolean {
  return steps.some(
    ({ before, after, only }) =>
      isHidden(after ?? before) || only === 'secret' || (after === ELIDED && !only),
  )
}

export function textOf({ edit }: Fact): string {
  return (edit?.steps ?? [])
    .map(({ before = ABSENT, after = ABSENT, only = ABSENT }) => [before, after, only].join(BETWEEN_SIDES))
    .join(BETWEEN_STEPS)
}

function stepsIn(text: string): Step[] {
  return (text ? text.split(BETWEEN_STEPS) : []).map(step => {
    const [before, after, only] = step.split(BETWEEN_SIDES).map(part => (part === ABSENT ? undefined : part))
    return { before, after, only: only as Step['only'] }
  })
}

/** With placeholders for times and ids. An IP address stays, since someone chose it. */
function withoutIds(text: string): string {
  return text
    .replace(TIME, ANY_TIME)
    .replace(/\b[\da-f]{8}[\da-f-]*\b/gi, word => (isIdentifier(word) ? ID : word))
}

/** Groups the facts by `texts`, which are their `literal` texts or coarser forms of those. */
function grouped(facts: Fact[], literal: string[], texts: string[]): Variant[] {
  return Array.from(
    groupBy(facts.keys(), index => texts[index] ?? ''),
    ([text, indexes]): Variant => {
      const alike = indexes.map(index => facts[index] as Fact)
      const [first] = alike as [Fact]
      // A placeholder for a single value would only hide it.
      const isOne = indexes.every(index => literal[index] === literal[indexes[0]])
      return { steps: isOne ? (first.edit?.steps ?? []) : stepsIn(text), facts: alike, units: unitsOf(alike) }
    },
  ).sort(commonestFirst)
}

function commonestFirst(a: Variant, b: Variant): number {
  return b.units.length - a.units.length || b.facts.length - a.facts.length
}

function summaryOf(variants: Variant[]): Variant {
  const [first, second] = variants as [Variant, Variant?]
  if (!second) return first
  const facts = variants.flatMap(variant => variant.facts)
  const common = { facts, units: unitsOf(facts), isSummary: true }
  const shapeOf = ({ steps }: Variant): string =>
    steps.length === 1 && steps[0]?.after !== undefined && !steps[0].only
      ? 'set'
      : steps.map(({ before, after, only }) => [before === undefined, after === undefined, only]).join()
  if (variants.some(variant => shapeOf(variant) !== shapeOf(first))) {
    const count = new Set(facts.map(textOf)).size
    return { ...common, steps: [], kinds: count }
  }
  const sideOf = (index: number, side: Side): string | undefined => {
    const values = variants.map(({ steps }) => steps[index]?.[side])
    if (values.every(value => value === values[0])) return values[0]
    return textForAll(facts.map(({ edit }) => edit?.steps[index]?.[side] ?? 'null'))
  }
  const steps = first.steps.map(({ only }, index) => ({
    before: sideOf(index, 'before'),
    after: sideOf(index, 'after'),
    only,
  }))
  return { ...common, steps }
}

/** One text that is true of each value: a choice, a range, what they share, or how many there are. Never an example. */
function textForAll(all: string[]): string {
  const values = unique(all).sort(new Intl.Collator('en', { numeric: true }).compare)
  const [first = '', last = first] = [values[0], values.at(-1)]
  if (values.length === 1) return first
  const choice = values.join(' or ')
  if (values.length <= MOST_CHOICES && choice.length <= LONGEST_CHOICE) return `(${choice})`
  // 1.10 is above 1.9 as a version and below it as a number. A range needs its ends to be the same either way.
  const numbers = values.map(value => Number(unquoted(value))).filter(Number.isFinite)
  const isInOrder =
    numbers.length < values.length ||
    numbers.every(one => one >= (numbers[0] ?? 0) && one <= (numbers.at(-1) ?? 0))
  if (values.every(value => QUANTITY.test(value)) && isInOrder)
    return `(${unquoted(first)} to ${unquoted(last)})`
  const [shared, count] = [sharedPart(values), `(${counted(values.length, 'value')})`]
  return shared.length > SHORTEST_SHARED ? `${shared} ${count}` : count
}
