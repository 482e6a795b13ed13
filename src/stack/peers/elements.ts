import { nameOfElement } from '../../diff/element-names.js'
import { isPairElement } from '../../diff/unordered.js'
import { append, compareText, countBy, groupBy, maxBy } from '../../model/collections.js'
import { withoutIdentifiers } from '../../model/identifiers.js'
import { generalised } from '../../model/own-name.js'
import { wordsOf } from '../../model/words.js'
import { type Branch, type ComparedUnit, type EditFact, unitsOf } from '../facts/fact.js'
import { likeness, MOST_CANDIDATES } from './likeness.js'

/** One element of a list, across the units. */
interface Aligned {
  form: string
  words: string[]
  facts: EditFact[]
  units: Set<ComparedUnit>
  /** The lists that hold the element. Empty if all do, since no other element can then be merged into it. */
  lists: Set<EditFact | undefined>
  /** How many different texts were merged into it. */
  forms: number
}

/** Elements with different texts count as the same element if they share this much of their words. */
const LEAST_LIKENESS = 0.3
/** Only this many characters of an element are split into words, which bounds the time. */
const LONGEST_READ = 500

/** Which elements of the units' lists are the same one: by name, by text, and else by likeness. */
export function alignedAcrossUnits(facts: EditFact[]): [string, EditFact[]][] {
  const lists = countBy(facts, fact => fact.parent).size
  let order: Map<EditFact, number> | undefined
  const rankOf = (fact: EditFact): number =>
    (order ??= new Map(facts.map((same, index) => [same, index]))).get(fact) ?? 0
  const kindOf = ({ branch: { name, action } }: EditFact): string =>
    name !== undefined ? 'named' : action === 'delete' ? 'removed' : 'other'
  return [...groupBy(facts, kindOf)].flatMap(([kind, alike]) =>
    aligned(alike, lists).map(({ form, forms, facts: same }): [string, EditFact[]] => [
      `${kind} ${form}`,
      forms > 1 ? same.sort((a, b) => rankOf(a) - rankOf(b)) : same,
    ]),
  )
}

function aligned(facts: EditFact[], lists: number): Aligned[] {
  const byForm = new Map<string, EditFact[]>()
  formsOf(facts, lists).forEach((form, index) => append(byForm, form, facts[index] as EditFact))
  const commonestFirst = [...byForm].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b),
  )
  const elements: Aligned[] = []
  const open: Aligned[] = []
  for (const [form, same] of commonestFirst) {
    const holders = new Set(same.map(fact => fact.parent))
    const isEverywhere = holders.size === lists
    const words = isEverywhere
      ? []
      : wordsOf(
          withoutIdentifiers(textOf((same[0] as EditFact).branch).slice(0, LONGEST_READ)).replaceAll(
            '#',
            'id',
          ),
        )
    const likenessTo = (other: Aligned): number =>
      words.length <= 1 && other.words.length <= 1 ? LEAST_LIKENESS : likeness(words, other.words)
    const isBeside = (other: Aligned): boolean => same.some(fact => other.lists.has(fact.parent))
    const candidates = isEverywhere
      ? []
      : open.filter(
          other =>
            likenessTo(other) >= LEAST_LIKENESS &&
            (!isBeside(other) || variesByUnit(other, holders.size)) &&
            mayBeRenamed(same, other, lists),
        )
    const match = maxBy(candidates, other => likenessTo(other) + Number(!isBeside(other)) / LONGEST_READ)
    if (match) {
      for (const fact of same) match.facts.push(fact)
      for (const { unit } of same) match.units.add(unit)
      for (const list of holders) match.lists.add(list)
      match.forms++
      continue
    }
    const element: Aligned = {
      form,
      words,
      facts: same,
      units: isEverywhere ? new Set() : unitsOf(same),
      lists: isEverywhere ? new Set() : holders,
      forms: 1,
    }
    elements.push(element)
    if (!isEverywhere && open.length < MOST_CANDIDATES) open.push(element)
  }
  return elements
}

/** What tells an element from the others of its list, with the unit's name taken out. */
function formsOf(facts: EditFact[], lists: number): string[] {
  const texts = facts.map(({ branch }) => branch.name ?? textOf(branch))
  const counts = countBy(texts, text => text)
  const rare = texts.flatMap((text, index) => ((counts.get(text) ?? 0) < lists ? index : []))
  generalised(
    rare.map(index => texts[index] ?? ''),
    rare.map(index => (facts[index] as EditFact).resource.ownName),
  ).forEach((form, at) => (texts[rare[at] ?? 0] = form))
  // A line that a text has twice is two elements.
  let seen = new Map<string, number>()
  return texts.map((text, index) => {
    if (facts[index]?.parent !== facts[index - 1]?.parent) seen = new Map()
    const earlier = seen.get(text) ?? 0
    seen.set(text, earlier + 1)
    return earlier ? `${text}\n${earlier}` : text
  })
}

function textOf({ key, children, before, after, list }: Branch): string {
  const inner = children?.map(textOf)
  const text = inner
    ? `(${(children?.[0]?.list?.isOrdered ? inner : inner.sort()).join(' ')})`
    : (after ?? before ?? '')
  return list || key === undefined ? text : `${key} ${text}`
}

function variesByUnit({ forms, facts, units }: Aligned, newcomers: number): boolean {
  return newcomers === 1 && forms * 2 > facts.length && units.size > 2
}

/** Two names may mean one element if names vary by unit, or if each list is updated and lacks the other name. */
function mayBeRenamed(facts: EditFact[], other: Aligned, lists: number): boolean {
  const theirs = other.facts[0]?.branch
  if (theirs?.name === undefined) return true
  if (isPairElement(theirs.node)) return false
  const areNamesFree =
    other.facts.filter(({ branch }) => branch.name === theirs.name).length * 2 <= lists &&
    other.forms * 2 > other.facts.length
  return (
    areNamesFree ||
    facts.every(
      ({ branch: { action, list } }) =>
        action === 'update' &&
        list?.nodes.every(node => node.kind === 'object' && nameOfElement(node) !== theirs.name),
    )
  )
}
