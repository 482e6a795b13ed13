import {
  append,
  compareText,
  countBy,
  groupBy,
  remembered,
  sortedUnique,
  sum,
} from '../../model/collections.js'
import { wordsOf } from '../../model/words.js'
import type { ComparedUnit } from '../facts/fact.js'
import type { Dimension } from './question.js'

/** The cohort of the units that have none of a dimension's words. */
export const THE_REST = ''

type Labels = string[]

/** These bound the search: path segments from either end, single words tried, and dimensions combined in pairs. */
const DEEPEST = 5
const MOST_WORDS = 24
const MOST_CROSSED = 5
/** In bits. A position in the name is the likeliest cohort, then a word anywhere, then two positions combined. */
const COSTS = { place: 1, word: 4, crossed: 6 }

/** Every way in which the names sort these units into cohorts. */
export function dimensionsOf(units: ComparedUnit[]): Dimension[] {
  const wordsIn = remembered(wordsOf)
  const names = units.map(unit => unit.name.split(/[/:]/).map(segment => wordsIn(segment)))
  const seen = new Set<string>()
  const useful = (candidates: Iterable<Labels>): Labels[] => {
    const kept: Labels[] = []
    for (const labels of candidates) {
      const signature = signatureOf(labels)
      if (signature !== undefined && !seen.has(signature)) kept.push(labels)
      if (signature !== undefined) seen.add(signature)
    }
    return kept
  }
  const holders = holdersByWord(names)
  const byPlace = useful([
    ...bySegment(names),
    ...byExclusiveWords(holders, names.length),
    byEnvironment(units),
  ])
  const byWord = useful(holders.slice(0, MOST_WORDS).map(holder => labelled([holder], names.length)))
  const coarsest = byPlace.toSorted((a, b) => new Set(a).size - new Set(b).size).slice(0, MOST_CROSSED)
  const crossed = useful(
    coarsest.flatMap((a, at) =>
      coarsest.slice(at + 1).map(b => a.map((label, index) => [label, b[index]].filter(Boolean).join(' + '))),
    ),
  )

  const indexOf = new Map(units.map((unit, index) => [unit, index]))
  const priced = (all: Labels[], base: number): Dimension[] =>
    all.map((labels, rank) => ({
      cost: base + Math.log2(rank + 1),
      cohortOf: fact => labels[indexOf.get(fact.unit) ?? -1] ?? THE_REST,
    }))
  return [...priced(byPlace, COSTS.place), ...priced(byWord, COSTS.word), ...priced(crossed, COSTS.crossed)]
}

/** Labels each unit with its environment, in all the spellings that these units use: `prd|prod`. */
function byEnvironment(units: ComparedUnit[]): Labels {
  const environments = units.map(unit => unit.environment)
  const labels = new Map(
    Array.from(
      groupBy(environments, environment => environment?.rank),
      ([rank, alike]) => [
        rank,
        sortedUnique(alike.flatMap(environment => environment?.word ?? [])).join('|'),
      ],
    ),
  )
  return environments.map(environment => labels.get(environment?.rank) ?? THE_REST)
}

function* bySegment(names: string[][][]): Iterable<Labels> {
  const deepest = names.reduce((most, segments) => Math.max(most, segments.length), 0)
  for (let depth = 0; depth < Math.min(deepest, DEEPEST); depth++) {
    for (const at of [depth, -depth - 1]) yield names.map(segments => segments.at(at)?.join('-') ?? THE_REST)
  }
}

/** Labels by sets of words of which no name has two, such as `dev` and `prod`, wherever in the name they stand. */
function* byExclusiveWords(holders: [string, number[]][], units: number): Iterable<Labels> {
  for (const seed of holders.slice(0, MOST_CROSSED)) {
    const taken = new Set(seed[1])
    const chosen = [seed]
    for (const holder of holders) {
      if (holder[1].some(index => taken.has(index))) continue
      chosen.push(holder)
      for (const index of holder[1]) taken.add(index)
    }
    if (taken.size * 2 > units) yield labelled(chosen, units)
  }
}

/** Each word and segment that some but not all units share, the most shared first. */
function holdersByWord(names: string[][][]): [string, number[]][] {
  const holders = new Map<string, number[]>()
  names.forEach((segments, index) => {
    const words = segments.flatMap(segment => [
      segment.join('-'),
      ...segment.filter(word => !/^\d{1,2}$/.test(word)),
    ])
    for (const word of new Set(words)) append(holders, word, index)
  })
  return [...holders]
    .filter(([, indexes]) => indexes.length > 1 && indexes.length < names.length)
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b))
}

function labelled(holders: [string, number[]][], units: number): Labels {
  const labels = new Array<string>(units).fill(THE_REST)
  for (const [word, indexes] of holders) for (const index of indexes) labels[index] = word
  return labels
}

/** Equal for labels that sort the units alike; undefined for labels that sort nothing. */
function signatureOf(labels: Labels): string | undefined {
  const sizes = countBy(labels, label => label)
  const inCohorts = [...sizes.values()].filter(size => size > 1)
  if (inCohorts.length < 2 || sum(inCohorts, size => size) * 2 < labels.length) return undefined
  const numbers = new Map([...sizes.keys()].map((label, number) => [label, number]))
  return labels.map(label => numbers.get(label)).join()
}
