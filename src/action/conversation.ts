import { CommentThread, type Compose, type PostedComment } from '../github/comment.js'
import { faultInWords, faultWithFix } from '../github/faults.js'
import type { ListedJob } from '../github/jobs.js'
import { commentKey, markerOf } from '../github/marker.js'
import { fetchPullRequest } from '../github/pull-request.js'
import { timeOf } from '../github/run.js'
import type { History, Memory } from '../judge/history.js'
import { countsAsChanged, hasDrift } from '../model/changed.js'
import { isReadable } from '../model/plan.js'
import type { Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import { renderMarkdown } from '../render/markdown.js'
import { isInlineConfig } from '../settings/config.js'
import type { Setup } from './setup.js'

const READ_ONLY =
  "The token needs `pull-requests: write`: add it to the job's `permissions`. A fork's pull request always gets a read-only token, so report on those from a `workflow_run` workflow."

/** The second line of a comment that was written from within the planning run, by a step with a gate. */
const GATED = '<!-- planstack:gated -->\n'

/** The pull request's side of a run: what was reported before, and the comment. No failure here fails the step. */
export class Conversation {
  private readonly key: string
  private readonly thread: CommentThread | undefined
  /** The comments could not be read, so this run's memory lacks what was reported before. */
  private lacksHistory = false

  constructor(private readonly setup: Setup) {
    const { github, settings, revision } = setup
    this.key = commentKey(revision.run.workflow, settings.header)
    this.thread =
      revision.pull && settings.comment !== 'never'
        ? new CommentThread(github, revision.pull.number, this.key)
        : undefined
  }

  async recall(jobs: ListedJob[]): Promise<History> {
    const { run } = this.setup.revision
    const comments = await this.thread?.find().catch((error: unknown) => {
      // No warning yet: `publish` gives one if the comments still cannot be read.
      this.setup.runner.info(`Could not read what was reported before: ${faultInWords(error)}.`)
      return undefined
    })
    this.lacksHistory = comments === undefined
    const previous = comments?.at(-1)?.stamp.memory
    // Without an earlier comment, a re-run assumes that its first attempt reported these same plans.
    const plannedAt = Math.max(...jobs.map(job => timeOf(job.completedAt) / 1000))
    const isRerun = run.attempt > 1 && !run.isFinished && comments?.length !== 1 && plannedAt > 0
    return {
      previous,
      reportedAt: isRerun && !previous ? Math.floor(plannedAt) : undefined,
    }
  }

  /**
   * Returns the comment's URL. `isWanted`: whether to post a new comment. An earlier one is updated either way.
   * Without a `memory`, the comment keeps the one that it has.
   */
  async publish(report: Report, memory: Memory | undefined, isWanted: boolean): Promise<string | undefined> {
    const { runner, settings } = this.setup
    const { key, thread } = this.placeOf(report)
    // A newer run may have reported while this one was at work, so nothing read earlier is relied on.
    const prepare = async (): Promise<Compose> => {
      const head = await this.headNow()
      return earlier => {
        const reason = earlier && this.reasonToKeep(earlier, head, report)
        if (reason) runner.info(`The comment is left as it is: ${reason}. This report is in the job summary.`)
        if (reason || !(isWanted || earlier)) return undefined
        const stored = earlier?.stamp.memory
        return this.bodyOf(report, key, this.lacksHistory ? (stored ?? memory) : (memory ?? stored))
      }
    }
    return thread
      ?.write(prepare, isWanted ? settings['comment-method'] : 'update')
      .catch((error: unknown) => this.warn(error))
  }

  private bodyOf(report: Report, key: string, memory: Memory | undefined): string {
    const { commit, run, isLate, isThisRun } = this.setup.revision
    const marker =
      markerOf(key, { commit, run: run.id, step: stepOf(this.setup), late: isLate, memory }) +
      (isThisRun && report.gate.active ? GATED : '')
    return marker + renderMarkdown(report, { commit, runUrl: run.url, reserved: marker.length })
  }

  /** After the merge, an apply has a comment of its own, so that the reviewed one stays. */
  private placeOf({ units }: Report): { key: string; thread: CommentThread | undefined } {
    const { github, settings, revision } = this.setup
    if (!this.thread || !revision.pull || !revision.isLate || !units.some(unit => unit.apply))
      return { key: this.key, thread: this.thread }
    const key = commentKey(revision.run.workflow, `${settings.header}\napply`)
    return { key, thread: new CommentThread(github, revision.pull.number, key) }
  }

  private reasonToKeep(
    { stamp, body }: PostedComment,
    head: string | undefined,
    { gate }: Report,
  ): string | undefined {
    const { commit, run = 0, late } = stamp
    const { revision } = this.setup
    if (revision.isLate) return late ? undefined : 'it is the one that was reviewed'
    const isLaterRun = run > revision.run.id
    if (commit !== revision.commit) {
      const isNewer = commit !== undefined && revision.commit !== head && (commit === head || isLaterRun)
      return isNewer ? 'it is about a newer commit' : undefined
    }
    // A re-run keeps its old id but has the newest plans, so only a first attempt gives way.
    if (isLaterRun && revision.run.attempt === 1) return 'it is from a newer run'
    const wasGated = run === revision.run.id && body.startsWith(GATED, body.indexOf('\n') + 1)
    return wasGated && !gate.active && !revision.isThisRun
      ? 'the run wrote it itself, with a gate that this step does not have'
      : undefined
  }

  private async headNow(): Promise<string | undefined> {
    const { github, revision } = this.setup
    const pull =
      revision.pull && (await fetchPullRequest(github, revision.pull.number).catch(() => undefined))
    return pull?.head
  }

  private warn(error: unknown): undefined {
    this.setup.runner.warn(
      `Could not comment on the pull request: ${faultWithFix(error, READ_ONLY)} The report is in the job summary, and any earlier comment is out of date.`,
    )
    return undefined
  }
}

/** A digest that identifies this step. It is needed only with a `config`, which may hold the header and be unreadable. */
export function stepOf({ runner }: Setup): string | undefined {
  const config = runner.input('config')
  if (!config) return undefined
  return commentKey(
    `${runner.context.job}\n${runner.env.GITHUB_ACTION ?? ''}`,
    isInlineConfig(config) ? '' : config,
  )
}

export function isWorthAComment(
  { units, findings, risks, gate }: Report,
  when: Settings['comment'],
): boolean {
  const needsAttention =
    !units.every(isReadable) ||
    units.some(({ apply }) => apply && apply !== 'complete') ||
    findings.length > 0 ||
    risks.some(risk => risk.severity !== 'low') ||
    gate.reasons.length > 0
  const hasChanges = units.some(unit => countsAsChanged(unit) || hasDrift(unit))
  return when === 'always' || needsAttention || (when === 'on-changes' && hasChanges)
}
