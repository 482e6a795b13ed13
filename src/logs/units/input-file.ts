import type { Reading } from '../reading.js'

/** A file on disk or in an archive, not read yet. */
export interface InputFile {
  /** With `/` between folders. Units are named after it. */
  path: string
  /** For a file in a zip: the path with `.zip` kept in it. */
  pathInZip?: string
  /** The user named this very file. */
  isExplicit?: boolean
  /** A setting's glob matches it, so it should hold a plan unless it only lies beside one. */
  isMatched?: boolean
  /** A setting names it, and it is not there. */
  isAbsent?: boolean
  read: () => Reading
}

export type OnProgress = (done: number, total: number) => void
