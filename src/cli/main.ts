import { Command, CommanderError, Option } from 'commander'
import { fileURLToPath } from 'node:url'
import { messageOf, UserError } from '../model/errors.js'
import { changesCommand } from './changes-command.js'
import { addSettingFlags, type Flags, withBareSwitches } from './flags.js'
import { FORMATS } from './output.js'
import { stackCommand } from './stack-command.js'
import { tell, type Terminal } from './terminal.js'

/** What is shipped beside the program. */
export interface Installation {
  version: string
  demo: URL
  pageShell: URL
}

const USAGE = `[options] PATH...    files, folders, zips, or - for standard input
       planstack --run URL_OR_ID      a workflow run
       planstack demo                 a bundled rollout of 94 plans
       planstack changes [FILE]       what some changed files ask to be planned`

const EXAMPLES = `
Examples:
  planstack plans/                                one unit for each file
  terraform plan | planstack -                    one plan, summarised
  terragrunt run --all plan 2>&1 | planstack -    one unit for each prefix
  planstack plans/ --format html --output plans.html
  planstack plans/ --max-outlier-units 0 --fail-on-risk high
  planstack --run https://github.com/OWNER/REPO/actions/runs/ID
  git diff --name-status main... | planstack changes --format json

Exit codes: 0 passed, 1 the check failed, 2 it could not run or found no plan.`

/** Runs the command line, and returns its exit code. */
export async function main(
  args: string[],
  terminal: Terminal,
  { version, demo, pageShell }: Installation,
): Promise<number> {
  try {
    const command = commandOf(version, terminal).parse(withBareSwitches(args), { from: 'user' })
    const flags = command.opts<Flags>()
    const [first, ...rest] = command.args
    if (first === 'changes') {
      await changesCommand(rest, flags, terminal)
      return 0
    }
    const paths = first === 'demo' ? [fileURLToPath(demo), ...rest] : command.args
    return (await stackCommand(paths, flags, terminal, pageShell)) ? 0 : 1
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2
    tell(
      terminal,
      `planstack: ${error instanceof UserError ? error.message : `an error that it does not expect: ${messageOf(error)}. Please report it.`}`,
    )
    return 2
  }
}

function commandOf(version: string, terminal: Terminal): Command {
  const command = new Command('planstack')
    .usage(USAGE)
    .description('Lays many Terraform plans on top of each other: outliers first, consensus last.')
    .argument('[PATH...]')
    .addOption(new Option('--format <format>', 'How to print the report.').choices(FORMATS).default('text'))
    .option('--output <file>', 'Write the report to a file.')
    .option('--config <file>', 'A YAML config, or the YAML itself.')
    .option(
      '--changed-files <file>',
      "A pull request's files, as GitHub's JSON or from git diff --name-status.",
    )
    .option('--run <url-or-id>', 'Read a workflow run, with a token from GH_TOKEN, GITHUB_TOKEN or gh.')
    .option('--repo <owner/name>', "The repository of --run ID. Default: this checkout's.")
  addSettingFlags(command)
  return command
    .version(version, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Print this help.')
    .addHelpText('after', EXAMPLES)
    .configureOutput({
      writeOut: text => terminal.stdout.write(text),
      outputError: text => tell(terminal, text.trimEnd().replace(/^error/, 'planstack')),
    })
    .exitOverride()
}
