import { countChanges } from '../../model/action.js'
import { counted } from '../../model/phrase.js'
import type { PlanDraft } from '../draft.js'

/**
 * Finds the replacements that keep the old object (`destroy = false`). The JSON stream lists them as any other,
 * but leaves them out of its totals, so the difference tells how many there are.
 */
export function settleKeptObjects(draft: PlanDraft): void {
  const { plan, totals } = draft
  if (totals?.add === undefined || totals.destroy === undefined) return
  const { add, replace, destroy } = countChanges(plan.changes)
  const kept = destroy + replace - totals.destroy
  const uncounted = add + replace - totals.add
  const known = plan.changes.filter(({ forgetsOld }) => forgetsOld).length
  if (kept < 0 || kept > replace || ![0, kept, known, kept + known].includes(uncounted)) return
  totals.add += uncounted
  if (kept === replace) {
    for (const change of plan.changes.filter(({ action }) => action === 'replace'))
      Object.assign(change, { action: 'create', forgetsOld: true })
  } else if (kept) {
    totals.destroy += kept
    draft.addNotice(
      `Of its ${counted(replace, 'replacement')}, ${kept} will keep the old object. The stream does not say which, so all count as destroying it.`,
    )
  }
}
