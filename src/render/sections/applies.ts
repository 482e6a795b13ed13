import type { HalfDone } from '../../model/apply.js'
import { groupBy, unique } from '../../model/collections.js'
import { code, counted, figure, type Phrase, say, strong } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { ReportUnit } from '../../model/report.js'
import { type Block, fold, paragraph, table } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { pushInWords, recoveryOf, unlockInWords } from '../words/recovery.js'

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
    if (only.applied?.unsavedState) return 'the apply failed, and its state was not saved'
    if (only.apply === 'complete')
      return `applied: ${doneInWords(only) || 'no resources changed'}${only.applied?.failedActions ? ', but an action failed' : ''}`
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
    ...share('with state not saved', unit => Boolean(unit.applied?.unsavedState)),
    ...share(
      'with a failed action',
      unit => unit.apply === 'complete' && Boolean(unit.applied?.failedActions),
    ),
    ...share('did not finish', unit => unit.apply === 'incomplete'),
    ...share('not applied', unit => !unit.apply && unit.status === 'changes'),
    ...share('with no changes', unit => !unit.apply && unit.status === 'no-changes'),
    ...share('failed to plan', unit => !unit.apply && unit.status === 'failed'),
    ...share('could not be read', unit => !unit.apply && !isReadable(unit) && unit.status !== 'failed'),
  ].join(', ')
}

/** This alert comes before all other advice, which would do harm until the state is pushed. */
export function unsavedStates(index: ReportIndex): Block[] {
  const unsaved = index.report.units.filter(({ applied }) => applied?.unsavedState)
  if (unsaved.length === 0) return []
  const lines = [...groupBy(unsaved, ({ applied }) => applied?.unsavedState ?? 'lost')].map(
    ([where, units]) =>
      say`${strong('The state was not saved')}${inUnits(index, units)}. ${pushInWords(where, units)}`,
  )
  const why = say`Until the state is recovered, start no run: it would create the same resources twice.`
  return [{ kind: 'alert', tone: 'caution', lines: [...lines, why] }]
}

/** What went wrong in the applies, and what that left behind. */
export function applies(index: ReportIndex): Block[] {
  const { units } = index.report
  if (!units.some(unit => unit.apply)) return []
  const broken = units.filter(({ apply }) => apply === 'failed' || apply === 'incomplete')
  const left = units.filter(unit => !unit.apply && unit.status === 'changes')
  return [
    ...(broken.length ? [warning(index, broken)] : []),
    ...failedActions(index),
    ...errors(index, broken),
    ...halfDone(index, broken),
    ...(left.length ? [paragraph(say`Planned, with no apply in the log: ${named(index, left)}.`)] : []),
  ]
}

/** The full text of the errors, for below the first screen. */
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
    const done = only.applied?.progressUnknown ? '' : ` Done by then: ${doneInWords(only) || 'nothing'}.`
    lines.push(say`${strong(ending)}.${done}`)
  } else {
    const applied = (some: ReportUnit[]): string => counted(some.length, 'apply', 'applies')
    if (failed.length) lines.push(say`${strong(`${applied(failed)} failed`)}: ${named(index, failed)}.`)
    if (cut.length) lines.push(say`${strong(`${applied(cut)} did not finish`)}: ${named(index, cut)}.`)
  }
  if (cut.length) lines.push(say`An apply that was killed may leave its state locked, or behind what exists.`)
  const silent = broken.filter(({ applied }) => applied?.progressUnknown)
  if (silent.length)
    lines.push(
      say`The log shows no progress${inUnits(index, silent)}, as with ${code('-concise')}, so any of the changes may have been made.`,
    )
  const locked = broken.filter(({ applied }) => applied?.lockNotReleased)
  if (locked.length)
    lines.push(
      say`${strong('The state lock was not released')}${inUnits(index, locked)}. ${unlockInWords(locked)}`,
    )
  if (recoveryOf(broken) === 'repeat') lines.push(say`Plan again to see what is left to do.`)
  return { kind: 'alert', tone: 'caution', lines }
}

function failedActions(index: ReportIndex): Block[] {
  const all = index.report.units.flatMap(
    ({ name, applied }) => applied?.failedActions?.map(action => ({ name, ...action })) ?? [],
  )
  const rows = index.rows([...groupBy(all, ({ address }) => address).values()], 'action', same => {
    const [{ address, message }] = same
    return [
      address ? [code(address)] : ['not named in the log'],
      message ? say`failed: ${code(message)}` : ['failed'],
      ...unitCell(index, same),
    ]
  })
  const went = index.report.units.filter(
    ({ apply, applied }) => apply === 'complete' && applied?.failedActions,
  )
  const lines = [say`${strong('An action failed')}${inUnits(index, went)}, and the apply went on without it.`]
  return [
    ...(went.length ? [{ kind: 'alert', tone: 'warning', lines } satisfies Block] : []),
    ...table(['Action', 'Outcome', ...unitColumn(index)], rows),
  ]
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
    const [{ address, state }] = same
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

function inUnits(index: ReportIndex, units: ReportUnit[]): Phrase {
  return index.report.units.length > 1 ? say` in ${named(index, units)}` : []
}

function named(index: ReportIndex, units: { name: string }[]): Phrase {
  return index.manyUnits(unique(units.map(({ name }) => name)))
}

function doneInWords({ applied }: ReportUnit): string {
  return (['added', 'changed', 'destroyed'] as const)
    .flatMap(key => (applied?.[key] ? `${figure(applied[key])} ${key}` : []))
    .join(', ')
}
