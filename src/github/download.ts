import { UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import { quoted } from '../model/phrase.js'
import { type GitHub, TIMEOUT } from './client.js'
import { isTransient, statusOf } from './faults.js'
import { fetchThroughProxy } from './proxy.js'

/** More than the client's limit on requests, so that the API stays busy while some downloads read from the blob host. */
export const MOST_DOWNLOADS = 40

type Consume<Result> = (chunks: AsyncIterable<Uint8Array>) => Promise<Result>

interface Answer {
  status: number
  url: string
  headers: { location?: string }
  data: (ReadableStream & AsyncIterable<Uint8Array>) | null
}

class BlobError extends Error {
  readonly response = { headers: {} }

  constructor(readonly status: number) {
    super('')
  }
}

/**
 * Follows the API's redirect by hand: the token must not reach the blob host, the API's rate-limit
 * headers are needed, and only a streamed body shows that it was cut. `mayBeLate` retries a 404.
 */
export function download<Result>(
  github: GitHub,
  path: string,
  consume: Consume<Result>,
  mayBeLate = false,
): Promise<Result> {
  const shouldRetry = (error: unknown): boolean => {
    if (error instanceof UserError) return false
    // The blob host's 403 is an expired link, and each try asks for a new one.
    const isBlobBusy = error instanceof BlobError && (error.status === 403 || error.status === 429)
    return isBlobBusy || isTransient(error) || (mayBeLate && statusOf(error) === 404)
  }
  return github.retrying(() => tryDownload(github, path, consume), shouldRetry)
}

async function tryDownload<Result>(
  { octokit, repo }: GitHub,
  path: string,
  consume: Consume<Result>,
): Promise<Result> {
  let watchdog: NodeJS.Timeout | undefined
  // The timeout starts when the request is sent, not while it is queued, and restarts with every chunk.
  const watchedFetch: typeof fetch = (url, options) => {
    clearTimeout(watchdog)
    const abort = new AbortController()
    watchdog = setTimeout(() => abort.abort(new Error('no answer in time')), TIMEOUT)
    return fetchThroughProxy(url, { ...options, signal: abort.signal })
  }
  async function* watched(body: AsyncIterable<Uint8Array> | null): AsyncIterable<Uint8Array> {
    for await (const chunk of body ?? []) {
      watchdog?.refresh()
      yield chunk
    }
  }
  try {
    const request = { redirect: 'manual' as const, parseSuccessResponseBody: false, fetch: watchedFetch }
    const ask = (route: string, parameters = {}): Promise<Answer> =>
      octokit.request<string>(`GET ${route}`, { ...parameters, request }) as Promise<Answer>
    let answer = await ask(`/repos/{owner}/{repo}/${path}`, repo)
    // A renamed repository first redirects within the API, where the token is still needed.
    const moved = new URL(answer.headers.location ?? '', answer.url)
    if (answer.status === 301 && moved.origin === new URL(answer.url).origin) {
      await answer.data?.cancel()
      answer = await ask(moved.href)
    }
    const { headers, url, data: body } = answer
    if (!headers.location) return await consume(watched(body))
    await body?.cancel()
    const blob = await watchedFetch(new URL(headers.location, url).href)
    if (blob.ok) return await consume(watched(blob.body as AsyncIterable<Uint8Array> | null))
    await blob.body?.cancel()
    throw new BlobError(blob.status)
  } finally {
    clearTimeout(watchdog)
  }
}

/** A zip's index is at its end, so it is read whole. */
export function wholeArchive(name: string): Consume<Buffer> {
  return async chunks => {
    const parts: Uint8Array[] = []
    let size = 0
    for await (const chunk of chunks) {
      size += chunk.length
      if (size >= LIMITS.archiveBytes) throw new UserError(`${quoted(name)}: ${PAST_LIMIT.archive}`)
      parts.push(chunk)
    }
    return Buffer.concat(parts)
  }
}
