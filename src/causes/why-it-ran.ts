import { parseAddress } from '../model/address.js'
import { type Causes, isUnitsOwn, pathsOf, type SourceChange } from '../model/cause.js'
import { maxBy } from '../model/collections.js'
import type { Unit } from '../model/plan.js'
import { wordsOf } from '../model/words.js'
import { baseNameOf, directoryOf, suffixesOf } from './paths.js'
import type { Reach } from './reach.js'

const SHARED = ['envcommon-changed', 'hcl-changed', 'shared-module-changed', 'file-changed']
/** Every shared change is scored for every unit, so these bound the time. */
const MOST_SHARED_CHANGES = 200
const MOST_ADDRESSES = 50

/** The change that is likeliest to have made each unit run. */
export function causeOfEach(
  units: Unit[],
  changes: SourceChange[],
  homes: Map<string, Unit[]>,
  reach: Reach,
): Causes['ofUnit'] {
  const ofUnit = new Map<string, SourceChange>()
  const mayCause = ({ files }: SourceChange, unit: Unit): boolean =>
    files.flatMap(pathsOf).some(path => reach.mayCause(path, unit))
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause)))
    for (const unit of homes.get(change.path) ?? []) if (mayCause(change, unit)) ofUnit.set(unit.name, change)
  for (const change of changes.filter(({ cause }) => cause === 'account-added')) {
    const inside = [...homes]
      .filter(([place]) => `${place}/`.startsWith(`${change.path}/`))
      .flatMap(([, named]) => named)
    for (const unit of inside) ofUnit.set(unit.name, change)
  }
  const rest = changes.filter(({ cause }) => SHARED.includes(cause))
  for (const change of rest.filter(({ cause }) => cause === 'file-changed')) {
    const owner = reach.ownerOf(change.path)
    if (owner && !ofUnit.has(owner.name)) ofUnit.set(owner.name, change)
  }
  const shared = rest.filter(({ path }) => !reach.ownerOf(path)).slice(0, MOST_SHARED_CHANGES)
  for (const unit of shared.length ? units.filter(({ name }) => !ofUnit.has(name)) : []) {
    const words = new Set(
      [
        unit.name,
        ...unit.plan.changes.slice(0, MOST_ADDRESSES).flatMap(({ address }) => parseAddress(address).modules),
      ].flatMap(wordsOf),
    )
    const best = maxBy(
      shared.filter(change => mayCause(change, unit)),
      change => scoreOf(change, unit, words),
    )
    if (best) ofUnit.set(unit.name, best)
  }
  return ofUnit
}

/**
 * How well a shared change explains a unit's run. Its name in the unit's name or modules counts most (200),
 * then lying above the unit (100, the deeper the better), then its cause's place in `SHARED`.
 */
function scoreOf({ cause, path }: SourceChange, unit: Unit, words: Set<string>): number {
  const directory = cause === 'shared-module-changed' ? path : directoryOf(path)
  const isAbove = suffixesOf(directory).some(
    suffix => suffix && `${unit.directory ?? unit.name}/`.startsWith(`${suffix}/`),
  )
  const stem = wordsOf(baseNameOf(path).replace(/\.\w+$/, ''))
  const isNamed = stem.length > 0 && stem.every(word => words.has(word))
  const isElsewhere = cause === 'hcl-changed' && directory.includes('/') && !isAbove
  if (isElsewhere) return -Infinity
  const rank = cause === 'hcl-changed' && directory && !isAbove ? 0.5 : SHARED.length - SHARED.indexOf(cause)
  return (isNamed ? 200 : 0) + (isAbove && cause !== 'file-changed' ? 100 + directory.length / 100 : 0) + rank
}
