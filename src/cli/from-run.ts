import { unitsFromRun } from '../github/gather.js'
import type { RunReader } from '../github/other-runs.js'
import { fetchRun } from '../github/run.js'
import type { FoundUnits } from '../logs/units/found.js'
import type { Settings } from '../model/settings.js'
import type { Origin } from '../render/outline.js'
import { connectTo, originUrl } from './connection.js'
import { runAddressOf } from './run-address.js'
import { readerBesideRun } from './run-readers.js'
import { progress, tell, type Terminal } from './terminal.js'

// All that needs Octokit is imported through this file, so that it forms one chunk that is loaded on demand.
export { replayHistory } from './from-history.js'
export { readerForCheckout } from './run-readers.js'

/** Reads a workflow run. It posts nothing. */
export async function unitsFromRunAt(
  reference: string,
  repository: string | undefined,
  settings: Settings,
  terminal: Terminal,
): Promise<FoundUnits & { origin: Origin; readRun: RunReader }> {
  const { id, attempt, ...address } = runAddressOf(reference, repository, terminal.env, () =>
    originUrl(terminal),
  )
  const repositoryUrl = `${address.server}/${address.slug}`
  const asNamed = connectTo(address, terminal)
  tell(terminal, `Reading run ${id} of ${address.slug}`)
  const run = await fetchRun(asNamed, id, repositoryUrl, attempt)
  // Use the repository's current name: under an old one, every call is redirected.
  const github = { ...asNamed, repo: run.repository ?? asNamed.repo }
  const found = await unitsFromRun(github, run, settings, {
    workspace: '.',
    onProgress: progress(terminal, 'Downloaded', 0),
  })
  return {
    ...found,
    origin: { commit: run.commit, runUrl: run.url },
    readRun: readerBesideRun(github, run, repositoryUrl, settings),
  }
}
