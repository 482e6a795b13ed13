import { groupBy, sortedUnique, unique } from '../model/collections.js'
import { contrasted, shortened } from '../model/excerpt.js'
import { agreeing, code, joined, listed, type Phrase, say } from '../model/phrase.js'
import { attributeName, type Line } from '../model/plan.js'
import { UNKNOWN } from '../model/value.js'
import { THE_REST } from './cohorts.js'
import { others } from './deviation.js'
import { BY_INSTANCE_KEY } from './explanations/cohort.js'
import { namesOf, type Show } from './member.js'
import type { ValueException, ValueFit } from './parts.js'
import { patternOf, shownValue, type Side } from './pattern.js'
import type { Dimension, Fit } from './question.js'
import type { LineRow } from './slots.js'

const LONGEST_VALUE = 56
const MOST_SIDES = 4

/** The verb and its object for one line: "set" and "`x` to `7`", or "remove" and "`x`". */
export function lineInWords(line: Line, isElement: boolean): [string, Phrase] {
  const name = code(attributeName(line))
  const value = code(shortened(line.after ?? line.before ?? '', LONGEST_VALUE))
  if (isElement || line.inText)
    return line.after === undefined
      ? ['remove', say`${value} from ${name}`]
      : ['add', say`${value} to ${name}`]
  if (/^"?…"?$/.test(line.after ?? '')) return ['change', [name]]
  if (line.after === UNKNOWN) return ['change', say`${name} to a value not known yet`]
  return line.after === undefined ? ['remove', [name]] : ['set', say`${name} to ${value}`]
}

/** What one row's odd value is, and what its peers have. */
export function oddValueInWords(
  row: LineRow,
  peers: { count: number; pattern?: string; sample?: string },
  exception: ValueException,
  side: Side,
  show: Show,
): [Phrase, Phrase] {
  const { fit, part, cohort } = exception
  const shown = show(row.line, row.instance.change)
  const name = code(attributeName(shown))
  const isFree = fit.by === 'free' || part !== undefined
  const [own = '', theirs = ''] = contrasted(
    [shown[side] ?? 'null', (isFree ? peers.sample : peers.pattern) ?? 'null'],
    LONGEST_VALUE,
  )
  const who = others(peers.count, fit.dimension === BY_INSTANCE_KEY ? undefined : cohort)
  const verb = (word: string): string => agreeing(peers.count, word)
  const isShown = shown[side] === row.line[side]
  const source = fit.source && [fit.source.startsWith('its ') ? fit.source : code(fit.source)]
  const inStep =
    source && say`${who} ${verb('keep')} it ${(isShown && fit.relation) || 'in step with'} ${source}`

  if (exception.inserted && isShown)
    return [
      say`writes ${code(shortened(exception.inserted, LONGEST_VALUE))} into ${name}`,
      say`${who} ${verb('do not')}`,
    ]
  // A bare `0` out of `0.0.0.0/0` says less than the value itself.
  const isPartClearer = part && (part.own.length > 3 || (shown[side]?.length ?? 0) > LONGEST_VALUE)
  if (isPartClearer && isShown) {
    const choices = sortedUnique(part.peers)
    const usual =
      fit.by === 'own-name'
        ? say`their own name`
        : fit.by === 'free' || choices.length > MOST_SIDES
          ? say`the likes of ${code(choices[0] ?? '')}`
          : joined(choices.map(code), ' or ')
    return [
      say`has ${code(shortened(part.own, LONGEST_VALUE))} in ${side === 'after' ? '' : 'the old '}${name}`,
      inStep || say`${who} ${verb('have')} ${usual} there`,
    ]
  }
  const usual = own === theirs ? say`another value` : say`${isFree ? 'the likes of ' : ''}${code(theirs)}`
  if (side === 'before')
    return [say`changes ${name} from ${code(own)}`, inStep || say`${who} ${verb('start')} from ${usual}`]
  if (shown.after === undefined)
    return [
      say`only removes ${code(shortened(shown.before ?? '', LONGEST_VALUE))} from ${name}`,
      say`${who} ${verb('put')} ${usual} in its place`,
    ]
  const does = shown.inText ? say`has ${code(own)} in ${name}` : say`sets ${name} to ${code(own)}`
  return [does, inStep || say`${who} ${verb(shown.inText ? 'have' : 'set')} ${usual}`]
}

/** Why a line's values differ between units, in a few words. */
export function explanationOf(
  { whole, parts }: ValueFit,
  rows: LineRow[],
  side: Side,
  show: Show,
): string | undefined {
  const sides = whole.dimension && cohortSides(rows, whole.dimension, side, show)
  const words = (fit: Fit): string | undefined => {
    if (fit.dimension) return fit.dimension === BY_INSTANCE_KEY ? 'by instance key' : 'by cohort'
    if (fit.by === 'other-value') return `follows ${fit.source ?? ''}`
    return {
      constant: undefined,
      'own-name': 'own name',
      cohort: 'by cohort',
      tiers: 'a few tiers',
      free: 'each its own',
    }[fit.by]
  }
  const namesOfSide = (cohorts: string[]): string =>
    [...cohorts.slice(0, 3).map(cohort => cohort || 'the rest'), ...(cohorts.length > 3 ? ['…'] : [])].join(
      ', ',
    )
  if (sides?.every(({ value }) => !value.includes('…')))
    return `${words(whole) ?? ''}: ${sides.map(({ cohorts, value }) => `${namesOfSide(cohorts)} ${value}`).join('; ')}`
  if (whole.by !== 'free' || parts.every(fit => fit.by === 'free' || fit.by === 'constant'))
    return words(whole)
  return `in parts: ${unique(parts.flatMap(fit => words(fit) ?? [])).join(', ')}`
}

/** The cohorts by their value, if there are few and short enough to list. */
export function cohortSides(
  rows: LineRow[],
  dimension: Dimension,
  side: Side,
  show: Show,
): { cohorts: string[]; value: string }[] | undefined {
  const cohorts = [...groupBy(rows, row => dimension.cohortOf(row))].sort(([a], [b]) => (a < b ? -1 : 1))
  const byValue = new Map<string, string[]>()
  for (const [cohort, own] of cohorts) {
    const value = patternOf(own, side, show) ?? 'null'
    byValue.set(value, [...(byValue.get(value)?.slice(0, 50) ?? []), cohort])
    if (byValue.size > MOST_SIDES) return undefined
  }
  const values = contrasted([...byValue.keys()], 40)
  return [...byValue.values()].map((names, index) => ({ cohorts: names, value: values[index] ?? '' }))
}

export function cohortsInWords(sides: { cohorts: string[]; value: string }[]): Phrase {
  const who = (cohorts: string[]): Phrase =>
    listed(cohorts, 2, cohort => (cohort === THE_REST ? 'the rest' : code(cohort)))
  return joined(
    sides.map(({ cohorts, value }) => say`${code(value)} in ${who(cohorts)}`),
    ', ',
  )
}

/** Both sides of a split, each with its units. */
export function splitInWords(rows: LineRow[], show: Show): Phrase {
  const sides = [...groupBy(rows, row => row.line.after).values()].sort((a, b) => b.length - a.length)
  const shown = sides.slice(0, MOST_SIDES)
  const values = contrasted(
    shown.map(side => shownValue(side[0] as LineRow, 'after', show) ?? 'null'),
    40,
  )
  const told = shown.map((side, index) => say`${code(values[index] ?? '')} in ${listed(namesOf(side), 2)}`)
  return joined(
    sides.length > shown.length ? [...told, say`${sides.length - shown.length} more values`] : told,
    '; ',
  )
}
