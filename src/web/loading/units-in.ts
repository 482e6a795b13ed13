import type { FoundUnits } from '../../logs/units/found.js'
import type { ReadFile } from '../../logs/units/from-files.js'
import { unitsFromReadFiles } from '../../logs/units/from-inputs.js'
import { isGenericName } from '../../logs/names/of-files.js'
import { withDistinctPaths } from '../../logs/units/zips.js'
import { DEFAULTS } from '../../model/settings.js'
import type { ReadSource } from './read-source.js'

/** The units of all that is loaded. Throws a `UserError` if there is no plan. */
export function unitsIn(sources: ReadSource[]): FoundUnits {
  // A lone folder's or zip's name stays out of its units' names, unless nothing else would name one.
  const isNameless = ({ path, reading }: ReadFile): boolean =>
    Boolean(reading?.plans.length) && isGenericName(path)
  const needsNames = sources.length > 1 || sources.some(({ files }) => files.some(isNameless))
  const files = sources.flatMap(({ name, files: inside }) =>
    inside.map(({ path, pathInZip, ...file }): ReadFile => {
      const prefix = needsNames ? `${name}/` : ''
      // The source itself may be the zip.
      const inZip = pathInZip?.startsWith('/') ? `${name}.zip${pathInZip}` : pathInZip && prefix + pathInZip
      return { ...file, path: path ? prefix + path : name, pathInZip: inZip }
    }),
  )
  return unitsFromReadFiles(withDistinctPaths(files), DEFAULTS)
}
