import { analyse } from '../analyse.js'
import { CommentThread } from '../github/comment.js'
import { commentKey } from '../github/marker.js'
import { unique } from '../model/collections.js'
import { UserError } from '../model/errors.js'
import { resolveSettings } from '../settings/resolve.js'
import { Conversation, stepOf } from './conversation.js'
import { revisionOf } from './event.js'
import type { Runner } from './runner.js'
import { areInputsValid, githubOf, type Setup, validInputsOf } from './setup.js'

/** The runner masks secrets in the log but not in a comment, so a message that may quote one stays in the log. */
const SEE_THE_LOG =
  'planstack stopped with an error before it had checked this commit. The log of its job says why.'

/**
 * After an error, an earlier comment must not go on vouching for a commit that was not checked.
 * `setup` is absent if the error came before the settings were known. This never throws.
 */
export async function retract(runner: Runner, setup: Setup | undefined, error: unknown): Promise<void> {
  try {
    const failure = error instanceof UserError && areInputsValid(runner) ? error.message : SEE_THE_LOG
    for (const each of setup ? [setup] : await likelySetups(runner)) {
      const { report } = analyse({
        units: [],
        settings: { ...each.settings, 'warn-only': false },
        failure,
        now: new Date(runner.clock.now()),
      })
      await new Conversation(each).publish(report, undefined, false)
    }
  } catch {
    runner.info('If this step has commented before, that comment could not be reached and is out of date.')
  }
}

/** A setup for each comment that may be this step's, made from the valid inputs alone. */
async function likelySetups(runner: Runner): Promise<Setup[]> {
  const github = githubOf(runner)
  const inputs = validInputsOf(runner)
  const settings = resolveSettings(inputs)
  // The first lookup has given its warning already.
  const revision = await revisionOf(github, { ...runner, warn: () => {} }, settings)
  const setup: Setup = { runner, github, settings, revision, notices: [] }
  if (inputs.header !== undefined || !runner.input('config')) return [setup]
  return (await likelyHeaders(setup)).map(header => ({ ...setup, settings: { ...settings, header } }))
}

/** The header, which tells one step's comment from another's, may be in the config that could not be read. */
async function likelyHeaders(setup: Setup): Promise<string[]> {
  const { pull, run } = setup.revision
  if (!pull || setup.settings.comment === 'never') return []
  const comments = await new CommentThread(setup.github, pull.number).find()
  const ofWorkflow = comments.flatMap(({ key, body, stamp }) =>
    possibleHeaders(body)
      .filter(header => commentKey(run.workflow, header) === key)
      .map(header => ({ header, ...stamp })),
  )
  const ofStep = ofWorkflow.filter(({ step }) => step === stepOf(setup))
  // An edit to the step changes its digest. Then take every comment but those that other steps wrote in this run.
  const likely = ofStep.length ? ofStep : ofWorkflow.filter(comment => comment.run !== run.id)
  return unique(likely.map(({ header }) => header))
}

/** The heading is the header, a colon and the verdict, and either may hold more colons. */
function possibleHeaders(body: string): string[] {
  const heading = (/^## (.*)/m.exec(body)?.[1] ?? '').replace(/&#8203;|\\(.)/g, '$1')
  return Array.from(heading.matchAll(/: /g), ({ index }) => heading.slice(0, index))
}
