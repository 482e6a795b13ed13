import type { Cause, ChangedFile, SourceChange } from '../model/cause.js'
import { compareText, groupBy, unique } from '../model/collections.js'
import { pathGlob } from '../model/globs.js'
import type { ChangesSettings } from '../model/settings.js'
import { ancestorsOf, baseNameOf, directoryOf, SOURCE_FILE } from './paths.js'

/** What is known about the repository beyond the list of changed files. */
export interface Estate {
  isUnit(directory: string): boolean
  /** Whether the directory's added, or removed, `.tf` files are all that it has, or had. */
  isWholeSet(directory: string, status: 'added' | 'removed', files: string[]): boolean
  /** Whether the base branch lacks this top-level directory. */
  isNewAccount(directory: string): boolean
}

/** A change to one path. A rename is two: a removal and an addition. */
interface Touch {
  path: string
  status: 'added' | 'removed' | 'modified'
  file: ChangedFile
}

const PIPELINE_CONFIG = /^(?:\.gruntwork\/|\.mise\.toml$|(?:.*\/)?\.?planstack\.ya?ml$)/
const UNIT_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\/\.terraform\.lock\.hcl$/
const ACCOUNT_CAUSES = {
  added: 'account-requested',
  modified: 'account-changed',
  removed: 'account-deleted',
} as const

/** The rows of the table in docs/the-diff.md, in order. */
const ORDER: Cause[] = [
  'account-added',
  'envcommon-changed',
  'account-requested',
  'account-changed',
  'account-deleted',
  'drift-detected',
  'unit-drifted-and-changed',
  'unit-added',
  'unit-changed',
  'unit-deleted',
  'hcl-changed',
  'shared-module-changed',
  'file-changed',
]

/** Gives each changed file the first cause that fits, and gathers the files that make up one change. */
export function classify(files: ChangedFile[], settings: ChangesSettings, estate: Estate): SourceChange[] {
  const ignored = settings.ignore.map(pathGlob)
  const touches = files.flatMap(touchesOf).filter(({ path }) => !ignored.some(matches => matches(path)))
  const declared = new Set(touches.filter(isUnitDeclaration).map(({ path }) => directoryOf(path)))
  const unitAround = (path: string): string | undefined =>
    ancestorsOf(path).find(directory => declared.has(directory) || estate.isUnit(directory)) ??
    (!path.includes('/') && estate.isUnit('') ? '' : undefined)

  const placeOf = (touch: Touch): [Cause | 'unit' | 'none', string] => {
    const { path, status } = touch
    const [top = ''] = path.split('/')
    const unit = unitAround(path)
    if (settings['account-factory'] && top !== path && !/^[._]/.test(top) && estate.isNewAccount(top))
      return ['account-added', top]
    if (PIPELINE_CONFIG.test(path)) return ['none', '']
    if (/(?:^|\/)_envcommon\/.*\.hcl$/.test(path)) return ['envcommon-changed', path]
    if (/^_new-account-requests\/.*\.ya?ml$/.test(path)) return [ACCOUNT_CAUSES[status], path]
    if (
      unit !== undefined &&
      (isUnitDeclaration(touch) || UNIT_FILE.test(`/${path}`) || settings['any-unit-file'])
    )
      return ['unit', unit]
    if (path.endsWith('.hcl')) return ['hcl-changed', path]
    return SOURCE_FILE.test(path) ? ['shared-module-changed', directoryOf(path)] : ['file-changed', path]
  }
  const changes = [...groupBy(touches, touch => placeOf(touch).join('\n'))].flatMap(
    ([place, touched]): SourceChange[] => {
      const [kind, path = ''] = place.split('\n') as [Cause | 'unit' | 'none', string]
      if (kind === 'none') return []
      const cause = kind === 'unit' ? unitCause(path, touched, estate) : kind
      return [{ path, files: unique(touched.map(touch => touch.file)), cause }]
    },
  )
  const deleted = new Set(
    changes.filter(change => change.cause === 'unit-deleted').map(change => change.path),
  )
  for (const change of changes.filter(({ cause }) => cause === 'unit-added')) {
    const origins = change.files.map(file =>
      directoryOf(file.status === 'renamed' ? (file.previous_filename ?? '') : ''),
    )
    change.renamedFrom = origins.find(
      origin => origin && (deleted.has(origin) || origins.every(other => other === origin)),
    )
  }
  return changes.sort(
    (a, b) => ORDER.indexOf(a.cause) - ORDER.indexOf(b.cause) || compareText(a.path, b.path),
  )
}

function touchesOf(file: ChangedFile): Touch[] {
  const { filename: path, status, previous_filename: previous } = file
  if (status === 'unchanged') return []
  if (status === 'renamed' && previous)
    return [
      { path: previous, status: 'removed', file },
      { path, status: 'added', file },
    ]
  if (status === 'added' || status === 'copied') return [{ path, status: 'added', file }]
  return [{ path, status: status === 'removed' ? 'removed' : 'modified', file }]
}

/** At the top of the repository, `terragrunt.hcl` is the root that units include. */
function isUnitDeclaration({ path }: Touch): boolean {
  return /\/(?:terragrunt(?:\.values)?\.hcl|\.drift-history\.json)$/.test(path)
}

function unitCause(directory: string, touches: Touch[], estate: Estate): Cause {
  const inDirectory = touches.filter(({ path }) => directoryOf(path) === directory)
  const declaration = inDirectory.find(({ path }) => baseNameOf(path) === 'terragrunt.hcl')
  const sources = inDirectory.filter(({ path }) => SOURCE_FILE.test(path))
  const is = (status: 'added' | 'removed'): boolean =>
    declaration
      ? declaration.status === status
      : sources.length > 0 &&
        sources.every(touch => touch.status === status) &&
        estate.isWholeSet(
          directory,
          status,
          sources.map(({ path }) => baseNameOf(path)),
        )
  if (is('removed')) return 'unit-deleted'
  if (is('added')) return 'unit-added'
  if (!inDirectory.some(({ path }) => baseNameOf(path) === '.drift-history.json')) return 'unit-changed'
  return touches.length > 1 ? 'unit-drifted-and-changed' : 'drift-detected'
}
