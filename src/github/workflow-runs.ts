import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import type { GitHub } from './client.js'
import { statusOf } from './faults.js'
import { type Run, runOf, timeOf, unreadableRun } from './run.js'
import { PAGE } from './whole-list.js'

interface Filter {
  branch?: string
  head_sha?: string
  status?: 'completed'
}

/** More than one, since runs from a fork's `main` can fill a page. Few, since each page is a call. */
const MOST_PAGES = 3
/** The longest that GitHub can be set to keep logs: 400 days. */
const LONGEST_KEPT = 400 * 86_400_000
const NEVER_PLANNED = ['cancelled', 'skipped', 'startup_failure', 'action_required', 'stale']

/** The wanted runs on the first page that has any, newest first, without those that never got to plan. */
export async function newestRuns(
  { octokit, repo, clock }: GitHub,
  repositoryUrl: string,
  workflow: string,
  filter: Filter,
  isWanted: (run: Run) => boolean,
): Promise<Run[]> {
  // Without `created`, GitHub may answer with a stale page.
  const created = `>=${new Date(clock.now() - LONGEST_KEPT).toISOString().slice(0, 10)}`
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { data } = await octokit.rest.actions
      .listWorkflowRuns({ ...repo, ...filter, workflow_id: workflow, created, per_page: PAGE, page })
      .catch((error: unknown) => {
        throw statusOf(error) === 404
          ? new UserError(
              `GitHub knows no workflow ${quoted(workflow)} in this repository. Give the name of a file in \`.github/workflows\`, and give the job \`actions: read\`.`,
            )
          : unreadableRun(`the runs of ${quoted(workflow)}`, error)
      })
    const runs = data.workflow_runs
      .filter(run => !NEVER_PLANNED.includes(run.conclusion ?? ''))
      .map(run => runOf(run, repositoryUrl))
      .filter(isWanted)
    if (runs.length) return runs.sort((a, b) => timeOf(b.createdAt) - timeOf(a.createdAt) || b.id - a.id)
    if (data.workflow_runs.length < PAGE) break
  }
  return []
}
