import { append, maxBy, unique } from '../../model/collections.js'
import { counted } from '../../model/phrase.js'
import { emptyPlan, type Unit } from '../../model/plan.js'
import { type Account, accountOf, unreadablePlan } from '../jobs/account.js'
import { isMeantToPlan } from '../jobs/doubt.js'
import { baseOf } from '../jobs/job-names.js'
import { hasFailed, isGreen, type Job, jobsInWords } from '../jobs/jobs.js'
import { Planners } from '../jobs/planners.js'
import { nameOfArtifact, namesOfJobs, spelling } from '../names/of-jobs.js'
import { restOf, skippedUnits } from '../names/units.js'
import type { JobOptions } from './from-jobs.js'
import type { FoundUnits } from './found.js'

/** Plans from artifacts and files, matched to the run's jobs so that those can be accounted for. */
export class Uploads<RunJob extends Job & { completedAt?: string }> {
  private readonly jobs: RunJob[]
  private readonly names = new Map<Job, string>()
  private readonly owned = new Map<Job, Unit[]>()
  private readonly asked = new Set<Job>()
  /** Plans that match no job, and so may be any job's. */
  private readonly unowned: Unit[]

  constructor(
    private readonly units: Unit[],
    /** When a unit's plan was uploaded, if it came in an artifact. */
    private readonly uploadedAt: (unit: Unit) => string | undefined,
    private readonly all: RunJob[],
    private readonly options: JobOptions,
  ) {
    this.jobs = all.filter(job => options.isChosen?.(job.name) ?? true)
    const started = this.jobs.filter(job => job.conclusion !== 'skipped')
    const nobody = new Planners([])
    // `plan (dev)` has the first claim on `dev`, before `lint (dev)`.
    const isLikely = (job: Job): boolean => isMeantToPlan(job, nobody)
    const rest = this.match(started.filter(isLikely), units)
    this.unowned = this.match(
      started.filter(job => !isLikely(job)),
      rest,
    )
  }

  /** The jobs whose logs could change the account. Ask again once they are read, until there are none. */
  inDoubt(): RunJob[] {
    const { gaps } = this.accountOfJobs()
    const owners = [...this.owned.keys()]
    const planners = new Planners(owners)
    const green = this.jobs.filter(isGreen)
    const lacking = green.filter(job => !this.owned.has(job))
    const owing = lacking.filter(job => gaps.has(job))
    const stopped = this.jobs.filter(
      job => hasFailed(job) && !job.isCheckRun && (this.owned.has(job) || !isMeantToPlan(job, planners)),
    )
    // Unless the plans all came from a matrix, any other job may plan too. One log of each matrix is enough to tell.
    const mayBeMore = this.unowned.length
      ? lacking.length > this.unowned.length || green.length < this.names.size
      : owners.some(job => baseOf(job) === job.name)
    const others = mayBeMore ? lacking.filter(job => !gaps.has(job)) : []
    // A failed or unfinished job is compared with one that planned, so that one's log is needed too.
    const isCompared = stopped.length > 0 || this.jobs.some(job => job.status !== 'completed')
    const model = isCompared ? green.filter(job => this.owned.has(job) || gaps.has(job)).slice(0, 1) : []
    const wanted = unique([
      ...(owing.length > this.unowned.length ? owing : []),
      ...new Map(others.map(job => [baseOf(job), job])).values(),
      ...stopped,
      ...model,
    ]).filter(job => !this.asked.has(job))
    for (const job of wanted) this.asked.add(job)
    return wanted
  }

  account(): FoundUnits & Pick<Account, 'hasNothingToPlan'> {
    const { gaps, skipped, notices, failure, hasNothingToPlan } = this.accountOfJobs()
    const linked = new Map(
      [...this.owned].flatMap(([job, saved]) =>
        saved.map(unit => [unit, this.linked(unit, job, saved)] as const),
      ),
    )
    const unitOf = (job: Job): Unit[] => {
      const [name, plan] = [this.names.get(job) ?? job.name, gaps.get(job)]
      return plan ? [{ name: this.owned.has(job) ? restOf(name) : name, url: job.url, plan }] : []
    }
    const green = this.jobs.filter(job => gaps.has(job) && isGreen(job))
    const units = [
      ...this.units.map(unit => linked.get(unit) ?? unit),
      ...this.jobs.filter(job => !isGreen(job)).flatMap(unitOf),
      ...this.shortfall(green, unitOf),
      ...skippedUnits(skipped),
    ]
    return { units, notices, failure, hasNothingToPlan }
  }

  private accountOfJobs(): Account {
    const held = new Map(
      Array.from(this.owned, ([job, saved]) => [job, saved.map(unit => this.linked(unit, job, saved).plan)]),
    )
    const { all, jobs, options, unowned } = this
    const areChosen = options.isChosen !== undefined
    return accountOf({ source: 'uploads', all, jobs, held, areChosen, hasOtherPlans: unowned.length > 0 })
  }

  /** If more green jobs lack a plan than there are plans without a job, the difference is missing. */
  private shortfall(jobs: RunJob[], unitOf: (job: Job) => Unit[]): Unit[] {
    const count = jobs.length - this.unowned.length
    const times = this.unowned.map(unit => Date.parse(this.uploadedAt(unit) ?? ''))
    const idle = jobs.filter(
      job =>
        !times.some(
          time => Date.parse(job.startedAt ?? '') <= time && time <= Date.parse(job.completedAt ?? ''),
        ),
    )
    if (idle.length === count) return idle.flatMap(unitOf)
    const problem = `${jobsInWords(jobs)} passed, but left only ${counted(this.unowned.length, 'plan')}, and no name says whose. Artifacts may have expired: run all the jobs again.`
    return Array.from({ length: Math.max(count, 0) }, (_, index) => ({
      name: `missing plan #${index + 1}`,
      plan: emptyPlan('missing', problem),
    }))
  }

  /** Gives each plan to the job with the longest name that it holds: `api-v2` is not the plan of `api`. Returns the rest. */
  private match(jobs: Job[], units: Unit[]): Unit[] {
    const names = namesOfJobs(jobs, this.options.unitPattern)
    jobs.forEach((job, index) => this.names.set(job, names[index] ?? job.name))
    const labels = names.map(spelling)
    return units.filter(unit => {
      const name = spelling(unit.name)
      const best = maxBy(
        labels.filter(label => name.includes(label) || label.endsWith(name)),
        label => (label === name ? Infinity : label.length),
      )
      for (const [index, job] of jobs.entries()) if (labels[index] === best) append(this.owned, job, unit)
      return best === undefined
    })
  }

  private linked(unit: Unit, job: Job, saved: Unit[]): Unit {
    const [name, uploadedAt] = [this.names.get(job) ?? job.name, this.uploadedAt(unit)]
    const isOnlyArtifact =
      saved.length === 1 &&
      uploadedAt !== undefined &&
      this.options.unitPattern === undefined &&
      name !== job.name
    const isStale = hasFailed(job) && Date.parse(uploadedAt ?? '') < Date.parse(job.startedAt ?? '')
    const stale = `${unreadablePlan(job, 'uploads').problem} Its artifact is from an earlier attempt.`
    const plan = isStale ? emptyPlan('missing', stale) : unit.plan
    return { ...unit, name: isOnlyArtifact ? nameOfArtifact(unit.name, name) : unit.name, url: job.url, plan }
  }
}
