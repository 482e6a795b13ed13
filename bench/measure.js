// Runs Node processes, and tells their processor time and peak memory.
import { join } from 'node:path'
import { ROOT } from '../__tests__/support/fixtures.js'
import { node } from '../__tests__/support/bundles.js'

export const CLI = join(ROOT, 'dist/cli.js')
export const SPLIT_LINES = join(ROOT, 'bench/split-lines.js')

/** `seconds` is user and system time over all threads, and `peak` is in MiB. */
export async function measured(args, cwd) {
  const result = await node(['--require', join(ROOT, 'bench/usage.cjs'), ...args], { cwd })
  const [, microseconds, kibibytes] = /^used (\d+) (\d+)$/m.exec(result.stderr) ?? []
  return { ...result, seconds: microseconds / 1e6, peak: kibibytes / 1024 }
}

/** The median of each command, from runs that take turns so that all meet the same machine. */
export async function sideBySide(rounds, commands, cwd) {
  const runs = commands.map(() => [])
  for (let round = 0; round < rounds; round++)
    for (const [index, args] of commands.entries()) runs[index].push(await measured(args, cwd))
  return runs.map(all => ({
    ...all.sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
    peak: Math.max(...all.map(run => run.peak)),
  }))
}

export const ratio = (a, b) =>
  `${(a.seconds / b.seconds).toFixed(2)}x (${a.seconds.toFixed(2)} s against ${b.seconds.toFixed(2)} s)`

export function report(work, figures, holds) {
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${work}: ${figures}`)
  if (!holds) process.exitCode = 1
}
