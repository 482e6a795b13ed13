import { readFileSync, statSync } from 'node:fs'
import { basename, resolve, sep } from 'node:path'
import picomatch from 'picomatch/posix.js'
import { refusedReading } from '../logs/reading.js'
import type { InputFile } from '../logs/units/input-file.js'
import { withoutCommonFolder } from '../logs/names/of-files.js'
import { withDistinctPaths, ZIP } from '../logs/units/zips.js'
import { UserError } from '../model/errors.js'
import { pathGlob } from '../model/globs.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import { quoted } from '../model/phrase.js'
import { inputsInArchive } from './archive.js'
import { filesIn, readFile, statOf, withPath } from './disk.js'

const ABSENT =
  '`plan-files` names it, but there is no such file. Check the path, and the step that writes it.'

/** A file, or a folder with the files that are wanted from it. */
interface Place {
  path: string
  files?: string[]
  isAbsent?: boolean
}

/** The files at some paths, each of which is a file, a folder or a zip. */
export function inputsAt(paths: string[]): InputFile[] {
  return inputsOf(
    paths.map(path =>
      withPath(path, file => statSync(file)).isDirectory() ? { path, files: filesIn(path) } : { path },
    ),
  )
}

/** The files that match some globs. A glob that starts with `!` takes files away. */
export function inputsMatching(globs: string[], root: string): InputFile[] {
  const slashed = (...steps: string[]): string => resolve(...steps).replaceAll(sep, '/')
  const excluded = globs
    .filter(glob => glob.startsWith('!'))
    .map(glob => pathGlob(slashed(root, glob.slice(1))))
  const isExcluded = (...steps: string[]): boolean => excluded.some(matches => matches(slashed(...steps)))
  const places = globs.flatMap((glob): Place[] => {
    const { base, glob: rest } = picomatch.scan(glob)
    const path = resolve(root, base)
    if (glob.startsWith('!')) return []
    const kind = statOf(path)
    if (!kind?.isDirectory()) return rest || isExcluded(path) ? [] : [{ path, isAbsent: !kind }]
    const files = filesIn(path).filter(pathGlob(rest || '**'))
    return [{ path, files: files.filter(file => !isExcluded(path, file)) }]
  })
  return inputsOf(places).map(input => ({ ...input, isMatched: true }))
}

/** Files are named from the deepest folder that holds all the places. */
function inputsOf(all: Place[]): InputFile[] {
  // The trailing separator makes a lone folder or zip the common folder, so its name stays out of its units' names.
  const stepsOf = ({ path, files }: Place): string[] =>
    (files ? `${resolve(path)}${sep}` : resolve(path).replace(ZIP, sep)).split(sep)
  const names = withoutCommonFolder(all.map(stepsOf)).map(steps => steps.join('/'))
  const inputs = all.flatMap(({ path, files, isAbsent }, index): InputFile[] => {
    const name = names[index] ?? path
    if (files) return inputsInFolder(path, files, name)
    if (isAbsent) return [{ path: name, isExplicit: true, isAbsent, read: () => refusedReading(ABSENT) }]
    if (ZIP.test(path)) return inputsInZip(path, name, all.length === 1)
    return [{ path: name, isExplicit: true, read: () => readFile(path) }]
  })
  // Two paths or globs may lead to one file.
  return withDistinctPaths([...new Map(inputs.map(input => [input.pathInZip ?? input.path, input])).values()])
}

function inputsInFolder(folder: string, files: string[], prefix: string): InputFile[] {
  return files.flatMap(file => {
    const path = folder + sep + file
    return ZIP.test(file)
      ? inputsInZip(path, prefix + file.replace(ZIP, '/'), false)
      : [{ path: prefix + file, read: () => readFile(path) }]
  })
}

/** Beside other files, a bad archive is one unreadable unit. Alone, it is an error. */
function inputsInZip(path: string, prefix: string, isAlone: boolean): InputFile[] {
  const name = prefix.replace(/\/$/, '') || path
  try {
    if (withPath(path, file => statSync(file)).size >= LIMITS.archiveBytes)
      throw new UserError(`${quoted(path)}: ${PAST_LIMIT.archive}`)
    const inside = inputsInArchive(
      withPath(path, file => readFileSync(file)),
      path,
    )
    return (
      inside?.map(input => ({
        ...input,
        path: prefix + input.path,
        pathInZip: `${prefix ? name : basename(path).replace(ZIP, '')}.zip/${input.path}`,
      })) ?? [{ path: name, isExplicit: true, read: () => readFile(path) }]
    )
  } catch (error) {
    if (isAlone || !(error instanceof UserError)) throw error
    return [{ path: name, read: () => refusedReading(error.message) }]
  }
}
