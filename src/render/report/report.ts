import { subjectsAt } from '../../diff/subjects.js'
import { countChanges, isDestructive } from '../../model/action.js'
import { compareText, sortedUnique } from '../../model/collections.js'
import { findingKindOf, type RawFinding, spotsOf } from '../../model/finding.js'
import { type Phrase, plainText } from '../../model/phrase.js'
import { isReadable, type Unit } from '../../model/plan.js'
import type { Concern, Contrast, Finding, Report, ReportUnit, Risk } from '../../model/report.js'
import type { RawRisk } from '../../model/risk.js'
import type { Settings } from '../../model/settings.js'
import type { Judged, Verdict } from '../../model/verdict.js'
import { contrastsOf } from '../contrasts/contrasts.js'
import { Edits } from '../edits/edits.js'
import { diagnosisOf } from '../words/diagnoses.js'
import { findingInWords, findingSentence } from '../words/findings.js'
import { gateOf, noticesOf } from '../words/gate.js'
import { recoveryOf, withoutRerun } from '../words/recovery.js'
import { riskInWords, riskSentence } from '../words/risks.js'
import { editsAndDifferences } from './edits.js'
import { reviewInWords } from './review.js'
import { GroupLines } from './group-lines.js'
import { SharedLines } from './shared-lines.js'

/** The JSON report: a redacted verdict, with its sentences and its flat lines. */
export function reportOf(verdict: Verdict, { header, footer }: Settings): Report {
  const outliers = new Set(verdict.findings.flatMap(spotsOf).map(({ unit }) => unit))
  const groupLines = new GroupLines(verdict)
  const readers = new Map(verdict.readers.map(entry => [entry.unit, entry.readers]))
  const sharedLines = new SharedLines()
  const units = verdict.units.map((unit, at) => ({
    ...unitOf(unit, outliers.has(unit.name), sharedLines, groupLines),
    readers: readers.get(unit.name),
    review: verdict.review?.outcomes[at]?.kind,
  }))
  const recovery = recoveryOf(units)
  if (recovery === 'push') for (const unit of units) unit.problem &&= withoutRerun(unit.problem)
  const edits = Edits.of(units)
  const contrasts = contrastsOf(edits, verdict)
  return {
    schemaVersion: 1,
    header,
    footer,
    totals: countChanges(units.filter(isReadable).flatMap(unit => unit.changes)),
    units,
    groups: verdict.groups.map(group => ({ ...group, lines: groupLines.of(group.key) })),
    ...editsAndDifferences(edits, verdict.sharedFaults, verdict.families),
    findings: verdict.findings.map((finding, at) => findingOf(finding, contrasts[at] ?? [])),
    excused: verdict.excused,
    families: verdict.families,
    risks: verdict.risks.map(riskOf),
    causes: verdict.causes,
    ignored: verdict.ignored,
    notices: noticesOf(verdict),
    sinceLast: verdict.sinceLast,
    baseline: verdict.baseline,
    reviewed: verdict.review && reviewInWords(verdict.review),
    gate: gateOf(verdict.decision, recovery),
  }
}

function unitOf(
  { name, plan, url, cause }: Unit,
  outlier: boolean,
  sharedLines: SharedLines,
  groupLines: GroupLines,
): ReportUnit {
  const changes = plan.changes
    .toSorted((a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0))
    .map(change => {
      const lines = sharedLines.of(change.diff)
      groupLines.add(
        name,
        change,
        lines.map(({ leaf }) => leaf),
      )
      return { ...change, lines: lines.map(({ flat }) => flat) }
    })
  const destroyedOrReplaced = changes.filter(change => isDestructive(change.action)).length
  return {
    name,
    status: plan.status,
    outlier,
    counts: countChanges(changes),
    changes,
    drift: plan.drift,
    drifted: plan.drifted.map(({ address, action, isUndone, diff }) => ({
      address,
      isGone: action === 'delete' || undefined,
      isUndone,
      diff,
    })),
    outputs: plan.outputs.map(output => output.name),
    removedOutputs: plan.outputs.filter(output => output.action === 'delete').map(output => output.name),
    outputChanges: plan.outputs.length ? plan.outputs : undefined,
    invocations: plan.invocations,
    blastRadius: isReadable(plan)
      ? { inState: plan.stateSize, destroyedOrReplaced, dependents: plan.dependents }
      : undefined,
    cause,
    url,
    problem: plan.problem,
    summary: plan.summary,
    tool: [plan.tool, plan.version].filter(Boolean).join(' ') || undefined,
    apply: plan.apply?.status,
    applied: plan.apply && {
      added: plan.apply.added,
      changed: plan.apply.changed,
      destroyed: plan.apply.destroyed,
      errors: plan.apply.errors,
      halfDone: plan.apply.halfDone,
      failedActions: plan.apply.failedActions,
      unsavedState: plan.apply.unsavedState,
      lockNotReleased: plan.apply.lockNotReleased,
      progressUnknown: plan.apply.progressUnknown,
    },
    errors: plan.errors,
    failedChecks: plan.failedChecks,
    warnings: sortedUnique(plan.warnings.map(({ title }) => title)),
    notices: plan.notices,
    partial: plan.partial,
  }
}

function concernOf(
  raw: Judged<RawFinding | RawRisk>,
  detail: Phrase,
  sentence: (units: string[]) => Phrase,
): Concern {
  const spots = spotsOf(raw)
  const units = sortedUnique(spots.map(({ unit }) => unit))
  return {
    units,
    addresses: sortedUnique(spots.map(({ address }) => address)),
    message: plainText(sentence(units)),
    detail,
    subjects: spots.flatMap(subjectsAt),
    accepted: raw.accepted,
    isNew: raw.isNew,
  }
}

function findingOf(raw: Judged<RawFinding>, contrasts: Contrast[]): Finding {
  const diagnosis = raw.diagnosis && diagnosisOf(raw.diagnosis)
  const detail = findingInWords(contrasts, diagnosis, raw.source)
  return {
    kind: findingKindOf(raw),
    groups: sortedUnique(raw.mismatches.flat().map(({ group }) => group)),
    ...concernOf(raw, detail, units => findingSentence(units, detail)),
    contrasts,
    diagnosis,
    source: raw.source && { file: raw.source.file, line: raw.source.line },
    sourceUrl: raw.source?.url,
  }
}

function riskOf(raw: Judged<RawRisk>): Risk {
  const { rule, severity, total, hazard } = raw
  const detail = riskInWords(raw)
  return {
    rule,
    severity,
    total,
    unchecked: hazard.kind === 'unchecked' || undefined,
    losesData: (hazard.kind === 'loss' && hazard.losesData) || undefined,
    losesKey: (hazard.kind === 'loss' && hazard.losesKey) || undefined,
    ...concernOf(raw, detail, units => riskSentence(units, total, detail)),
  }
}
