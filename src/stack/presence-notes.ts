import { countBy, sortedUnique } from '../model/collections.js'
import { agreeing, counted, listed, type Phrase, say } from '../model/phrase.js'
import type { Difference } from '../model/report.js'
import { THE_REST } from './cohorts.js'
import { difference } from './deviation.js'
import { BY_INSTANCE_KEY } from './explanations/cohort.js'
import { namesOf } from './member.js'
import type { Population, Presence } from './presence.js'
import type { Row } from './question.js'

/** Says who has something that only some have, when that is no finding. `what` is "create `key`" or the like. */
export function presenceNotes(
  population: Population,
  holders: Row[],
  presence: Presence,
  key: string | undefined,
  verb: string,
  what: Phrase,
): Difference[] {
  const { fit } = presence
  if (!fit) return []
  const { dimension } = fit
  if (dimension === BY_INSTANCE_KEY || (fit.by === 'other-value' && !fit.isSplit && key === undefined))
    return []
  const have = namesOf(holders)
  if (have.length === population.units) return []
  if (dimension && fit.isFirm) {
    const held = countBy(holders, row => dimension.cohortOf(row))
    const sizes = countBy(population.rows, row => dimension.cohortOf(row))
    const cohorts = sortedUnique(sizes.keys())
    const isIn = (cohort: string): boolean => (held.get(cohort) ?? 0) * 2 > (sizes.get(cohort) ?? 0)
    const [inside, outside] = [cohorts.filter(isIn), cohorts.filter(cohort => !isIn(cohort))]
    const isMost =
      inside.includes(THE_REST) || (inside.length > outside.length && !outside.includes(THE_REST))
    const who = isMost
      ? say`All but ${listed(outside)} ${verb}`
      : say`Only ${listed(inside)} ${agreeing(inside.length, verb)}`
    return [difference('cohort', key, say`${who} ${what} (${counted(have.length, 'unit')})`, { cohorts })]
  }
  const has = new Set(have)
  const lack = namesOf(population.rows).filter(name => !has.has(name))
  const detail = say`${listed(have)} ${agreeing(have.length, verb)} ${what}; ${listed(lack)} ${agreeing(lack.length, 'do not')}`
  return [difference(population.units < population.peers.loneMin ? 'too-few' : 'split', key, detail)]
}
