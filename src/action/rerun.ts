import { Approvers, type Person } from '../github/approvers.js'
import { faultInWords, statusOf } from '../github/faults.js'
import { type ListedJob, listJobs } from '../github/jobs.js'
import { isSameName, preferring, type PullRequest } from '../github/pull-request.js'
import { fetchRun, type Run } from '../github/run.js'
import { newestRuns } from '../github/workflow-runs.js'
import { messageOf, UserError } from '../model/errors.js'
import { anyOf, textGlob } from '../model/globs.js'
import { listed, plainText, quoted } from '../model/phrase.js'
import { runReferenceOf } from '../settings/run-reference.js'
import { repositoryUrlOf } from './event.js'
import type { Setup } from './setup.js'

/** What started this run. `turns` is the only colour that it could give the check, where that is known. */
interface Trigger {
  by?: Person
  at?: string
  turns?: 'green' | 'red'
  /** Why it cannot change the check at all. */
  whyIdle?: string
}

const LONGEST_WAIT_MINUTES = 20
const POLL_INTERVAL = 20_000
/** A 403 that is worth waiting out: the run has been started again, or the job is of an earlier attempt. */
const TEMPORARY_REFUSAL = /already running|attempt/i

/** Presses "re-run" on the report job of the pull request's latest run. It decides nothing. */
export async function rerun(setup: Setup, given: string): Promise<void> {
  const { runner, settings, revision } = setup
  const reference = runReferenceOf(given)
  if (!('workflow' in reference))
    throw new UserError(
      `The input \`rerun\` is ${quoted(given)}. Expected a workflow's file name, such as \`plan.yml\`.`,
    )
  if (settings.jobs.length === 0)
    throw new UserError('With `rerun`, set `jobs` to the name of the job that reports.')
  if (!revision.pull?.head)
    throw new UserError(
      '`rerun` found no pull request. Run it on `pull_request_review`, and give the job `pull-requests: read`.',
    )
  const trigger = triggerOf(setup)
  const whyIdle = revision.isLate
    ? 'the pull request is merged'
    : (trigger.whyIdle ?? (await whyNoApprover(setup, revision.pull, trigger)))
  const outcome = whyIdle ?? (await press(setup, reference.workflow, revision.pull, trigger))
  if (outcome !== undefined) runner.info(`Nothing was re-run: ${outcome}.`)
}

function triggerOf({ runner, settings }: Setup): Trigger {
  const { action, review, label, pull_request: pull } = runner.context.payload
  if (review) {
    const {
      state,
      user,
      submitted_at: at,
    } = review as { state: string; user?: Person; submitted_at?: string }
    // To dismiss an approval can turn the check red, and to dismiss a request for changes green.
    if (action === 'dismissed') return { by: user }
    if (action !== 'submitted' || !/^(?:approved|changes_requested)$/i.test(state))
      return { whyIdle: 'the review decides nothing' }
    return { by: user, at, turns: /^approved$/i.test(state) ? 'green' : 'red' }
  }
  if (!label) return {}
  const wanted = settings['override-label']
  if (wanted === undefined || !isSameName((label as { name: string }).name, wanted))
    return { whyIdle: 'the label is not the `override-label`' }
  const at = pull?.updated_at as string | undefined
  return { at, turns: action === 'labeled' ? 'green' : 'red' }
}

/** Why the reviewer does not count. It can tell only if this step is given `approvers` too. */
async function whyNoApprover(
  { github, settings }: Setup,
  { author = '' }: PullRequest,
  { by }: Trigger,
): Promise<string | undefined> {
  if (!by || settings.approvers.length === 0) return undefined
  const standing = await new Approvers(github, settings.approvers, author).standingOf(by)
  return standing.isApprover || standing.isInDoubt
    ? undefined
    : `the review of ${quoted(by.login)} does not count, as ${standing.why}`
}

/** Waits for the run to finish and re-runs its report job. Returns the reason if no re-run is needed. */
async function press(
  setup: Setup,
  workflow: string,
  pull: PullRequest,
  { at, turns }: Trigger,
): Promise<string | undefined> {
  const { runner, github } = setup
  const repositoryUrl = repositoryUrlOf(runner.context)
  const isOfPull = ({ event, commit, branch }: Run): boolean =>
    /^pull_request(?:_target)?$/.test(event) && commit === pull.head && (pull.headBranch ?? branch) === branch
  const runs = await newestRuns(github, repositoryUrl, workflow, { head_sha: pull.head }, isOfPull)
  let [run] = preferring(runs, ({ title }) => title === pull.title)
  if (!run) return `${quoted(workflow)} has no run for the pull request's last commit`
  const deadline = github.clock.now() + LONGEST_WAIT_MINUTES * 60_000
  const byHand = `Re-run the job by hand: ${run.url}`
  for (; ; run = await fetchRun(github, run.id, repositoryUrl)) {
    const job = run.isFinished ? reportJobOf(setup, await listJobs(github, run)) : undefined
    if (job) {
      if (job.conclusion === 'skipped') return `${quoted(job.name)} was skipped`
      if (Date.parse(job.startedAt ?? '') > Date.parse(at ?? '')) return `${quoted(job.name)} has run since`
      if (turns === (job.conclusion === 'success' ? 'green' : 'red'))
        return `${quoted(job.name)} is ${turns} already`
      try {
        await github.octokit.rest.actions.reRunJobForWorkflowRun({ ...github.repo, job_id: job.id })
        return void runner.info(`${quoted(job.name)} of run ${run.id} is running again.`)
      } catch (error) {
        if (statusOf(error) !== 403 || !TEMPORARY_REFUSAL.test(messageOf(error))) {
          const fix = /not accessible/i.test(messageOf(error))
            ? " It needs `actions: write`, which a fork's pull request never has."
            : ''
          return void runner.warn(
            `Could not re-run ${quoted(job.name)}: ${faultInWords(error)}.${fix} ${byHand}`,
          )
        }
      }
    }
    if (github.clock.now() >= deadline)
      return void runner.warn(`Run ${run.id} has not finished in ${LONGEST_WAIT_MINUTES} minutes. ${byHand}`)
    await github.clock.sleep(POLL_INTERVAL)
  }
}

/** The one job that `jobs` names. Several matches are an error, since re-running the wrong one could plan again. */
function reportJobOf({ settings }: Setup, jobs: ListedJob[]): ListedJob {
  const isMeant = anyOf(settings.jobs, textGlob)
  const meant = jobs.filter(({ name }) => isMeant(name))
  const [job, second] = meant
  if (job && !second) return job
  const names = plainText(
    listed(
      (second ? meant : jobs).map(({ name }) => name),
      5,
    ),
  )
  throw new UserError(
    `With \`rerun\`, \`jobs\` must name the one job that reports. ${second ? `It fits ${names}` : `It fits none of ${names}`}.`,
  )
}
