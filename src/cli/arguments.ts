import { Command, CommanderError, Option } from 'commander'
import type { Invocation } from './invocation.js'
import { DEFAULT_LAST } from './replay-command.js'
import { addSettingFlags, settingsFrom, withBareSwitches } from './setting-flags.js'
import { tell, type Terminal } from './terminal.js'

const FORMATS = ['text', 'markdown', 'json', 'html']

const USAGE = `[options] PATH...    files, folders, zips, or - for standard input
       planstack --run URL_OR_ID      a workflow run
       planstack demo                 a report on 94 bundled plans
       planstack replay WORKFLOW      the check on the last merged pull requests
       planstack changes [FILE]       the Terragrunt commands for changed files`

const EXAMPLES = `
Examples:
  planstack plans/                                one unit for each file
  terraform plan | planstack -                    one plan, summarised
  terragrunt run --all plan 2>&1 | planstack -    one unit for each prefix
  planstack plans/ --format html --output plans.html
  planstack plans/ --max-outlier-units 0 --fail-on-risk high
  planstack plans/ --baseline drift.yml           set aside the base branch's changes
  git diff main... | planstack plans/ --changed-files -
  planstack --run https://github.com/OWNER/REPO/actions/runs/ID
  planstack replay plan.yml --fail-on-risk high   how often would it have been red?
  git diff --name-status main... | planstack changes --format json

Exit codes: 0 passed, 1 the check failed, 2 it could not run or found no plan.`

const CHANGES_HELP = `Usage: planstack changes [options] [FILE]

Prints the Terragrunt commands that a pull request's changed files ask for. It runs nothing.
FILE is the output of git diff or git diff --name-status, or GitHub's JSON list of files.
Without it, standard input is read. Run it at the top of the pull request's checkout.

Options:
  --format <format>  text or json (default: text).
  --output <file>    Write the commands to a file.
  --config <file>    A YAML config. Its \`changes\` says how files are classified.
  -h, --help         Print this help.

Example:
  git diff --name-status main... | planstack changes --format json
`

const REPLAY_HELP = `Usage: planstack replay [options] WORKFLOW

Shows what the check would have said on the last merged pull requests, and how many each
limit would turn red. WORKFLOW is the file name of the workflow that plans them.
It writes nothing to GitHub, and makes about five API calls for each pull request.

Options:
  --last <number>      How many pull requests (default: ${DEFAULT_LAST}).
  --repo <owner/name>  The repository. Default: this checkout's.
  --format <format>    text or json (default: text).
  --output <file>      Write the result to a file.
  --config <file>      A YAML config, or the YAML itself.
  -h, --help           Print this help.

The limits and other settings are flags too: see planstack --help.

Examples:
  planstack replay plan.yml
  planstack replay plan.yml --last 50 --max-outlier-units 0 --fail-on-risk high

Exit codes: 0 however many would have been red, 2 it could not run.
`

const SUBCOMMAND_HELP = new Map([
  ['changes', CHANGES_HELP],
  ['replay', REPLAY_HELP],
])

/** Returns an exit code if the arguments are wrong, or only ask for help or the version. */
export async function parseArguments(
  args: string[],
  version: string,
  terminal: Terminal,
): Promise<Invocation | number> {
  try {
    const command = commandOf(version, terminal, SUBCOMMAND_HELP.get(args[0] ?? ''))
    command.parse(withBareSwitches(args), { from: 'user' })
    const flags = command.opts<Record<string, string | undefined>>()
    return { paths: command.args, flags, settings: await settingsFrom(flags, terminal) }
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2
    throw error
  }
}

function commandOf(version: string, terminal: Terminal, subcommandHelp: string | undefined): Command {
  const command = new Command('planstack')
    .usage(USAGE)
    .description(
      'Compares many Terraform plans, and shows first those that differ from the rest.\nA unit is one planned directory or workspace. An outlier is one that differs.',
    )
    .argument('[PATH...]')
    .addOption(new Option('--format <format>', 'How to print the report.').choices(FORMATS).default('text'))
    .option('--output <file>', 'Write the report to a file.')
    .option('--config <file>', 'A YAML config, or the YAML itself.')
    .option('--changed-files <file>', "A pull request's files, from git diff or as GitHub's JSON.")
    .option('--run <url-or-id>', 'Read a workflow run, with the token that gh would use for its host.')
    .option(
      '--repo <owner/name>',
      "The repository of --run ID, --baseline and --reviewed. Default: this checkout's.",
    )
    .addOption(new Option('--last <number>').hideHelp())
  addSettingFlags(command)
  if (subcommandHelp) command.configureHelp({ formatHelp: () => subcommandHelp })
  return command
    .version(version, '-V, --version', 'Print the version.')
    .helpOption('-h, --help', 'Print this help.')
    .addHelpText('after', subcommandHelp ? '' : EXAMPLES)
    .configureOutput({
      writeOut: text => terminal.stdout.write(text),
      outputError: text => tell(terminal, text.trimEnd().replace(/^error/, 'planstack')),
    })
    .exitOverride()
}
