import { countBy } from '../../model/collections.js'
import type { ReadFile } from '../units/from-files.js'
import { isGenericName } from './of-files.js'

/** Puts an artifact's files under its name, unless the paths of its plans are enough to name their units. */
export function withUniquePaths<Artifact extends { name: string; files: ReadFile[] }>(
  artifacts: Artifact[],
): Artifact[] {
  const uses = countBy(
    artifacts.flatMap(({ files }) => files),
    file => file.path,
  )
  return artifacts.map(artifact => {
    const plans = artifact.files.filter(file => file.isExplicit || file.reading?.plans.length)
    const namesUnits =
      plans.length > 0 && plans.every(({ path }) => path && uses.get(path) === 1 && !isGenericName(path))
    const pathOf = ({ path }: ReadFile): string =>
      plans.length === 1 && plans[0]?.path === path ? artifact.name : `${artifact.name}/${path}`
    return namesUnits
      ? artifact
      : { ...artifact, files: artifact.files.map(file => ({ ...file, path: pathOf(file) })) }
  })
}
