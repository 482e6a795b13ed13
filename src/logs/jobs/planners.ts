import type { Step } from '../runner/step.js'
import { programOf } from '../runner/step-header.js'
import { baseOf, distinctWords } from './job-names.js'
import type { Job } from './jobs.js'

const PLAN = /(?:^|[^a-z])plan(?:s|ning)?(?![a-z]|\.(?:json|txt|out))/i
/** `Upload plan` and `Plan summary` handle a plan that is already made. */
const HANDLES_PLAN =
  /^(?:post|upload|download|comment|report|show|publish|update|check) (?!.*\band\b)|plans?[ _-](?:comment|report|summary|status)$/i
const TOOL = /\b(?:terraform|tofu|terragrunt)\b/i
const OTHER_COMMAND = /\b(?:set ?up|install|cache|init|fmt|format|validate|lint|docs|test|show|apply)\b/i
const RUNNERS_STEP = /^(?:Set up job|Complete job|Post .*)$/

/** Whether a name says that it plans. One that does not may plan all the same. */
export function saysPlan(name: string): boolean {
  const last = name.split(' / ').at(-1) ?? ''
  return PLAN.test(last) && !HANDLES_PLAN.test(last)
}

export function stepSaysPlan(name: string): boolean {
  return saysPlan(name) || (TOOL.test(name) && !OTHER_COMMAND.test(name) && !HANDLES_PLAN.test(name))
}

/** A job's steps without those that the runner adds. */
export function workflowSteps(job: Pick<Job, 'steps'>): string[] {
  return job.steps.filter(name => !RUNNERS_STEP.test(name))
}

/** The jobs that are known to plan, and how much another job resembles them. GitHub does not say which jobs share a matrix. */
export class Planners {
  private readonly bases: Set<string>
  private readonly stepLists: Set<string>
  private readonly frames: Set<string>
  private readonly logs: Step[][]

  constructor(jobs: Job[]) {
    const custom = jobs.filter(job => baseOf(job) === job.name)
    this.bases = new Set(jobs.map(baseOf))
    this.stepLists = new Set(custom.filter(job => workflowSteps(job).length).map(job => job.steps.join('\n')))
    this.frames = new Set(custom.map(frameOf))
    this.logs = jobs.map(job => commandsOf(job.reading?.steps))
  }

  get isEmpty(): boolean {
    return this.bases.size === 0
  }

  /** The job has a planner's matrix name, or the very same steps. */
  hasLeg(job: Job): boolean {
    return this.bases.has(baseOf(job)) || this.stepLists.has(job.steps.join('\n'))
  }

  /** The job is named like a planner: `Terraform prod` beside `Terraform dev`, or `prod/api` beside `dev/api`. */
  hasNamesake(job: Job): boolean {
    return this.frames.has(frameOf(job))
  }

  /** The job's commands are the first commands of a planner. */
  startAs(job: Job): boolean {
    const commands = commandsOf(job.reading?.steps)
    return this.logs.some(steps => commands.every((step, index) => step.command === steps[index]?.command))
  }

  ran({ command }: Step): boolean {
    return this.logs.some(steps => steps.some(step => step.command === command))
  }

  /** The script or action that this command starts has printed a plan. */
  planWith(command = ''): boolean {
    const startedBy = (text = ''): string | undefined => programOf(text) ?? /^\S+@/.exec(text)?.[0]
    const program = startedBy(command)
    return (
      program !== undefined &&
      this.logs.some(steps => steps.some(step => step.printedPlan && startedBy(step.command) === program))
    )
  }
}

function commandsOf(steps: Step[] = []): Step[] {
  return steps.filter(step => step.command !== undefined)
}

/** A job's name with a star for each run of distinct words: `Terraform *`. */
function frameOf(job: Job): string {
  const base = baseOf(job)
  return distinctWords(base)
    .reduce((frame, word) => frame.replace(word, word.includes('/') ? '*/' : '*'), base)
    .replace(/\*\/?(?:\W+\*\/?)+/g, '* *')
    .replace(/(?<=\w.*)\*[/ *]*|\*[/ *]*(?=.*\w)/g, '*')
}
