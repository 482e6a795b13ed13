import { buffer } from 'node:stream/consumers'
import { readText } from '../files/disk.js'
import { textOf } from '../logs/lines/decoder.js'
import type { OnProgress } from '../logs/units/input-file.js'
import type { Clock } from '../model/clock.js'
import { figure } from '../model/phrase.js'
import { printableLines } from '../render/printable.js'

/** The process as the command line sees it. */
export interface Terminal {
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
  stderr: NodeJS.WriteStream
  env: NodeJS.ProcessEnv
  clock: Clock
}

const QUIET_AT_FIRST = 1000
const REDRAW_INTERVAL = 100
const LOG_LINE_INTERVAL = 5000
const CLEAR_LINE = '\r\x1b[K'

export function tell({ stderr }: Terminal, message: string): void {
  stderr.write(`${stderr.isTTY ? CLEAR_LINE : ''}${printableLines(message)}\n`)
}

/** The text of a file that a flag names, where `-` is standard input. */
export async function textAt(path: string, { stdin }: Terminal): Promise<string> {
  return path === '-' ? textOf(await buffer(stdin)) : readText(path)
}

export function wantsColour({ stdout, env }: Terminal): boolean {
  if (env.NO_COLOR) return false
  // A pipe has no `isTTY`, whatever its type says, and picocolors would then colour wherever `CI` is set.
  return env.FORCE_COLOR
    ? env.FORCE_COLOR !== '0'
    : env.TERM !== 'dumb' && Boolean(stdout.isTTY as boolean | undefined)
}

/** Shows progress on standard error after `quietFor` milliseconds: one redrawn line on a terminal, a few in a log. */
export function progress({ stderr, clock }: Terminal, verb: string, quietFor = QUIET_AT_FIRST): OnProgress {
  let next = clock.now() + quietFor
  let isShown = false
  return (done, total) => {
    const now = clock.now()
    const text = `${verb} ${figure(done)} of ${figure(total)}`
    if (done === total && isShown) stderr.write(stderr.isTTY ? CLEAR_LINE : `${text}\n`)
    else if (now >= next && done < total) {
      stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}\n`)
      next = now + (stderr.isTTY ? REDRAW_INTERVAL : LOG_LINE_INTERVAL)
      isShown = true
    }
  }
}
