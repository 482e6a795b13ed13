import { withoutLastKey } from '../../model/address.js'
import { countBy, remembered } from '../../model/collections.js'
import type { Move } from '../../model/diagnosis.js'
import type { Resource } from '../facts/fact.js'
import type { Suspect } from './suspect.js'

/** An object that is destroyed, and the one that is created in its place. */
export interface Pair {
  old: Resource
  next: Resource
  isRenamed?: boolean
}

const MODULE_STEP = /^module\.[^.[]+(?:\[(?:"(?:[^"\\]|\\.)*"|\d+)\])?\./

/** The moves of a whole module that would take the one address to the other, the outermost first. */
export function moduleMovesOf({ old, next }: Pair): Move[] {
  const [from, to] = [old.change.address, next.change.address]
  return modulesAround(from).flatMap(module => {
    const inside = from.slice(module.length)
    const target = modulesAround(to).find(outer => outer + inside === to)
    return target ? { from: module, to: target } : []
  })
}

function modulesAround(address: string): string[] {
  const modules: string[] = []
  for (let end = 0, step; (step = MODULE_STEP.exec(address.slice(end))?.[0]); end += step.length)
    modules.push(address.slice(0, end + step.length - 1))
  return modules
}

export function keyOf({ from, to }: Move): string {
  return `${from}\n${to}`
}

/** One block moves a whole module, if nothing stays behind in it and nothing is in the new one yet. */
export function movesOf(pairs: Pair[], { plan }: Suspect): Move[] {
  const destroyed = countBy(
    plan.changes.filter(({ action }) => action === 'delete'),
    ({ address }) => withoutLastKey(address),
  )
  const staying = [
    ...[...(plan.inState ?? [])].flatMap(([address, count]) =>
      count > (destroyed.get(address) ?? 0) ? address : [],
    ),
    ...plan.changes
      .filter(({ action }) => !['create', 'read', 'delete'].includes(action))
      .map(({ address }) => address),
  ]
  const isVacant = remembered((module: string) => !staying.some(address => address.startsWith(`${module}.`)))
  const movesWhole = remembered((key: string) => {
    const [from = '', to = ''] = key.split('\n')
    return (
      isVacant(from) &&
      isVacant(to) &&
      pairs.every(
        pair =>
          !pair.old.change.address.startsWith(`${from}.`) ||
          moduleMovesOf(pair).some(move => keyOf(move) === key),
      )
    )
  })
  const moves = pairs.map(
    pair =>
      moduleMovesOf(pair).find(move => movesWhole(keyOf(move))) ?? {
        from: pair.old.change.address,
        to: pair.next.change.address,
      },
  )
  return [...new Map(moves.map(move => [keyOf(move), move])).values()]
}
