import { connect, type GitHub } from '../github/client.js'
import { UserError } from '../model/errors.js'
import type { Settings } from '../model/settings.js'
import { parseConfig } from '../settings/config.js'
import { isInlineConfig } from '../settings/config-source.js'
import { optionsFromText, resolveSettings } from '../settings/resolve.js'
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
  const { context, env } = runner
  const inputs = optionsFromText(
    name => runner.input(name),
    name => `The input \`${name}\``,
  )
  const config = runner.input('config')
  const inline = isInlineConfig(config) ? parseConfig(config, 'The input `config`') : undefined
  const token = runner.input('github-token')
  if (!token)
    throw new UserError("The input `github-token` is empty. Leave it out to use the workflow's own token.")
  if (!env.GITHUB_REPOSITORY)
    throw new UserError(
      '`GITHUB_REPOSITORY` is not set. This is a GitHub Action; in a terminal, run `planstack --help`.',
    )

  const github = connect({
    token,
    baseUrl: context.apiUrl,
    graphqlUrl: env.GITHUB_GRAPHQL_URL,
    clock: runner.clock,
    ...context.repo,
  })
  const early = resolveSettings(inline ?? {}, inputs)
  const revision = await revisionOf(github, runner, early)
  if (!config || inline) return { runner, github, settings: early, revision, notices: [] }

  const { options, notices } = await configFromRepository(github, config, revision, context.sha)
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
