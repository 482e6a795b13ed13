// Starts the built bundles as their users do. It is for tests of the process itself, and for the benchmark.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { inFolder, ROOT } from './fixtures.js'
import { pullEvent, reportFiles, stepEnvironment } from './workflow.js'

export async function node(args, { env = {}, input = '', cwd } = {}) {
  const child = spawn(process.execPath, args, { env, cwd })
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { code, stdout, stderr }
}

export const bundledCli = (args, options) => node([join(ROOT, 'dist/cli.js'), ...args], options)

/** `files` are put in the step's workspace. */
export function bundledAction(github, inputs = {}, { event = pullEvent(), files, ...options } = {}) {
  const given = { '.runner/event.json': JSON.stringify(event), '.runner/output': '', '.runner/summary': '' }
  return inFolder({ ...files, ...given }, async cwd => {
    const [eventPath, outputPath, summaryPath] = Object.keys(given).map(path => join(cwd, path))
    const env = {
      GITHUB_EVENT_PATH: eventPath,
      GITHUB_OUTPUT: outputPath,
      GITHUB_STEP_SUMMARY: summaryPath,
      ...stepEnvironment(github, inputs, cwd, options),
    }
    const result = await node([join(ROOT, 'dist/index.js')], { cwd, env })
    const written = readFileSync(outputPath, 'utf8').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)
    const outputs = Object.fromEntries(Array.from(written, ([, name, , value]) => [name, value]))
    const commands = kind =>
      Array.from(result.stdout.matchAll(new RegExp(`^::${kind}[^:]*::(.*)`, 'gm')), ([, message]) =>
        message.replaceAll('%0A', '\n'),
      )
    return {
      ...result,
      ...reportFiles(outputs),
      outputs,
      summary: readFileSync(summaryPath, 'utf8'),
      errors: commands('error'),
      warnings: commands('warning'),
    }
  })
}
