// The command line loads this for a path too, so it must not import Octokit.
import { resolve } from 'node:path'
import { inputsAt } from '../files/paths.js'
import { unitsFromInputs } from '../logs/units/from-inputs.js'
import type { FoundUnits } from '../logs/units/found.js'
import { UserError } from '../model/errors.js'
import type { OtherRun, RunSource } from '../model/other-run.js'
import { quoted } from '../model/phrase.js'
import { isReadable } from '../model/plan.js'
import type { Settings } from '../model/settings.js'
import { type RemoteReference, runReferenceOf } from '../settings/run-reference.js'

export type Role = 'baseline' | 'reviewed'

/** Finds and reads a run on GitHub, or throws a `UserError`. `tell` takes notices, which hold either way. */
export type RunReader = (
  role: Role,
  reference: RemoteReference,
  tell: (notice: string) => void,
) => Promise<FoundUnits & { source: RunSource }>

export interface OtherRuns {
  baseline?: OtherRun
  reviewed?: OtherRun
  notices: string[]
  failure?: string
}

/** What `baseline` and `reviewed` name. To lack the first is a notice, and to lack the second a failure. */
export async function otherRunsOf(
  settings: Settings,
  workspace: string,
  readRun: RunReader,
): Promise<OtherRuns> {
  const runs: OtherRuns = { notices: [] }
  for (const role of ['baseline', 'reviewed'] as const) {
    const value = settings[role]
    if (value === undefined) continue
    const reference = runReferenceOf(value)
    try {
      runs[role] = usable(
        'path' in reference
          ? {
              ...unitsFromInputs(inputsAt([resolve(workspace, reference.path)]), settings),
              source: { name: reference.path },
            }
          : await readRun(role, reference, notice => runs.notices.push(notice)),
      )
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      if (role === 'baseline') runs.notices.push(`No baseline was used. ${error.message}`)
      else runs.failure = `The plans could not be checked against the review. ${error.message}`
    }
  }
  return runs
}

/** Single unreadable units are the comparison's to judge. A run with no other kind is as good as none. */
function usable({ source, units, failure }: FoundUnits & { source: RunSource }): OtherRun {
  const name = source.url ? source.name : quoted(source.name)
  if (failure) throw new UserError(`In ${name}: ${failure}`)
  const [first] = units
  if (first && !units.some(unit => isReadable(unit.plan)))
    throw new UserError(
      `No plan in ${name} can be read. The first is ${quoted(first.name)}: ${first.plan.problem ?? first.plan.status}`,
    )
  return { source, units }
}
