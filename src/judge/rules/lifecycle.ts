import { isDestructive } from '../../model/action.js'
import { remembered } from '../../model/collections.js'
import type { Severity } from '../../model/settings.js'
import { isAmong, snakeCase } from '../tables/globs.js'
import { HOLDS_DATA, POINTS_AT_DATA, ROUTINELY_REPLACED } from '../tables/resource-types.js'
import { rootOf } from './objects.js'
import type { BuiltInRule } from './rule.js'

const severityOf = remembered((type: string): Severity => {
  if (Object.values(HOLDS_DATA).some(types => isAmong(types, type)) && !isAmong(POINTS_AT_DATA, type))
    return 'high'
  return isAmong(ROUTINELY_REPLACED, type) ? 'low' : 'medium'
})

/** Every destroy, replacement and forget. */
export const lifecycle: BuiltInRule = ({ change, type }) => {
  const { action, forgetsOld } = change
  if (action === 'forget' || forgetsOld)
    return [{ rule: 'forget', severity: 'medium', hazard: { kind: 'forget' } }]
  if (!isDestructive(action)) return []
  // A manifest is whatever its `kind` says.
  const root = rootOf(change.diff, 'before')
  const [kind] = type.endsWith('_manifest') ? (root.objectsUnder('manifest')[0] ?? root).values('kind') : []
  const severity = severityOf(kind ? `kubernetes_${snakeCase(kind)}` : type)
  return [
    {
      rule: action === 'delete' ? 'destroy' : 'replace',
      severity,
      hazard: { kind: 'loss', losesData: severity === 'high' },
    },
  ]
}
