import { isUuid } from '../model/identifiers.js'
import { isPlain } from './harmless.js'

/** How far its surroundings suggest that a value is a secret. The less they do, the more it must look like one. */
export const DOUBT = { none: 0, faint: 1, fair: 2, strong: 3 } as const
export type Doubt = (typeof DOUBT)[keyof typeof DOUBT]

const SCHEME = /^(?:Basic|Bearer|Token|Key) /i
/** A phrase, a URL, a path, or the name of a host or a file. */
const READABLE = /\s|:\/\/|^\/[a-z]+\/|\.[a-z]{2,12}(?::\d+)?$/
/** A word, a number or a sign. Random text breaks into many short ones. */
const SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|./g
const SHORTEST = 10
const SHORTEST_IN_FAINT_DOUBT = 16
const LONGEST_WORD = 20
/** Only this many characters are examined: the start of a value tells as much as the whole. */
const SAMPLE = 200

export function greatest(...doubts: Doubt[]): Doubt {
  return Math.max(DOUBT.none, ...doubts) as Doubt
}

export function isSecretIn(doubt: Doubt, value: string): boolean {
  if (doubt === DOUBT.none) return false
  if (doubt === DOUBT.strong && !isPlain(value)) return true
  if (!looksGenerated(value)) return false
  // Hashes and ids are generated too, but have letters of one case.
  return doubt > DOUBT.faint || (value.length >= SHORTEST_IN_FAINT_DOUBT && hasMixedPiece(value))
}

export function looksGenerated(value: string): boolean {
  const token = value.replace(SCHEME, '')
  if (token.length < SHORTEST || READABLE.test(token)) return false
  return isUuid(token) || generatedPiecesOf(token).length > 0
}

function hasMixedPiece(value: string): boolean {
  return generatedPiecesOf(value).some(piece => /[a-z]/.test(piece) && /[A-Z]/.test(piece))
}

function generatedPiecesOf(token: string): string[] {
  return token
    .slice(0, SAMPLE)
    .split(/[-_./:,]/)
    .filter(piece => {
      const syllables = piece.match(SYLLABLE) ?? []
      if (syllables.some(({ length }) => length > LONGEST_WORD)) return true
      return piece.length >= 8 && syllables.length >= 4 && piece.length / syllables.length < 3.5
    })
}
