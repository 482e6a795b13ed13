import type { Cause, SourceChange } from '../model/cause.js'
import { directoryOf } from './paths.js'

/** What one change asks a pipeline to run. */
export interface Request {
  type: Cause
  /** Its name in Gruntwork Pipelines, where it has one. */
  pipelinesName: string | null
  path: string
  files: string[]
  workingDirectory: string
  /** Terragrunt commands; null where the change asks for none. */
  onPullRequest: string | null
  onMerge: string | null
  note?: string
}

const PIPELINES_NAMES: Record<Cause, string | null> = {
  'account-added': 'AccountsAdded',
  'envcommon-changed': 'EnvCommonChanged',
  'account-requested': 'AccountsRequested',
  'account-changed': 'AccountsChanged',
  'account-deleted': 'AccountsDeleted',
  'drift-detected': 'DriftDetected',
  'unit-drifted-and-changed': 'ModuleDriftedAndChanged',
  'unit-added': 'ModuleAdded',
  'unit-changed': 'ModuleChanged',
  'unit-deleted': 'ModuleDeleted',
  'hcl-changed': 'HCLChanged',
  'shared-module-changed': null,
  'file-changed': 'FileChanged',
}

export function requestOf({ cause, path, files }: SourceChange): Request {
  const request = {
    type: cause,
    pipelinesName: PIPELINES_NAMES[cause],
    path,
    files: files.map(file => file.filename),
  }
  const runs = (workingDirectory: string, prefix: string, note?: string): Request => ({
    ...request,
    workingDirectory: workingDirectory || '.',
    onPullRequest: `terragrunt ${prefix}${cause === 'unit-deleted' ? 'plan -destroy' : 'plan'}`,
    onMerge: `terragrunt ${prefix}${cause === 'unit-deleted' ? 'destroy' : 'apply'}`,
    note,
  })
  const runsNothing = (note: string): Request => ({
    ...request,
    workingDirectory: '.',
    onPullRequest: null,
    onMerge: null,
    note,
  })
  switch (cause) {
    case 'account-added':
      return runs(path, 'run --all ', 'It must be alone in its pull request.')
    case 'envcommon-changed':
      return runs(
        '',
        `run --all --units-that-include=${shellWord(path)} `,
        `Terragrunt 1.0 deprecates this flag for --filter=${shellWord(`reading=${path}`)}.`,
      )
    case 'hcl-changed': {
      // In Terragrunt 1.0 a bare directory selects only the unit that is that directory.
      const directory = directoryOf(path) || '.'
      return runs(
        '',
        `run --all --queue-include-dir=${shellWord(directory)} --queue-include-dir=${shellWord(`${directory}/**`)} `,
      )
    }
    case 'file-changed':
      return runs('', `run --all --queue-include-units-reading=${shellWord(path)} `)
    case 'shared-module-changed':
      return runsNothing('Plan each unit that uses this module.')
    case 'account-requested':
    case 'account-changed':
    case 'account-deleted':
      return runsNothing('It asks for an account workflow, not a plan.')
    case 'unit-deleted':
      return runs(path, '', 'Run it in a checkout of the base branch, where the unit still is.')
    default:
      return runs(path, '')
  }
}

/** A path comes from a pull request, and the command may be given to a shell. */
function shellWord(text: string): string {
  return /^[\w./@+=:,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}
