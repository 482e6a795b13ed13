import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import { DEFAULTS, type Settings } from '../model/settings.js'
import { renderJson } from '../render/json.js'
import { replayData, replayOutline } from '../render/replay.js'
import { renderBlocks } from '../render/terminal.js'
import type { Flags, Invocation } from './invocation.js'
import { deliver, styleOf } from './output.js'
import { tell, type Terminal } from './terminal.js'

export const DEFAULT_LAST = 20

/** Prints what the check would have said on the last merged pull requests. */
export async function replayCommand(
  { paths, flags, settings }: Invocation,
  terminal: Terminal,
): Promise<void> {
  const workflow = workflowOf(paths)
  checkFlags(flags)
  const request = {
    workflow,
    last: Number(flags.last ?? DEFAULT_LAST),
    repository: flags.repo,
    settings: forThePast(settings, terminal),
  }
  const replay = await (await import('./from-run.js')).replayHistory(request, terminal)
  const text =
    flags.format === 'json'
      ? renderJson(replayData(replay))
      : renderBlocks(replayOutline(replay), flags.output === undefined ? styleOf(terminal) : {})
  deliver(text, flags, terminal)
}

function workflowOf(paths: string[]): string {
  const name = paths[0]?.split(/[/\\]/).at(-1)
  if (!name || paths.length > 1)
    throw new UserError('Give the file name of the one workflow that plans: `planstack replay plan.yml`.')
  return name
}

function checkFlags({ format = '', last, run, changedFiles }: Flags): void {
  if (format !== 'text' && format !== 'json')
    throw new UserError(`The flag \`--format\` is ${quoted(format)}. For \`replay\`, expected text or json.`)
  if (last !== undefined && !/^[1-9]\d*$/.test(last))
    throw new UserError(`The flag \`--last\` is ${quoted(last)}. Expected a whole number, 1 or more.`)
  if ((run ?? changedFiles) !== undefined)
    throw new UserError(
      "`replay` finds each pull request's run and files itself. Leave out `--run` and `--changed-files`.",
    )
}

/** Drops the settings that mean nothing in a replay, and says so. */
function forThePast(settings: Settings, terminal: Terminal): Settings {
  if (settings['plan-files'].length)
    tell(
      terminal,
      '`plan-files` is left out: past runs have no workspace. For uploaded plans, give `--artifacts`.',
    )
  if (settings.reviewed?.length)
    tell(terminal, '`reviewed` is left out: these are the runs that were reviewed.')
  return { ...settings, 'plan-files': [], reviewed: DEFAULTS.reviewed }
}
