import type { Phrase, Piece } from '../model/phrase.js'

/** The end of a list of names, which stays out of sight until it is asked for. */
export interface Rest {
  count: number
  pieces: Phrase
}

const FIRST_NAMES = 8

/** A phrase in which each long list of names is cut after `FIRST_NAMES`, with the others in a `Rest`. */
export function withRests(phrase: Phrase): (Piece | Rest)[] {
  const pieces = phrase.filter(piece => piece !== '')
  const isName = (piece: Piece | undefined): boolean => typeof piece === 'object' && 'code' in piece
  const goesOn = (at: number): boolean =>
    isName(pieces[at]) && (pieces[at + 1] === ', ' || pieces[at + 1] === ' and ') && isName(pieces[at + 2])
  const parts: (Piece | Rest)[] = []
  for (let start = 0, end = 0; start < pieces.length; start = ++end) {
    while (goesOn(end)) end += 2
    const count = (end - start) / 2 + 1 - FIRST_NAMES
    const cut = count > 1 ? start + FIRST_NAMES * 2 - 1 : end + 1
    parts.push(...pieces.slice(start, cut))
    if (count > 1) parts.push({ count, pieces: pieces.slice(cut, end + 1) })
  }
  return parts
}
