import { memberOf } from '../../model/diff.js'
import { holdsUniqueIdentifier } from '../../model/identifiers.js'
import { isOpaque } from '../../model/value.js'
import type { Attempt } from './attempt.js'

/** Whether anything shows that the later of two equal plans is the earlier one again, and not another unit's. */
export function isPrintedAgain(first: Attempt, later: Attempt): boolean {
  const { step, label } = later
  if (label.unit !== undefined || hasGeneratedId(later)) return true
  // `show` neither refreshes nor says where the plan was saved.
  if ((first.stateIds.size > 0 || first.hasFooter) && later.stateIds.size === 0 && !later.hasFooter) {
    if (first.hasFooter || step === first.step || !step.runsPlan) return true
  }
  const isNamedAlike = (['title', 'directory', 'workspace'] as const).some(
    field => label[field] !== undefined && label[field] === first.label[field],
  )
  if (step !== first.step) return isNamedAlike || (step.runsPlan === false && !plansUnseen(later, first))
  if (step.plansOnce) return true
  // `terraform plan` and then `tfcmt plan` are stages of one unit's run.
  if (!step.loops && first.heading && later.heading && first.heading !== later.heading) return true
  if (!isNamedAlike) return false
  if (
    first.marksBefore !== later.marksBefore &&
    label.title !== undefined &&
    label.title === first.label.title
  )
    return later.isAnnounced === true || !step.loops
  // A loop that only plans cannot print a plan twice, whatever heading both stand under.
  if (step.loops && !step.reprints) return false
  return later.isAnnounced === true || (step.targets.length > 1 && !step.loops)
}

/** Both steps start the same script, so if the first one planned, the second does too. */
export function plansUnseen({ step }: Attempt, first: Attempt): boolean {
  return step.program !== undefined && step.program === first.step.program
}

/** Two units never share a generated id, while an id that is only a name may be the same in every account. */
function hasGeneratedId({ stateIds, plan }: Attempt): boolean {
  const changed = plan.changes.flatMap(({ diff }) => memberOf(diff, 'id')?.before ?? [])
  return [...stateIds.values(), ...changed].some(id => !isOpaque(id) && holdsUniqueIdentifier(id))
}
