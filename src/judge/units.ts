import { countChanges, isDestructive } from '../model/action.js'
import type { Causes } from '../model/cause.js'
import { isUnitsOwn } from '../model/cause.js'
import { compareText, groupBy, sortedUnique } from '../model/collections.js'
import { shortened } from '../model/excerpt.js'
import { type Change, isReadable, type Unit } from '../model/plan.js'
import type { CauseSummary, ReportChange, ReportUnit } from '../model/report.js'
import type { Concealer } from './conceal.js'

export interface UnitContext {
  outliers: Set<string>
  keys: Map<Change, string>
  causes: Causes | undefined
  conceal: Concealer
  showsValues: boolean
}

/** A unit as the report has it, with nothing in it that may not be printed. */
export function reportUnitOf(
  { name, plan, url }: Unit,
  { outliers, keys, causes, conceal, showsValues }: UnitContext,
): ReportUnit {
  const changeOf = (change: Change): ReportChange => {
    const { address, action, forcedBy, movedFrom, importing, deposed, reason, forgetsOld } = change
    return {
      address,
      action,
      forcedBy,
      movedFrom,
      importing,
      deposed,
      reason,
      forgetsOld,
      group: keys.get(change),
      lines: change.lines.map(line => conceal.line(line, change)),
    }
  }
  const destroyedOrReplaced = plan.changes.filter(change => isDestructive(change.action)).length
  return {
    name,
    status: plan.status,
    outlier: outliers.has(name),
    counts: countChanges(plan.changes),
    changes: plan.changes
      .toSorted(
        (a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0),
      )
      .map(changeOf),
    drift: plan.drift,
    outputs: plan.outputs.map(output => output.name),
    removedOutputs: plan.outputs.filter(output => output.action === 'delete').map(output => output.name),
    invocations: plan.invocations,
    blastRadius: isReadable(plan)
      ? { inState: plan.stateSize, destroyedOrReplaced, dependents: plan.dependents }
      : undefined,
    cause: causes?.ofUnit.get(name)?.cause,
    url,
    problem: plan.problem && conceal.text(plan.problem),
    summary: plan.summary,
    tool: [plan.tool, plan.version].filter(Boolean).join(' ') || undefined,
    // A message may quote any value.
    errors: plan.errors.slice(0, 10).map(({ title, detail }) => ({
      title: conceal.text(shortened(title, 300)),
      detail: showsValues ? conceal.text(shortened(detail, 1500)) : '',
    })),
    warnings: sortedUnique(plan.warnings.map(({ title }) => conceal.text(shortened(title, 300)))),
    notices: plan.notices,
    partial: plan.partial,
  }
}

export function causeSummariesOf(causes: Causes | undefined): CauseSummary[] {
  const alike = groupBy(causes?.ofUnit ?? [], ([, { cause, path }]) =>
    isUnitsOwn(cause) ? cause : `${cause} ${path}`,
  )
  return Array.from(alike.values(), (entries): CauseSummary => {
    const [[, { cause, path }]] = entries as [(typeof entries)[number]]
    return { cause, file: isUnitsOwn(cause) ? undefined : path, units: entries.map(([unit]) => unit).sort() }
  }).sort(
    (a, b) =>
      b.units.length - a.units.length ||
      compareText(`${a.cause}${a.file ?? ''}`, `${b.cause}${b.file ?? ''}`),
  )
}
