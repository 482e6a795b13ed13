import { baseOf } from '../logs/jobs/job-names.js'
import { workflowSteps, stepSaysPlan } from '../logs/jobs/planners.js'
import type { ListedJob } from './jobs.js'

const PLANS = /\b(?:(?:tf)?plan(?:s|ning)?|apply|drift|tfcmt|tfaction|atlantis|digger)\b/i
const SCRIPT = /^Run (?:\.{0,2}\/|\S+\.sh\b|(?:bash|sh|pwsh|python3?|make|just|task|for|cd)\b)/
const TOOL = /\b(?:terraform|opentofu|tofu|terragrunt|terramate|terraspace|atmos|cdktf|tf)\b/i
const CHECK = /\b(?:fmt|format|validate|(?:tf)?lint|docs|test)\b/i
const PREPARATION = /\b(?:set ?up|install|init)\b/i

/** Whether an unfinished job could be one that plans, and so is worth waiting for. In doubt, it could. */
export function mayPlan(job: ListedJob, planners: ListedJob[]): boolean {
  if (planners.some(planner => areSiblings(job, planner))) return true
  const steps = workflowSteps(job).map(step => step.replaceAll('_', ' '))
  // A job that waits for an approval has no steps yet, and will not finish soon.
  if (steps.length === 0) return job.status !== 'waiting'
  if (job.steps.some(stepSaysPlan) || steps.some(step => PLANS.test(step) || SCRIPT.test(step))) return true
  // A job that uses Terraform is taken to plan, unless it only sets it up and runs checks such as `validate`.
  const withTool = steps.filter(step => TOOL.test(step))
  const isOnlyChecked =
    steps.some(step => CHECK.test(step)) && withTool.every(step => CHECK.test(step) || PREPARATION.test(step))
  return withTool.length > 0 && !isOnlyChecked
}

/** Like `Planners.hasLeg`, but without the runner's own steps, which a running job may not list yet. */
function areSiblings(one: ListedJob, other: ListedJob): boolean {
  const steps = workflowSteps(one).join('\n')
  return baseOf(one) === baseOf(other) || (steps !== '' && steps === workflowSteps(other).join('\n'))
}
