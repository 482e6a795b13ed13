import { append, groupBy, sum, unique } from '../../model/collections.js'
import { code, counted, fromMessage, joined, listed, type Phrase, say, strong } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { ReportUnit } from '../../model/report.js'
import { type Block, list, paragraph, quiet } from '../blocks.js'
import { OUTPUTS } from '../edits/facts.js'
import type { ReportIndex } from '../report-index.js'
import { fourFigures } from './counts.js'
import { driftLines } from './drift.js'

const FIRST_NOTES = 10

/** The units by each thing that they have, the most shared first. */
export function unitsBy(
  units: readonly ReportUnit[],
  thingsOf: (unit: ReportUnit) => string[],
): [string, string[]][] {
  const holders = new Map<string, string[]>()
  for (const unit of units) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name)
  return [...holders].sort(([, a], [, b]) => b.length - a.length)
}

/** A line for each distinct failure of a `check` block, the rarest first. `where` names its units. */
export function checkLines(
  index: ReportIndex,
  units: readonly ReportUnit[],
  where?: (names: string[]) => Phrase,
): Phrase[] {
  const all = units.flatMap(unit => (unit.failedChecks ?? []).map(check => ({ ...check, unit: unit.name })))
  const distinct = groupBy(all, ({ name, message }) => JSON.stringify([name, message]))
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    alike => {
      const [{ name, message }] = alike
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : ''
      // The message is the configuration's text, so it is never Markdown.
      const why = message ? say`: ${code(message.replace(/\s+/g, ' '))}` : ''
      return say`${strong('Failed check')}${name ? say` ${code(name)}` : ''}${place}${why}`
    },
    index.roomFor(FIRST_NOTES),
  )
}

/** Plans that were read, but fail a check or may not tell everything. */
export function caveats(index: ReportIndex): Block[] {
  const { units } = index.report
  const partial = unitsBy(units, unit => unit.partial)
  const noticed = units.filter(unit => unit.notices.length)
  const noticeOf = ({ name, notices: [first = '', ...rest] }: ReportUnit): Phrase =>
    say`${index.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, 'more notice')}.` : ''}`
  return list([
    ...checkLines(index, units, names => index.units(names)),
    ...index.some(
      partial,
      ([why, names]) =>
        say`${strong('Partial plan')} in ${index.units(names, index.detail.names * 3)}: ${why}`,
    ),
    ...index.some(noticed, noticeOf, index.roomFor(FIRST_NOTES)),
  ])
}

/** Drift and outputs: what reaches beyond the planned changes. */
export function sideEffects(index: ReportIndex): Block[] {
  const units = index.report.units.filter(isReadable)
  const where = (names: string[]): Phrase =>
    names.length === units.length && names.length > 2 ? say`all ${names.length}` : index.units(names)
  const invoking = units.filter(unit => unit.invocations).map(unit => unit.name)
  return list([
    ...driftLines(index, units, where),
    ...units.flatMap(({ name, readers = [] }) =>
      readers.map(
        ({ unit, outputs, isUncertain }) =>
          say`${index.unit(unit)} ${isUncertain ? 'may read' : 'reads'} ${listed(outputs)} of ${index.unit(name)}, and was planned with the old value`,
      ),
    ),
    ...(index.edits.rows.some(({ facts }) =>
      facts.some(({ type, unit }) => type === OUTPUTS && !index.unitNamed(unit)?.readers),
    )
      ? [['Which units read the changed outputs is not known: only plan JSON tells']]
      : []),
    ...(invoking.length ? [say`${strong('Actions invoked')} by ${index.units(invoking)}`] : []),
  ])
}

export function totals(index: ReportIndex): Block[] {
  const { totals: counts, units } = index.report
  if (!units.some(unit => unit.status === 'changes')) return []
  const { idle } = index.edits
  const inIdle = sum(idle, environment => environment.units.length)
  const unchanged = units.filter(unit => unit.status === 'no-changes').length - inIdle
  const environments = say`${listed(
    idle.map(({ name = '' }) => name),
    Infinity,
  )} (${counted(inIdle, 'plan')})`
  const parts = [
    fourFigures(counts),
    ...(idle.length ? [say`${strong('No changes')} in ${environments}`] : []),
    ...(unchanged ? [[`no changes in ${counted(unchanged, idle.length ? 'more plan' : 'plan')}`]] : []),
  ]
  return [paragraph(joined(parts, ' · '))]
}

/** What was skipped or ignored on the way to the report. */
export function remarks(index: ReportIndex): Block[] {
  const { notices, ignored } = index.report
  const amounts = [
    ignored.changes && counted(ignored.changes, 'change'),
    ignored.lines && counted(ignored.lines, 'line'),
  ].filter(Boolean)
  const ignoring = amounts.length
    ? [say`${code('ignore')} left ${amounts.join(' and ')} out of the comparison.`]
    : []
  return [
    ...index.some(notices, fromMessage, index.roomFor(FIRST_NOTES)).map(paragraph),
    ...ignoring.map(quiet),
  ]
}
