import { groupBy } from '../../model/collections.js'
import { jobNameInArchive, stepsOfLogs } from '../jobs/log-archive.js'
import type { ReadFile } from './from-files.js'

/** The job logs of one run, zipped or unpacked. */
export interface Archive {
  /** With its slash, or empty at the top. */
  folder: string
  logs: ReadFile[]
}

/** Finds the runs' log archives, at any depth, and reads the other files. An archive holds every log twice, and one copy is read. */
export function archivesAmong<File extends { path: string }>(
  all: File[],
  read: (some: File[]) => ReadFile[],
): { archives: Archive[]; others: ReadFile[] } {
  const folderOf = ({ path }: File): string => path.slice(0, path.lastIndexOf('/') + 1)
  const numbered = groupBy(
    all.filter(file => jobNameInArchive(file.path.slice(folderOf(file).length))),
    folderOf,
  )
  const left = new Set(all)
  const archives: Archive[] = []
  const others: ReadFile[][] = []
  // A step's file is numbered like a job's, so outer folders go first and claim their steps.
  for (const [folder, files] of [...numbered].sort(([a], [b]) => a.length - b.length)) {
    const logs = read(files.filter(file => left.delete(file)))
    if (!logs.some(log => isWholeJob(log, folder))) {
      others.push(logs)
      continue
    }
    const isStep = stepsOfLogs(logs.map(({ path }) => path.slice(folder.length)))
    for (const file of left)
      if (file.path.startsWith(folder) && isStep(file.path.slice(folder.length))) left.delete(file)
    // A zip beside its own unpacked copy is one run.
    const twin = archives.find(other => `${other.folder.slice(0, -1)}.zip/` === folder)
    if (!twin || contentOf(twin) !== contentOf({ folder, logs })) archives.push({ folder, logs })
  }
  return { archives, others: [...others.flat(), ...read([...left])] }
}

/** Below the top, a numbered file may be one step, whose folder is the job. */
function isWholeJob({ reading }: ReadFile, folder: string): boolean {
  if (!reading?.isJobLog) return false
  return (
    folder === '' || (reading.jobName !== undefined && (reading.sawEnd === true || reading.plans.length > 0))
  )
}

function contentOf({ folder, logs }: Archive): string {
  return logs
    .map(({ path, reading }) =>
      JSON.stringify([
        path.slice(folder.length),
        reading?.plans.map(({ plan }) => [plan.status, plan.changes]),
      ]),
    )
    .sort()
    .join()
}
