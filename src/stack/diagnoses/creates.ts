import { isDestructive } from '../../model/action.js'
import { groupBy, isMost, mostCommon, remembered } from '../../model/collections.js'
import { memberOf } from '../../model/diff.js'
import { type Spot, spotOf } from '../../model/spot.js'
import type { ComparedUnit } from '../facts/fact.js'
import { type Diagnoser, NAMING } from './suspect.js'

/** A unit that stands out by creating all that it has. */
export function emptyState(units: ComparedUnit[]): Diagnoser {
  const doPlansShowState = units.some(unit => unit.isStateKnown && unit.has.size > 0)
  const doMostExist = isMost(units, unit => unit.has.size > 0)
  return ({ unit, plan, mismatches }) => {
    const creates = plan.changes.filter(({ action }) => action === 'create').length
    const isEmpty = unit.has.size === 0 && !plan.stateSize && creates > (doPlansShowState ? 0 : 1)
    return isEmpty && doMostExist && mismatches.some(({ spot }) => spot.action === 'create')
      ? { diagnosis: { kind: 'empty-state', creates }, mismatches }
      : undefined
  }
}

/** A unit that creates what its peers have already. */
export function missingImport(units: ComparedUnit[]): Diagnoser {
  const byGroup = remembered(() =>
    groupBy(
      units.flatMap(unit => unit.resources),
      ({ group }) => group,
    ),
  )
  // The peers show which attribute a provider uses as the id.
  const idKeyOf = remembered((group: string) =>
    mostCommon(
      (byGroup(undefined).get(group) ?? []).flatMap(({ change: { diff } }) => {
        const id = memberOf(diff, 'id')?.before
        return (diff.children ?? []).flatMap(({ key = '', before }) =>
          id && key !== 'id' && before === id ? key : [],
        )
      }),
    ),
  )
  return ({ mismatches }) => {
    const created = mismatches.filter(
      mismatch =>
        mismatch.kind === 'other-operation' &&
        mismatch.operation === 'create' &&
        !isDestructive(mismatch.theirs) &&
        hasName(mismatch.spot),
    )
    if (created.length === 0) return undefined
    const changes = new Set(created.map(({ spot }) => spot.change))
    const imports = created.flatMap(({ group, spot: { unit, address, change } }) => {
      const id = change && memberOf(change.diff, idKeyOf(group) ?? '')
      return id?.kind === 'scalar' && change ? { address, id: spotOf(unit, change, id) } : []
    })
    return {
      diagnosis: { kind: 'missing-import', imports },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change)),
    }
  }
}

/** Only an object with a name can collide with one that exists. */
function hasName({ change }: Spot): boolean {
  return change?.diff.children?.some(({ key = '' }) => NAMING.test(key)) ?? false
}
