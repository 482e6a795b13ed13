import type { HalfDone } from '../../model/apply.js'
import { groupBy, unique } from '../../model/collections.js'
import { code, counted, figure, type Phrase, say, strong } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { ReportUnit } from '../../model/report.js'
import { type Block, fold, paragraph, table } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'

const STATES: Record<HalfDone['state'], string> = {
  creating: 'its creation did not finish',
  modifying: 'its update did not finish',
  destroying: 'its destruction did not finish',
  'not-created-again': 'destroyed, and the new one is missing or unfinished',
  'old-not-destroyed': 'created, and the old one not destroyed',
}
/** What a provider's error says of one request or one object: ids, names and addresses. */
const PARTICULARS = /\((?:[^()]|\([^()]*\))*\)|"[^"]*"|Request ?ID: [^\s,]+|[\w./:-]*\d[\w./:-]{7,}/gi

/** The headline of a report that has applies. */
export function appliesInWords(units: ReportUnit[]): string | undefined {
  if (!units.some(unit => unit.apply)) return undefined
  const [only, second] = units
  if (only && !second) {
    if (only.apply === 'complete') return `applied: ${doneInWords(only) || 'no resources changed'}`
    return only.apply === 'failed' ? 'the apply failed' : 'the apply did not finish'
  }
  const share = (words: string, counts: (unit: ReportUnit) => boolean): string[] => {
    const count = units.filter(counts).length
    return count ? [`${figure(count)} ${words}`] : []
  }
  const applied = units.filter(unit => unit.apply === 'complete').length
  return [
    `${figure(applied)} of ${figure(units.length)} applied`,
    ...share('failed', unit => unit.apply === 'failed'),
    ...share('did not finish', unit => unit.apply === 'incomplete'),
    ...share('not applied', unit => !unit.apply && unit.status === 'changes'),
    ...share('with no changes', unit => !unit.apply && unit.status === 'no-changes'),
    ...share('failed to plan', unit => !unit.apply && unit.status === 'failed'),
    ...share('could not be read', unit => !unit.apply && !isReadable(unit) && unit.status !== 'failed'),
  ].join(', ')
}

/** What went wrong in the applies, and what that left behind. */
export function applies(index: ReportIndex): Block[] {
  const { units } = index.report
  if (!units.some(unit => unit.apply)) return []
  const broken = units.filter(({ apply }) => apply === 'failed' || apply === 'incomplete')
  const left = units.filter(unit => !unit.apply && unit.status === 'changes')
  return [
    ...(broken.length ? [warning(index, broken)] : []),
    ...errors(index, broken),
    ...halfDone(index, broken),
    ...(left.length ? [paragraph(say`Planned, with no apply in the log: ${named(index, left)}.`)] : []),
  ]
}

/** The errors' own text, for below the first screen. */
export function applyErrors(index: ReportIndex): Block[] {
  const shown = errorsAlike(index.report.units).slice(0, index.detail.rows)
  const blocks = shown.flatMap(([first]): Block[] =>
    first?.detail
      ? [
          paragraph([index.unit(first.name)]),
          { kind: 'code', language: 'text', text: `${first.title}\n${first.detail}` },
        ]
      : [],
  )
  return fold(say`Errors of the apply`, blocks)
}

function warning(index: ReportIndex, broken: ReportUnit[]): Block {
  const [only, second] = index.report.units
  const failed = broken.filter(({ apply }) => apply === 'failed')
  const cut = broken.filter(({ apply }) => apply === 'incomplete')
  const lines: Phrase[] = []
  if (only && !second) {
    const ending = failed.length ? 'The apply failed' : 'The log ends before the apply does'
    lines.push(say`${strong(ending)}. Done by then: ${doneInWords(only) || 'nothing'}.`)
  } else {
    const applied = (some: ReportUnit[]): string => counted(some.length, 'apply', 'applies')
    if (failed.length) lines.push(say`${strong(`${applied(failed)} failed`)}: ${named(index, failed)}.`)
    if (cut.length) lines.push(say`${strong(`${applied(cut)} did not finish`)}: ${named(index, cut)}.`)
  }
  if (cut.length) lines.push(say`An apply that was killed may leave its state locked, or behind what exists.`)
  return { kind: 'alert', tone: 'caution', lines: [...lines, say`Plan again to see what is left to do.`] }
}

function errorsAlike(units: ReportUnit[]): { name: string; title: string; detail: string }[][] {
  const all = units.flatMap(({ name, applied }) => applied?.errors.map(error => ({ name, ...error })) ?? [])
  return [...groupBy(all, ({ title }) => title.replace(PARTICULARS, '')).values()].sort(
    (a, b) => b.length - a.length,
  )
}

function errors(index: ReportIndex, broken: ReportUnit[]): Block[] {
  const rows = index.rows(errorsAlike(broken), 'error', alike => {
    const [first = '', ...others] = unique(alike.map(({ title }) => title))
    return [
      say`${code(first)}${others.length ? ` and ${figure(others.length)} like it` : ''}`,
      ...unitCell(index, alike),
    ]
  })
  return table(['Error', ...unitColumn(index)], rows)
}

function halfDone(index: ReportIndex, broken: ReportUnit[]): Block[] {
  const all = broken.flatMap(({ name, applied }) => applied?.halfDone.map(one => ({ name, ...one })) ?? [])
  // What is gone comes first, since it may be an outage.
  const isGone = ({ state }: HalfDone): number => Number(state === 'not-created-again')
  all.sort((a, b) => isGone(b) - isGone(a))
  const alike = [...groupBy(all, ({ address, state }) => `${state} ${address}`).values()]
  const rows = index.rows(alike, 'resource', same => {
    const [{ address, state }] = same as [(typeof all)[number]]
    return [[code(address)], [STATES[state]], ...unitCell(index, same)]
  })
  return table(['Left half done', 'How', ...unitColumn(index)], rows)
}

function unitColumn({ report }: ReportIndex): string[] {
  return report.units.length > 1 ? ['Units'] : []
}

function unitCell(index: ReportIndex, units: { name: string }[]): Phrase[] {
  return unitColumn(index).map(() => named(index, units))
}

function named(index: ReportIndex, units: { name: string }[]): Phrase {
  return index.manyUnits(unique(units.map(({ name }) => name)))
}

function doneInWords({ applied }: ReportUnit): string {
  return (['added', 'changed', 'destroyed'] as const)
    .flatMap(key => (applied?.[key] ? `${figure(applied[key])} ${key}` : []))
    .join(', ')
}
