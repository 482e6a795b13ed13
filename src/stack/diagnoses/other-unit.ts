import { type DiffLeaf, linesOf } from '../../diff/lines.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { spotOf } from '../../model/spot.js'
import { wordsOf } from '../../model/words.js'
import type { ComparedUnit } from '../facts/fact.js'
import { type Diagnoser, NAMING } from './suspect.js'

/** A resource's name loses words of its unit's name, and gets those that make another unit's. */
export function otherUnit(units: ComparedUnit[]): Diagnoser {
  const keyOf = (words: string[]): string => sortedUnique(words).join(' ')
  const byWords = groupBy(units, ({ name }) => keyOf(wordsOf(name)))
  return ({ unit, mismatches }) => {
    const ownWords = wordsOf(unit.name)
    const turnsInto = ({ before = '', after = '' }: DiffLeaf): string | undefined => {
      const [old, next] = [wordsOf(before), wordsOf(after)]
      const kept = ownWords.filter(word => !old.includes(word) || next.includes(word))
      const gained = next.filter(word => !old.includes(word))
      return kept.length < ownWords.length && gained.length
        ? byWords.get(keyOf([...kept, ...gained]))?.[0]?.name
        : undefined
    }
    const turned = unique(mismatches.flatMap(({ spot }) => spot.change ?? [])).flatMap(change =>
      linesOf(change.diff).flatMap(line => {
        const other = turnsInto(line)
        return other === undefined ? [] : { change, line, other }
      }),
    )
    const named = turned.find(({ line }) => NAMING.test(line.path))
    if (!named) return undefined
    const changes = new Set<unknown>(
      turned.filter(({ other }) => other === named.other).map(({ change }) => change),
    )
    return {
      diagnosis: {
        kind: 'other-unit',
        unit: named.other,
        name: spotOf(unit.name, named.change, named.line.nodes.at(-1)),
      },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change)),
    }
  }
}
