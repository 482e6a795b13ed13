import stripAnsi from 'strip-ansi'

/** Buildkite puts the time before each line, in an escape sequence of its own. */
// eslint-disable-next-line no-control-regex -- escape codes are the subject
const BUILDKITE_TIME = /\x1b_bk;t=\d+\x07/g

export function withoutColour(text: string): string {
  return text.includes('\x1b') ? stripAnsi(text.replace(BUILDKITE_TIME, '')) : text
}
