import { spawnSync } from 'node:child_process'
import { connect, type GitHub } from '../github/client.js'
import { credentialsFor } from './credentials.js'
import type { RepositoryAddress } from './run-address.js'
import type { Terminal } from './terminal.js'

/** Short, because someone is waiting at a terminal, and an unfinished job may really still be running. */
const PATIENCE = 6000

export function connectTo({ server, slug }: RepositoryAddress, { env, clock }: Terminal): GitHub {
  // `credentialsFor` has already judged the environment's tokens, so `gh` must not echo them.
  const storedToken = (host: string): string =>
    outputOf('gh', ['auth', 'token', '--hostname', host], { ...env, GH_TOKEN: '', GITHUB_TOKEN: '' })
  const [owner = '', repo = ''] = slug.split('/')
  return connect({ ...credentialsFor(server, env, storedToken), owner, repo, clock, patience: PATIENCE })
}

export const originUrl = ({ env }: Terminal): string => outputOf('git', ['remote', 'get-url', 'origin'], env)

export const checkedOutCommit = ({ env }: Terminal): string => outputOf('git', ['rev-parse', 'HEAD'], env)

function outputOf(program: string, args: string[], env: NodeJS.ProcessEnv): string {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', env })
  return status === 0 ? stdout.trim() : ''
}
