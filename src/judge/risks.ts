import { parseAddress } from '../model/address.js'
import type { Causes } from '../model/cause.js'
import { compareText, groupBy, remembered, sortedUnique } from '../model/collections.js'
import { agreeing, code, plainText, say, strong } from '../model/phrase.js'
import { attributeName, type Change, type Unit } from '../model/plan.js'
import type { Group, Risk } from '../model/report.js'
import { type Settings, SEVERITIES } from '../model/settings.js'
import type { Concealer } from './conceal.js'
import { amendmentOf } from './rules/configured.js'
import { lifecycle } from './rules/lifecycle.js'
import { openToWorld } from './rules/open-to-world.js'
import { protectionOff } from './rules/protection-off.js'
import { type Located, pullRequestRisks } from './rules/pull-request.js'
import type { BuiltInRule, Target } from './rules/rule.js'
import { tagRemoved } from './rules/tag-removed.js'
import { wildcardGrant } from './rules/wildcard-grant.js'

const RULES: BuiltInRule[] = [lifecycle, openToWorld, wildcardGrant, protectionOff, tagRemoved]

export interface RiskContext {
  settings: Settings
  causes: Causes | undefined
  conceal: Concealer
  keys: Map<Change, string>
  groups: Group[]
}

/** Risks come from the plans, not from the stack: neither consensus nor `ignore` can hide one. */
export function risksOf(units: Unit[], { settings, causes, conceal, keys, groups }: RiskContext): Risk[] {
  const amendments = settings.rules.map(amendmentOf)
  const parsed = remembered(parseAddress)
  const totals = new Map(groups.map(group => [group.key, group.total]))
  const located: (Located & { key?: string })[] = causes ? pullRequestRisks(causes, units) : []
  for (const { name: unit, plan } of units) {
    const drifted = new Set(plan.drift)
    for (const change of plan.changes) {
      const { address, action } = change
      const { type, resource } = parsed(address)
      const target: Target = {
        change,
        type,
        key: keys.get(change) ?? resource,
        show: line => conceal.line(line, change),
      }
      const hits = amendments.reduce(
        (found, amend) => amend(found, target, unit),
        RULES.flatMap(rule => rule(target)),
      )
      for (const hit of hits) {
        const line = hit.line && target.show(hit.line)
        const subject = {
          unit,
          address,
          action,
          attribute: line && attributeName(line),
          value: line && (line.after ?? line.before),
        }
        const object = drifted.has(address)
          ? say`${hit.object}; it was changed outside Terraform`
          : hit.object
        located.push({ hit: { ...hit, object }, subject, key: target.key })
      }
    }
  }
  const alike = groupBy(located, ({ hit }) =>
    [hit.rule, hit.severity, hit.verb, plainText(hit.object)].join('\n'),
  )
  return Array.from(alike.values(), (all): Risk => {
    const [{ hit, key }] = all as [(typeof located)[number]]
    const names = sortedUnique(all.map(({ subject }) => subject.unit))
    const addresses = sortedUnique(all.map(({ subject }) => subject.address))
    const total = Math.max(names.length, totals.get(key ?? '') ?? units.length)
    const instances = new Set(all.map(({ subject }) => `${subject.unit}\n${subject.address}`)).size
    const detail = say`${strong(agreeing(names.length, hit.verb))} ${hit.object}${instances > names.length && key ? say` (${instances} instances)` : ''}`
    const message = plainText(
      say`${names.length === 1 ? code(names[0] ?? '') : `${names.length}/${total}`} ${detail}.`,
    )
    return {
      rule: hit.rule,
      severity: hit.severity,
      units: names,
      total,
      addresses,
      unchecked: hit.unchecked,
      message,
      detail,
      subjects: all.map(({ subject }) => subject),
    }
  }).sort(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      Number(isLoss(b)) - Number(isLoss(a)) ||
      b.units.length - a.units.length ||
      compareText(a.message, b.message),
  )
}

/** Whether the risk is the destroy or the replacement itself, and not something in its lines. */
export function isLoss({ subjects: [subject] }: Risk): boolean {
  return subject !== undefined && subject.attribute === undefined && /delete|replace/.test(subject.action)
}
