import type { Step } from '../runner/step.js'
import { programOf } from '../runner/step-header.js'
import { baseOf } from './job-names.js'
import type { Job } from './jobs.js'
import { workflowSteps, type Planners, saysPlan, stepSaysPlan } from './planners.js'

const SAVES = /upload|artifact/i

/** Whether anything says that a job is there to plan. */
export function isMeantToPlan(job: Job, planners: Planners): boolean {
  return planners.hasLeg(job) || saysPlan(baseOf(job)) || job.steps.some(stepSaysPlan)
}

/** For a job that left no plan, and failed or has no whole log. False only if its steps show that it plans nothing. */
export function mayHavePlanned(job: Job, planners: Planners): boolean {
  const listed = workflowSteps(job)
  // While no job is known to plan, any matrix may be the plan matrix.
  const isNamesake = planners.hasNamesake(job) || (planners.isEmpty && baseOf(job) !== job.name)
  const failed = job.reading?.steps?.filter(step => step.failure) ?? []
  const last = failed.at(-1) ?? job.reading?.steps?.findLast(step => step.command)
  const commands = listed.map(name => name.replace(/^Run /, ''))
  if (commands.some(command => planners.planWith(command) || (isNamesake && programOf(command)))) return true
  if (!last?.command) return listed.length === 0
  return (
    last.prepares === 'init' ||
    planners.planWith(last.command) ||
    (listed.length === 0 && planners.startAs(job)) ||
    (isNamesake && (mayLeadToPlan(last) || planners.ran(last)))
  )
}

/** Whether the log of a failed job shows that the failure left nothing unplanned, or unsaved if `mustSave`. */
export function failedAfterPlans(job: Job, planners: Planners, mustSave: boolean): boolean {
  const { steps = [], sawEnd } = job.reading ?? {}
  const lastPlan = steps.findLastIndex(step => step.runsPlan || step.printedPlan)
  const lastFailure = steps.findLastIndex(step => step.failure)
  const isNeeded = (name = ''): boolean =>
    (mustSave && SAVES.test(name)) || planners.planWith(name.replace(/^Run /, ''))
  const isHarmless = (step: Step): boolean =>
    step.failure === 'exit-2' && step.detailsExitCode ? true : !mayLeadToPlan(step) && !isNeeded(step.command)
  return (
    lastFailure >= 0 &&
    // A failure that the job went on from does not say why it ended.
    (lastFailure >= lastPlan || (job.conclusion === 'failure' && sawEnd === true)) &&
    steps.every(step => !step.failure || isHarmless(step)) &&
    !steps.slice(lastPlan + 1).some(step => step.prepares === 'init') &&
    !job.skippedSteps?.some(name => stepSaysPlan(name) || isNeeded(name))
  )
}

/** Whether the job starts a script, which may plan without printing the plan. */
export function mayHidePlan(job: Job, planners: Planners): boolean {
  const steps = job.reading?.steps ?? []
  const isMeant = isMeantToPlan(job, planners) || steps.some(step => step.prepares)
  return isMeant && (!job.reading?.isJobLog || steps.some(step => step.program))
}

/** Terraform started, and what it did then is not in the log. */
export function ranTerraformUnseen({ reading }: Job): boolean {
  const steps = reading?.steps ?? []
  const init = steps.findIndex(step => step.prepares === 'init')
  return reading?.looksBroken === true || (init >= 0 && steps.slice(init).some(step => step.program))
}

function mayLeadToPlan(step: Step): boolean {
  return Boolean(step.runsPlan !== false || step.printedPlan || step.program || step.prepares)
}
