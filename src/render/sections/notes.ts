import { append, maxBy, unique } from '../../model/collections.js'
import {
  agreeing,
  code,
  counted,
  fromMessage,
  joined,
  listed,
  type Phrase,
  say,
  strong,
} from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { ReportUnit } from '../../model/report.js'
import { type Block, list, paragraph, quiet } from '../blocks.js'
import type { Scene } from '../scene.js'
import { fourFigures } from './counts.js'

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

function mostNotes({ detail }: Scene): number {
  return detail.exhaustive ? Infinity : Math.min(FIRST_NOTES, detail.rows)
}

/** Plans that were read, but may not tell everything. */
export function caveats(scene: Scene): Block[] {
  const { units } = scene.report
  const partial = unitsBy(units, unit => unit.partial)
  const noticed = units.filter(unit => unit.notices.length)
  const noticeOf = ({ name, notices: [first = '', ...rest] }: ReportUnit): Phrase =>
    say`${scene.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, 'more notice')}.` : ''}`
  return list([
    ...scene.some(
      partial,
      ([why, names]) =>
        say`${strong('Partial plan')} in ${scene.units(names, scene.detail.names * 3)}: ${why}`,
    ),
    ...scene.some(noticed, noticeOf, mostNotes(scene)),
  ])
}

/** What differs without being a finding, so that it does not pass as agreement. */
export function differences(scene: Scene): Block[] {
  const { differences: all, groups, units } = scene.report
  const inTable = new Set(groups.filter(group => !scene.isAnyJudged(group.units)).map(group => group.key))
  const told = all.filter(
    ({ kind, identifier, group = '' }) => !identifier && !(kind === 'too-few' && inTable.has(group)),
  )
  const ofIds = all.filter(({ identifier }) => identifier)
  const titles = {
    cohort: 'By cohort',
    split: 'Split',
    'too-few': 'Too few to judge',
    'not-comparable': 'Not comparable',
  }
  const items = scene.some(
    told,
    ({ kind, detail }) => say`${strong(`${titles[kind]}:`)} ${detail}`,
    Math.min(scene.detail.rows, mostNotes(scene) * 2),
  )
  const coarsest = maxBy(ofIds, ({ cohorts = [] }) => -cohorts.length)?.cohorts?.filter(Boolean) ?? []
  if (ofIds.length) {
    const attributes = listed(unique(ofIds.flatMap(({ identifier }) => identifier ?? [])), scene.detail.names)
    items.push(
      say`${strong('By cohort:')} ids and the like in ${attributes} differ among ${listed(coarsest, scene.detail.names)}${ofIds.some(({ cohorts = [] }) => cohorts.length > coarsest.length + 1) ? ', or among smaller cohorts' : ''}`,
    )
  }

  const loners = scene.loners.map(unit => unit.name)
  if (loners.length && units.filter(unit => unit.status === 'changes').length > 1)
    items.push(
      say`${strong('No peers to compare:')} ${scene.units(loners)} ${agreeing(loners.length, 'change')} what no other unit does, so read ${loners.length === 1 ? 'its plan' : 'their plans'} below`,
    )
  return list(items)
}

/** Drift and outputs: what reaches beyond the planned changes. */
export function sideEffects(scene: Scene): Block[] {
  const units = scene.report.units.filter(isReadable)
  const line = (title: string, thingsOf: (unit: ReportUnit) => string[]): Phrase[] => {
    const where = (names: string[]): Phrase =>
      names.length === units.length && names.length > 2 ? say`all ${names.length}` : scene.units(names)
    const things = scene.some(
      unitsBy(units, thingsOf),
      ([thing, names]) => say`${code(thing)} in ${where(names)}`,
      scene.detail.exhaustive ? Infinity : scene.detail.names,
    )
    return things.length ? [say`${strong(`${title}:`)} ${joined(things, '; ')}`] : []
  }
  const invoking = units.filter(unit => unit.invocations).map(unit => unit.name)
  return list([
    ...line('Drift', unit => unit.drift),
    ...line('Outputs removed', unit => unit.removedOutputs),
    ...line('Outputs changed', unit => unit.outputs.filter(name => !unit.removedOutputs.includes(name))),
    ...(invoking.length ? [say`${strong('Actions invoked')} by ${scene.units(invoking)}`] : []),
  ])
}

export function totals(scene: Scene): Block[] {
  const { totals: counts, units, findings } = scene.report
  const idle = units.filter(unit => unit.status === 'no-changes').length
  if (!units.some(unit => unit.status === 'changes')) return []
  const figures = paragraph(say`${fourFigures(counts)}${idle ? ` · ${counted(idle, 'unit')} unchanged` : ''}`)
  const isAgreed = scene.judged.size > 0 && findings.length === 0 && scene.unreadable.length === 0
  return isAgreed
    ? [figures, quiet(['No plan stands out from its peers. That does not show that they are right.'])]
    : [figures]
}

/** What was skipped or ignored on the way to the report. */
export function remarks(scene: Scene): Block[] {
  const { notices, ignored } = scene.report
  const amounts = [
    ignored.changes && counted(ignored.changes, 'change'),
    ignored.lines && counted(ignored.lines, 'line'),
  ].filter(Boolean)
  const ignoring = amounts.length
    ? [say`${code('ignore')} left ${amounts.join(' and ')} out of the comparison.`]
    : []
  return [...scene.some(notices, fromMessage, mostNotes(scene)).map(paragraph), ...ignoring.map(quiet)]
}
