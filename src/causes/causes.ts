import { type Causes, type ChangedFile, isUnitsOwn, pathsOf } from '../model/cause.js'
import { append, remembered, sum, unique } from '../model/collections.js'
import type { Unit } from '../model/plan.js'
import { isUntouched, type Request } from '../model/request.js'
import type { ChangesSettings } from '../model/settings.js'
import { assignmentsIn, changesOnlyComments } from './assignments.js'
import { classify, type Estate } from './classify.js'
import { homesOf } from './homes.js'
import { baseNameOf, directoryOf, MODULE_FOLDER, suffixesOf } from './paths.js'
import { Reach } from './reach.js'
import { unplannedAmong } from './unplanned.js'
import { causeOfEach } from './why-it-ran.js'

export interface PullRequestFiles {
  files: ChangedFile[]
  /** The list is cut short, so a file that is not in it may have changed too. */
  isPartial?: boolean
  /** The base branch's top-level directories. Without them, one in which every file is added counts as new. */
  baseDirectories?: string[]
}

const NEVER_READ =
  /(?:^|\/)(?:CODEOWNERS|LICENSE|\.gitignore|\.editorconfig|\.terraform-docs\.ya?ml)$|\.(?:png|jpe?g|svg|drawio|rst|adoc)$/

/** Works out why each unit ran, and what the pull request asks of it. */
export function causesOf(units: Unit[], pullRequest: PullRequestFiles, settings: ChangesSettings): Causes {
  const homes = homesOf(units, unique(pullRequest.files.flatMap(pathsOf)))
  const reach = new Reach(units, homes)
  const changes = classify(pullRequest.files, settings, estateFromPlans(units, homes, pullRequest))
  const files = unique(changes.flatMap(change => change.files)).filter(
    file => !NEVER_READ.test(file.filename) && !changesOnlyComments(file),
  )
  const ownFiles = new Map<Unit | undefined, ChangedFile[]>()
  for (const file of files)
    for (const owner of unique(pathsOf(file).map(reach.ownerOf))) append(ownFiles, owner, file)

  const unowned = ownFiles.get(undefined) ?? []
  const lookalikes = unplannedAmong(
    unowned.filter(({ filename }) => !reach.ownerOf(filename)),
    units,
    homes,
  )
  // If unedited units change and no other file explains it, a directory that looks like a unit may be their module.
  const mayBeModule =
    unowned.length === sum(lookalikes, other => other.files.length) &&
    units.some(unit => !ownFiles.has(unit) && unit.plan.changes.length)
  const unplanned = lookalikes.filter(({ isRoot }) => isRoot || !mayBeModule)
  const ofUnplannedRoots = new Set(unplanned.flatMap(other => (other.isRoot ? other.files : [])))
  const shared = unowned.filter(file => !ofUnplannedRoots.has(file)).flatMap(pathsOf)
  const requestOf = (unit: Unit): Request => ({
    isEdited: ownFiles.has(unit),
    isReached: pullRequest.isPartial === true || shared.some(path => reach.mayReach(path, unit)),
    assignments: assignmentsIn(
      ownFiles.get(unit)?.filter(({ filename }) => reach.ownerOf(filename) === unit) ?? [],
    ),
  })
  const requests = units.map(unit => [unit.name, requestOf(unit)] as const)
  const declared = changes.filter(
    ({ cause, path }) => isUnitsOwn(cause) && cause !== 'unit-deleted' && !homes.has(path),
  )
  return {
    changes,
    ofUnit: causeOfEach(units, changes, homes, reach),
    requests: new Map(requests.every(([, request]) => isUntouched(request)) ? [] : requests),
    unplanned: unique([...declared, ...unplanned].map(({ path }) => path)).map(path => ({
      path,
      isMissed: unplanned.some(other => other.path === path && other.isMissed),
    })),
    unpatched: withoutPatch(files, pullRequest, reach),
  }
}

/** The files whose patch is needed and missing. A list of bare names, an empty file and a pure rename need none. */
function withoutPatch(files: ChangedFile[], pullRequest: PullRequestFiles, reach: Reach): string[] {
  if (pullRequest.files.every(({ patch, changes }) => patch === undefined && changes === undefined)) return []
  return files
    .filter(
      ({ patch, status, changes }) =>
        patch === undefined && status !== 'removed' && (status === 'modified' || changes !== 0),
    )
    .map(({ filename }) => filename)
    .filter(path => /\.(?:tf|tofu|hcl)$/.test(path) || reach.ownerOf(path))
}

/** Infers from the plans which directories are or were units, since there is no checkout to look at. */
function estateFromPlans(
  units: Unit[],
  unitsIn: Map<string, Unit[]>,
  { files, baseDirectories }: PullRequestFiles,
): Estate {
  const parents = new Set(units.map(unit => directoryOf(unit.directory ?? unit.name)).filter(Boolean))
  const vacatedPaths = files.flatMap(file =>
    file.status === 'removed' ? file.filename : (file.previous_filename ?? []),
  )
  const gone = new Set(vacatedPaths.filter(path => baseNameOf(path) === 'main.tf').map(directoryOf))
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

/** Whether every changed file under a top-level directory is new there. */
export function isAllAdded(files: ChangedFile[], top: string): boolean {
  const isInside = (path: string | undefined): boolean => path?.startsWith(`${top}/`) ?? false
  return files.every(
    file =>
      !isInside(file.previous_filename) &&
      (!isInside(file.filename) || file.status === 'added' || file.status === 'renamed'),
  )
}
