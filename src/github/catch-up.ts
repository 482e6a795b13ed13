import pLimit from 'p-limit'
import { conclusionOf } from '../logs/jobs/log-archive.js'
import type { GitHub } from './client.js'
import { MOST_DOWNLOADS } from './download.js'
import { type ListedJob, listJobs, type ReportingJob } from './jobs.js'
import { downloadLog, readLogsSingly } from './logs.js'
import { mayPlan } from './may-plan.js'
import type { Run } from './run.js'

interface Options {
  /** Where the plans come from. */
  source: 'logs' | 'artifacts' | 'plan-files'
  reportingJob?: ReportingJob
  /** Whether a job passes the `jobs` input, if it is set. */
  isChosen?: (name: string) => boolean
}

/** Each pause is twice the last, so that a short lag costs little time and a long one few calls. */
const FIRST_PAUSE = 2000

/**
 * The jobs list lags behind `needs`, and a log behind its job. This brings `jobs` up to date in place, for as long as
 * the client's patience lasts. Call it after `readLogs`, or before the uploads are read.
 */
export async function catchUp(github: GitHub, run: Run, jobs: ListedJob[], options: Options): Promise<void> {
  const { source, reportingJob, isChosen } = options
  const begun = github.clock.now()
  const chosen = (): ListedJob[] => jobs.filter(job => !job.isCheckRun && (isChosen?.(job.name) ?? true))
  /** Jobs that ended after `plan-files` were downloaded. Their plans are not there, so they stay unfinished. */
  const tooLate = new Set<ListedJob>()
  const unfinished = (): ListedJob[] => {
    const planners = jobs.filter(job =>
      source === 'logs'
        ? job.reading?.ranPlan || job.reading?.plans.length
        : job.status === 'completed' && mayPlan(job, []),
    )
    return chosen().filter(
      job => job.status !== 'completed' && !tooLate.has(job) && (run.isFinished || mayPlan(job, planners)),
    )
  }
  const late = (): ListedJob[] => (source === 'logs' ? chosen().filter(hasLateLog) : [])

  async function listAgain(): Promise<void> {
    const known = new Map(jobs.map(job => [job.id, job]))
    // If the list cannot be had again, the jobs stay unfinished, and are named.
    for (const fresh of await listJobs(github, run, reportingJob).catch(() => [])) {
      const job = known.get(fresh.id)
      if (job?.status === 'completed' && fresh.status !== 'completed') continue
      if (source === 'plan-files' && job && Date.parse(fresh.completedAt ?? '') > begun) tooLate.add(job)
      else if (job) Object.assign(job, fresh)
      else jobs.push(fresh)
    }
    const unread = chosen().filter(job => !job.reading && !job.unavailable)
    if (source === 'logs') await readLogsSingly(github, run, unread)
  }

  const tryAll = (some: ListedJob[]): Promise<unknown> =>
    pLimit(MOST_DOWNLOADS).map(some, job => tryLog(github, job))

  await tryAll(chosen().filter(job => job.status === 'in_progress'))
  let left = github.patience
  for (let pause = FIRST_PAUSE; left > 0 && unfinished().length + late().length > 0; pause *= 2) {
    await github.clock.sleep(Math.min(pause, left))
    left -= pause
    if (unfinished().length) await listAgain()
    // Logs are no help with `plan-files`: they do not tell whether the job ended before the files were downloaded.
    const [first, ...rest] = source === 'plan-files' ? [] : [...late(), ...unfinished()]
    // Poll one log until it comes, then fetch the rest. Polling a matrix of 256 would spend the hourly rate limit.
    if (first && ((await tryLog(github, first)) || left <= 0)) await tryAll(rest)
  }
}

/** A cancelled job may never get a log, and a job copied from an earlier attempt wrote its log long ago. */
function hasLateLog(job: ListedJob): boolean {
  const isAbsent = job.reading ? job.reading.isEmpty === true : job.isLogAbsent === true
  return isAbsent && job.conclusion !== 'cancelled' && !job.isCopy
}

/** Gives the job its log if all of it has come, and says whether it has. A running job may serve only the start. */
async function tryLog(github: GitHub, job: ListedJob): Promise<boolean> {
  const reading = await downloadLog(github, job).catch(() => undefined)
  const isListedAsDone = job.status === 'completed'
  if (!reading || reading.isEmpty || !(isListedAsDone || reading.sawEnd)) return false
  job.reading = reading
  job.unavailable = undefined
  if (!isListedAsDone) {
    job.status = 'completed'
    job.conclusion = conclusionOf(reading)
  }
  return true
}
