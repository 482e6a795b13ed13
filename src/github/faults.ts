import { messageOf, UserError } from '../model/errors.js'

/** GitHub's rate limit stands in the way for longer than it is worth waiting. */
export class RateLimited extends Error {
  override name = 'RateLimited'
}

/** An `AT_ONCE` write met a rate limit. Its caller reads again after the wait, and decides anew what to write. */
export class Postponed extends Error {
  override name = 'Postponed'
  override message = "GitHub's rate limit kept turning the request away"
}

/** GitHub has ended every version of its API that this release knows. */
export class RetiredApi extends Error {
  override name = 'RetiredApi'
  override message =
    'GitHub no longer serves the API versions that this release uses (410). Update planstack to its latest release'
}

/** A list has fewer items than GitHub says that it has. */
export class ShortList extends Error {
  override name = 'ShortList'
}

export type Headers = Record<string, string | number | undefined>

/** A failed request, in the shape of Octokit's errors. */
interface Failure {
  status?: number
  response?: { headers: Headers }
}

export function statusOf(error: unknown): number | undefined {
  return (error as Failure | undefined)?.status
}

export function headersOf(error: unknown): Headers {
  return (error as Failure | undefined)?.response?.headers ?? {}
}

/** A server's error or a broken connection, which is worth another try. */
export function isTransient(error: unknown): boolean {
  const status = statusOf(error) ?? 500
  return !(error instanceof RateLimited || error instanceof RetiredApi) && (status >= 500 || status === 408)
}

export function isRefusal(error: unknown): boolean {
  return statusOf(error) === 403 || statusOf(error) === 404
}

/** The fault and its fix, to follow a colon. Only a refusal is blamed on permissions. */
export function faultWithFix(error: unknown, ifRefused: string, otherwise = 'Run this job again.'): string {
  const fault = `${faultInWords(error)}.`
  if (error instanceof RetiredApi || error instanceof RateLimited) return fault
  if (statusOf(error) === 401)
    return `${fault} The token is not valid: check \`github-token\`, or in a terminal \`GH_TOKEN\` or \`GH_ENTERPRISE_TOKEN\`.`
  return `${fault} ${isRefusal(error) ? ifRefused : otherwise}`
}

/** What went wrong, to follow a colon. It never holds a URL, which may be signed. */
export function faultInWords(error: unknown): string {
  if ([RateLimited, Postponed, RetiredApi, ShortList, UserError].some(kind => error instanceof kind))
    return messageOf(error)
  const message = messageOf(error)
    .replace(/(?: - )?https?:\/\/\S+/g, '')
    .replace(/[`\s]+/g, ' ')
    .trim()
    .slice(0, 200)
  const wasAnswered = (error as Failure | undefined)?.response !== undefined
  return wasAnswered
    ? `GitHub answered ${statusOf(error) ?? ''}${message && ` (\`${message}\`)`}`
    : `the connection failed (\`${message}\`)`
}
