import { jobNameInArchive } from '../../logs/jobs/log-archive.js'
import { type ReadFile, unitsFromFiles } from '../../logs/units/from-files.js'
import { unitsFromReadFiles } from '../../logs/units/from-inputs.js'
import type { FoundUnits } from '../../logs/units/found.js'
import { UserError } from '../../model/errors.js'
import { quoted } from '../../model/phrase.js'
import { DEFAULTS } from '../../model/settings.js'
import type { ReadSource } from './read-source.js'

/** The units of all that is loaded. Throws a `UserError` if there is no plan. */
export function unitsIn(sources: ReadSource[]): FoundUnits {
  // As on the command line, a lone folder's or zip's name stays out of its units' names.
  if (sources.length === 1) {
    const files = sources.flatMap(({ name, files }) =>
      files.map(file => ({ ...file, path: file.path || name })),
    )
    return unitsFromReadFiles(files, DEFAULTS)
  }
  const runs = sources.filter(isRun).map(unitsOfRun)
  const files = sources.filter(source => !isRun(source)).flatMap(filesUnderName)
  if (runs.length === 0) return unitsFromReadFiles(files, DEFAULTS)
  const parts = [...runs, unitsFromFiles(files, undefined, false)]
  return {
    units: parts.flatMap(part => part.units),
    notices: parts.flatMap(part => part.notices),
    failure: parts.find(part => part.failure)?.failure,
  }
}

function filesUnderName({ name, files }: ReadSource): ReadFile[] {
  return files.map(file => ({ ...file, path: file.path ? `${name}/${file.path}` : name }))
}

function isRun({ files }: ReadSource): boolean {
  return files.some(({ path, reading }) => reading?.isJobLog && jobNameInArchive(path) !== undefined)
}

/** A run's logs are known as jobs by their bare paths, so its name is put on the units afterwards. */
function unitsOfRun({ name, files }: ReadSource): FoundUnits {
  try {
    const found = unitsFromReadFiles(files, DEFAULTS)
    return { ...found, units: found.units.map(unit => ({ ...unit, name: `${name}/${unit.name}` })) }
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${quoted(name)}: ${error.message}`)
    throw error
  }
}
