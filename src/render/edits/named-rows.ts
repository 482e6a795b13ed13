import { groupBy } from '../../model/collections.js'
import { sharedEnds } from '../../model/excerpt.js'
import { OUTPUTS } from './facts.js'
import { resourceNamesOf } from './resource-names.js'
import type { EditRow } from './rows.js'

export interface NamedRow extends EditRow, ReturnType<typeof resourceNamesOf> {
  /** The same for the rows that are about one operation on the same resources. */
  title: string
}

/** The rows with their resources' names. An operation comes before its attributes. */
export function namedRows(rows: EditRow[]): NamedRow[] {
  const named = rows.map(row => {
    const resources = resourceNamesOf(row.facts)
    const addresses = resources.names.some(name => /\(\d|^\d/.test(name))
      ? [row.facts[0]?.change.address, row.facts.at(-1)?.change.address]
      : []
    return {
      ...row,
      ...resources,
      title: JSON.stringify([row.operation, resources.names, row.isRemainder, addresses]),
    }
  })
  return [...groupBy(named, ({ title }) => title).values()].flatMap(alike =>
    alike.sort((a, b) => Number(a.attribute !== undefined) - Number(b.attribute !== undefined)),
  )
}

/** The modules that all the addresses start with, to be said once. */
export function sharedModules(rows: NamedRow[]): string {
  const names = rows.flatMap(row => (row.isGeneric || row.facts[0]?.type === OUTPUTS ? [] : row.names))
  const [first = ''] = names
  return /^(?:module\.[\w-]+(?:\[[^\]]*\])?\.)*/.exec(first.slice(0, sharedEnds(names).start))?.[0] ?? ''
}
