import { fileURLToPath } from 'node:url'
import { messageOf, UserError } from '../model/errors.js'
import { parseArguments } from './arguments.js'
import { changesCommand } from './changes-command.js'
import { replayCommand } from './replay-command.js'
import { stackCommand } from './stack-command.js'
import { tell, type Terminal } from './terminal.js'

/** What is shipped beside the program. */
interface Installation {
  version: string
  demo: URL
  pageShell: URL
}

/** Runs the command line, and returns its exit code. */
export async function main(
  args: string[],
  terminal: Terminal,
  { version, demo, pageShell }: Installation,
): Promise<number> {
  try {
    const invocation = await parseArguments(args, version, terminal)
    if (typeof invocation === 'number') return invocation
    const [first, ...rest] = invocation.paths
    if (first === 'replay') {
      await replayCommand({ ...invocation, paths: rest }, terminal)
      return 0
    }
    if (invocation.flags.last !== undefined)
      throw new UserError('The flag `--last` is for `planstack replay WORKFLOW`. Leave it out here.')
    if (first === 'changes') {
      await changesCommand({ ...invocation, paths: rest }, terminal)
      return 0
    }
    const paths = first === 'demo' ? [fileURLToPath(demo), ...rest] : invocation.paths
    return (await stackCommand({ ...invocation, paths }, terminal, pageShell)) ? 0 : 1
  } catch (error) {
    tell(
      terminal,
      `planstack: ${error instanceof UserError ? error.message : `an error that it does not expect: ${messageOf(error)}. Please report it.`}`,
    )
    return 2
  }
}
