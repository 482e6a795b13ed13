import type { Spot } from './spot.js'
import type { Severity } from './settings.js'

/** What a rule saw. Like a finding it holds no value, only pointers into the diffs. */
export type Hazard =
  | { kind: 'loss'; losesData: boolean; losesKey: boolean }
  | { kind: 'part-dropped'; part: Part }
  /** A lifecycle rule that deletes old data now covers everything. `limits` are the filters that it loses. */
  | { kind: 'expiry'; limits: Spot[]; isPartial: boolean }
  | { kind: 'lifetime' }
  | { kind: 'revoked'; rights: Spot[]; holders: Spot[] }
  | { kind: 'overwrites-grants'; isOfOneRole: boolean }
  | { kind: 'forget' | Exposure | 'allow-list-removed' | 'access-block-destroyed' | 'tag-removed' }
  | { kind: 'open-range'; ports: Spot[]; isRange: boolean; isPing: boolean; isDirectionHidden: boolean }
  | { kind: 'grant'; of: Grant; isEffectHidden: boolean }
  | { kind: 'loosened'; of: Limit; isEffectHidden: boolean }
  | { kind: 'switched-off'; protection: Protection }
  /** The rule cannot see what it is about, so it neither passes nor fires. */
  | { kind: 'unchecked'; because: Unseen }
  | { kind: 'own-rule'; message?: string; showsValue?: boolean }
  | { kind: 'mixed-account'; path: string; others: string[] }
  | { kind: 'renamed-unit'; path: string }
  | { kind: 'deleted-without-plan' | 'edited-without-plan' }
  | { kind: 'unexplained-change'; resources: string[] }
  | { kind: 'output-in-use'; output: string; readers: string[]; isUncertain: boolean }
  | { kind: 'guard-removed'; path: string; guard: 'prevent_destroy' | 'ignore_changes' }

export type Part = 'column' | 'column family' | 'replica'
export type Exposure = 'public' | 'public-address'
export type Unseen = 'unknown' | 'hidden-value' | 'hidden-source' | 'hidden-statement' | 'hidden-entries'
export type Grant =
  | 'every-action'
  | 'every-other-action'
  | 'left-out-before'
  | 'one-service'
  | 'every-resource'
  | 'on-every-resource'
  | 'anyone'
  | 'to-anyone'
  | 'every-right'
  | 'new-administrator'
export type Limit = 'effect' | 'denied-action' | 'exception' | 'condition' | 'wider-condition'
export type Protection =
  | 'deletion'
  | 'emptiness-check'
  | 'backups'
  | 'spare-backups'
  | 'point-in-time-recovery'
  | 'final-snapshot'
  | 'versioning'
  | 'history'
  | 'soft-delete'
  | 'retention-lock'
  | 'encryption'
  | 'own-key'
  | 'key'
  | 'key-rotation'
  | 'tls'
  | 'audit-log'
  | 'branch-protection'
  | 'secret-scanning'
  | 'public-access-block'
  | 'firewall'
  | 'condition'
  | 'sign-in'
  | 'metadata-token'

/** One hazard, in all the units that have it alike. */
export interface RawRisk {
  rule: string
  severity: Severity
  hazard: Hazard
  /** The resource as the stack names it. A risk in the pull request's files has none. */
  group?: string
  spots: Spot[]
  /** How many units could have had it. */
  total: number
  hasDrifted?: boolean
}
