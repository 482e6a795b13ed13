import { type Diff, existsOn, nodesIn, type Side } from '../../model/diff.js'
import { spotOf } from '../../model/spot.js'
import { isEmpty, isOpaque, UNKNOWN, unquoted } from '../../model/value.js'
import { EXPIRIES, type Expiry, LIFETIMES, RULE_IS_OFF } from '../tables/contents.js'
import { isAmong } from '../tables/globs.js'
import { rootOf, type Scalar } from './objects.js'
import { type BuiltInRule, type Hit, hitOn, type Target } from './rule.js'

/** A store's lifecycle rule, before or after the change. */
interface ExpiryRule {
  node: Diff
  deletes: boolean
  isOff: boolean
  age: number
  limits: Scalar[]
  /** Plan text leaves out a part of it. */
  isPartial: boolean
}

/** An update after which everything in a store expires. A new store has nothing to lose. */
export const expiryWidened: BuiltInRule = target => {
  if (target.change.action !== 'update') return []
  return [
    ...EXPIRIES.filter(({ types }) => isAmong(types, target.type)).flatMap(row => widenedRules(row, target)),
    ...newLifetimes(target),
  ]
}

function newLifetimes({ type, lines }: Target): Hit[] {
  return LIFETIMES.filter(({ types }) => isAmong(types, type))
    .flatMap(({ attributes }) => lines.filter(({ path }) => isAmong(attributes, path)))
    .filter(({ before = '0', after }) => Number(before) <= 0 && Number(after) > 0)
    .map(line => hitOn(line, 'data-loss', 'medium', { kind: 'lifetime' }))
}

function widenedRules(row: Expiry, { unit, change }: Target): Hit[] {
  const rulesOn = (side: Side): ExpiryRule[] =>
    row.rules
      .flatMap(key => rootOf(change.diff, side).objectsUnder(key))
      .map(({ node }) => ruleOf(node, side, row))
  const old = rulesOn('before')
  const isOnEverything = ({ isOff, limits }: ExpiryRule): boolean => !isOff && limits.length === 0
  return rulesOn('after')
    .filter(isOnEverything)
    .flatMap((rule): Hit[] => {
      const was = old.find(({ node }) => node === rule.node)
      const limits = was?.limits ?? []
      // Plan text may hide a filter, so a partly shown rule counts only if it is seen to lose one.
      const mayDelete = rule.isPartial ? limits.length > 0 && (rule.deletes || !was?.deletes) : rule.deletes
      // Terraform pairs rules by position, so a rule that seems to widen may only have moved up.
      const wasSoBefore = old.some(
        other =>
          isOnEverything(other) &&
          (rule.deletes
            ? other.deletes && (other === was || !(other.age > rule.age))
            : !existsOn('after', other.node)),
      )
      if (!mayDelete || wasSoBefore) return []
      const lost = limits.map(({ node }) => spotOf(unit, change, node))
      const hazard = { kind: 'expiry', limits: lost, isPartial: rule.isPartial } as const
      return [{ rule: 'data-loss', severity: 'medium', hazard, node: rule.node }]
    })
}

function ruleOf(node: Diff, side: Side, { deletes, age, limits }: Expiry): ExpiryRule {
  const all = settingsIn(node, side, '')
  // Providers write an unset value as 0, -1 or false, and leave unset object sizes unknown.
  const set = all.filter(({ value }) => !/=(?:0|-1|false)$|object_size\w+=\(known/.test(value))
  const among = (globs: string, settings = set): Scalar[] =>
    settings.filter(({ value }) => isAmong(globs, value))
  return {
    node,
    deletes: among(deletes).some(({ value }) => !value.includes(UNKNOWN)),
    isOff: among(RULE_IS_OFF, all).length > 0,
    age: Number(among(age)[0]?.value.split('=')[1]),
    limits: among(limits),
    isPartial: nodesIn(node).some(({ kind }) => kind === 'hidden'),
  }
}

/** Each value below a node as `PATH=VALUE`. The entries that plan text hides in a list count as one. */
function settingsIn(node: Diff, side: Side, path: string): Scalar[] {
  if (!existsOn(side, node)) return []
  const printed = node.kind === 'unknown' && side === 'after' ? UNKNOWN : node[side]
  if (!node.children || isOpaque(printed ?? ''))
    return isEmpty(printed) ? [] : [{ node, value: `${path}=${unquoted(printed ?? '')}` }]
  return node.children.flatMap(child =>
    child.kind === 'hidden' && node.kind === 'list'
      ? [{ node: child, value: `${path}=` }]
      : settingsIn(child, side, [path, child.key].filter(Boolean).join('.')),
  )
}
