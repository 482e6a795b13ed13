import * as core from '@actions/core'
import { context } from '@actions/github'
import { printable, printableLines, withoutCommands } from '../render/printable.js'

/** All that the Action knows of the runner, and all that it says to it. */
export interface Runner {
  context: typeof context
  env: NodeJS.ProcessEnv
  input(name: string): string
  output(name: string, value: unknown): void
  summary(markdown: string): Promise<void>
  info(message: string): void
  warn(message: string, title?: string): void
  error(message: string, title?: string): void
  fail(message: string): void
}

/** The runner cuts an annotation at 4,096 characters. */
const LONGEST_MESSAGE = 4000

export function actionsRunner(): Runner {
  const annotation = (message: string): string => printableLines(message).slice(0, LONGEST_MESSAGE)
  return {
    context,
    env: process.env,
    input: name => core.getInput(name),
    output: (name, value) => core.setOutput(name, value),
    summary: async markdown => void (await core.summary.addRaw(markdown).write()),
    info: message => core.info(withoutCommands(printable(message))),
    warn: (message, title) => core.warning(annotation(message), { title }),
    error: (message, title) => core.error(annotation(message), { title }),
    fail: message => core.setFailed(annotation(message)),
  }
}
