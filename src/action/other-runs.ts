import { needsMoreReviews } from '../analyse.js'
import { type OtherRuns, otherRunsOf } from '../github/other-runs.js'
import { runReader } from '../github/run-reader.js'
import type { FoundUnits } from '../logs/units/found.js'
import { repositoryUrlOf } from './event.js'
import type { Setup } from './setup.js'

/** The runs that `baseline` and `reviewed` name, found from the event. */
export async function otherRunsFor(
  { runner, github, settings, revision }: Setup,
  planned: Promise<FoundUnits>,
): Promise<OtherRuns> {
  const { payload, runId } = runner.context
  const { run, isThisRun, pull, lookupFault } = revision
  const commits = isThisRun ? (payload.commits as { id: string }[] | undefined) : undefined
  const reader = runReader(github, settings, {
    repositoryUrl: repositoryUrlOf(runner.context),
    currentRuns: [run.id, runId],
    event: run.event,
    commit: run.commit,
    workflow: run.workflow,
    ref: run.branch,
    pull,
    lookupFault,
    branch: payload.repository?.default_branch as string | undefined,
    pushed: commits?.map(commit => commit.id),
  })
  const runs = await otherRunsOf(settings, runner.env.GITHUB_WORKSPACE ?? '.', reader, async reviewed =>
    needsMoreReviews((await planned).units, reviewed, settings),
  )
  return { ...runs, reviewed: runs.reviewed && { ...runs.reviewed, isQueued: run.event === 'merge_group' } }
}
