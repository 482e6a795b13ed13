// Finds config entries that are plainly mistakes.
import { globsIn, unitGlob } from '../model/globs.js'
import { OFFERED_REASON, type Settings } from '../model/settings.js'
import type { Verdict } from '../model/verdict.js'
import { unique } from '../model/collections.js'

/** Unit globs that match no unit, but would with a globstar in front. */
export function unanchoredGlobsIn(settings: Settings, units: string[]): Verdict['unanchoredGlobs'] {
  const matchesAny = (glob: string): boolean => units.some(unitGlob(glob))
  return (['rules', 'accept', 'ignore'] as const).flatMap(setting =>
    unique(
      settings[setting]
        .flatMap(({ unit = [] }) => globsIn(unit))
        .map(glob => glob.replace(/^!(?!\()|^\.\//, '')),
    )
      .filter(glob => !matchesAny(glob) && matchesAny(`**/${glob}`))
      .map(glob => ({ setting, glob })),
  )
}

/** The `accept` entries that still have the placeholder for a reason. */
export function reasonlessEntriesIn({ accept }: Settings): string[] {
  return unique(
    accept.filter(({ reason }) => reason.trim() === OFFERED_REASON).map(({ address }) => String(address)),
  )
}
