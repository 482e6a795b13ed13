import type { UnsavedState } from '../../model/apply.js'
import { code, type Phrase, say } from '../../model/phrase.js'
import type { ReportUnit } from '../../model/report.js'

const FILE = 'errored.tfstate'
const RUN_AGAIN = /(?<=^|\. )(?:Fix that and run|Run) [^.]{0,40}\bagain\b[^.]*\./g

/** What the user must do after the applies, the most urgent first. */
export type Recovery = 'push' | 'unlock' | 'repeat'

export function recoveryOf(units: ReportUnit[]): Recovery | undefined {
  if (units.some(({ applied }) => applied?.unsavedState)) return 'push'
  if (units.some(({ applied }) => applied?.lockNotReleased)) return 'unlock'
  return units.some(({ apply }) => apply && apply !== 'complete') ? 'repeat' : undefined
}

export function pushInWords(where: UnsavedState, units: ReportUnit[]): Phrase {
  const push = code(`${programOf(units)} state push ${FILE}`)
  if (where === 'in-file')
    return say`Before anything else, run ${push}. ${code(FILE)} is in the apply's working directory. If it is gone with the runner, import what was created.`
  if (where === 'in-log')
    return say`${code(FILE)} could not be written, so the state is printed in the log. Before anything else, copy it into that file and run ${push}. Then delete the log, which shows the state's secrets.`
  return say`There is no ${code(FILE)} to push, and no copy in the log. Before anything else, import what was created.`
}

export function unlockInWords(units: ReportUnit[]): Phrase {
  return say`If the next run is blocked, make sure that no other run holds the lock, then run ${code(`${programOf(units)} force-unlock`)} with the lock's ID.`
}

/** A problem without its advice to run something again, which could repeat an apply whose state is not saved. */
export function withoutRerun(problem: string): string {
  return problem.replace(RUN_AGAIN, '').trim()
}

function programOf(units: ReportUnit[]): string {
  return units.every(({ tool }) => tool?.startsWith('OpenTofu')) ? 'tofu' : 'terraform'
}
