import { countBy, groupBy, sortedUnique, unique } from '../model/collections.js'
import {
  code,
  counted,
  figure,
  fromMessage,
  joined,
  listed,
  type Phrase,
  plainText,
  say,
  strong,
} from '../model/phrase.js'
import { MEASURED_LIMITS, type Replay, type ReplayedPull } from '../model/replay.js'
import { SEVERITIES } from '../model/settings.js'
import { type Block, fold, list, paragraph, table } from './blocks.js'

const MOST_VALUES = 4
const MOST_NUMBERS = 8

/** What `replay --format json` prints. */
export function replayData({ pulls, skipped }: Replay): object {
  return {
    pulls: pulls.map(({ number, runId, passed, outliers, reasons }) => ({
      number,
      runId,
      passed,
      outliers,
      reasons: reasons.map(plainText),
    })),
    skipped,
  }
}

/** The totals come last, where a terminal leaves them in view. */
export function replayOutline({ pulls, skipped }: Replay): Block[] {
  if (pulls.length + skipped.length === 0)
    return [paragraph(['The repository has no merged pull request to replay.'])]
  const remarks = pulls.flatMap(({ number, reasons, notices }) =>
    [...reasons, ...notices.map(fromMessage)].map(remark => say`#${String(number)}: ${remark}`),
  )
  const absences = [...groupBy(skipped, ({ why }) => why)].map(
    ([why, same]) => say`${numbersOf(same, Infinity)}: ${fromMessage(why)}`,
  )
  return [
    ...table(['Pull', 'Check', 'Units', 'Outliers', 'Risks', 'Title'], pulls.map(rowOf)),
    ...list(remarks),
    ...fold(say`${strong('Not replayed')}`, list(absences), true),
    ...fold(say`${strong('How many each limit would turn red, by itself')}`, trials(pulls), true),
    ...totals(pulls, skipped.length),
  ]
}

function rowOf({ number, passed, reasons, units, outliers, risks, title }: ReplayedPull): Phrase[] {
  const bySeverity = countBy(risks, risk => risk.severity)
  const counts = SEVERITIES.filter(severity => bySeverity.has(severity)).map(
    severity => `${figure(bySeverity.get(severity) ?? 0)} ${severity}`,
  )
  return [
    [`#${number}`],
    [passed ? (reasons.length ? 'warned' : 'passed') : strong('red')],
    say`${units}`,
    say`${outliers.length}`,
    [counts.join(', ') || '0'],
    [title],
  ]
}

function trials(pulls: ReplayedPull[]): Block[] {
  if (pulls.length === 0) return []
  const redIf = (value: string, isRed: (pull: ReplayedPull) => boolean): Phrase => {
    const red = pulls.filter(isRed).length
    return say`${red || 'none'} at ${code(value)}`
  }
  const rows = MEASURED_LIMITS.map(limit => {
    const countOf = (pull: ReplayedPull): number => pull.counts[limit] ?? 0
    const values = spread(unique([0, ...pulls.map(countOf)]).sort((a, b) => a - b))
    return [limit, values.map(value => redIf(String(value), pull => countOf(pull) > value))] as const
  })
  const byRisk = SEVERITIES.map((severity, rank) =>
    redIf(severity, ({ risks }) => risks.some(risk => SEVERITIES.indexOf(risk.severity) <= rank)),
  )
  const unreadable = pulls.filter(({ counts }) => counts['allow-unreadable'])
  return [
    ...table(
      ['Limit', `Red, of ${figure(pulls.length)}`],
      [...rows, ['fail-on-risk', byRisk] as const].map(([limit, cells]) => [
        [code(limit)],
        joined(cells, ', '),
      ]),
    ),
    ...(unreadable.length
      ? [paragraph(say`With any limit, an unreadable unit also fails ${numbersOf(unreadable)}.`)]
      : []),
  ]
}

/** A few of the values, evenly apart, with the first and the last. */
function spread(values: number[]): number[] {
  const step = (values.length - 1) / (MOST_VALUES - 1)
  return unique(Array.from({ length: MOST_VALUES }, (_, index) => values[Math.round(index * step)] ?? 0))
}

function totals(pulls: ReplayedPull[], skipped: number): Block[] {
  if (pulls.length === 0) return [paragraph([strong('No pull request could be replayed.')])]
  const red = pulls.filter(pull => !pull.passed).length
  const warned = pulls.filter(pull => pull.passed && pull.reasons.length).length
  const sentences = [
    [strong(`${figure(red)} of ${counted(pulls.length, 'pull request')} would have been red.`)],
    ...(skipped ? [say`${skipped} more could not be replayed.`] : []),
    ...(warned ? [say`${warned} passed only because ${code('warn-only')} is set.`] : []),
    ...(pulls.some(pull => pull.isGated)
      ? []
      : [say`No limit is set: give some from the table above, as in ${code('--fail-on-risk high')}.`]),
  ]
  const failed = pulls.filter(pull => pull.hasFailure)
  const causes = sortedUnique(pulls.flatMap(pull => pull.exceeded))
    .map(limit => ({
      name: limit === 'allow-unreadable' ? 'An unreadable unit' : code(limit),
      some: pulls.filter(({ exceeded }) => exceeded.some(other => other === limit)),
    }))
    .concat(failed.length ? [{ name: 'No plans to check', some: failed }] : [])
    .sort((a, b) => b.some.length - a.some.length)
  return [
    paragraph(joined(sentences, ' ')),
    ...list(causes.map(({ name, some }) => say`${name}: ${some.length} (${numbersOf(some)})`)),
  ]
}

function numbersOf(pulls: { number: number }[], most = MOST_NUMBERS): Phrase {
  const numbers = pulls.map(({ number }) => `#${number}`)
  return listed(numbers, most, text => text)
}
