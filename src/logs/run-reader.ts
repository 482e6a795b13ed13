import { sum } from '../model/collections.js'
import { emptyPlan } from '../model/plan.js'
import { jobFromLog } from './jobs/log-archive.js'
import { LineSplitter } from './lines/line-splitter.js'
import { Streams } from './lines/streams.js'
import { LogReader } from './log-reader.js'
import type { LoggedPlan } from './plans/attempt.js'
import type { Reading } from './reading.js'
import { unitsFromJobs } from './units/from-jobs.js'

const COLUMNS = /^\uFEFF?([^\t\n]{1,500})\t[^\t\n]{0,500}\t/
const FIRST_LINE = new RegExp(`${COLUMNS.source}\\uFEFF?\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z `)

/** Whether a job and a step stand before the runner's timestamp, as `gh run view --log` prints a run. */
export function hasJobColumns(start: string): boolean {
  return FIRST_LINE.test(start)
}

/** Reads one text with every job of a run. Each job is named and accounted for as in the run's archive. */
export class RunReader {
  private readonly jobs = new Streams<string, LogReader>(() => new LogReader())
  private readonly lines = new LineSplitter(line => this.add(line))
  private job = ''

  write(text: string): void {
    this.lines.write(text)
  }

  end(): Reading {
    this.lines.end()
    const jobs = Array.from(this.jobs, ([name, reader]) => jobFromLog(name, reader.end()))
    const { units, notices, failure } = unitsFromJobs(jobs)
    const plans = units.map(({ name, plan }): LoggedPlan => ({ plan, label: { unit: name } }))
    if (failure) plans.push({ plan: emptyPlan('incomplete', failure), label: {} })
    plans[0]?.plan.notices.push(...notices)
    return { plans, printed: sum(jobs, ({ reading }) => reading?.printed ?? 0) }
  }

  private add(line: string): void {
    const [columns = '', job] = COLUMNS.exec(line) ?? []
    // A line that goes on from the one before has no timestamp, and may have tabs of its own.
    const hasColumns = job !== undefined && (job === this.job || hasJobColumns(line))
    if (hasColumns) this.job = job
    this.jobs.of(this.job).write(`${hasColumns ? line.slice(columns.length) : line}\n`)
  }
}
