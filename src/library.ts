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

/** Another run is its files, or the folder that they have among the others. */
type GivenRun = PlanFile[] | string

/** The config's keys. Several reviewed runs are listed oldest first. */
export type StackOptions = Omit<Options, 'baseline' | 'reviewed'> & {
  baseline?: GivenRun
  reviewed?: GivenRun | GivenRun[]
}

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
  const reviews = runsIn(options.reviewed)
  const nameOf = (run: GivenRun, name: string): string => (Array.isArray(run) ? name : run)
  const names = reviews.map((run, at) => nameOf(run, reviews.length > 1 ? `reviewed ${at + 1}` : 'reviewed'))
  const plain = {
    ...options,
    baseline: options.baseline && nameOf(options.baseline, 'baseline'),
    reviewed: names.length > 1 ? names : names[0],
  }
  const settings = resolveSettings(checkedOptions(plain, path => `The option ${quoted(path.join('.'))}`))
  const read = (run: GivenRun | undefined, name: string | undefined): OtherRun | undefined => {
    const given = filesOfOtherRun(run, files)
    return name !== undefined && given.length
      ? { source: { name }, units: unitsIn(given, settings).units }
      : undefined
  }
  const baseline = read(options.baseline, settings.baseline)
  const runs = reviews.flatMap((run, at) => read(run, names[at]) ?? [])
  const newest = runs.length === reviews.length ? runs.pop() : undefined
  const found = unitsIn(
    files.filter(file => ![options.baseline, ...reviews].some(run => isInFolder(file, run))),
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
    reviewed: newest && { ...newest, earlier: runs },
    pullRequest: changedFiles && { files: changedFiles },
    now,
  }).report
}

function runsIn(option: StackOptions['reviewed']): GivenRun[] {
  if (!Array.isArray(option)) return option === undefined ? [] : [option]
  const isFile = (item: PlanFile | GivenRun): boolean => typeof item === 'object' && !Array.isArray(item)
  return option.every(isFile) ? [option as PlanFile[]] : (option as GivenRun[])
}

function unitsIn(files: PlanFile[], settings: Settings): FoundUnits {
  return unitsFromInputs(
    files.map(({ path, content }) => ({ path, isExplicit: true, read: () => readWhole(content) })),
    settings,
  )
}

function filesOfOtherRun(option: GivenRun | undefined, files: PlanFile[]): PlanFile[] {
  if (typeof option !== 'string') return option ?? []
  return files
    .filter(file => isInFolder(file, option))
    .map(file => ({ ...file, path: file.path.slice(option.length).replace(/^\//, '') }))
}

function isInFolder({ path }: PlanFile, folder: GivenRun | undefined): boolean {
  return typeof folder === 'string' && path.startsWith(folder.replace(/\/?$/, '/'))
}
