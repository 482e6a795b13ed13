import { code, counted, joined, listed, type Phrase, type Piece, say } from '../../model/phrase.js'
import type { Contrast, ReportDiagnosis } from '../../model/report.js'
import type { Source } from '../../model/request.js'

/** A finding tells this many of the ways in which its units differ. */
export const MOST_CONTRASTS = 5

/** The contrasts as one text, for the JSON report and for annotations. */
export function findingInWords(contrasts: Contrast[], diagnosis?: ReportDiagnosis, source?: Source): Phrase {
  const inWords = ({ resources, lines, others, among, sameIn }: Contrast): Phrase =>
    joined(
      [
        say`in ${listed(resources)}: ${joined(lines.map(code), ', ')}`,
        ...others.map(other => say`${othersInWords(other, among)}: ${joined(other.lines.map(code), ', ')}`),
        ...(sameIn ? [say`same value in ${listed(sameIn)}`] : []),
      ],
      '; ',
    )
  const rest = contrasts.length - MOST_CONTRASTS
  return joined(
    [
      say`differs ${joined(contrasts.slice(0, MOST_CONTRASTS).map(inWords), '. Also ')}`,
      ...(rest > 0 ? [[`It differs in ${counted(rest, 'more way')}`]] : []),
      ...(diagnosis?.note ? [diagnosis.note] : []),
      ...(source ? [say`See ${placeOf(source)}`] : []),
    ],
    '. ',
  )
}

export function findingSentence(units: string[], detail: Phrase): Phrase {
  return say`${listed(units, 5)}${units.length > 1 ? ': each' : ''} ${detail}.`
}

/** "92 others", "14 others in prod", or the one unit's name. */
export function othersInWords(
  { count, units, isExample }: Contrast['others'][number],
  among: string | undefined,
): string {
  if (count === 1 && units) return `${isExample ? 'e.g. ' : ''}${units.join()}`
  return `${counted(count, 'other')}${among ? ` in ${among.split('|')[0] ?? ''}` : ''}`
}

export function placeOf({ file, line, url }: Source): Piece {
  return { code: `${file}:${line}`, url }
}
