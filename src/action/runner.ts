import type { context } from '@actions/github'
import type { Clock } from '../model/clock.js'
import { printable, printableLines, withoutCommands } from '../render/printable.js'

/** An annotation with a file and a line is shown at that line in "Files changed". */
interface Annotation {
  title?: string
  file?: string
  startLine?: number
}

/** All that the Action knows of the runner, and all that it says to it. */
export interface Runner {
  context: typeof context
  env: NodeJS.ProcessEnv
  clock: Clock
  input(name: string): string
  output(name: string, value: unknown): void
  summary(markdown: string): Promise<void>
  info(message: string): void
  warn(message: string, about?: Annotation): void
  error(message: string, about?: Annotation): void
  fail(message: string): void
}

/** The runner cuts an annotation at 4,096 characters. */
const LONGEST_MESSAGE = 4000

/** Wraps a runner so that no text in a message can act as a workflow command. */
export function withInertMessages(runner: Runner): Runner {
  const annotation = (message: string): string => printableLines(message).slice(0, LONGEST_MESSAGE)
  return {
    ...runner,
    info: message => runner.info(withoutCommands(printable(message))),
    warn: (message, about) => runner.warn(annotation(message), about),
    error: (message, about) => runner.error(annotation(message), about),
    fail: message => runner.fail(annotation(message)),
  }
}
