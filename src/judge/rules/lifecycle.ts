import { isDestructive } from '../../model/action.js'
import { isGeneratedKey } from '../../model/generated-keys.js'
import type { Severity } from '../../model/settings.js'
import { isAmong } from '../tables/globs.js'
import { ROUTINELY_REPLACED } from '../tables/resource-types.js'
import { holdsData } from './holds-data.js'
import { rootOf } from './objects.js'
import type { BuiltInRule, Target } from './rule.js'

/** Every destroy, replacement and forget. */
export const lifecycle: BuiltInRule = target => {
  const { change, type } = target
  const { action, forgetsOld } = change
  if (action === 'forget' || forgetsOld)
    return [{ rule: 'forget', severity: 'medium', hazard: { kind: 'forget' } }]
  if (!isDestructive(action)) return []
  const losesData = holdsData(type, rootOf(change.diff, 'before'))
  const losesKey = isGeneratedKey(change.address)
  const otherwise: Severity = isAmong(ROUTINELY_REPLACED, type) ? 'low' : 'medium'
  return [
    {
      rule: action === 'delete' ? 'destroy' : 'replace',
      severity: losesData || (losesKey && !isRotation(target)) ? 'high' : otherwise,
      hazard: { kind: 'loss', losesData, losesKey },
    },
  ]
}

/** Whether only a changed `keepers` value forces the replacement, which is how a new key is asked for. */
function isRotation({ change: { forcedBy }, lines }: Target): boolean {
  return (
    forcedBy?.every(path => path.startsWith('keepers')) === true &&
    lines.some(({ path, before, after }) => path.startsWith('keepers.') && before && after)
  )
}
