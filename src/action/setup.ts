import { connect, type GitHub } from '../github/client.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { isInlineConfig, parseConfig } from '../settings/config.js'
import { type Options, optionsFromText, resolveSettings } from '../settings/resolve.js'
import { DEFINITIONS } from '../settings/schema.js'
import { configFromRepository } from './config.js'
import { type Revision, revisionOf } from './event.js'
import type { Runner } from './runner.js'

/** What is settled before any download. */
export interface Setup {
  runner: Runner
  github: GitHub
  settings: Settings
  revision: Revision
  notices: string[]
}

export async function setUp(runner: Runner): Promise<Setup> {
  const { inputs, inline } = optionsGivenTo(runner)
  const config = runner.input('config')
  const github = githubOf(runner)
  const early = resolveSettings(inline ?? {}, inputs)
  const revision = await revisionOf(github, runner, early)
  if (!config || inline) return { runner, github, settings: early, revision, notices: [] }

  const { options, notices } = await configFromRepository(github, config, revision, runner.context.sha)
  const settings = resolveSettings(options, inputs)
  const isElsewhere = settings['run-id'] !== early['run-id'] || settings['pr-number'] !== early['pr-number']
  return {
    runner,
    github,
    settings,
    revision: isElsewhere ? await revisionOf(github, runner, settings) : revision,
    notices,
  }
}

export function githubOf(runner: Runner): GitHub {
  const { context, env } = runner
  const token = runner.input('github-token')
  if (!token)
    throw new UserError("The input `github-token` is empty. Leave it out to use the workflow's own token.")
  if (!env.GITHUB_REPOSITORY)
    throw new UserError(
      '`GITHUB_REPOSITORY` is not set. This is a GitHub Action; in a terminal, run `planstack --help`.',
    )

  return connect({
    token,
    baseUrl: context.apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
    clock: runner.clock,
    ...context.repo,
  })
}

export function areInputsValid(runner: Runner): boolean {
  return unlessInvalid(() => optionsGivenTo(runner)) !== undefined
}

/** Each input that is valid by itself. */
export function validInputsOf(runner: Runner): Options {
  const valid = Object.keys(DEFINITIONS).filter(name =>
    unlessInvalid(() => inputsOf(runner, other => other === name)),
  )
  return inputsOf(runner, name => valid.includes(name))
}

function optionsGivenTo(runner: Runner): { inputs: Options; inline?: Options } {
  const config = runner.input('config')
  return {
    inputs: inputsOf(runner, () => true),
    inline: isInlineConfig(config) ? parseConfig(config, 'The input `config`') : undefined,
  }
}

function inputsOf(runner: Runner, isWanted: (name: string) => boolean): Options {
  return optionsFromText(
    name => (isWanted(name) ? runner.input(name) : undefined),
    name => `The input \`${name}\``,
  )
}

function unlessInvalid<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
