import type { Clock } from '../model/clock.js'
import { messageOf } from '../model/errors.js'
import { type Headers, headersOf, Postponed, RateLimited, statusOf } from './faults.js'

const MOST_WAIT = 120_000
/** Downloads leave some of the waiting, and some of the hourly budget, for the comment. */
const MOST_WAIT_FOR_DOWNLOADS = 100_000
const CALLS_KEPT_BACK = 10
/** GitHub asks for a minute after a secondary rate limit with no `retry-after`. */
const SECONDARY_WAIT = 60_000
const SHORTEST_WAIT = 1000

const SPENT =
  "the token's hourly API budget is spent. Run this job again after it resets, or use a token with a larger budget"
const THROTTLED =
  "GitHub's rate limit asked for a longer wait than the two minutes allowed. Run this job again later"

/** One account of GitHub's limits for all requests, so that they wait together and for a bounded time. */
export class RateLimit {
  private remaining = Infinity
  private resetsAt = 0
  private inFlight = 0
  private pausedUntil = 0
  private waited = 0
  private downloadsStopped: RateLimited | undefined

  constructor(private readonly clock: Clock) {}

  /**
   * Sends a request when the limits allow it, and again if GitHub says to slow down.
   * One that `goesStale` is never sent after a wait: it throws `Postponed`.
   */
  async send<Response extends { headers: Headers }>(
    request: () => Promise<Response>,
    isDownload: boolean,
    goesStale = false,
  ): Promise<Response> {
    for (let tries = 0; ; tries++) {
      if (goesStale && (tries > 0 || this.pausedUntil > this.clock.now())) throw new Postponed()
      await this.pause()
      if (isDownload && this.downloadsStopped) throw this.downloadsStopped
      if (isDownload && this.remaining - this.inFlight <= CALLS_KEPT_BACK) {
        this.pauseUntil(this.resetsAt, isDownload, SPENT)
        this.remaining = Infinity
        continue
      }
      this.inFlight++
      try {
        const response = await request()
        this.note(response.headers)
        return response
      } catch (error) {
        this.note(headersOf(error))
        this.backOff(error, tries, isDownload)
      } finally {
        this.inFlight--
      }
    }
  }

  private async pause(): Promise<void> {
    while (this.pausedUntil > this.clock.now()) await this.clock.sleep(this.pausedUntil - this.clock.now())
  }

  private note(headers: Headers): void {
    const remaining = Number(headers['x-ratelimit-remaining'])
    const resetsAt = Number(headers['x-ratelimit-reset'] ?? Infinity) * 1000
    if (Number.isNaN(remaining) || (headers['x-ratelimit-resource'] ?? 'core') !== 'core') return
    // Responses arrive out of order, so within one hour the lowest figure is the latest.
    const isNewHour = this.resetsAt <= this.clock.now()
    this.remaining = isNewHour ? remaining : Math.min(this.remaining, remaining)
    this.resetsAt = resetsAt
  }

  /** Throws unless the error is a rate limit that is worth waiting for. */
  private backOff(error: unknown, tries: number, isDownload: boolean): void {
    const headers = headersOf(error)
    const status = statusOf(error)
    const retryAfter = Number(headers['retry-after']) * 1000
    const isSpent = String(headers['x-ratelimit-remaining']) === '0'
    const isSecondary = /secondary rate|abuse/i.test(messageOf(error))
    if (status !== 429 && !(status === 403 && (isSpent || isSecondary || retryAfter >= 0))) throw error
    const now = this.clock.now()
    if (retryAfter >= 0) this.pauseUntil(now + retryAfter, isDownload, THROTTLED)
    else if (isSpent) this.pauseUntil(this.resetsAt, isDownload, SPENT)
    else
      this.pauseUntil(
        now + (isSecondary ? SECONDARY_WAIT : SHORTEST_WAIT * 2 ** tries),
        isDownload,
        THROTTLED,
      )
    if (isSpent) this.remaining = Infinity
  }

  private pauseUntil(time: number, isDownload: boolean, reason: string): void {
    const now = this.clock.now()
    const until = Math.max(time, now + SHORTEST_WAIT, this.pausedUntil)
    const extra = until - Math.max(now, this.pausedUntil)
    if (this.waited + extra > (isDownload ? MOST_WAIT_FOR_DOWNLOADS : MOST_WAIT)) {
      const error = new RateLimited(reason)
      if (isDownload) this.downloadsStopped = error
      throw error
    }
    this.waited += extra
    this.pausedUntil = until
  }
}
