import type { PlanSink } from '../../parse/sink.js'
import type { WrongKind } from '../../parse/wrong-files.js'
import type { Announcement } from './announcements.js'
import type { Attempt, Mark } from './attempt.js'
import type { Step } from '../runner/step.js'

/** What the streams of one log share: where the reader is, and what has been found. */
export interface LogState {
  step: Step
  title?: string
  heading?: string
  attempts: Attempt[]
  marks?: Mark[]
  wrongKind?: WrongKind
}

/** Far more than any log's units, so that a log of nothing but banners stays small. */
const MOST_MARKS = 100_000

export function noteAnnouncement(log: LogState, announcement: Announcement): void {
  const marks = (log.marks ??= [])
  if (marks.length < MOST_MARKS) marks.push({ ...announcement, step: log.step, index: marks.length })
}

/** Files each plan of a stream under the step and group where it began. `unit` is the stream's Terragrunt prefix. */
export function sinkInto(log: LogState, unit?: string): PlanSink {
  const here = (): Pick<Attempt, 'label' | 'step' | 'heading' | 'marksBefore'> => ({
    label: unit === undefined ? { title: log.title } : { unit },
    step: log.step,
    heading: log.heading,
    marksBefore: log.marks?.length,
  })
  let start = here()
  return {
    begin: () => (start = here()),
    add: parsed => log.attempts.push({ ...start, label: { ...start.label }, ...parsed }),
    wrongKind: kind => (log.wrongKind ??= kind),
  }
}
