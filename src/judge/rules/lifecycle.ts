import { isDestructive } from '../../model/action.js'
import { remembered } from '../../model/collections.js'
import { anyOf, type Matcher, textGlob } from '../../model/globs.js'
import { code, listed, say } from '../../model/phrase.js'
import type { Severity } from '../../model/settings.js'
import { wordsOf } from '../../model/words.js'
import { HOLDS_DATA, ROUTINELY_REPLACED } from './resource-types.js'
import type { BuiltInRule } from './rule.js'
import { blocksOf } from './rule.js'

const matcherOf = (lines: string[]): Matcher =>
  anyOf(
    lines.flatMap(line => line.split(' ')),
    textGlob,
  )
const matchers = remembered(matcherOf)
const DATA_TYPES = Object.values(HOLDS_DATA).flat()

const severityOf = remembered((type: string): Severity => {
  const unversioned = type.replace(/^(kubernetes_.*)_v\d+$/, '$1')
  return matchers(DATA_TYPES)(unversioned)
    ? 'high'
    : matchers(ROUTINELY_REPLACED)(unversioned)
      ? 'low'
      : 'medium'
})

const ORDERS: Record<string, string> = {
  'delete-then-create': ', destroyed first, so it is gone until the new one is ready',
  'create-then-delete': ', created first, then the old one destroyed',
}

/** Every destroy, replacement and forget. */
export const lifecycle: BuiltInRule = ({ change, type, key }) => {
  const { action, forcedBy, reason, deposed, forgetsOld } = change
  if (!isDestructive(action) && action !== 'forget' && !forgetsOld) return []
  // A manifest is whatever its `kind` says.
  const kind =
    type === 'kubernetes_manifest'
      ? blocksOf(change.before)
          .find(({ path }) => path === 'manifest')
          ?.values('kind')[0]
      : undefined
  const severity = severityOf(kind ? `kubernetes_${wordsOf(kind).join('_')}` : type)
  const why = say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ''}${reason ? say` (${code(reason)})` : ''}`
  if (action === 'forget' || forgetsOld)
    return [
      {
        rule: 'forget',
        severity: 'medium',
        verb: 'forget',
        object: say`${code(key)}, which goes on existing outside Terraform${why}`,
      },
    ]
  if (action === 'delete')
    return [
      {
        rule: 'destroy',
        severity,
        verb: 'destroy',
        object: say`${deposed ? 'a deposed object of ' : ''}${code(key)}${why}`,
      },
    ]

  return [
    {
      rule: 'replace',
      severity,
      verb: 'replace',
      object: say`${code(key)}${ORDERS[action] ?? ''}${why}`,
    },
  ]
}
