import { linesAt } from '../../diff/subjects.js'
import { mostCommon } from '../../model/collections.js'
import type { Comparison } from '../comparison.js'
import { type EditFact, spotAt, unitsOf } from '../facts/fact.js'
import { directionOf, versionIn, versionStep } from '../patterns/direction.js'
import { everyPlace } from '../peers/places.js'
import type { Circumstances } from './circumstances.js'

/** Attributes whose version is that of a platform or an image, and not of the shared code. */
const RUNS_ON = /engine|image|runtime|database|kubernetes|cluster|node/i
const LETS_IN = /\*|\d\/\d/

/** Where most units raise a version, finds those that start from an older or a newer one than usual. */
export function startingVersions({ overlays, changed }: Comparison): Circumstances['versions'] {
  const versions: Circumstances['versions'] = new Map()
  for (const { facts } of everyPlace(overlays)) {
    const raised = facts.filter(
      ({ branch: { key = '', before, after } }) =>
        before && after && versionStep(before, after) > 0 && !RUNS_ON.test(key),
    )
    if (unitsOf(raised).size * 2 <= changed.length) continue
    const startOf = ({ branch }: EditFact): string => versionIn(branch.before ?? '') ?? ''
    const usual = mostCommon(raised.map(startOf)) ?? ''
    for (const fact of raised) {
      const step = versionStep(startOf(fact), usual)
      if (step) versions.set(fact.unit, step > 0 ? 'behind' : 'ahead')
    }
  }
  return versions
}

/** Whether an edit only adds, raises or enables. Adding a wildcard or an address range does not count. */
export function onlyGains(edit: EditFact): boolean {
  return linesAt(spotAt(edit)).every(({ path, before, after }) =>
    before === undefined
      ? !LETS_IN.test(after ?? '')
      : directionOf(before, after) > 0 || (after === 'true' && /enable/.test(path) && !/public/.test(path)),
  )
}
