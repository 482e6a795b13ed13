import { faultInWords } from '../github/faults.js'
import { labelledAt } from '../github/pull-request.js'
import type { History } from '../judge/history.js'
import type { Setup } from './setup.js'

export async function overridesOf({ runner, github, settings, revision }: Setup): Promise<Partial<History>> {
  const label = settings['override-label']
  if (!revision.pull || label === undefined) return {}
  return {
    labelledAt: await labelledAt(github, revision.pull, label).catch((error: unknown) => {
      runner.warn(
        `Could not read the pull request's labels, so \`override-label\` excuses nothing: ${faultInWords(error)}. The token needs \`pull-requests: read\`.`,
      )
      return undefined
    }),
  }
}
