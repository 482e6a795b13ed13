import { parseAddress } from '../model/address.js'
import { type Causes, type ChangedFile, isUnitsOwn, type SourceChange } from '../model/cause.js'
import { append, maxBy, remembered, unique } from '../model/collections.js'
import type { Unit } from '../model/plan.js'
import type { ChangesSettings } from '../model/settings.js'
import { wordsOf } from '../model/words.js'
import { baseNameOf, classify, directoryOf, type Estate } from './classify.js'

export interface PullRequestFiles {
  files: ChangedFile[]
  /** The base branch's top-level directories. Without them, one in which every file is added counts as new. */
  baseDirectories?: string[]
}

export const MODULE_FOLDER = /(?:^|\/)_?modules(?:\/|$)/
const SHARED = ['envcommon-changed', 'hcl-changed', 'shared-module-changed', 'file-changed']

/** Works out why each unit ran. */
export function causesOf(units: Unit[], pullRequest: PullRequestFiles, settings: ChangesSettings): Causes {
  const unitsIn = unitsByDirectory(units, pullRequest.files)
  const changes = classify(pullRequest.files, settings, estateFromPlans(units, unitsIn, pullRequest))
  const ofUnit = new Map<string, SourceChange>()
  const unplanned: SourceChange[] = []
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause))) {
    const affected = unitsIn.get(change.path) ?? []
    for (const unit of affected) ofUnit.set(unit.name, change)
    if (affected.length === 0) unplanned.push(change)
  }
  for (const change of changes.filter(({ cause }) => cause === 'account-added')) {
    const inside = [...unitsIn]
      .filter(([directory]) => `${directory}/`.startsWith(`${change.path}/`))
      .flatMap(([, named]) => named)
    for (const unit of inside) ofUnit.set(unit.name, change)
  }
  const shared = changes.filter(({ cause }) => SHARED.includes(cause)).slice(0, 200)
  for (const unit of shared.length ? units.filter(({ name }) => !ofUnit.has(name)) : []) {
    const words = new Set(
      [
        unit.name,
        ...unit.plan.changes.slice(0, 50).flatMap(({ address }) => parseAddress(address).modules),
      ].flatMap(wordsOf),
    )
    const best = maxBy(shared, change => accountsFor(change, unit, words))
    if (best) ofUnit.set(unit.name, best)
  }
  return { changes, ofUnit, unplanned }
}

/** Names are often fragments of paths, so a unit is matched to a directory by a suffix that only one has. */
function unitsByDirectory(units: Unit[], files: ChangedFile[]): Map<string, Unit[]> {
  const directories = unique(
    files.flatMap(file => [file.filename, file.previous_filename ?? ''].flatMap(ancestorsOf)),
  )
  const bySuffix = new Map<string, string[]>()
  for (const directory of directories.filter(path => !MODULE_FOLDER.test(path)))
    for (const suffix of suffixesOf(directory)) append(bySuffix, suffix, directory)
  const known = new Set(directories)
  const names = new Set(units.map(unit => unit.name))
  const unitsIn = new Map<string, Unit[]>()
  for (const unit of units) {
    const exact = [unit.directory, unit.name].find(path => path && known.has(path))
    // A directory that a longer name also ends in belongs to that unit.
    const isOwn = (directory: string): boolean =>
      !suffixesOf(directory).some(suffix => suffix.length > unit.name.length && names.has(suffix))
    const matches = exact
      ? [exact]
      : (bySuffix.get(unit.name) ?? bySuffix.get(unit.directory ?? '') ?? []).filter(isOwn)
    if (matches.length === 1) append(unitsIn, matches[0] ?? '', unit)
  }
  return unitsIn
}

function ancestorsOf(path: string): string[] {
  const directory = directoryOf(path)
  return directory ? [directory, ...ancestorsOf(directory)] : []
}

function suffixesOf(path: string): string[] {
  return path.split('/').map((_, index, steps) => steps.slice(index).join('/'))
}

/** Without a checkout, the plans are the only witness of what a directory is and was. */
function estateFromPlans(
  units: Unit[],
  unitsIn: Map<string, Unit[]>,
  { files, baseDirectories }: PullRequestFiles,
): Estate {
  const parents = new Set(units.map(unit => directoryOf(unit.directory ?? unit.name)).filter(Boolean))
  const leavers = files.flatMap(file =>
    file.status === 'removed' ? file.filename : (file.previous_filename ?? []),
  )
  const gone = new Set(leavers.filter(path => baseNameOf(path) === 'main.tf').map(directoryOf))
  const wasUnit = (directory: string): boolean =>
    gone.has(directory) &&
    !MODULE_FOLDER.test(directory) &&
    suffixesOf(directoryOf(directory)).some(parent => parents.has(parent))
  return {
    isUnit: directory => unitsIn.has(directory) || wasUnit(directory),
    isWholeSet: (directory, status) =>
      (unitsIn.get(directory) ?? []).every(({ plan: { changes, stateSize } }) => {
        const managed = changes.filter(({ action }) => action !== 'read')
        if (status === 'added')
          return !stateSize && managed.length > 0 && managed.every(({ action }) => action === 'create')
        const isAll = stateSize === undefined ? gone.has(directory) : managed.length >= stateSize
        return isAll && managed.every(({ action }) => action === 'delete')
      }),
    isNewAccount: remembered((top: string) => !baseDirectories?.includes(top) && isAllAdded(files, top)),
  }
}

export function isAllAdded(files: ChangedFile[], top: string): boolean {
  const isInside = (path: string | undefined): boolean => path?.startsWith(`${top}/`) ?? false
  return files.every(
    file =>
      !isInside(file.previous_filename) &&
      (!isInside(file.filename) || file.status === 'added' || file.status === 'renamed'),
  )
}

/** How well a shared change accounts for a unit: by holding it, by being named in it, or else by its row. */
function accountsFor({ cause, path }: SourceChange, unit: Unit, words: Set<string>): number {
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
