// Calls the command line and the Action as functions, with a terminal, a runner and a clock of the test's own.
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { pathToFileURL } from 'node:url'
import { main as actionMain } from '../../src/action/main.js'
import { main as cliMain } from '../../src/cli/main.js'
import { instantClock } from './clock.js'
import { DEMO, inFolder, ROOT } from './fixtures.js'
import { pullEvent, reportFiles, stepEnvironment } from './workflow.js'

const pageShell = pathToFileURL(join(ROOT, 'dist/planstack.html'))

export async function cli(args, { env = {}, input = '', cwd = ROOT } = {}) {
  const printed = { stdout: '', stderr: '' }
  const terminal = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: { write: text => (printed.stdout += text) },
    stderr: { write: text => (printed.stderr += text) },
    env,
    clock: instantClock(),
  }
  process.chdir(cwd)
  try {
    const code = await cliMain(args, terminal, { version: '0.0.0', demo: pathToFileURL(DEMO), pageShell })
    return { code, ...printed }
  } finally {
    process.chdir(ROOT)
  }
}

export const cliReport = async (args, options) =>
  JSON.parse((await cli([...args, '--format', 'json'], options)).stdout)

/** `files` are put in the step's workspace. */
export function action(github, inputs = {}, { event = pullEvent(), files, ...options } = {}) {
  return inFolder({ ...files, '.runner/empty': '' }, async folder => {
    const env = stepEnvironment(github, inputs, folder, options)
    const said = { code: 0, outputs: {}, summary: '', stdout: '', errors: [], warnings: [], annotations: [] }
    const runner = {
      env,
      context: contextOf(env, event),
      clock: github.clock,
      input: name => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '',
      output: (name, value = '') =>
        (said.outputs[name] = typeof value === 'string' ? value : JSON.stringify(value)),
      summary: async markdown => (said.summary += markdown),
      info: message => (said.stdout += `${message}\n`),
      warn(message, about) {
        said.warnings.push(message)
        if (about?.file) said.annotations.push(about)
      },
      error: message => said.errors.push(message),
      fail(message) {
        said.errors.push(message)
        said.code = 1
      },
    }
    await actionMain(runner, pageShell)
    return { ...said, ...reportFiles(said.outputs) }
  })
}

function contextOf(env, payload) {
  const [owner, repo] = env.GITHUB_REPOSITORY.split('/')
  return {
    payload,
    repo: { owner, repo },
    eventName: env.GITHUB_EVENT_NAME,
    sha: env.GITHUB_SHA,
    ref: env.GITHUB_REF,
    workflow: env.GITHUB_WORKFLOW,
    job: env.GITHUB_JOB,
    runId: Number(env.GITHUB_RUN_ID),
    runAttempt: Number(env.GITHUB_RUN_ATTEMPT),
    apiUrl: env.GITHUB_API_URL,
    serverUrl: env.GITHUB_SERVER_URL,
  }
}
