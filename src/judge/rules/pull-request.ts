import type { Causes, SourceChange } from '../../model/cause.js'
import { groupBy, sortedUnique } from '../../model/collections.js'
import type { Unit } from '../../model/plan.js'
import type { Hazard } from '../../model/risk.js'
import type { Severity } from '../../model/settings.js'
import type { Spot } from '../../model/spot.js'
import type { Located, RuleName } from './rule.js'

type GuardRemoved = Extract<Hazard, { kind: 'guard-removed' }>

/** Risks that show in the pull request's files, and in no plan. */
export function pullRequestRisks({ changes, ofUnit, unplanned }: Causes, units: Unit[]): Located[] {
  const risks = unplanned
    .filter(({ isMissed }) => isMissed)
    .map(({ path }): Located => ({
      rule: 'edited-without-plan',
      severity: 'high',
      hazard: { kind: 'edited-without-plan' },
      spot: { unit: path, address: path, action: 'absent' },
    }))
  const unitsOf = groupBy(units, unit => ofUnit.get(unit.name))
  const rest = changes.filter(({ cause }) => !cause.startsWith('account-')).map(({ path }) => path)
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom))
  for (const change of changes) {
    const affected = unitsOf.get(change) ?? []
    const add = (severity: Severity, hazard: Hazard & { kind: RuleName }, address = change.path): void => {
      for (const unit of affected.length ? affected.map(({ name }) => name) : [change.path])
        risks.push({ rule: hazard.kind, severity, hazard, spot: { unit, address, action: 'absent' } })
    }
    const actions = affected
      .flatMap(unit => unit.plan.changes.map(({ action }) => action))
      .filter(action => action !== 'read')
    if (change.cause === 'account-added' && rest.length)
      add('high', { kind: 'mixed-account', path: change.path, others: rest })
    if (change.renamedFrom && actions.length && actions.every(action => action === 'create'))
      add('high', { kind: 'renamed-unit', path: change.renamedFrom })
    if (
      change.cause === 'unit-deleted' &&
      !renamed.has(change.path) &&
      !actions.includes('delete') &&
      !affected.some(unit => unit.plan.status === 'no-changes' && !unit.plan.stateSize)
    )
      add('medium', { kind: 'deleted-without-plan' })
    for (const guard of loosenedGuards(change)) add('medium', guard, guard.path)
  }
  return risks
}

/** One risk for a unit, however many of its resources change. */
export function unexplainedRisks(spots: Spot[]): Located[] {
  return [...groupBy(spots, ({ unit }) => unit).values()].flatMap(inUnit => {
    const hazard: Hazard = {
      kind: 'unexplained-change',
      resources: sortedUnique(inUnit.map(({ address }) => address)),
    }
    return inUnit.map((spot): Located => ({ rule: hazard.kind, severity: 'medium', hazard, spot }))
  })
}

function loosenedGuards({ cause, files }: SourceChange): GuardRemoved[] {
  if (cause === 'unit-deleted' || cause === 'unit-added') return []
  return files.flatMap(({ filename, patch = '', status }): GuardRemoved[] => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === 'added') return []
    const linesWith = (sign: string): string[] => patch.split('\n').filter(line => line.startsWith(sign))
    const count = (sign: string, pattern: RegExp): number =>
      linesWith(sign).filter(line => pattern.test(line.slice(1).replace(/(?:#|\/\/).*/, ''))).length
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/]
    const entriesOf = (sign: string): number =>
      count(sign, ignores) +
      linesWith(sign)
        .filter(line => ignores.test(line))
        .join()
        .split(',').length
    const guards: GuardRemoved[] = []
    if (count('-', protects) > count('+', protects))
      guards.push({ kind: 'guard-removed', path: filename, guard: 'prevent_destroy' })
    if (count('+', ignores) > 0 && entriesOf('+') > entriesOf('-'))
      guards.push({ kind: 'guard-removed', path: filename, guard: 'ignore_changes' })
    return guards
  })
}
