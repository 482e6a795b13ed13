import { unique } from '../../model/collections.js'
import { counted } from '../../model/phrase.js'
import { emptyPlan, isSound, type Plan } from '../../model/plan.js'
import { failedAfterPlans, isMeantToPlan, mayHavePlanned, mayHidePlan, ranTerraformUnseen } from './doubt.js'
import { baseOf } from './job-names.js'
import { endingOf, hasFailed, isGreen, type Job, jobsInWords, printsPlan } from './jobs.js'
import { Planners, saysPlan } from './planners.js'

/** A run's jobs, and the plans that were found for them. */
interface Holdings {
  source: 'logs' | 'uploads'
  all: Job[]
  /** The jobs to account for. */
  jobs: Job[]
  /** The user picked these jobs, so each is meant to plan. */
  areChosen: boolean
  held: Map<Job, Plan[]>
  /** There are also plans that match no job. */
  hasOtherPlans?: boolean
}

/** Each job is read, is unreadable in whole or in part, or is shown to plan nothing. Doubt is unreadable. */
export interface Account {
  /** The unreadable plan that stands for a job, or for the rest of one that holds plans. */
  gaps: Map<Job, Plan>
  /** The unreadable plan that stands for a job which a failure may have kept from running. */
  skipped: Map<Job, Plan>
  notices: string[]
  /** No plan is owed: the plan jobs were skipped with nothing wrong, or found no units. */
  hasNothingToPlan: boolean
  failure?: string
}

const NOTICES = {
  'failed-later': (jobs: Job[]) => `${jobsInWords(jobs)} did not pass, but left nothing unplanned.`,
  'no-units': (jobs: Job[]) => `Terragrunt found no units to plan in ${jobsInWords(jobs)}.`,
  'idle-leg': (jobs: Job[]) =>
    `Left out ${counted(jobs.length, 'job')} of the plan matrix that ran no plan: ${jobsInWords(jobs)}.`,
  unfinished: (jobs: Job[]) =>
    `Left out ${jobsInWords(jobs)}, which had not finished and shows no step that plans.`,
  'other-work': (jobs: Job[]) => `Left out ${jobsInWords(jobs)}, which shows no step that plans.`,
}
/** An unreadable plan, a reason that is worth a notice, or nothing to tell. */
type Entry = Plan | keyof typeof NOTICES | undefined

/** Names of jobs that come after the plans and are held back in most runs. A job that never started has only its name. */
const FOLLOWS_PLANS = /(?:^|[^a-z])(?:apply|deploy|release|publish|notify|comment|report)(?![a-z])/i
const UNFINISHED =
  'Its job had not finished. Add that job to the `needs` of the job that runs planstack, or leave it out with `jobs`.'
const CUT = 'The log of its job is cut off, so a plan may be lost. Run the job again.'
export const MUST_REACH_LOG =
  'The plan must reach the log: do not redirect it to a file, or use `plan-files` or `artifacts`.'
const NOT_HELD = {
  logs: `Its job passed, but no plan is in its log. ${MUST_REACH_LOG}`,
  uploads:
    'Its job passed, but saved no plan, or its artifact has expired. Run it again, save a plan also when nothing changes, or leave the job out with `jobs`.',
}

export function accountOf(holdings: Holdings): Account {
  const { all, held } = holdings
  const planners = new Planners(
    holdings.jobs.filter(job => held.has(job) || printsPlan(job) || job.reading?.ranPlan),
  )
  const isJob = (job: Job): boolean =>
    !job.isCheckRun || job.reading?.isJobLog === true || printsPlan(job) || planners.hasLeg(job)
  const started = holdings.jobs.filter(job => job.conclusion !== 'skipped' && isJob(job))
  const logsEnd = holdings.source === 'uploads' || all.some(job => job.reading?.sawEnd)
  const entries = new Map(
    started.map((job): [Job, Entry] => {
      // A green job's log can be short, when its upload failed. Not every runner writes the closing lines.
      const isCut = job.reading?.sawEnd === false && (logsEnd || job.steps.includes('Complete job'))
      const plans = held.get(job)
      const context = { ...holdings, planners, isCut }
      return [job, plans ? entryForRest(job, plans, context) : entryForPlanless(job, context)]
    }),
  )
  const gaps = new Map(
    [...entries].flatMap(([job, entry]) => (typeof entry === 'object' ? [[job, entry] as const] : [])),
  )
  const notices = Object.entries(NOTICES).flatMap(([reason, inWords]) => {
    const jobs = started.filter(job => entries.get(job) === reason)
    return jobs.length ? [inWords(jobs)] : []
  })

  const failed = all.filter(job => hasFailed(job) && isJob(job))
  const hasPlanned =
    held.size > 0 ||
    holdings.hasOtherPlans === true ||
    started.some(job => printsPlan(job) || job.reading?.ranPlan)
  const skipped = skippedPlans(holdings, planners, hasPlanned)
  if (failed.length && skipped.length) {
    const cause = `${jobsInWords(failed)} failed or was cancelled`
    const failure = hasPlanned
      ? undefined
      : `The plans did not run, because ${cause}. Fix that and run the workflow again.`
    const problem = failure ?? `Its job was skipped, and ${cause}.`
    const plans = new Map(skipped.map(job => [job, emptyPlan('missing', problem)]))
    return { gaps, skipped: plans, notices, hasNothingToPlan: false, failure }
  }
  // A skipped job of another kind does not excuse plan jobs that ran and showed nothing.
  const wereSkipped =
    !hasPlanned &&
    skipped.length > 0 &&
    (skipped.some(job => saysPlan(baseOf(job))) || !started.some(job => mayHidePlan(job, planners)))
  if (wereSkipped && gaps.size === 0) notices.push(`No plans ran: ${jobsInWords(skipped)} was skipped.`)
  const hasNothingToPlan = gaps.size === 0 && (wereSkipped || [...entries.values()].includes('no-units'))
  return { gaps, skipped: new Map(), notices, hasNothingToPlan }
}

interface Context extends Holdings {
  planners: Planners
  isCut: boolean
}

/** For a job that holds plans: whether it may have had more to plan. */
function entryForRest(job: Job, plans: Plan[], { source, planners, isCut }: Context): Entry {
  if (job.status !== 'completed') return emptyPlan('missing', UNFINISHED)
  // An unreadable plan or a broken apply already stands for the failure.
  const isTold = (job.conclusion === 'failure' ? plans : plans.slice(-1)).some(plan => !isSound(plan))
  if (isTold) return undefined
  if (hasFailed(job)) {
    const areAllHeld = plans.length >= (job.reading?.plans.length ?? 0)
    return areAllHeld && failedAfterPlans(job, planners, source === 'uploads')
      ? 'failed-later'
      : emptyPlan(
          'missing',
          `Its job ${endingOf(job)} after ${counted(plans.length, 'plan')}, and may have had more to plan. Run it again.`,
        )
  }
  if (source === 'uploads') return undefined
  if (isCut && job.reading?.isJobLog) return emptyPlan('incomplete', CUT)
  const planned =
    job.reading?.steps?.filter(step => step.runsPlan && step.isScript && !step.foundNoUnits) ?? []
  const directories = unique(planned.flatMap(step => step.targets[0]?.directory ?? []))
  return directories.length > plans.length
    ? emptyPlan(
        'missing',
        `Its job planned ${directories.length} directories, but its log has ${counted(plans.length, 'plan')}. Do not redirect a plan to a file.`,
      )
    : undefined
}

function entryForPlanless(job: Job, { source, planners, held, areChosen, isCut }: Context): Entry {
  const { reading } = job
  const isMeant = areChosen || isMeantToPlan(job, planners)
  const hasPlanned = reading?.ranPlan === true || printsPlan(job)
  if (isGreen(job)) {
    const isWhole = reading && !reading.refusal && !reading.isEmpty && !isCut
    if (isWhole && reading.hasNothingToPlan) return 'no-units'
    const mayHaveHidden =
      source === 'uploads'
        ? isMeant && mayHidePlan(job, planners)
        : planners.hasLeg(job) && ranTerraformUnseen(job)
    if (isWhole && !hasPlanned && !mayHaveHidden) return planners.hasLeg(job) ? 'idle-leg' : undefined
    // With uploads, a green job's log is fetched only if something suggests that it plans.
    if (source === 'uploads' && !isMeant && !hasPlanned) return undefined
  }
  // Seen from outside the run, planstack's own job is one more that has not finished.
  const comesLater =
    job.status === 'waiting'
      ? FOLLOWS_PLANS.test(baseOf(job))
      : job.status !== 'completed' &&
        /^(?:report|planstack)$/i.test(job.name) &&
        held.size > 0 &&
        !planners.hasNamesake(job)
  const isCutShort = isGreen(job) && reading && job.steps.length === 0
  if (hasPlanned || isMeant || isCutShort || (mayHavePlanned(job, planners) && !comesLater))
    return unreadablePlan(job, source)
  return job.status === 'completed' ? 'other-work' : 'unfinished'
}

function skippedPlans({ jobs, areChosen }: Holdings, planners: Planners, hasPlanned: boolean): Job[] {
  return jobs.filter(
    job =>
      job.conclusion === 'skipped' &&
      (areChosen ||
        isMeantToPlan(job, planners) ||
        ((!hasPlanned || planners.hasNamesake(job)) && !FOLLOWS_PLANS.test(baseOf(job)))),
  )
}

export function unreadablePlan(job: Job, source: Holdings['source']): Plan {
  const { reading, unavailable } = job
  if (job.status !== 'completed') return emptyPlan('missing', UNFINISHED)
  if (source === 'logs' && reading?.refusal) return emptyPlan('incomplete', reading.refusal)
  const lost = source === 'logs' ? unavailable : undefined
  if (!hasFailed(job)) return emptyPlan('missing', lost ?? NOT_HELD[source])
  const ending = `Its job ${endingOf(job)}`
  return emptyPlan(
    source === 'logs' && reading && job.conclusion === 'failure' ? 'failed' : 'missing',
    lost ? `${ending}. ${lost}` : `${ending} before a plan was ${source === 'logs' ? 'made' : 'saved'}.`,
  )
}
