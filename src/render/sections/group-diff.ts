import { type ActionKind, kindOf } from '../../model/action.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { counted, figure } from '../../model/phrase.js'
import type { Action } from '../../model/plan.js'
import type { Group } from '../../model/report.js'
import type { DiffLine } from '../blocks.js'
import { within } from '../notation/lines.js'
import { type Row, rowsOf } from '../notation/rows.js'
import { fewOf, MOST_NAMES, stackedLines } from '../notation/stacked.js'
import type { ReportIndex, UnitChange } from '../report-index.js'
import { actionInWords, verbOf, verbOfChange } from '../words/operations.js'

/** In the stack a longer value loses some of what its two sides share. */
const LONGEST_VALUE = 110

/** One group's stacked diff: a section for each action. */
export function groupDiff(index: ReportIndex, group: Group): DiffLine[] {
  const lines = index.remembered(group.key, () => {
    const byKind = groupBy(index.changesIn(group.key), ({ change }) => kindOf(change.action))
    const kinds = unique(group.actions.map(({ action }) => kindOf(action)))
    return [
      ...kinds.flatMap(kind => sectionOf(index, group, kind, byKind.get(kind) ?? [])),
      ...absencesIn(index, group),
    ]
  })
  return within(lines, index.detail.lines)
}

/** What a unit lacks is in no line of the stack, and needs one of its own. */
function absencesIn({ report }: ReportIndex, { key, flagged }: Group): DiffLine[] {
  const absences = flagged.length
    ? report.findings.filter(({ kind, groups }) => kind === 'absence' && groups.includes(key))
    : []
  return absences.map(({ units, subjects }): DiffLine => {
    const attributes = unique(subjects.flatMap(({ attribute }) => attribute ?? []))
    return {
      sign: '!',
      text: `not in ${fewOf(units)}: ${attributes.length ? fewOf(attributes) : 'this change'}`,
      units,
    }
  })
}

/** The verb for an action, where a change that does nothing else is a move or an import. */
export function verbIn(index: ReportIndex, { key }: Group, action: Action): string {
  if (action !== 'no-op') return verbOf(action)
  const idle = index.changesIn(key).filter(({ change }) => change.action === action)
  return sortedUnique(idle.map(({ change }) => verbOfChange(change))).join(' or ')
}

function sectionOf(index: ReportIndex, group: Group, kind: ActionKind, changes: UnitChange[]): DiffLine[] {
  const actions = group.actions.filter(({ action }) => kindOf(action) === kind)
  const holders = unique(actions.flatMap(({ units }) => units))
  const titles = actions.map(({ action, units }): DiffLine => {
    const words = action === 'no-op' ? verbIn(index, group, action) : actionInWords(action)
    const names = units.length <= MOST_NAMES && units.length < group.total ? `: ${units.join(', ')}` : ''
    return { sign: '@@', text: `${words}, ${counted(units.length, 'unit')}${names}` }
  })
  const flagged = new Set(group.flagged)
  const isOddAction =
    holders.every(name => flagged.has(name)) && (group.outlier || holders.length < group.units.length)
  const isOdd = isOddAction || !group.units.some(name => index.judged.has(name))
  const { exhaustive, text } = index.detail
  const lists = changes.map(({ unit, change }) => {
    const rows = rowsOf(change, exhaustive ? text : LONGEST_VALUE)
    return { unit, rows: exhaustive || kind === 'update' ? rows : withoutConsequences(rows) }
  })
  const total = group.outlier ? group.total : group.units.length
  const remarks = remarksOn(changes, isOddAction ? group.key : undefined)
  return [...titles, ...remarks, ...stackedLines(lists, { total, isOdd })]
}

/** Without what follows from creating or destroying: values not known yet, and defaults that go. */
function withoutConsequences(rows: Row[]): Row[] {
  return rows.flatMap(row => {
    const { node, isForcing, children } = row
    if (isForcing || node.outlier) return row
    if (node.kind === 'unknown' || (node.action === 'delete' && /^(?:false|0)$/.test(node.before ?? '')))
      return []
    if (!children) return row
    const kept = withoutConsequences(children)
    return kept.some(({ glyph }) => glyph !== ' ') ? { ...row, children: kept } : []
  })
}

/** What the changes say besides their attributes. */
function remarksOn(all: UnitChange[], key: string | undefined): DiffLine[] {
  const changes = all.map(({ change }) => change)
  const origins = sortedUnique(changes.flatMap(change => change.movedFrom ?? []))
  const remarks = [
    ...(key && changes.some(({ address }) => address !== key)
      ? [fewOf(sortedUnique(changes.map(({ address }) => address)))]
      : []),
    ...origins
      .slice(0, 1)
      .map(
        origin =>
          `moved from ${origin}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ''}`,
      ),
    ...(changes.some(change => change.importing) ? ['imported'] : []),
    ...unique(changes.flatMap(change => change.reason ?? [])).slice(0, MOST_NAMES),
  ]
  return remarks.length ? [{ sign: '#', text: remarks.join('; ') }] : []
}
