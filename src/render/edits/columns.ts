import { groupBy, mostCommon } from '../../model/collections.js'
import { environmentsOf } from '../../model/environments.js'
import { sharedFolder } from '../../model/excerpt.js'

/** An environment, a folder, one unit, or the units that are in none of these. */
export interface Column {
  name?: string
  units: string[]
}

/** More columns do not fit beside the edits in a comment. */
const MOST_COLUMNS = 5

/** The units by environment, production first. Where their names tell of none, by their first folder. */
export function environmentsAmong(names: string[]): Column[] {
  const environments = environmentsOf(names)
  const byRank = [...groupBy(names, name => environments.get(name)?.rank ?? Infinity)].sort(
    ([a], [b]) => a - b,
  )
  // One service among many may be called `live-chat` or `demo`.
  const hasProduction = [...environments.values()].some(({ rank, word }) => rank === 0 && word !== 'live')
  if (hasProduction || environments.size * 2 >= names.length)
    return byRank.map(([, units]) => ({
      name: mostCommon(units.map(unit => environments.get(unit)?.word)),
      units,
    }))
  const { length } = sharedFolder(names)
  const byFolder = groupBy(names, name => /^[^/]+\//.exec(name.slice(length))?.[0])
  const shared = [...byFolder].filter(([folder, units]) => folder && units.length > 1)
  const isTelling = byFolder.size <= MOST_COLUMNS && shared.length > 1
  return isTelling ? Array.from(byFolder, ([name, units]) => ({ name, units })) : [{ units: names }]
}

/** The first column and the largest stay, and the others share one. */
export function capped(columns: Column[]): Column[] {
  if (columns.length <= MOST_COLUMNS) return columns
  const [first, ...named] = columns.filter(({ name }) => name !== undefined)
  const kept = new Set([
    first,
    ...named.sort((a, b) => b.units.length - a.units.length).slice(0, MOST_COLUMNS - 2),
  ])
  return [
    ...columns.filter(column => kept.has(column)),
    { units: columns.flatMap(column => (kept.has(column) ? [] : column.units)) },
  ]
}
