import type { RestEndpointMethodTypes } from '@octokit/rest'
import type { GitHub } from './client.js'
import { type Run, unreadableRun } from './run.js'
import { joinedPages, PAGE, wholeList } from './whole-list.js'

type ArtifactData =
  RestEndpointMethodTypes['actions']['listWorkflowRunArtifacts']['response']['data']['artifacts'][number]

export async function listArtifacts(github: GitHub, run: Run): Promise<ArtifactData[]> {
  const { octokit, repo } = github
  const query = { ...repo, run_id: run.id, per_page: PAGE }
  const all = await wholeList(github, () =>
    joinedPages<ArtifactData>(
      octokit.paginate.iterator(octokit.rest.actions.listWorkflowRunArtifacts, query),
    ),
  ).catch((error: unknown) => {
    throw unreadableRun(`the artifacts of run ${run.id}`, error)
  })
  // An artifact does not name its attempt, so those created after a pinned attempt ended are dropped.
  const end = Date.parse((run.isPinned && run.endedAt) || '')
  return all.filter(({ created_at }) => !(Date.parse(created_at ?? '') > end))
}
