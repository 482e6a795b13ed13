/** The time, which every front end is given so that a test can set it. */
export interface Clock {
  /** In milliseconds since 1970. */
  now(): number
  sleep(milliseconds: number): Promise<void>
}

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  sleep: milliseconds => new Promise(wake => setTimeout(wake, milliseconds)),
}
