import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'

export interface RepositoryAddress {
  server: string
  slug: string
}

interface RunAddress extends RepositoryAddress {
  id: number
  attempt?: number
}

const RUN_URL = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/actions\/runs\/(\d+)(?:\/attempts\/(\d+))?(?:[/?#]|$)/
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/
const REPOSITORY = /^(?:([\w.-]+(?::\d+)?)\/)?([\w.-]+\/[\w.-]+)$/

/** Where the run that `--run` names is. `originUrl` gives the checkout's remote. */
export function runAddressOf(
  reference: string,
  repository: string | undefined,
  env: NodeJS.ProcessEnv,
  originUrl: () => string,
): RunAddress {
  const [, server, slug, id, attempt] = RUN_URL.exec(reference) ?? []
  if (server && slug) return { server, slug, id: Number(id), attempt: Number(attempt) || undefined }
  if (!/^\d+$/.test(reference))
    throw new UserError(
      `The flag \`--run\` is ${quoted(reference)}. Expected a run's id, or its URL, which ends in \`/actions/runs/ID\`.`,
    )
  const address = repositoryAddressOf(repository, env, originUrl)
  if (!address)
    throw new UserError(
      `It is not known which repository run ${reference} is in. Give the run's URL, or \`--repo OWNER/NAME\`.`,
    )
  return { ...address, id: Number(reference) }
}

/** The repository that `--repo`, the environment or the checkout's remote names. */
export function repositoryAddressOf(
  repository: string | undefined,
  env: NodeJS.ProcessEnv,
  originUrl: () => string,
): RepositoryAddress | undefined {
  const named = repository ?? (env.GH_REPO || env.GITHUB_REPOSITORY || undefined)
  const [, remoteHost, remote] = (named === undefined && REMOTE.exec(originUrl())) || []
  const [, namedHost, slug] = REPOSITORY.exec(named ?? remote ?? '') ?? []
  const server = namedHost
    ? `https://${namedHost}`
    : env.GITHUB_SERVER_URL || `https://${env.GH_HOST || remoteHost || 'github.com'}`
  return slug ? { server, slug } : undefined
}
