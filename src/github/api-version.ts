import { messageOf } from '../model/errors.js'
import { RetiredApi, statusOf } from './faults.js'

/** Oldest first. The second drops `merge_commit_sha`, so it is used only once the first has ended, in March 2028. */
const VERSIONS = ['2022-11-28', '2026-03-10']

/** The REST API's version. Every request names one, because GitHub can move its default to an untested version. */
export class ApiVersion {
  private index = 0
  private readonly served = new Set<string>()

  /** Sends a request with the oldest version that GitHub still serves. `mayExpire`: it asks for a log or an artifact. */
  async send<Response>(
    request: (version: string) => Promise<Response>,
    mayExpire: boolean,
  ): Promise<Response> {
    for (;;) {
      const { index } = this
      const version = VERSIONS[index]
      if (version === undefined) throw new RetiredApi()
      try {
        const response = await request(version)
        this.served.add(version)
        return response
      } catch (error) {
        // 410 is also the answer for an expired log, and for a feature that is switched off.
        const isUnexplained = !mayExpire && !this.served.has(version)
        if (statusOf(error) !== 410 || !(isUnexplained || /\bversion\b/i.test(messageOf(error)))) throw error
        this.index = Math.max(this.index, index + 1)
      }
    }
  }
}
