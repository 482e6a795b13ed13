import type { DiffLeaf } from '../../diff/lines.js'
import type { Diff, Side } from '../../model/diff.js'
import type { Change } from '../../model/plan.js'
import type { Hazard, RawRisk, Unseen } from '../../model/risk.js'
import type { Spot } from '../../model/spot.js'
import type { Severity } from '../../model/settings.js'
import { isOpaque } from '../../model/value.js'

/** A config rule with one of these names changes that risk's severity. Any other name adds a new risk. */
export const BUILT_IN_RULES = [
  'destroy',
  'replace',
  'forget',
  'data-loss',
  'access-removed',
  'open-to-world',
  'wildcard-grant',
  'protection-off',
  'tag-removed',
  'mixed-account',
  'renamed-unit',
  'deleted-without-plan',
  'edited-without-plan',
  'unexplained-change',
  'output-in-use',
  'guard-removed',
] as const

/** A name from the config has a type of its own, so that a built-in rule does not compile until it is listed above. */
export type RuleName = (typeof BUILT_IN_RULES)[number] | (string & { isConfigured: true })

/** One dangerous thing in one change. */
export interface Hit {
  rule: RuleName
  severity: Severity
  hazard: Hazard
  /** The value that the hit is about, unless it is about the whole resource. */
  node?: Diff
}

export interface Target {
  unit: string
  change: Change
  /** The resource's type without a version suffix such as `_v1`, as the tables name it. */
  type: string
  lines: DiffLeaf[]
  /** Every change in the same plan. */
  changes: Change[]
}

/** To add a built-in risk, write one of these and list it in `risks.ts`. */
export type BuiltInRule = (target: Target) => Hit[]

export function hitOn({ nodes }: DiffLeaf, rule: RuleName, severity: Severity, hazard: Hazard): Hit {
  return { rule, severity, hazard, node: nodes.at(-1) }
}

export function uncheckedHit(rule: RuleName, node: Diff | undefined, because: Unseen = 'unknown'): Hit {
  return { rule, severity: 'low', hazard: { kind: 'unchecked', because }, node }
}

/** Whether the new value at or above a path is unknown or hidden, so that what seems to go may stay. */
export function isUnseenAt(path: string, { lines }: Target): boolean {
  return lines.some(line => `${path}.`.startsWith(`${line.path}.`) && isOpaque(line.after ?? ''))
}

/** What `find` finds on the new side of a change and not on the old. Each old one cancels one new one. */
export function introduced<Found extends { identity: string }>(find: (side: Side) => Found[]): Found[] {
  const added = find('after')
  const old = added.length ? find('before').map(({ identity }) => identity) : []
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity)
    if (at >= 0) old.splice(at, 1)
    return at < 0
  })
}

/** A risk in one unit. */
export type Located = Omit<RawRisk, 'spots' | 'total'> & {
  rule: RuleName
  spot: Spot
  /** The spots that share one sentence with this risk, such as the four switches of a public-access block. */
  together?: Spot[]
}
