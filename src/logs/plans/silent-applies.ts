import { isDestructive } from '../../model/action.js'
import { countBy } from '../../model/collections.js'
import type { Diagnostic } from '../../model/diagnostic.js'
import type { Plan } from '../../model/plan.js'
import { ApplyProgress } from '../../parse/apply.js'
import type { Attempt } from './attempt.js'

/** What stops a run between its plan and its apply. */
const BEFORE_APPLY = /plan file|sav(?:e|ing) (?:the )?plan|cannot be destroyed|asking for approval/i
const INTERRUPTED = /^(?:execution halted|operation canceled)/i

/** `tofu apply -concise` prints no progress, so its errors come right after the plan, and are not the plan's. */
export function withSilentAppliesPlaced(attempts: Attempt[]): Attempt[] {
  const plansIn = countBy(
    attempts.filter(({ errorOnly }) => !errorOnly),
    ({ step }) => step,
  )
  const latest = new Map<string | undefined, Attempt>()
  return attempts.filter(attempt => {
    const { label, step, plan, followsPlan, afterwards } = attempt
    const before = latest.get(label.unit)
    latest.set(label.unit, attempt)
    if (!(followsPlan ?? afterwards) || before?.step !== step || !mayBeApplied(before.plan)) return true
    if (plan.errors.some(({ title }) => BEFORE_APPLY.test(title))) return true
    const isAboutPlan = plan.errors.some(error => isAbout(error, before.plan))
    // Among plans without names, an error that nothing ties to this one may be the next unit's.
    const isAlone = label.unit !== undefined || (!step.loops && plansIn.get(step) === 1)
    const isApply =
      step.runsApply === undefined
        ? isAboutPlan && (isAlone || followsPlan)
        : isAboutPlan
          ? step.runsApply || !step.runsPlan
          : step.runsApply && isAlone
    if (!isApply) return true
    const progress = new ApplyProgress()
    progress.errors.push(...plan.errors)
    before.plan = { ...before.plan, apply: progress.outcome(before.plan) }
    return false
  })
}

function mayBeApplied({ tool, form, status, apply }: Plan): boolean {
  return tool === 'OpenTofu' && form === 'text' && status === 'changes' && !apply
}

function isAbout({ title, detail }: Diagnostic, { changes }: Plan): boolean {
  if (INTERRUPTED.test(title)) return true
  const instance = /^with (.+),$/m.exec(detail)?.[1]
  if (instance) return changes.some(({ address }) => address === instance)
  // A provider's error for a destroy names no resource, and a condition's names only the block.
  if (/condition failed/.test(title)) return true
  return (
    !/^on /m.test(detail) &&
    /\b(?:delet|destroy)/i.test(title) &&
    changes.some(({ action }) => isDestructive(action))
  )
}
