import type { Cause } from '../../model/cause.js'
import { groupBy, sum } from '../../model/collections.js'
import { code, counted, joined, listed, type Phrase, say } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { CauseSummary, ReportUnit } from '../../model/report.js'
import { type Block, fold, list, paragraph, table } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { countsInWords } from './counts.js'
import { unitsBy } from './notes.js'

const UNIT_CAUSES: Partial<Record<Cause, string>> = {
  'unit-added': 'added',
  'unit-changed': 'edited',
  'unit-deleted': 'deleted',
  'drift-detected': 'for drift',
  'unit-drifted-and-changed': 'edited after drift',
}

export function errorBlocks({ detail }: ReportIndex, unit: ReportUnit): Block[] {
  const text = unit.errors
    .map(({ title, detail: more }) => `Error: ${title}${more && `\n${more}`}`)
    .join('\n\n')
  return text && detail.diffs ? [{ kind: 'code', language: 'text', text }] : []
}

export function errors(index: ReportIndex): Block[] {
  const failed = index.unreadable.filter(unit => unit.errors.length)
  const alike = [...groupBy(failed, unit => JSON.stringify(unit.errors)).values()].slice(
    0,
    index.detail.diffs,
  )
  const blocks = alike.flatMap(same => [
    paragraph(index.units(same.map(unit => unit.name))),
    ...errorBlocks(index, same[0]),
  ])
  return fold(say`Errors in ${counted(failed.length, 'unit')}`, blocks)
}

/** The unit loses something, and its input tells more about that than the count. */
export function hasBlastRadius({ blastRadius }: ReportUnit): boolean {
  return (
    Boolean(blastRadius?.destroyedOrReplaced) &&
    (blastRadius?.inState ?? blastRadius?.dependents) !== undefined
  )
}

/** A part that the input cannot tell is left out, and is never a zero. */
export function blastRadiusInWords({ detail }: ReportIndex, { blastRadius }: ReportUnit): Phrase[] {
  const { inState, destroyedOrReplaced = 0, dependents } = blastRadius ?? {}
  const depending = dependents?.length
    ? say`${counted(dependents.length, 'dependent')}: ${listed(dependents, detail.names)}`
    : ['no dependents']
  return [
    ...(inState === undefined ? [] : [say`${inState} in the state`]),
    say`${destroyedOrReplaced} destroyed or replaced`,
    ...(dependents ? [depending] : []),
  ]
}

export function blastRadii(index: ReportIndex): Block[] {
  const losing = index.report.units.filter(hasBlastRadius)
  const alike = [...groupBy(losing, unit => JSON.stringify(unit.blastRadius)).values()]
  const inWords = (same: ReportUnit[]): Phrase =>
    say`${index.units(same.map(unit => unit.name))}: ${joined(blastRadiusInWords(index, same[0] as ReportUnit), '; ')}`
  return fold(
    say`Blast radius of ${counted(losing.length, 'unit')}`,
    list(index.some(alike, inWords, Math.min(index.detail.rows, index.detail.diffs))),
  )
}

export function warnings(index: ReportIndex): Block[] {
  const { units } = index.report
  const stacked = unitsBy(units, unit => unit.warnings)
  const inWords = ([title, names]: [string, string[]]): Phrase =>
    say`${names.length}/${units.length} ${code(title)}${names.length < units.length ? say` in ${listed(names, index.detail.names)}` : ''}`
  return fold([counted(stacked.length, 'warning')], list(index.some(stacked, inWords)))
}

export function causes(index: ReportIndex): Block[] {
  const { causes: all, units } = index.report
  // One cause for all says nothing that the pull request's own page does not.
  if (all.length === 0 || all[0]?.units.length === units.length) return []
  const isEdit = ({ cause }: CauseSummary): boolean => cause === 'unit-added' || cause === 'unit-changed'
  const inWords = ({ cause, file, units: names }: CauseSummary): Phrase => {
    const which = names.length <= 2 && file === undefined ? say` (${listed(names)})` : ''
    return say`${names.length} ${UNIT_CAUSES[cause] ?? say`${cause === 'account-added' ? 'in the new account' : 'by'} ${code(file ?? '')}`}${which}`
  }
  const edits = joined(all.filter(isEdit).map(inWords), ' and ')
  const unknown = units.length - sum(all, entry => entry.units.length)
  const parts = [
    ...index.some(
      all.filter(entry => !isEdit(entry)),
      inWords,
      index.detail.names * 2,
    ),
    ...(edits.length ? [edits] : []),
    ...(unknown ? [say`${unknown} for no changed file`] : []),
  ]
  return fold(['Why they ran'], list(parts))
}

/** Every unit by name. The names of those that need a look are the last thing to be shed. */
export function allUnits(index: ReportIndex): Block[] {
  const { detail, report, risky } = index
  const concernOf = (unit: ReportUnit): string | undefined =>
    !isReadable(unit)
      ? unit.status === 'failed'
        ? 'failed'
        : 'could not be read'
      : unit.outlier
        ? 'differ'
        : risky.has(unit.name)
          ? 'have a risk'
          : undefined
  const byConcern = groupBy(report.units, concernOf)
  const row = (title: string, units: ReportUnit[], most: number, isLinked: boolean): Phrase[] => {
    const names = units.map(unit => unit.name)
    return [
      say`${units.length}`,
      [title],
      most < 1 ? [] : isLinked ? index.units(names, Math.floor(most)) : listed(names, Math.floor(most)),
    ]
  }
  const notable = ['failed', 'could not be read', 'differ', 'have a risk'].flatMap(title => {
    const units = byConcern.get(title)
    return units ? [row(title, units, detail.notable, true)] : []
  })
  const ordinary = [...groupBy(byConcern.get(undefined) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  const share = detail.ordinary / (byConcern.get(undefined)?.length ?? 1)
  const rest = index.rows(ordinary, 'kind', ([title, units]) =>
    row(title, units, Math.ceil(units.length * share), detail.links === 'all'),
  )
  return fold(
    report.units.length === 2 ? ['Both units'] : say`All ${report.units.length} units`,
    table(['Units', 'Plan', 'Names'], [...notable, ...rest]),
  )
}
