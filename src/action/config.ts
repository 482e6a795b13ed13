import type { GitHub } from '../github/client.js'
import { faultWithFix, statusOf } from '../github/faults.js'
import { textOf } from '../logs/lines/decoder.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import { parseConfig } from '../settings/config.js'
import type { Options } from '../settings/resolve.js'
import type { Revision } from './event.js'

/**
 * Reads a config file from the base branch, so that a pull request cannot accept its own findings.
 * Without a pull request it comes from `workflowCommit`, the commit of the workflow that is running.
 */
export async function configFromRepository(
  github: GitHub,
  given: string,
  { pull, commit }: Revision,
  workflowCommit: string,
): Promise<{ options: Options; notices: string[] }> {
  const path = given.replace(/^\.?\//, '')
  const trusted = await fileAt(github, path, pull ? pull.baseBranch : workflowCommit)
  if (trusted !== undefined) return { options: parseConfig(trusted, quoted(path)), notices: [] }
  const proposed = pull && (await fileAt(github, path, commit))
  if (proposed === undefined)
    throw new UserError(
      `The config ${quoted(path)} is not in the repository. Give its path from the repository's root, and give the job \`contents: read\`.`,
    )
  return {
    options: parseConfig(proposed, quoted(path)),
    notices: [`The base branch has no ${quoted(path)} yet, so this pull request's own was used.`],
  }
}

async function fileAt(
  { octokit, repo }: GitHub,
  path: string,
  ref: string | undefined,
): Promise<string | undefined> {
  try {
    const { data } = (await octokit.request(
      `GET /repos/{owner}/{repo}/contents/${path.split('/').map(encodeURIComponent).join('/')}`,
      { ...repo, ref },
    )) as { data: { content?: string; encoding?: string } }
    if (data.content === undefined || data.encoding === 'none')
      throw new UserError(
        `The config ${quoted(path)} is not a file of at most 1 MB. Give the path of a YAML file.`,
      )
    return textOf(Buffer.from(data.content, 'base64'))
  } catch (error) {
    if (statusOf(error) === 404) return undefined
    if (error instanceof UserError) throw error
    throw new UserError(
      `Could not read the config ${quoted(path)}: ${faultWithFix(error, "The token needs `contents: read`: add it to the job's `permissions`.")}`,
    )
  }
}
