import { isDestructive } from '../../model/action.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { sharedEnds } from '../../model/excerpt.js'
import { operationInWords } from '../words/operations.js'
import { OUTPUTS } from './facts.js'
import { type ResourceNames, resourceNamesOf } from './resource-names.js'
import type { EditRow } from './rows.js'

export interface NamedRow extends EditRow, ResourceNames {
  /** The operation in words. */
  verb: string
  /** For a move: the address that all of its resources come from, if they agree. */
  movedFrom?: string
  /** Equal for the rows that are about one operation on the same resources. */
  title: string
}

/** The rows with their resources' names. An operation comes before its attributes. */
export function namedRows(rows: EditRow[], isFew: boolean): NamedRow[] {
  // The edits of one resource stay together, although a rare one could be named more exactly.
  const kindOf = ({ operation, facts: [first], isWholeType }: EditRow): string | undefined =>
    isFew || !isWholeType || first?.isTag ? undefined : `${operation} ${first?.type ?? ''}`
  const sharedNames = new Map(
    Array.from(groupBy(rows, kindOf), ([kind, alike]) => {
      const resources = kind === undefined ? undefined : resourceNamesOf(alike.flatMap(({ facts }) => facts))
      return [kind, resources?.isOne ? resources : undefined]
    }),
  )
  const named = rows.map(row => {
    const resources =
      sharedNames.get(kindOf(row)) ??
      resourceNamesOf(
        row.facts,
        !isFew && !row.isWholeType && !row.isRemainder && !isDestructive(row.operation),
      )
    const changes = row.facts.map(({ change }) => change)
    // Resources that are only counted need their addresses to tell two such sets apart.
    const addresses = resources.isCounted ? sortedUnique(changes.map(({ address }) => address)) : []
    const verb = operationInWords(row.operation, changes)
    const [origin, second] = unique(changes.map(({ movedFrom }) => movedFrom))
    return {
      ...row,
      ...resources,
      verb,
      movedFrom: row.operation === 'move' && !second ? origin : undefined,
      title: JSON.stringify([verb, resources.names, row.isRemainder, addresses]),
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
