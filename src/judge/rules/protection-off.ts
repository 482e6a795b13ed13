import { code, say } from '../../model/phrase.js'
import { UNKNOWN } from '../../model/value.js'
import { type BuiltInRule, type Hit, lastKeyOf, uncheckedHit } from './rule.js'

const RULE = 'protection-off'

const ON = /^"?(?:true|ACTIVE|\w*ENABLED|PREVENT|KMS|enforced)"?$/
/** Switches that protect while they are on. */
const PROTECTIONS: [RegExp, string][] = [
  [
    /(?:delet(?:e|ion)|termination|purge)_protect|^disable_api_termination$|^deletion_policy$/,
    'deletion protection',
  ],
  [
    /(?<!un)encrypt(?:ed|ion|ion_enabled|ion_type|(?:ion)?_at_(?:rest|host)(?:_enabled)?|ion_by_default)?(?:\.enabled)?$|sse_enabled$/,
    'encryption',
  ],
  [
    /^(?:block_public_(?:acls|policy)|ignore_public_acls|restrict_public_buckets|public_access_prevention)$/,
    'a public-access block',
  ],
]
const GUARD_TYPES = /_public_access_block$/

/** Deletion protection, encryption or a public-access block that the change switches off. */
export const protectionOff: BuiltInRule = ({ change, type, key }) => {
  if (change.action === 'delete')
    return GUARD_TYPES.test(type)
      ? [{ rule: RULE, severity: 'high', verb: 'remove', object: say`the public-access block ${code(key)}` }]
      : []
  const isSwitchedOn = (pattern: RegExp): boolean =>
    change.lines.some(
      ({ path, before, after }) =>
        after && after !== UNKNOWN && after !== 'false' && !before?.startsWith('"') && pattern.test(path),
    )
  return change.lines.flatMap((line): Hit[] => {
    const { path, before, after } = line
    const name = path === 'enabled' ? `${type}.enabled` : path.endsWith('.enabled') ? path : lastKeyOf(path)
    const isKeyRemoved =
      change.action === 'update' && /^kms_(?:master_)?key_(?:id|arn)$/.test(path) && after === undefined
    if (isKeyRemoved && !isSwitchedOn(/sse|encrypt/))
      return [
        {
          rule: RULE,
          severity: 'medium',
          verb: 'remove',
          object: say`the encryption key of ${code(key)} (${code(path)})`,
          line,
        },
      ]
    const isLifted = name === 'allow_nested_items_to_be_public' && before === 'false'
    const isSwitchedOff =
      ON.test(before ?? '') && !ON.test(after ?? '') && !(name === 'deletion_policy' && after === '"ABANDON"')
    const what = isLifted
      ? 'a public-access block'
      : isSwitchedOff
        ? PROTECTIONS.find(([pattern]) => pattern.test(name))?.[1]
        : undefined
    // Moving from one kind of encryption to another switches nothing off.
    if (!what || (what === 'encryption' && isSwitchedOn(/kms/))) return []
    if (after !== UNKNOWN)
      return [
        {
          rule: RULE,
          severity: 'high',
          verb: 'switch off',
          object: say`${what} of ${code(key)} (${code(path)})`,
          line,
        },
      ]
    return [uncheckedHit(RULE, line, key)]
  })
}
