import type { DiffLeaf } from '../../diff/lines.js'
import { trailTo } from '../../diff/subjects.js'
import { remembered } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import { spotOf } from '../../model/spot.js'
import type { Hazard } from '../../model/risk.js'
import { isOpaque, UNKNOWN, unquoted } from '../../model/value.js'
import { isAmong, keysMatched, snakeCase } from '../tables/globs.js'
import { ACCESS_BLOCKS, OFF, type Switch, SWITCHES } from '../tables/switches.js'
import { isSetting } from './objects.js'
import { type BuiltInRule, type Hit, hitOn, type RuleName, type Target, uncheckedHit } from './rule.js'

const ANY_SWITCH = SWITCHES.map(({ attributes }) => attributes).join(' ')
const snakePath = (path: string): string => path.split('.').map(snakeCase).join('.')
const rowsAt = remembered((path: string): Switch[] => {
  const snaked = snakePath(path)
  return keysMatched(ANY_SWITCH, snaked)
    ? SWITCHES.filter(({ attributes }) => keysMatched(attributes, snaked))
    : []
})

/** A protection that the change switches off, or a resource that it switches to public. */
export const switched: BuiltInRule = target => {
  const { change, type, lines } = target
  if (change.action !== 'delete') return lines.flatMap(line => hitsOn(line, target))
  return isAmong(ACCESS_BLOCKS, type)
    ? [{ rule: 'protection-off', severity: 'high', hazard: { kind: 'access-block-destroyed' } }]
    : []
}

function hitsOn(line: DiffLeaf, target: Target): Hit[] {
  const { change, type } = target
  const row = rowsAt(line.path).find(
    candidate =>
      (candidate.whenCreated ?? change.action !== 'create') &&
      isAmong(candidate.types ?? '*', type) &&
      isTurned(candidate, line, change.action === 'create') &&
      isTheSwitch(candidate, line, target),
  )
  if (!row) return []
  const { severity } = row
  const [rule, hazard] = riskOf(row)
  // In a replacement every computed attribute is unknown, so there only a high risk is reported as unchecked.
  if (isOpaque(line.after ?? ''))
    return change.action === 'update' || severity === 'high'
      ? [uncheckedHit(rule, line.nodes.at(-1), line.after === UNKNOWN ? 'unknown' : 'hidden-value')]
      : []
  return isSwappedForOtherEncryption(row, line, target) ? [] : [hitOn(line, rule, severity, hazard)]
}

function riskOf({ means }: Switch): [rule: RuleName, hazard: Hazard] {
  if (means === 'public' || means === 'public-address') return ['open-to-world', { kind: means }]
  if (means === 'every-right') return ['wildcard-grant', { kind: 'grant', of: means, isEffectHidden: false }]
  return ['protection-off', { kind: 'switched-off', protection: means }]
}

function isOn(printed: string | undefined): boolean {
  return printed !== undefined && !isAmong(OFF, unquoted(printed))
}

/** Whether the line goes from a safe position to the dangerous one, or to a value that cannot be seen. */
function isTurned({ turned, needsOldValue }: Switch, { before, after }: DiffLeaf, isNew: boolean): boolean {
  const isUnseen = isOpaque(after ?? '')
  if (isUnseen && (before === undefined || isOpaque(before))) return false
  if (turned === 'off') return (isNew || isOn(before)) && (isUnseen || !isOn(after))
  if (turned === 'down-to-one') return Number(before) > 1 && after === '1'
  if (before === undefined && needsOldValue) return false
  if (turned === 'on') return !isOn(before) && isOn(after)
  const [old, next] = [unquoted(before ?? ''), unquoted(after ?? '')]
  // If the attribute is removed, the provider falls back to the open position.
  if (turned.from)
    return isAmong(turned.from, old) && (isUnseen || after === undefined || isAmong(turned.to, next))
  return !isAmong(turned.to, old) && (isUnseen || isAmong(turned.to, next))
}

/** False for a tag of the same name, and for an attribute that is removed with its block, as a disk's `encrypted`. */
function isTheSwitch({ attributes }: Switch, line: DiffLeaf, { unit, change, lines }: Target): boolean {
  const trail = trailTo(spotOf(unit, change, line.nodes.at(-1)))
  if (line.inText || !trail.slice(0, -1).every(isSetting)) return false
  if (line.after !== undefined) return true
  if (lines.some(({ path, after }) => path === line.path && after === line.before)) return false
  const removed = trail.findIndex(({ action }) => action === 'delete')
  const keysBelow = trail.slice(removed + 1).filter(({ key }) => key !== undefined).length
  return removed < 0 || keysBelow < keysMatched(attributes, snakePath(line.path))
}

/** Whether a KMS key takes the place of the provider's encryption in the same block, or the reverse. */
function isSwappedForOtherEncryption({ means }: Switch, line: DiffLeaf, { change, lines }: Target): boolean {
  if ((means !== 'encryption' && means !== 'own-key') || line.path.includes('transit')) return false
  // A replaced resource gets the provider's default key where none is named.
  if (means === 'own-key' && change.action !== 'update') return true
  const other = means === 'own-key' ? /sse|encrypt/ : /kms/
  const blockOf = (leaf: DiffLeaf): Diff | undefined => trailTo(spotOf('', change, leaf.nodes.at(-1))).at(-2)
  return lines.some(
    leaf =>
      isOn(leaf.after) && !isOn(leaf.before) && other.test(leaf.path) && blockOf(leaf) === blockOf(line),
  )
}
