import { groupBy } from '../../model/collections.js'
import type { ReportUnit } from '../../model/report.js'
import { factsOf } from './facts.js'
import { type EditRow, rowsOf } from './rows.js'
import { hasHidden, variantsOf } from './variants.js'

/** Every changed unit makes every edit, with the same values but for names and ids, and none is hidden. */
export function areAlike(rows: EditRow[], changed: ReportUnit[], isFew: boolean): boolean {
  const isUniform = ({ units, facts }: EditRow): boolean =>
    units.length === changed.length &&
    [...groupBy(facts, ({ change }) => (facts.length > units.length ? change.group : '')).values()].every(
      some => {
        const [variant] = variantsOf(some, 1)
        return (
          variant !== undefined &&
          !variant.isSummary &&
          !hasHidden(variant) &&
          variant.units.length === units.length
        )
      },
    )
  // The rows of many units do not tell what their new resources hold.
  const created = (): EditRow[] =>
    isFew || !rows.some(({ operation }) => operation === 'create')
      ? []
      : rowsOf(
          factsOf(changed, true).filter(({ operation, noise }) => operation === 'create' && !noise),
          true,
        )
  return rows.length > 0 && rows.every(isUniform) && created().every(isUniform)
}
