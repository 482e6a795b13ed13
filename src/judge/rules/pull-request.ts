import type { Causes, SourceChange } from '../../model/cause.js'
import { groupBy } from '../../model/collections.js'
import { code, listed, type Phrase, say } from '../../model/phrase.js'
import type { Unit } from '../../model/plan.js'
import type { Subject } from '../../model/report.js'
import type { Severity } from '../../model/settings.js'
import type { Hit } from './rule.js'

export interface Located {
  hit: Hit
  subject: Subject
}

/** Risks that show in the pull request's files, and in no plan. */
export function pullRequestRisks({ changes, ofUnit }: Causes, units: Unit[]): Located[] {
  const risks: Located[] = []
  const unitsOf = groupBy(units, unit => ofUnit.get(unit.name))
  const rest = changes.filter(({ cause }) => !cause.startsWith('account-')).map(({ path }) => path)
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom))
  for (const change of changes) {
    const own = unitsOf.get(change) ?? []
    const add = (
      rule: string,
      severity: Severity,
      verb: string,
      object: Phrase,
      addresses = [change.path],
    ): void => {
      for (const unit of own.length ? own.map(({ name }) => name) : [change.path])
        for (const address of addresses)
          risks.push({ hit: { rule, severity, verb, object }, subject: { unit, address, action: 'absent' } })
    }
    const actions = own
      .flatMap(unit => unit.plan.changes.map(({ action }) => action))
      .filter(action => action !== 'read')
    if (change.cause === 'account-added' && rest.length)
      add(
        'mixed-account',
        'high',
        'belong',
        say`to the new account ${code(change.path)}, which must be alone in its pull request; it also changes ${listed(rest)}`,
      )
    if (change.renamedFrom && actions.length && actions.every(action => action === 'create'))
      add(
        'renamed-unit',
        'high',
        'create',
        say`everything anew after the rename from ${code(change.renamedFrom)}: its state did not move with it`,
      )
    if (
      change.cause === 'unit-deleted' &&
      !renamed.has(change.path) &&
      !actions.includes('delete') &&
      !own.some(unit => unit.plan.status === 'no-changes' && !unit.plan.stateSize)
    )
      add(
        'deleted-without-plan',
        'medium',
        'have',
        say`no destroy plan although it is deleted, so its resources stay behind`,
      )
    for (const [file, what] of loosenedGuards(change))
      add('guard-removed', 'medium', 'run', say`with ${what} in ${code(file)}`, [file])
  }
  return risks
}

function loosenedGuards({ cause, files }: SourceChange): [string, Phrase][] {
  if (cause === 'unit-deleted' || cause === 'unit-added') return []
  return files.flatMap(({ filename, patch = '', status }): [string, Phrase][] => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === 'added') return []
    const count = (sign: string, pattern: RegExp): number =>
      patch
        .split('\n')
        .filter(line => line.startsWith(sign) && pattern.test(line.slice(1).replace(/(?:#|\/\/).*/, '')))
        .length
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/]
    const entriesOf = (sign: string): number =>
      count(sign, ignores) +
      patch
        .split('\n')
        .filter(line => line.startsWith(sign) && ignores.test(line))
        .join()
        .split(',').length
    const guards: [string, Phrase][] = []
    if (count('-', protects) > count('+', protects))
      guards.push([filename, say`${code('prevent_destroy')} removed`])
    if (count('+', ignores) > 0 && entriesOf('+') > entriesOf('-'))
      guards.push([filename, say`${code('ignore_changes')} added`])
    return guards
  })
}
