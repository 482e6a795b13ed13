import pLimit from 'p-limit'
import { inputsInArchive } from '../files/archive.js'
import { bareName, jobNameInArchive } from '../logs/jobs/log-archive.js'
import { readStream } from '../logs/reader.js'
import type { Reading } from '../logs/reading.js'
import type { OnProgress } from '../logs/units/input-file.js'
import { groupBy, remembered } from '../model/collections.js'
import { UserError } from '../model/errors.js'
import type { GitHub } from './client.js'
import { download, MOST_DOWNLOADS, wholeArchive } from './download.js'
import { faultInWords, statusOf } from './faults.js'
import { everyAttempt, type ListedJob } from './jobs.js'
import { type Run, unreadableRun } from './run.js'

export const EXPIRED_LOG = 'Its log has expired. Run the plan again.'

/** Gives each job its log's reading, or the reason why it has none. Returns notices. */
export async function readLogs(
  github: GitHub,
  run: Run,
  jobs: ListedJob[],
  onProgress?: OnProgress,
): Promise<string[]> {
  const ran = jobs.filter(job => job.status === 'completed' && job.conclusion !== 'skipped')
  const notices = run.isFinished && ran.length ? await readFromZip(github, run, ran) : []
  const rest = ran.filter(job => !job.reading && job.unavailable !== EXPIRED_LOG)
  const earlier = remembered((asked: Run) => everyAttempt(github, asked).catch(() => []))
  const errors: unknown[] = []
  let done = ran.length - rest.length
  await pLimit(MOST_DOWNLOADS).map(rest, async job => {
    try {
      job.reading = await readLog(github, job, () => earlier(run))
    } catch (error) {
      errors.push(error)
      job.unavailable = whyUnavailable(error)
      job.isLogAbsent = statusOf(error) === 404
    }
    onProgress?.(++done, ran.length)
  })
  if (errors.length && errors.length === ran.length && errors.every(error => statusOf(error) === 403))
    throw unreadableRun('the job logs', errors[0])
  return notices
}

/** Like `readLogs`, but never downloads the whole run's zip, which a few jobs are not worth. */
export async function readLogsSingly(github: GitHub, run: Run, jobs: ListedJob[]): Promise<void> {
  await readLogs(github, { ...run, isFinished: false }, jobs)
}

async function readLog(
  github: GitHub,
  job: ListedJob,
  earlier: () => Promise<ListedJob[]>,
): Promise<Reading> {
  try {
    return await downloadLog(github, job)
  } catch (error) {
    if (statusOf(error) !== 404 || job.attempt === 1) throw error
    // The log of a job that did not run again may be only under its first id.
    const tries = (await earlier()).filter(
      other => other.name === job.name && other.startedAt === job.startedAt && other.attempt < job.attempt,
    )
    const [first, twin] = tries.filter(other => tries.every(({ attempt }) => other.attempt <= attempt))
    if (!first || twin) throw error
    return downloadLog(github, first)
  }
}

export function downloadLog(github: GitHub, { id }: ListedJob): Promise<Reading> {
  return download(github, `actions/jobs/${id}/logs`, readStream)
}

function whyUnavailable(error: unknown): string {
  if (statusOf(error) === 410) return EXPIRED_LOG
  if (statusOf(error) === 404) return 'GitHub has no log for it (404). Run the plan again.'
  return `Its log could not be downloaded: ${faultInWords(error)}.`
}

/** Reads a finished run's logs in one download. A job stays unread unless it and one log match only each other. */
async function readFromZip(github: GitHub, run: Run, jobs: ListedJob[]): Promise<string[]> {
  const name = `the log archive of run ${run.id}`
  const path = `actions/runs/${run.id}${run.isPinned ? `/attempts/${run.attempt}` : ''}/logs`
  try {
    const inputs = inputsInArchive(await download(github, path, wholeArchive(name)), name) ?? []
    const logs = inputs.flatMap(input => {
      const fileName = jobNameInArchive(input.path)
      return fileName === undefined ? [] : [{ fileName, reading: input.read() }]
    })
    const [byName, byBareName] = [groupBy(jobs, job => job.name), groupBy(jobs, job => bareName(job.name))]
    const byJob = groupBy(
      logs,
      ({ fileName, reading }) => byName.get(reading.jobName ?? '') ?? byBareName.get(bareName(fileName)),
    )
    for (const [[job, twin] = [], [log, second]] of byJob)
      if (job && log && !twin && !second && !log.reading.refusal) job.reading = log.reading
    return []
  } catch (error) {
    // If the run's zip has expired, so has every job's log, and asking would cost a call for each.
    if (statusOf(error) === 410) for (const job of jobs) job.unavailable = EXPIRED_LOG
    return error instanceof UserError ? [`${error.message} Each job's own log was read in its place.`] : []
  }
}
