import type { Person } from './approvers.js'
import type { GitHub } from './client.js'
import { isSameName } from './pull-request.js'
import { PAGE } from './whole-list.js'

/** What someone did on a pull request, and when, in seconds since 1970. */
export interface PullEvent {
  by?: Person
  at: number
}

/** Each person's last review that is no mere comment or draft. It is placed by time, since a rebase rewrites its commit. */
export async function decidingReviews(
  { octokit, repo }: GitHub,
  number: number,
): Promise<(Required<PullEvent> & { state: string })[]> {
  const all = await octokit.paginate(octokit.rest.pulls.listReviews, {
    ...repo,
    pull_number: number,
    per_page: PAGE,
  })
  const deciding = all.flatMap(({ user, state, submitted_at: time }) =>
    user && time && state !== 'COMMENTED' && state !== 'PENDING'
      ? { by: user, at: secondsOf(time), state }
      : [],
  )
  return [...new Map(deciding.sort((a, b) => a.at - b.at).map(review => [review.by.login, review])).values()]
}

/** The last time that the label was applied, if it is on the pull request now. */
export async function labelling(
  { octokit, repo }: GitHub,
  number: number,
  label: string,
): Promise<PullEvent | undefined> {
  const issue = { ...repo, issue_number: number, per_page: PAGE }
  const isIt = (name: string | null | undefined): boolean => isSameName(name ?? '', label)
  // The labels in the event's payload are stale on a re-run.
  const labels = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, issue)
  if (!labels.some(({ name }) => isIt(name))) return undefined
  const events = await octokit.paginate(octokit.rest.issues.listEvents, issue)
  const labellings = events
    .filter(event => event.event === 'labeled' && 'label' in event && isIt(event.label.name))
    .map(({ actor, created_at: time }): PullEvent => ({ by: actor, at: secondsOf(time) }))
  return labellings.sort((a, b) => a.at - b.at).at(-1) ?? { at: 0 }
}

function secondsOf(time: string): number {
  return Math.floor(Date.parse(time) / 1000)
}
