import pLimit from 'p-limit'
import { inputsInArchive } from '../files/archive.js'
import { startsAsZip } from '../logs/units/zips.js'
import { readWhole } from '../logs/reader.js'
import type { ReadFile } from '../logs/units/from-files.js'
import { withUniquePaths } from '../logs/names/of-artifacts.js'
import { readInputs } from '../logs/units/from-inputs.js'
import type { OnProgress } from '../logs/units/input-file.js'
import { groupBy, maxBy } from '../model/collections.js'
import { UserError } from '../model/errors.js'
import { anyOf, textGlob } from '../model/globs.js'
import { listArtifacts } from './artifact-list.js'
import type { GitHub } from './client.js'
import { download, wholeArchive } from './download.js'
import { faultInWords, statusOf } from './faults.js'
import { type Run, timeOf } from './run.js'

interface Artifact {
  name: string
  createdAt?: string
  files: ReadFile[]
  /** Why it could not be downloaded or unpacked. */
  unavailable?: string
}

/** Fewer than for logs, since each artifact is held in memory whole while it is read. */
const MOST_AT_ONCE = 12
const EXPIRED = 'Its artifact has expired. Run the plan again.'

/** The newest artifact of each name that matches, with its files read. */
export async function readArtifacts(
  github: GitHub,
  run: Run,
  globs: string[],
  onProgress?: OnProgress,
): Promise<Artifact[]> {
  const all = await listArtifacts(github, run)
  const isWanted = anyOf(globs, textGlob)
  const wanted = groupBy(
    all.filter(({ name }) => isWanted(name)),
    ({ name }) => name,
  )
  // A higher id is not always newer.
  const newest = [...wanted.values()].flatMap(
    same => maxBy(same, ({ created_at }) => timeOf(created_at)) ?? [],
  )
  let done = 0
  const artifacts = await pLimit(MOST_AT_ONCE).map(
    newest,
    async ({ id, name, expired, created_at }): Promise<Artifact> => {
      const artifact = { name, createdAt: created_at ?? undefined, files: [] }
      try {
        if (expired) return { ...artifact, unavailable: EXPIRED }
        const bytes = await download(github, `actions/artifacts/${id}/zip`, wholeArchive(name), true)
        return { ...artifact, files: filesOf(bytes, name) }
      } catch (error) {
        return { ...artifact, unavailable: whyUnavailable(error) }
      } finally {
        onProgress?.(++done, newest.length)
      }
    },
  )
  return withUniquePaths(artifacts)
}

function whyUnavailable(error: unknown): string {
  if (error instanceof UserError) return error.message
  return statusOf(error) === 410 ? EXPIRED : `Its artifact could not be downloaded: ${faultInWords(error)}.`
}

function filesOf(bytes: Buffer, name: string): ReadFile[] {
  const inputs = startsAsZip(bytes.toString('latin1', 0, 4)) ? inputsInArchive(bytes, name) : undefined
  if (!inputs?.length) return [{ path: '', isExplicit: true, reading: readWhole(inputs ? '' : bytes) }]
  return readInputs(inputs.map(input => ({ ...input, isExplicit: inputs.length === 1, isMatched: true })))
}
