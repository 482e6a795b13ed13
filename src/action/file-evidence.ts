import type { PullRequestFiles } from '../causes/causes.js'
import { changedFilesOf } from '../github/changed-files.js'
import { faultWithFix, isRefusal } from '../github/faults.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import type { Setup } from './setup.js'

interface FileEvidence {
  changed?: PullRequestFiles
  notices: string[]
  failure?: string
}

/** The pull request's changed files, or what it means for the check that they cannot be had. */
export async function fileEvidenceOf({ runner, github, settings, revision }: Setup): Promise<FileEvidence> {
  const { pull, lookupFault } = revision
  if (!pull) return lookupFault === undefined ? { notices: [] } : without(lookupFault, settings)
  const evidence = await changedFilesOf(github, pull, settings.changes).catch((error: unknown) =>
    without(error, settings),
  )
  // The report has these notices too, but there may be no comment to show them.
  if (settings.comment !== 'always') for (const notice of evidence.notices) runner.warn(notice)
  return evidence
}

function without(error: unknown, settings: Settings): FileEvidence {
  const fault = faultWithFix(
    error,
    'Give the job `pull-requests: read`.',
    error instanceof UserError ? 'Set `pr-number`.' : undefined,
  )
  const message = `Could not read the pull request's changed files: ${fault} Risks that show only in them, such as a removed \`prevent_destroy\`, were not checked.`
  // A missing permission is the user's choice. An outage fails the check, if `fail-on-risk` needed the files.
  return isRefusal(error) || settings['fail-on-risk'] === undefined
    ? { notices: [message] }
    : { notices: [], failure: message }
}
