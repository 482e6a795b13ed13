import { readdirSync } from 'node:fs'
import { isAllAdded } from '../causes/causes.js'
import { parseChangedFiles } from '../causes/changed-files.js'
import { classify, type Estate } from '../causes/classify.js'
import { type Request, requestOf } from '../causes/commands.js'
import { directoryOf, MODULE_FOLDER, SOURCE_FILE } from '../causes/paths.js'
import { filesIn, statOf } from '../files/disk.js'
import type { ChangedFile } from '../model/cause.js'
import { remembered } from '../model/collections.js'
import { UserError } from '../model/errors.js'
import { quoted } from '../model/phrase.js'
import { renderJson } from '../render/json.js'
import { printable, withoutCommands } from '../render/printable.js'
import type { Invocation } from './invocation.js'
import { deliver } from './output.js'
import { type Terminal, textAt } from './terminal.js'

/** Prints the Terragrunt commands that some changed files call for. It runs nothing. */
export async function changesCommand(
  { paths: lists, flags, settings }: Invocation,
  terminal: Terminal,
): Promise<void> {
  const list = flags.changedFiles ?? lists[0] ?? (terminal.stdin.isTTY ? undefined : '-')
  if (list === undefined || lists.length > 1)
    throw new UserError(
      'Give one list of changed files: `git diff --name-status main... | planstack changes`, or `--changed-files FILE`.',
    )
  if (flags.format !== 'text' && flags.format !== 'json')
    throw new UserError(
      `The flag \`--format\` is ${quoted(flags.format ?? '')}. For \`changes\`, expected text or json.`,
    )

  const files = parseChangedFiles(
    await textAt(list, terminal),
    list === '-' ? 'Standard input' : quoted(list),
  )
  const requests = classify(files, settings.changes, estateOnDisk(files)).map(requestOf)
  deliver(flags.format === 'json' ? renderJson(requests) : asText(requests), flags, terminal)
}

/** The working directory is taken for a checkout of the pull request. Outside one, the list alone decides. */
function estateOnDisk(files: ChangedFile[]): Estate {
  const namesIn = remembered((directory: string) =>
    statOf(directory || '.')?.isDirectory() ? readdirSync(directory || '.') : undefined,
  )
  const changed = new Set(files.map(file => file.filename))
  const isUnit = (directory: string): boolean => {
    const names = namesIn(directory)
    if (directory && names?.includes('terragrunt.hcl')) return true
    const hasSources =
      names?.some(name => SOURCE_FILE.test(name)) ??
      files.some(({ filename }) => SOURCE_FILE.test(filename) && directoryOf(filename) === directory)
    return hasSources && !MODULE_FOLDER.test(directory)
  }
  return {
    isUnit: remembered(isUnit),
    isWholeSet: (directory, _, changedNames) =>
      namesIn(directory)?.every(name => !SOURCE_FILE.test(name) || changedNames.includes(name)) ??
      changedNames.includes('main.tf'),
    isNewAccount: remembered(
      (top: string) =>
        isAllAdded(files, top) &&
        (namesIn(top) ? filesIn(top) : []).every(file => changed.has(`${top}/${file}`)),
    ),
  }
}

function asText(requests: Request[]): string {
  const entries = requests.map(
    ({ type, pipelinesName, path, workingDirectory, onPullRequest, onMerge, note }) => {
      const where = workingDirectory === '.' ? '' : `   (in ${workingDirectory})`
      const lines = [
        `${type}${pipelinesName ? ` (${pipelinesName})` : ''}: ${path || '.'}`,
        ...(onPullRequest
          ? [`  on a pull request: ${onPullRequest}${where}`, `  on merge:          ${onMerge ?? ''}${where}`]
          : []),
        ...(note ? [`  ${note}`] : []),
      ]
      return lines.map(printable).join('\n')
    },
  )
  return withoutCommands(`${entries.join('\n\n') || 'These changes ask for nothing to be planned.'}\n`)
}
