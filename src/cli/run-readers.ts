import type { GitHub } from '../github/client.js'
import type { RunReader } from '../github/other-runs.js'
import { pullRequestOfRun } from '../github/pull-request.js'
import type { Run } from '../github/run.js'
import { runReader } from '../github/run-reader.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { checkedOutCommit, connectTo, originUrl } from './connection.js'
import { repositoryAddressOf } from './run-address.js'
import type { Terminal } from './terminal.js'

/** Finds the baseline and reviewed runs for the run that `--run` names. */
export function readerBesideRun(
  github: GitHub,
  run: Run,
  repositoryUrl: string,
  settings: Settings,
): RunReader {
  return async (role, reference, tell) => {
    const lookup =
      'workflow' in reference &&
      (await pullRequestOfRun(github, run).then(
        pull => ({ pull }),
        (lookupFault: unknown) => ({ lookupFault }),
      ))
    const { event, commit, workflow, branch: ref } = run
    const occasion = { repositoryUrl, currentRuns: [run.id], event, commit, workflow, ref, ...lookup }
    return runReader(github, settings, occasion)(role, reference, tell)
  }
}

/** Finds the baseline and reviewed runs for plan files, which are taken to be of the commit that is checked out. */
export function readerForCheckout(
  repository: string | undefined,
  settings: Settings,
  terminal: Terminal,
): RunReader {
  const { env } = terminal
  const address = repositoryAddressOf(repository, env, () => originUrl(terminal))
  if (!address)
    throw new UserError('It is not known which repository that run is in. Give `--repo OWNER/NAME`.')
  return runReader(connectTo(address, terminal), settings, {
    repositoryUrl: `${address.server}/${address.slug}`,
    currentRuns: env.GITHUB_RUN_ID ? [Number(env.GITHUB_RUN_ID)] : [],
    commit: checkedOutCommit(terminal) || env.GITHUB_SHA,
    workflow: env.GITHUB_WORKFLOW_REF?.replace(/@.*/, ''),
    branch: env.GITHUB_BASE_REF || undefined,
  })
}
