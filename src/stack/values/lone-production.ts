import { holdsIdentifier, withoutIdentifiers } from '../../model/identifiers.js'
import { unquoted } from '../../model/value.js'
import { type BranchSample, type ComparedUnit, unitsOf } from '../sample.js'
import { THE_REST } from './cohorts.js'
import { directionOf } from './direction.js'
import { quantityOf } from './quantity.js'
import type { Dimension } from './question.js'

const SIZE = /(?:^|_)(?:size|class|tier|sku(?:_name)?|(?:instance|machine|node)_type)$/

export const BY_PRODUCTION: Dimension = {
  cost: 0,
  cohortOf: ({ unit }) => (unit.isProduction ? unit.name : THE_REST),
}

export function loneProductionAmong(samples: BranchSample[]): ComparedUnit | undefined {
  const [first, second] = [...unitsOf(samples)].filter(unit => unit.isProduction)
  return second ? undefined : first
}

/** The only production unit has no peers in its size or its account. */
export function isProductionsOwn(sample: BranchSample, peer: BranchSample): boolean {
  const { key = '', before, after = '' } = sample.branch
  const theirs = peer.branch.after ?? ''
  if (quantityOf(after)) return directionOf(theirs, after) > 0 && directionOf(before, after) >= 0
  // A size that cannot be measured is its own if it had one of its own before.
  if (SIZE.test(key)) return before !== peer.branch.before
  const formOf = ({ resource }: BranchSample, value: string): string =>
    resource.own.template(withoutIdentifiers(unquoted(value)), false)
  return holdsIdentifier(after) && formOf(sample, after) === formOf(peer, theirs)
}
