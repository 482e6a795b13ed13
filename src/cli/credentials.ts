import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'

/**
 * The API to call and the token that may go there, by the rules of `gh`: a pasted link to another host must not be
 * sent a token for github.com. `storedToken` asks `gh` for its token for a host.
 */
export function credentialsFor(
  server: string,
  env: NodeJS.ProcessEnv,
  storedToken: (host: string) => string,
): { baseUrl: string; token: string } {
  const serversCloud = cloudOf(server)
  const baseUrl = env.GITHUB_API_URL || (serversCloud ? `https://api.${serversCloud}` : `${server}/api/v3`)
  const cloud = cloudOf(baseUrl)
  const host = cloud ?? new URL(baseUrl).host
  const general = env.GH_TOKEN || env.GITHUB_TOKEN
  // In a workflow on GitHub Enterprise Server, the runner names that server, and `GITHUB_TOKEN` is meant for it.
  const isRunnersServer = Boolean(env.GITHUB_API_URL) || env.GITHUB_SERVER_URL === server
  const given = cloud
    ? general
    : env.GH_ENTERPRISE_TOKEN || env.GITHUB_ENTERPRISE_TOKEN || (isRunnersServer && general)
  const token = given || storedToken(host)
  if (token) return { baseUrl, token }
  throw new UserError(
    cloud
      ? 'GitHub serves logs only with a token. Set `GH_TOKEN` or `GITHUB_TOKEN`, or run `gh auth login`.'
      : `GitHub serves logs only with a token, and \`GH_TOKEN\` is not sent to ${quoted(host)}. If that is your server, set \`GH_ENTERPRISE_TOKEN\`, or run \`gh auth login\` for it.`,
  )
}

/** The URL's `github.com` or `TENANT.ghe.com`. Undefined for any other host. */
function cloudOf(url: string): string | undefined {
  return /(?:^|\.)(github\.com|[^.]+\.ghe\.com)$/.exec(new URL(url).hostname)?.[1]
}
