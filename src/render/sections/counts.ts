import type { Counts } from '../../model/action.js'
import { counted, figure, joined, type Phrase, say, strong } from '../../model/phrase.js'
import type { ReportUnit } from '../../model/report.js'

const KINDS = ['add', 'change', 'replace', 'destroy'] as const

/** The four disjoint figures, zeros included. */
export function fourFigures(counts: Counts): Phrase {
  return joined(
    KINDS.map(kind => say`${strong(figure(counts[kind]))} to ${kind}`),
    ' · ',
  )
}

/** What a plan does, without the zeros. */
export function countsInWords({ status, counts, changes, outputs, invocations }: ReportUnit): string {
  const figures: [number, string][] = [
    ...KINDS.map((kind): [number, string] => [counts[kind], kind]),
    [changes.filter(change => change.action === 'forget').length, 'forget'],
    [changes.filter(change => change.importing).length, 'import'],
    [changes.filter(change => change.movedFrom).length, 'move'],
    [changes.filter(change => change.action === 'read').length, 'read'],
    [invocations, 'invoke'],
  ]
  const words = figures.filter(([count]) => count).map(([count, verb]) => `${figure(count)} to ${verb}`)
  return (
    words.join(', ') ||
    (status === 'changes' ? `${counted(outputs.length, 'output')} to change` : 'no changes')
  )
}
