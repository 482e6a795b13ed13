import { undoneBy } from '../diff/drift.js'
import { linesOf } from '../diff/lines.js'
import { linesAt, pathTo, trailTo } from '../diff/subjects.js'
import { parseAddress } from '../model/address.js'
import type { Causes } from '../model/cause.js'
import { compareText, groupBy, remembered } from '../model/collections.js'
import type { Diff } from '../model/diff.js'
import { type Spot, spotOf } from '../model/spot.js'
import { forcesReplacement, type Unit } from '../model/plan.js'
import type { Hazard, RawRisk } from '../model/risk.js'
import { type Rule, type Settings, SEVERITIES } from '../model/settings.js'
import type { Stack } from '../model/verdict.js'
import { outputRisks, type Use } from './readers.js'
import { accessRemoved } from './rules/access-removed.js'
import { allowListRemoved } from './rules/allow-list-removed.js'
import { amendmentOf } from './rules/configured.js'
import { deferredPolicy } from './rules/deferred-policy.js'
import { expiryWidened } from './rules/expiry-widened.js'
import { lifecycle } from './rules/lifecycle.js'
import { openRange } from './rules/open-range.js'
import { partDropped } from './rules/part-dropped.js'
import { policyLoosened } from './rules/policy-loosened.js'
import { policyWidened } from './rules/policy-widened.js'
import { pullRequestRisks, unexplainedRisks } from './rules/pull-request.js'
import { roleGranted } from './rules/role-granted.js'
import type { BuiltInRule, Hit, Located, Target } from './rules/rule.js'
import { switched } from './rules/switches.js'
import { tagRemoved } from './rules/tag-removed.js'
import { compileSelector, selects } from './selector.js'
import { isAmong } from './tables/globs.js'
import { ONLY_STORES_TEXT } from './tables/resource-types.js'

const OF_ANY_RESOURCE: BuiltInRule[] = [lifecycle, tagRemoved, deferredPolicy]
const OF_SETTINGS: BuiltInRule[] = [
  openRange,
  allowListRemoved,
  switched,
  policyWidened,
  policyLoosened,
  roleGranted,
  accessRemoved,
  partDropped,
  expiryWidened,
]

/** Risks come from the plans, not from the stack: neither consensus nor `ignore` can hide one. */
export function risksOf(
  units: Unit[],
  { marks, groups, unexplained }: Stack,
  settings: Settings,
  causes: Causes | undefined,
  uses: Use[],
): RawRisk[] {
  const amendments = settings.rules.map(amendmentOf)
  const parsed = remembered(parseAddress)
  const totals = new Map(groups.map(group => [group.key, group.total]))
  const located = [
    ...(causes ? pullRequestRisks(causes, units) : []),
    ...unexplainedRisks(unexplained),
    ...outputRisks(uses),
  ].map(risk => regraded(risk, settings.rules))
  for (const { name: unit, plan } of units) {
    for (const change of plan.changes) {
      const { type, resource } = parsed(change.address)
      const target: Target = {
        unit,
        change,
        type: type.replace(/_v\d+$/, ''),
        lines: linesOf(change.diff),
        changes: plan.changes,
      }
      const hits = amendments.reduce((found, amend) => amend(found, target), builtInHits(target))
      const group = marks.groupKeys.get(change) ?? resource
      const undone = hits.length ? undoneBy(plan, change) : []
      for (const { node, ...hit } of hits)
        located.push({
          ...hit,
          group,
          spot: spotOf(unit, change, node),
          together: switchesWith(hit.hazard, hits)?.map(sibling => spotOf(unit, change, sibling.node)),
          hasDrifted: undone.some(undoing => causesRisk(undoing, spotOf(unit, change, node))),
        })
    }
  }
  const risks = Array.from(groupBy(located, riskKeyOf), ([key, alike]) => {
    const [{ rule, severity, hazard, group, hasDrifted }] = alike
    const spots = alike.map(({ spot }) => spot)
    const count = new Set(spots.map(({ unit }) => unit)).size
    const total = Math.max(count, totals.get(group ?? '') ?? units.length)
    return { key, count, risk: { rule, severity, hazard, group, hasDrifted, spots, total } }
  })
  return risks
    .sort(
      (a, b) =>
        SEVERITIES.indexOf(a.risk.severity) - SEVERITIES.indexOf(b.risk.severity) ||
        Number(isLoss(b.risk)) - Number(isLoss(a.risk)) ||
        b.count - a.count ||
        compareText(a.key, b.key),
    )
    .map(({ risk }) => risk)
}

function builtInHits(target: Target): Hit[] {
  const setsNothing = target.change.action === 'read' || isAmong(ONLY_STORES_TEXT, target.type)
  return [...OF_ANY_RESOURCE, ...(setsNothing ? [] : OF_SETTINGS)].flatMap(rule => rule(target))
}

/** The hits that switch off the same protection, which are told in one sentence. */
function switchesWith(hazard: Hazard, hits: Hit[]): Hit[] | undefined {
  return hazard.kind === 'switched-off'
    ? hits.filter(({ hazard: other }) => other.kind === hazard.kind && other.protection === hazard.protection)
    : undefined
}

/** Whether the node `undoing`, which reverts drift, is the risk's attribute or forces its replacement. */
function causesRisk(undoing: Diff, spot: Spot): boolean {
  const { change, node } = spot
  if (!change || undoing === change.diff) return true
  const undone = { ...spot, node: undoing }
  if (node) return trailTo(undone).includes(node) || trailTo(spot).includes(undoing)
  return change.action === 'update' || forcesReplacement(change, pathTo(undone))
}

/** Applies the config's severity to a risk that is in no diff, so `attribute` and `value` have nothing to match. */
function regraded(risk: Located, rules: Rule[]): Located {
  const rule = rules.findLast(
    candidate => candidate.name === risk.rule && selects(compileSelector(candidate), risk.spot),
  )
  return rule ? { ...risk, severity: rule.severity } : risk
}

/** The key by which the same risk in several units or instances becomes one. */
function riskKeyOf({ rule, severity, hazard, group, hasDrifted, spot, together = [spot] }: Located): string {
  if (hazard.kind === 'unexplained-change') return JSON.stringify([severity, hazard])
  const { action, forcedBy, reason, deposed } = spot.change ?? {}
  const subject = spot.node
    ? together.map(member => quotedAt(hazard, member))
    : [action, forcedBy, reason, deposed]
  return JSON.stringify([group, rule, severity, { ...hazard, ...valuesIn(hazard) }, hasDrifted, subject])
}

/** The values that a hazard points to, in place of its spots. */
function valuesIn(hazard: Hazard): Record<string, unknown> {
  const old = (spots: Spot[]): unknown => spots.map(({ node }) => node?.before)
  if (hazard.kind === 'revoked') return { rights: old(hazard.rights), holders: old(hazard.holders) }
  if (hazard.kind === 'expiry') return { limits: old(hazard.limits) }
  return { ports: hazard.kind === 'open-range' ? hazard.ports.map(({ node }) => node?.after) : undefined }
}

/** The parts of a spot that the risk's sentence quotes. Units share a risk only if these are equal. */
function quotedAt(hazard: Hazard, spot: Spot): unknown {
  if (hazard.kind === 'tag-removed') return spot.node?.key
  if (hazard.kind === 'part-dropped') return spot.node?.before
  if (['revoked', 'expiry', 'unchecked', 'allow-list-removed'].includes(hazard.kind)) return pathTo(spot)
  if (hazard.kind === 'own-rule' && !hazard.showsValue)
    return linesAt(spot).map(line => [line.path, line.after === undefined])
  if (hazard.kind === 'loosened' && hazard.of === 'condition') return pathTo(spot)
  const isAboutWhatGoes =
    hazard.kind === 'loosened'
      ? hazard.of !== 'wider-condition'
      : hazard.kind === 'grant' && hazard.of === 'left-out-before'
  return linesAt(spot).map(({ path, before, after }) => [path, after, isAboutWhatGoes && before])
}

/** Whether the risk is the destroy or the replacement itself, and not something in its lines. */
export function isLoss({ hazard, spots: [spot] }: RawRisk): boolean {
  return (
    hazard.kind !== 'unexplained-change' &&
    spot !== undefined &&
    !spot.node &&
    /delete|replace/.test(spot.action)
  )
}
