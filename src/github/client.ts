import { Octokit } from '@octokit/rest'
import pLimit from 'p-limit'
import type { Clock } from '../model/clock.js'
import { ApiVersion } from './api-version.js'
import { isTransient } from './faults.js'
import { fetchThroughProxy } from './proxy.js'
import { RateLimit } from './rate-limit.js'

interface Connection {
  token: string
  baseUrl: string
  graphqlUrl?: string
  owner: string
  repo: string
  clock: Clock
  patience?: number
}

/** One repository's API, with retries and rate limits taken care of. */
export interface GitHub {
  octokit: Octokit
  repo: { owner: string; repo: string }
  graphqlUrl: string
  clock: Clock
  /** How long to wait for a job or a log that GitHub is late with, in milliseconds. */
  patience: number
  /** Tries `work` again, a few times, while `shouldRetry` accepts its error. By default that is a transient one. */
  retrying<Result>(work: () => Promise<Result>, shouldRetry?: (error: unknown) => boolean): Promise<Result>
}

export const TIMEOUT = 30_000
/** Options for a write that depends on what was just read: it is sent at once or not at all, and its caller retries. */
export const AT_ONCE = { request: { goesStale: true } }
/** The jobs list mostly lags by seconds, but can lag by minutes. */
const PATIENCE = 120_000
/** Well below GitHub's limit of 100 concurrent requests. */
const MOST_IN_FLIGHT = 18
const RETRY_DELAYS = [500, 1000, 2000, 4000]
/** After this many requests in a row have failed for good, GitHub is down and retries only cost time. */
const MOST_GIVEN_UP = 30
const SILENT = { debug: (): void => {}, info: (): void => {}, warn: (): void => {}, error: (): void => {} }

export function connect({
  token,
  baseUrl,
  graphqlUrl,
  owner,
  repo,
  clock,
  patience = PATIENCE,
}: Connection): GitHub {
  const octokit = new Octokit({
    auth: token,
    baseUrl,
    userAgent: 'planstack',
    log: SILENT,
    request: { fetch: fetchThroughProxy },
  })
  const graphql = graphqlUrl || `${baseUrl.replace(/\/v3$/, '')}/graphql`
  const rateLimit = new RateLimit(clock)
  const apiVersion = new ApiVersion()
  const inTurn = pLimit(MOST_IN_FLIGHT)
  let givenUp = 0

  async function retrying<Result>(work: () => Promise<Result>, shouldRetry = isTransient): Promise<Result> {
    for (let tries = 0; ; tries++) {
      try {
        const result = await work()
        givenUp = 0
        return result
      } catch (error) {
        const delay = RETRY_DELAYS[tries]
        if (!shouldRetry(error)) throw error
        if (delay === undefined || (tries > 0 && givenUp >= MOST_GIVEN_UP)) {
          givenUp++
          throw error
        }
        await clock.sleep(delay)
      }
    }
  }

  octokit.hook.wrap('request', (request, options) => {
    const isGraphql = options.url === graphql
    const goesStale = options.request.goesStale === true
    const isDownload = options.request.redirect === 'manual'
    const send = async (): Promise<Awaited<ReturnType<typeof request>>> => {
      // Octokit's inner hooks keep a reference to `options`, so it is changed in place.
      if (!isDownload) options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) }
      const response = await Promise.resolve(request(options)).catch((error: unknown) => {
        if (error instanceof Error && token) error.message = error.message.replaceAll(token, '***')
        throw error
      })
      // When a JSON body is cut off, Octokit does not throw, but returns what came as a string.
      if (!isDownload && response.status === 200 && typeof response.data === 'string')
        throw new Error('the answer was cut off')
      return response
    }
    const sendAs = (version: string): ReturnType<typeof send> => {
      options.headers['x-github-api-version'] = version
      return send()
    }
    const versioned = isGraphql ? send : (): ReturnType<typeof send> => apiVersion.send(sendAs, isDownload)
    const once = (): ReturnType<typeof send> => inTurn(() => rateLimit.send(versioned, isDownload, goesStale))
    // A download is retried whole by its caller, and a repeated create could leave a duplicate.
    return isDownload || goesStale || (options.method === 'POST' && !isGraphql) ? once() : retrying(once)
  })
  return { octokit, repo: { owner, repo }, graphqlUrl: graphql, clock, patience, retrying }
}
