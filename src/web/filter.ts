import { kindOf } from '../model/action.js'
import { groupBy } from '../model/collections.js'
import { attributeName } from '../model/diff.js'
import { isReadable } from '../model/plan.js'
import type { Group, ReportChange, ReportUnit } from '../model/report.js'
import { PAGE } from '../render/detail.js'
import { outputsOf } from '../render/edits/facts.js'
import { linesOfRows } from '../render/notation/lines.js'
import { rowsOf } from '../render/notation/rows.js'
import type { ReportIndex } from '../render/report-index.js'
import { changeInWords, verbOf } from '../render/words/operations.js'

export interface Filter {
  unit: string
  resource: string
  /** One of `ACTIONS`. */
  action: string
  /** A key of `STATES`. */
  only: string
  text: string
}

export const NO_FILTER: Filter = { unit: '', resource: '', action: '', only: '', text: '' }

export const ACTIONS = ['create', 'update', 'replace', 'destroy', 'move', 'import', 'forget', 'read']

export const STATES = new Map<
  string,
  { label: string; has: (unit: ReportUnit, index: ReportIndex) => boolean }
>([
  ['differs', { label: 'what differs', has: unit => unit.outlier }],
  ['risky', { label: 'what is risky', has: (unit, index) => index.risky.has(unit.name) }],
  [
    'failed',
    {
      label: 'what failed or is unread',
      has: unit => !isReadable(unit) || (unit.apply ?? 'complete') !== 'complete',
    },
  ],
])

/** The units with a change that fits every field, and the groups that those changes are in. */
export function filtered(index: ReportIndex, filter: Filter): { units: ReportUnit[]; groups: Group[] } {
  const { units, groups, findings, risks } = index.report
  const inName = containing(filter.unit)
  const inAddress = containing(filter.resource)
  const inText = containing(filter.text)
  const state = STATES.get(filter.only)
  const named = units.filter(unit => inName(unit.name) && (state?.has(unit, index) ?? true))
  const isAboutResources = Boolean(filter.resource.trim() || filter.action)
  const messagesByUnit = groupBy(
    [...findings, ...risks].flatMap(({ units: names, message }) => names.map(name => ({ name, message }))),
    ({ name }) => name,
  )
  const isInRemarks = (unit: ReportUnit): boolean =>
    inText(remarksOf(unit)) ||
    (messagesByUnit.get(unit.name)?.some(({ message }) => inText(message)) ?? false)
  const fits = (change: ReportChange): boolean =>
    inAddress(change.address) && (!filter.action || does(change, filter.action))
  const keys = new Set<string | undefined>()
  const kept = named.filter(unit => {
    const fitting = unit.changes.filter(fits)
    const keepsEveryChange = !filter.text.trim() || inText(unit.name)
    const changes = keepsEveryChange ? fitting : fitting.filter(change => inText(textOf(change)))
    if (isReadable(unit)) for (const { group } of changes) keys.add(group)
    return changes.length > 0 || (!isAboutResources && (keepsEveryChange || isInRemarks(unit)))
  })
  const names = new Set(kept.map(unit => unit.name))
  // A group is also kept if a finding about it names a kept unit, which may be flagged for lacking the change.
  return {
    units: kept,
    groups: groups.filter(
      ({ key, flagged }) => keys.has(key) || (!isAboutResources && flagged.some(name => names.has(name))),
    ),
  }
}

const texts = new WeakMap<ReportChange, string>()

/** The text of a change that the filter searches: what the page prints, and each attribute's full path. */
function textOf(change: ReportChange): string {
  let text = texts.get(change)
  if (text === undefined) {
    const lines = linesOfRows(rowsOf(change, PAGE.text)).map(line => line.text)
    const paths = change.lines.map(
      line => `${attributeName(line)} = ${line.before ?? ''} -> ${line.after ?? ''}`,
    )
    const title = [change.address, change.group, changeInWords(change), change.movedFrom, change.reason]
    texts.set(change, (text = [...title, ...lines, ...paths].join('\n')))
  }
  return text
}

/** What a plan says besides its changes. */
function remarksOf(unit: ReportUnit): string {
  const errors = [...unit.errors, ...(unit.applied?.errors ?? [])].flatMap(({ title, detail }) => [
    title,
    detail,
  ])
  const checks = unit.failedChecks?.map(({ message }) => message) ?? []
  return [
    unit.problem,
    ...errors,
    ...checks,
    ...unit.warnings,
    ...unit.notices,
    ...unit.partial,
    ...unit.drift,
    ...outputsOf(unit).map(textOf),
  ].join('\n')
}

function does({ action, movedFrom, importing, forgetsOld }: ReportChange, verb: string): boolean {
  if (verb === 'move') return movedFrom !== undefined
  if (verb === 'import') return importing === true
  // A replacement destroys the old object, unless it only forgets it.
  if (kindOf(action) === 'replace' && verb === (forgetsOld ? 'forget' : 'destroy')) return true
  return verbOf(action) === verb
}

function containing(query: string): (text: string | undefined) => boolean {
  const wanted = query.trim().toLowerCase()
  return text => wanted === '' || (text?.toLowerCase().includes(wanted) ?? false)
}
