import type { Diff } from './diff.js'
import type { Excused } from './excuse.js'
import type { Explained, RawFinding, SharedFault } from './finding.js'
import type { Override } from './override.js'
import type { Spot } from './spot.js'
import type { Change, Unit } from './plan.js'
import type { Reader } from './outputs.js'
import type { CauseSummary, Concern, Family, Group, Report } from './report.js'
import type { Review } from './review.js'
import type { RawRisk } from './risk.js'
import type { Settings } from './settings.js'

/** What the comparison notes on the plans' own changes and nodes. */
export interface Marks {
  groupKeys: Map<Change, string>
  ignoredChanges: Set<Change>
  ignoredNodes: Set<Diff>
  preexisting: Map<Change, 'whole' | 'part'>
  /** A number for each node, equal for those that were compared with each other. */
  places: Map<Diff, number>
  oddNodes: Set<Diff>
}

/** The plans laid on top of each other. */
export interface Stack {
  marks: Marks
  groups: Omit<Group, 'lines'>[]
  sharedFaults: SharedFault[]
  findings: RawFinding[]
  excused: Excused[]
  /** The changes in units that no changed file reaches. */
  unexplained: Spot[]
  /** Why the values of a place differ. */
  explanations: { place: number; explained: Explained }[]
  families: Family[]
  ignored: Report['ignored']
}

/** What the gate and the previous report add to a finding or a risk. */
export type Judged<Raw> = Raw & Pick<Concern, 'accepted' | 'isNew'>

/** A limit that is exceeded. */
export interface ExceededLimit {
  limit: keyof Settings
  value: string
  count: number
  units: string[]
}

export interface Decision {
  passed: boolean
  active: boolean
  /** A reason to fail that no limit and no approval has a say in. */
  failure?: string
  exceeded: ExceededLimit[]
  excusedBy?: 'warn-only' | Override['kind']
  /** The override label, if one is set. */
  label?: string
  approvers: string[]
  /** The approvals and the label that cover all that is over the limits. */
  covering: Override[]
  /** Where none covers it all: the latest approval or label, and the units in which something was reported after it. */
  shortfall?: { override: Override; units: string[] }
  /** Why an approval or the label does not count. */
  refusals: string[]
  /** The outlier limits that are set, if no plan had enough peers for them to mean anything. */
  idleLimits: string[]
  /** What an `accept` entry could take out of the gate. */
  acceptable: { spot: Spot; fingerprint?: string }[]
  /** The last day that such an entry is offered for. */
  acceptableUntil: string
}

/** All that is decided about some plans, as data. Until it is redacted, it points at their secrets. */
export interface Verdict extends Omit<Stack, 'marks' | 'findings' | 'unexplained'> {
  units: Unit[]
  findings: Judged<RawFinding>[]
  risks: Judged<RawRisk>[]
  causes: CauseSummary[]
  /** Units that the pull request changes, and that have no plan. */
  unplanned: string[]
  /** Files whose patch is left out. */
  unpatched: string[]
  /** Unit globs in the config that match no unit, but would match if they allowed a folder in front. */
  unanchoredGlobs: { setting: 'rules' | 'accept' | 'ignore'; glob: string }[]
  /** The addresses of `accept` entries that still have the reason that was offered. */
  reasonlessEntries: string[]
  /** By the name of a unit that changes outputs. Absent where they are not known. */
  readers: { unit: string; readers: Reader[] }[]
  expiredEntries: { address: string; until: string }[]
  notices: string[]
  sinceLast?: Report['sinceLast']
  baseline?: Report['baseline']
  review?: Review
  decision: Decision
}
