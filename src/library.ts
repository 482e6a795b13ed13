import { analyse } from './analyse.js'
import { readWhole } from './logs/reader.js'
import { unitsFromInputs } from './logs/units/from-inputs.js'
import type { FoundUnits } from './logs/units/found.js'
import type { ChangedFile } from './model/cause.js'
import type { OtherRun } from './model/other-run.js'
import { quoted } from './model/phrase.js'
import type { Report } from './model/report.js'
import type { Settings } from './model/settings.js'
import { checkedOptions, type Options, resolveSettings } from './settings/resolve.js'

export { UserError } from './model/errors.js'
export type { Finding, Group, Report, ReportDrift, ReportUnit, Risk } from './model/report.js'
export { type MarkdownOptions, renderMarkdown } from './render/markdown.js'
export { renderText } from './render/terminal.js'
export type { ChangedFile, Options }

export interface PlanFile {
  /** Names the unit: `prod/api.txt` is `prod/api`. */
  path: string
  /** Plan text, plan JSON, Terragrunt output or a job's log. */
  content: string | Uint8Array
}

/** The config's keys. Another run is its files, or the folder that they have among the others. */
export type StackOptions = Omit<Options, OtherRunKey> & Partial<Record<OtherRunKey, PlanFile[] | string>>
type OtherRunKey = 'baseline' | 'reviewed'

const OTHER_RUNS: OtherRunKey[] = ['baseline', 'reviewed']

/**
 * Reads some plans and stacks them. `options` has the keys of the config file. Throws a `UserError` for
 * a bad option, or when no file holds a plan. `now` decides which `accept` entries have run out.
 */
export function stackPlans(
  files: PlanFile[],
  options: StackOptions = {},
  changedFiles?: ChangedFile[],
  now = new Date(),
): Report {
  const plain = { ...options }
  for (const key of OTHER_RUNS) if (Array.isArray(plain[key])) plain[key] = key
  const settings = resolveSettings(checkedOptions(plain, path => `The option ${quoted(path.join('.'))}`))
  const [baseline, reviewed] = OTHER_RUNS.map((key): OtherRun | undefined => {
    const [given, name] = [filesOfOtherRun(options[key], files), settings[key]]
    return name !== undefined && given.length
      ? { source: { name }, units: unitsIn(given, settings).units }
      : undefined
  })
  const found = unitsIn(
    files.filter(file => !OTHER_RUNS.some(key => isInFolder(file, options[key]))),
    settings,
  )
  const missing =
    settings.baseline !== undefined && !baseline
      ? ['`baseline` names no file, so every change counts as new.']
      : []
  return analyse({
    ...found,
    notices: [...found.notices, ...missing],
    settings,
    baseline,
    reviewed,
    pullRequest: changedFiles && { files: changedFiles },
    now,
  }).report
}

function unitsIn(files: PlanFile[], settings: Settings): FoundUnits {
  return unitsFromInputs(
    files.map(({ path, content }) => ({ path, isExplicit: true, read: () => readWhole(content) })),
    settings,
  )
}

function filesOfOtherRun(option: StackOptions[OtherRunKey], files: PlanFile[]): PlanFile[] {
  if (typeof option !== 'string') return option ?? []
  return files
    .filter(file => isInFolder(file, option))
    .map(file => ({ ...file, path: file.path.slice(option.length).replace(/^\//, '') }))
}

function isInFolder({ path }: PlanFile, folder: StackOptions[OtherRunKey]): boolean {
  return typeof folder === 'string' && path.startsWith(folder.replace(/\/?$/, '/'))
}
