import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { sep } from 'node:path'
import { textOf } from '../logs/lines/decoder.js'
import { PlanReader } from '../logs/reader.js'
import { type Reading, refusedReading } from '../logs/reading.js'
import { NEVER_ENTERED } from '../logs/units/from-files.js'
import { messageOf, UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import { quoted } from '../model/phrase.js'

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
}
const chunk = Buffer.allocUnsafe(64 * 1024)

export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
}

/** Runs `work` on a path, and turns the system's error into one that names the path. */
export function withPath<Result>(path: string, work: (path: string) => Result): Result {
  try {
    return work(path)
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`Cannot read ${quoted(path)}: ${reasonOf(error)}. Check the path.`)
  }
}

/** Every file below a folder, relative to it. Links are followed, except to a folder `above`, which would loop. */
export function filesIn(folder: string, above: string[] = []): string[] {
  const real = withPath(folder, path => realpathSync(path))
  if (above.includes(real)) return []
  const entries = withPath(folder, path => readdirSync(path, { withFileTypes: true }))
  return entries.flatMap(entry => {
    const path = folder + sep + entry.name
    // A broken link stays in the list, to be reported as a file that cannot be read.
    const kind = entry.isSymbolicLink() ? (statOf(path) ?? entry) : entry
    if (!kind.isDirectory()) return kind.isFile() || kind.isSymbolicLink() ? [entry.name] : []
    return NEVER_ENTERED.has(entry.name)
      ? []
      : filesIn(path, [...above, real]).map(file => `${entry.name}/${file}`)
  })
}

export function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** Reads a plan file a chunk at a time. */
export function readFile(path: string): Reading {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    if (fstatSync(file).size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file)
    const reader = new PlanReader()
    for (let size; !reader.isDone && (size = readSync(file, chunk)) > 0;)
      reader.write(chunk.subarray(0, size))
    return reader.end()
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error
    return refusedReading(`It cannot be read: ${reasonOf(error)}.`)
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

/** A small text file, such as a config. */
export function readText(path: string): string {
  return textOf(withPath(path, file => readFileSync(file)))
}
