import { unique } from '../../model/collections.js'
import { serviceOf } from '../../model/environments.js'
import type { Candidate } from '../candidates/candidate.js'
import { type ComparedUnit, unitsOf } from '../facts/fact.js'
import { THE_REST } from '../patterns/cohorts.js'

/** Whether a whole cohort differs as the candidate does. The environments of one service do not count as a cohort. */
export function isWholeCohort({ fact, alike, scope }: Candidate): boolean {
  const units = unitsOf(alike)
  return (
    units.size > 1 &&
    scope.dimensions().some(dimension => {
      const cohort = dimension.cohortOf(fact)
      const isMember = (unit: ComparedUnit): boolean => dimension.cohortOf({ unit }) === cohort
      if (cohort === THE_REST || scope.units.some(unit => !units.has(unit) && isMember(unit))) return false
      return unique([...units].filter(isMember).map(({ name }) => serviceOf(name))).length > 1
    })
  )
}

/** Whether the candidate's service has several environments, and breaks the pattern in each. */
export function isWholeService({ fact, exceptions, scope }: Candidate): boolean {
  const odd = unitsOf(exceptions)
  if (odd.size < 2) return false
  const service = serviceOf(fact.unit.name)
  const siblings = scope.units.filter(({ name }) => serviceOf(name) === service)
  return siblings.length > 1 && siblings.every(unit => odd.has(unit))
}

export function isOnlyProduction({ fact, scope }: Candidate): boolean {
  const isProduction = (unit: ComparedUnit): boolean => unit.environment?.rank === 0
  return isProduction(fact.unit) && scope.units.filter(isProduction).length === 1
}

/** Whether the units are the environments of one configuration, each once. */
export function isOnePerEnvironment(units: ComparedUnit[]): boolean {
  const ranks = units.flatMap(({ environment }) => environment?.rank ?? [])
  return ranks.length * 2 > units.length && new Set(ranks).size === ranks.length
}
