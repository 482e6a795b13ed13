import { type Command, Option } from 'commander'
import { quoted } from '../model/phrase.js'
import { DEFAULTS, type Settings } from '../model/settings.js'
import { isInlineConfig, parseConfig } from '../settings/config.js'
import { type Options, optionsFromText, resolveSettings } from '../settings/resolve.js'
import { type Definition, DEFINITIONS } from '../settings/schema.js'
import { type Terminal, textAt } from './terminal.js'

const FLAGGED = Object.entries(DEFINITIONS).filter(
  ([, { form, actionOnly }]) => form !== 'config' && !actionOnly,
)

/** A flag for each setting, under the input's name. */
export function addSettingFlags(command: Command): void {
  for (const [name, definition] of FLAGGED) command.addOption(optionFor(name, definition))
}

function optionFor(name: string, { form, description }: Definition): Option {
  const fallback: unknown = DEFAULTS[name as keyof Settings]
  const help =
    description.replaceAll('`', '') +
    (typeof fallback === 'object' || fallback === undefined ? '' : ` Default: ${JSON.stringify(fallback)}.`)
  if (form === 'switch') return new Option(`--${name} [true|false]`, help).preset('true')
  if (form !== 'list') return new Option(`--${name} <${form}>`, help)
  return new Option(`--${name} <item>`, `${help} May be repeated.`).argParser(
    (item: string, earlier?: string) => (earlier ? `${earlier}\n${item}` : item),
  )
}

/** `--warn-only plans/` must not take the path for the switch's value. */
export function withBareSwitches(args: string[]): string[] {
  const switches = new Set(FLAGGED.filter(([, { form }]) => form === 'switch').map(([name]) => `--${name}`))
  return args.map((arg, index) =>
    switches.has(arg) && !/^(?:true|false)$/i.test(args[index + 1] ?? '') ? `${arg}=true` : arg,
  )
}

export async function settingsFrom(
  flags: Record<string, string | undefined>,
  terminal: Terminal,
): Promise<Settings> {
  const given = optionsFromText(
    name => flags[new Option(`--${name}`).attributeName()],
    name => `The flag \`--${name}\``,
  )
  return resolveSettings(flags.config === undefined ? {} : await configFrom(flags.config, terminal), given)
}

async function configFrom(value: string, terminal: Terminal): Promise<Options> {
  return isInlineConfig(value)
    ? parseConfig(value, 'The flag `--config`')
    : parseConfig(await textAt(value, terminal), quoted(value))
}
