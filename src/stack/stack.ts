import { ignoredIn } from '../diff/ignored.js'
import type { Excused } from '../model/excuse.js'
import type { Mismatch } from '../model/finding.js'
import { isReadable, type Unit } from '../model/plan.js'
import type { Request } from '../model/request.js'
import type { Settings } from '../model/settings.js'
import type { Stack } from '../model/verdict.js'
import { pendingIn } from './facts/baseline.js'
import { oddEdits } from './candidates/edits.js'
import { mismatchesOf } from './candidates/mismatches.js'
import { oddOperations } from './candidates/operations.js'
import { decide } from './decide.js'
import type { Circumstances } from './excuses/circumstances.js'
import { startingVersions } from './excuses/versions.js'
import { Comparison } from './comparison.js'
import { diagnose, diagnosisTest, faultyChanges } from './diagnoses/diagnose.js'
import { findingsOf } from './findings.js'
import { groupsOf, oddNodesOf } from './groups/groups.js'
import { groupKeysOf } from './groups/keys.js'
import { compareLiterally } from './literal.js'
import { Requests } from './requests/requests.js'
import { uneditedIn } from './requests/unedited.js'
import { rolloutOf } from './facts/rollout.js'

/** Lays the readable plans on top of each other. `units` are in the order of their names. */
export function stack(
  units: Unit[],
  settings: Settings,
  baseline: Unit[] = [],
  asked = new Map<string, Request>(),
): Stack {
  const readable = units.filter(unit => isReadable(unit.plan))
  const groupKeys = groupKeysOf(readable)
  const ignored = ignoredIn(readable, settings.ignore)
  const pending = pendingIn(readable, baseline, ignored.nodes)
  const whole = [...pending.changes].flatMap(([change, extent]) => (extent === 'whole' ? change : []))
  const leftOut = {
    changes: new Set([...ignored.changes, ...whole]),
    nodes: new Set([...ignored.nodes, ...pending.nodes]),
  }
  const rollout = rolloutOf(readable, groupKeys, leftOut, asked)
  const thresholds = { share: settings['outlier-share'], fewestPeers: settings['lone-line-min'] }
  const comparison = new Comparison(rollout.units, thresholds)
  const { changed, overlays } = comparison

  const isLiteral = settings.compare === 'literal'
  const withChanges = new Set(
    readable.filter(({ plan }) => plan.status === 'changes').map(({ name }) => name),
  )
  const literalPeers = rollout.units.filter(({ name }) => withChanges.has(name))
  const plans = new Map(readable.map(({ name, plan }) => [name, plan]))
  const requests = new Requests(rollout.units)
  const { copies, unexplained } = uneditedIn(rollout.units, leftOut.nodes)
  const isDiagnosed = diagnosisTest(rollout.units, plans)
  const { odd, excused } = isLiteral
    ? {
        odd: compareLiterally(changed, literalPeers.length, thresholds, leftOut.nodes).filter(
          ({ kind, spot: { change } }) =>
            !(kind === 'extra-operation' && change && pending.actions.has(change)),
        ),
        excused: [],
      }
    : compare(comparison, {
        comparison,
        pending: pending.actions,
        setAside: leftOut.nodes,
        faulty: faultyChanges(rollout.units, plans, leftOut.nodes),
        requests,
        unexplained,
        hasDiagnosis: candidate => isDiagnosed(candidate.fact.unit, mismatchesOf([candidate])),
        versions: startingVersions(comparison),
      })
  const diagnoses = isLiteral
    ? { diagnosed: [], unexplained: odd, shared: [] }
    : diagnose(rollout.units, plans, odd, { overlays, ignored: leftOut.nodes, copies })
  const mismatches = [...diagnoses.diagnosed.flatMap(cause => cause.mismatches), ...diagnoses.unexplained]
  const families = isLiteral ? [changed].filter(all => all.length) : comparison.families
  const shownAsPeers = new Set(mismatches.flatMap(({ peers }) => peers.example?.unit ?? []))
  return {
    marks: {
      groupKeys,
      ignoredChanges: ignored.changes,
      ignoredNodes: ignored.nodes,
      preexisting: pending.changes,
      places: comparison.places,
      oddNodes: new Set(mismatches.flatMap(oddNodesOf)),
    },
    ignored: { changes: ignored.changes.size, lines: ignored.lines },
    explanations: Array.from(comparison.explanations, ([place, pattern]) => ({ place, explained: pattern })),
    groups: groupsOf(
      [...changed, ...rollout.expected].flatMap(unit => unit.resources),
      mismatches,
      unit =>
        isLiteral && comparison.familyOf.has(unit) ? literalPeers : (comparison.familyOf.get(unit) ?? [unit]),
    ),
    sharedFaults: diagnoses.shared,
    findings: findingsOf(diagnoses, plans, requests),
    unexplained: [...unexplained.values()],
    excused,
    families: families.map(family => ({
      units: family.map(unit => unit.name),
      judged:
        family.length >= (isLiteral ? 2 : thresholds.fewestPeers) ||
        family.some(({ name }) => shownAsPeers.has(name)),
    })),
  }
}

function compare(
  comparison: Comparison,
  circumstances: Circumstances,
): { odd: Mismatch[]; excused: Excused[] } {
  if (comparison.changed.length > 1) {
    oddOperations(comparison)
    oddEdits(comparison)
  }
  const { odd, excused } = decide(comparison.candidates, circumstances)
  return { odd: mismatchesOf(odd), excused }
}
