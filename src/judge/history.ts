import { effectsOf, operationOf, timeless } from '../diff/effects.js'
import { encodedSubjectsAt } from '../diff/subjects.js'
import { undecoded } from '../diff/undecoded.js'
import { sortedUnique, unique } from '../model/collections.js'
import { findingKindOf, type RawFinding, spotsOf } from '../model/finding.js'
import type { Override } from '../model/override.js'
import { isReadable, type Unit } from '../model/plan.js'
import type { RawRisk } from '../model/risk.js'
import type { Marks, Verdict } from '../model/verdict.js'
import { digestOf } from './fingerprint.js'
import { type Evidence, identityOf, type Offence, type Offender } from './offences.js'

type Concern = RawFinding | RawRisk

/** What a pull request's reports have said, kept in the comment between runs. */
export interface Memory {
  /** When each fingerprint was first reported, in seconds since 1970. */
  seen: Record<string, number>
  /** One fingerprint per finding and per high or medium risk, to count those that go. */
  entries: string[]
  /** Whether `seen` includes each offender's version. A memory written by release 1.0 does not. */
  hasVersions?: boolean
  /** One fingerprint for each unit's plan. Absent in release 1.0, and where there is no room. */
  plans?: string[]
}

export interface History {
  previous?: Memory
  overrides?: Override[]
  /** Why an approval or the label does not count, in sentences. */
  refusals?: string[]
  /** Where there is no `previous`: when an earlier attempt of this run reported these same plans. */
  reportedAt?: number
}

export const FINGERPRINT_LENGTH = 8
/** The memory is stored in the comment's marker, which must leave room for the comment. */
const MOST_FINGERPRINTS = 1000
const MOST_ENTRIES = 300
const MOST_PLANS = 1000

function fingerprint(text: string): string {
  const digest = digestOf(text).subarray(0, (FINGERPRINT_LENGTH * 3) / 4)
  return btoa(String.fromCharCode(...digest))
}

/** Compares a report with the previous one. */
export class Timeline {
  private readonly identities: string[]
  /** One fingerprint for all identities past `MOST_FINGERPRINTS`. It changes if any of them does. */
  private readonly overflow: string
  private readonly kept: Set<string>
  private readonly plans: Map<string, string> | undefined
  /** Each offender's identity by its versioned one, for looking it up in a memory without versions. */
  private readonly unversioned: Map<string, string>

  constructor(
    private readonly report: Evidence,
    offences: Offence[],
    private readonly history: History,
  ) {
    const offenders = offences.flatMap(offence => offence.offenders)
    this.unversioned = new Map(
      history.previous?.hasVersions
        ? []
        : offenders.map(offender => [versionedOf(offender), offender.identity]),
    )
    this.identities = unique([...offenders.map(versionedOf), ...this.concerns().flatMap(identitiesOf)])
    this.kept = new Set(this.identities.slice(0, MOST_FINGERPRINTS))
    this.plans =
      report.units.length > MOST_PLANS
        ? undefined
        : new Map(report.units.map(unit => [unit.name, fingerprint(contentOf(unit, report.marks))]))
    this.overflow = fingerprint(this.identities.slice(MOST_FINGERPRINTS).join('\n\n'))
  }

  /** When the offender was first reported in its present version. Infinity if it is new. */
  reportedAt(offender: Offender): number {
    return this.firstSeen(versionedOf(offender)) ?? this.history.reportedAt ?? Infinity
  }

  marked(): Pick<Verdict, 'findings' | 'risks' | 'sinceLast'> {
    const { previous } = this.history
    const { findings, risks } = this.report
    if (!previous) return { findings, risks }
    const fresh = new Set<Concern>(
      this.concerns().filter(concern =>
        identitiesOf(concern).some(identity => this.firstSeen(identity) === undefined),
      ),
    )
    const mark = <Item extends Concern>(concern: Item): Item =>
      fresh.has(concern) ? { ...concern, isNew: true } : concern
    const present = new Set(this.concerns().map(entryOf))
    return {
      findings: findings.map(mark),
      risks: risks.map(mark),
      sinceLast: {
        added: fresh.size,
        changedPlans: this.changedPlans(),
        gone: this.areAllReadable() ? previous.entries.filter(entry => !present.has(entry)).length : 0,
      },
    }
  }

  memory(now: number): Memory {
    // Whatever the clocks say, what is new comes after an approval that is already there.
    const time =
      this.history.reportedAt ?? Math.max(now, ...(this.history.overrides ?? []).map(({ at }) => at + 1))
    const seen = Object.fromEntries(
      Array.from(this.kept, identity => [fingerprint(identity), this.firstSeen(identity) ?? time]),
    )
    if (this.identities.length > this.kept.size)
      seen[this.overflow] = this.history.previous?.seen[this.overflow] ?? time
    const undecided = this.areAllReadable() ? [] : (this.history.previous?.entries ?? [])
    return {
      seen,
      hasVersions: true,
      plans: this.plans && [...this.plans.values()],
      entries: unique([...this.concerns().slice(0, MOST_ENTRIES).map(entryOf), ...undecided]).slice(
        0,
        MOST_ENTRIES,
      ),
    }
  }

  private changedPlans(): string[] | undefined {
    const known = this.history.previous?.plans && new Set(this.history.previous.plans)
    return known && this.plans && [...this.plans].flatMap(([name, digest]) => (known.has(digest) ? [] : name))
  }

  /** While a plan is unreadable, no finding or risk is known to be gone. */
  private areAllReadable(): boolean {
    return this.report.units.every(({ plan }) => isReadable(plan))
  }

  private concerns(): Concern[] {
    return [...this.report.findings, ...this.report.risks.filter(risk => risk.severity !== 'low')]
  }

  private firstSeen(identity: string): number | undefined {
    const seen = this.history.previous?.seen
    return (
      seen &&
      (seen[fingerprint(this.unversioned.get(identity) ?? identity)] ??
        (this.kept.has(identity) ? undefined : seen[this.overflow]))
    )
  }
}

/** A unit's plan as a string that changes only if a reviewer would have to read the plan again. */
function contentOf({ name, plan }: Unit, { ignoredChanges, ignoredNodes }: Marks): string {
  const changes = plan.changes
    .filter(change => !ignoredChanges.has(change))
    .map(change =>
      JSON.stringify([
        change.address,
        operationOf(change),
        effectsOf({ ...change, diff: undecoded(change.diff, ignoredNodes) }, ignoredNodes, 'exact').map(
          effect => [effect.position, effect.before, timeless(effect)],
        ),
      ]),
    )
  const outputs = plan.outputs.map(output => ({ name: output.name, action: output.action }))
  return JSON.stringify([name, plan.status, outputs, plan.invocations, changes.sort()])
}

function versionedOf({ identity, version }: Offender): string {
  return version === undefined ? identity : `${identity}\n${version}`
}

function identitiesOf(concern: Concern): string[] {
  return spotsOf(concern)
    .flatMap(encodedSubjectsAt)
    .map(subject => identityOf('rule' in concern ? concern.rule : 'finding', subject))
}

/** A fingerprint of a finding or a risk without its units and counts, which can change while it stays. */
function entryOf(concern: Concern): string {
  const [first] = spotsOf(concern).slice(0, 1).flatMap(encodedSubjectsAt)
  const what =
    'rule' in concern
      ? [concern.rule, { code: concern.group }]
      : [findingKindOf(concern), sortedUnique(concern.mismatches.flat().map(({ group }) => group))]
  return fingerprint(JSON.stringify([what, first?.action, first?.attribute, first?.value]))
}
