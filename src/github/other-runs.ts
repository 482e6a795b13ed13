// The command line always loads this file, so it must not import Octokit, which is slow to load.
import { resolve } from 'node:path'
import { inputsAt } from '../files/paths.js'
import { unitsFromInputs } from '../logs/units/from-inputs.js'
import type { FoundUnits } from '../logs/units/found.js'
import { UserError } from '../model/errors.js'
import type { OtherRun, ReviewedRuns, RunSource } from '../model/other-run.js'
import { quoted } from '../model/phrase.js'
import { isReadable } from '../model/plan.js'
import type { Settings } from '../model/settings.js'
import { type RemoteReference, runReferenceOf } from '../settings/run-reference.js'

export type Role = 'baseline' | 'reviewed'

export interface FoundRun extends FoundUnits {
  source: RunSource
  /** The reviews of the other pull requests that the plans may hold, newest first. */
  findEarlier?: () => Promise<{ pullRequest: number; read: () => Promise<FoundRun> }[]>
}

/** Finds and reads a run on GitHub, or throws a `UserError`. `tell` takes notices, which are kept even if it throws. */
export type RunReader = (
  role: Role,
  reference: RemoteReference,
  tell: (notice: string) => void,
) => Promise<FoundRun>

export interface OtherRuns {
  baseline?: OtherRun
  reviewed?: ReviewedRuns
  notices: string[]
  failure?: string
}

type NeedsMore = (reviewed: ReviewedRuns) => boolean | Promise<boolean>

/**
 * Reads the runs that `baseline` and `reviewed` name. A missing baseline is a notice, and a missing review a failure.
 * Earlier pull requests' reviews are read only while `needsMore` says so, since each costs calls.
 */
export async function otherRunsOf(
  settings: Settings,
  workspace: string,
  readRun: RunReader,
  needsMore: NeedsMore = () => false,
): Promise<OtherRuns> {
  const runs: OtherRuns = { notices: [] }
  const tell = (notice: string): void => void runs.notices.push(notice)
  const read = async (role: Role, value: string): Promise<FoundRun> => {
    const reference = runReferenceOf(value)
    if (!('path' in reference)) return readRun(role, reference, tell)
    const inputs = inputsAt([resolve(workspace, reference.path)])
    return { ...unitsFromInputs(inputs, settings), source: { name: reference.path } }
  }
  try {
    if (settings.baseline !== undefined) runs.baseline = usable(await read('baseline', settings.baseline))
  } catch (error) {
    tell(`No baseline was used. ${causeOf(error)}`)
  }
  try {
    const named: FoundRun[] = []
    for (const value of [settings.reviewed ?? []].flat()) named.push(await read('reviewed', value))
    runs.reviewed = await withEarlier(named, needsMore, tell)
  } catch (error) {
    runs.failure = `The plans could not be checked against the review. ${causeOf(error)}`
  }
  return runs
}

async function withEarlier(
  named: FoundRun[],
  needsMore: NeedsMore,
  tell: (notice: string) => void,
): Promise<ReviewedRuns | undefined> {
  const entries = named.map(found => ({ findEarlier: found.findEarlier, runs: [usable(found)] }))
  const newest = entries.at(-1)?.runs[0]
  if (!newest) return undefined
  const soFar = (): ReviewedRuns => ({ ...newest, earlier: entries.flatMap(({ runs }) => runs).slice(0, -1) })
  for (const { findEarlier, runs } of entries) {
    if (!findEarlier || !(await needsMore(soFar()))) continue
    for (const { pullRequest, read } of await findEarlier()) {
      try {
        runs.unshift(usable(await read()))
      } catch (error) {
        // Only a notice: a missing review can make the check stricter, but never laxer.
        tell(`The review of pull request ${pullRequest} was not used. ${causeOf(error)}`)
      }
      if (!(await needsMore(soFar()))) break
    }
  }
  return soFar()
}

function causeOf(error: unknown): string {
  if (error instanceof UserError) return error.message
  throw error
}

/** Throws if reading the run failed or none of its units is readable. The comparison judges single unreadable units. */
function usable({ source, units, failure }: FoundRun): OtherRun {
  const name = source.url ? source.name : quoted(source.name)
  if (failure) throw new UserError(`In ${name}: ${failure}`)
  const [first] = units
  if (first && !units.some(unit => isReadable(unit.plan)))
    throw new UserError(
      `No plan in ${name} can be read. The first is ${quoted(first.name)}: ${first.plan.problem ?? first.plan.status}`,
    )
  return { source, units }
}
