import { groupBy, sortedUnique, unique } from '../model/collections.js'
import { plainWordsOf } from '../model/environments.js'
import type { Unit } from '../model/plan.js'
import { ancestorsOf, baseNameOf, MODULE_FOLDER, suffixesOf, VARIABLES_FILE } from './paths.js'

/** Words that describe a repository's layout, and identify no unit. */
const LAYOUT_WORDS = new Set(
  'env envs environment environments var vars tfvars variables values config configs terraform tf workspace workspaces'.split(
    ' ',
  ),
)

export function tellingWordsOf(path: string): string[] {
  return plainWordsOf(path).filter(word => !LAYOUT_WORDS.has(word))
}

/** The paths that could make a file a unit's own, nearest first: itself if it holds variables, then its directories. */
export function placesOf(path: string): string[] {
  return [...(VARIABLES_FILE.test(path) ? [path] : []), ...ancestorsOf(path)]
}

/**
 * Finds the directories and variables files, among those of some paths, that are named for a unit. A name is often
 * a fragment of a path, or its words in another order: `prod/api` and `api-prod` both fit `services/api/envs/prod`.
 * Several units share a directory only if their logs say that they ran there.
 */
export function homesOf(units: Unit[], paths: string[]): Map<string, Unit[]> {
  const keyOf = (words: string[]): string => sortedUnique(words).join(' ')
  const words = new Map(units.map(unit => [unit, tellingWordsOf(unit.name)]))
  const inPaths = paths.map(path => new Set(tellingWordsOf(path)))
  // Words that all unit names share, such as the project's name, may be missing from a variables file's path.
  const shared = (units.length > 1 ? (words.get(units[0] as Unit) ?? []) : []).filter(word =>
    units.every(unit => words.get(unit)?.includes(word)),
  )
  const optional = shared.filter(word => !inPaths.some(known => known.has(word)))
  const byPath = groupBy(units, unit => unit.directory ?? unit.name)
  const byName = groupBy(units, unit => keyOf(words.get(unit) ?? []))
  const byRest = groupBy(units, unit =>
    keyOf(words.get(unit)?.filter(word => !optional.includes(word)) ?? []),
  )

  const files = new Set(paths)
  const homes = new Map<string, Unit[]>()
  for (const place of unique(paths.flatMap(placesOf))) {
    const fitting = (suffix: string): Unit[] | undefined => {
      if (!files.has(place) && byPath.has(suffix)) return byPath.get(suffix)
      const key = keyOf(tellingWordsOf(suffix.replace(files.has(place) ? VARIABLES_FILE : /$/, '')))
      return key ? (files.has(place) ? byRest : byName).get(key) : undefined
    }
    const isUsable = byPath.has(place) || (!MODULE_FOLDER.test(place) && isNamed(place, files.has(place)))
    const found = isUsable ? suffixesOf(place).map(fitting).find(Boolean) : undefined
    if (found && (found.length === 1 || found.every(unit => unit.directory))) homes.set(place, found)
  }
  return withoutRivals(homes, byPath)
}

/** False for a file such as `terraform.tfvars`, which names no unit and so belongs to its directory's. */
function isNamed(place: string, isFile: boolean): boolean {
  return !isFile || tellingWordsOf(baseNameOf(place).replace(VARIABLES_FILE, '')).length > 0
}

/** Drops places with the same base name that fit the same unit, as ambiguous. A unit's exact path stays. */
function withoutRivals(homes: Map<string, Unit[]>, byPath: Map<string, Unit[]>): Map<string, Unit[]> {
  const rivals = groupBy(homes, ([place, [unit]]) => `${unit?.name ?? ''}\n${baseNameOf(place)}`)
  return new Map(
    [...rivals.values()].flatMap(all => all.filter(([place]) => all.length === 1 || byPath.has(place))),
  )
}
