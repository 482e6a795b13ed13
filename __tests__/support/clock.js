/** The day on which every test runs. */
export const NOW = new Date('2026-12-25T12:00:00Z')

/** A clock that starts at `NOW`, and moves only when something sleeps, which takes no time. */
export function instantClock() {
  const clock = {
    slept: 0,
    now: () => NOW.getTime() + clock.slept,
    sleep: async milliseconds => {
      const until = clock.slept + milliseconds
      await new Promise(setImmediate)
      clock.slept = Math.max(clock.slept, until)
    },
  }
  return clock
}
