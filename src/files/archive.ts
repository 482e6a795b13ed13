import AdmZip from 'adm-zip'
import { readWhole } from '../logs/reader.js'
import { type Reading, refusedReading } from '../logs/reading.js'
import type { InputFile } from '../logs/units/input-file.js'
import { BAD_ENTRY, BAD_ZIP, isBinaryPlan, NESTED_ZIP, pathOfEntry, ZIP } from '../logs/units/zips.js'
import { sum } from '../model/collections.js'
import { UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import { quoted } from '../model/phrase.js'

/**
 * The files in a zip, each unpacked in memory when it is read. Undefined for a binary plan file, which
 * is a zip too. Throws a `UserError` that has the archive's `name`.
 */
export function inputsInArchive(bytes: Buffer, name: string): InputFile[] | undefined {
  const entries = entriesOf(bytes, name)
  if (isBinaryPlan(entries.map(entry => entry.entryName))) return undefined
  // adm-zip inflates no more than an entry declares, so the declared sizes can be relied on.
  if (sum(entries, entry => entry.header.size) > LIMITS.archiveBytes)
    throw new UserError(`${quoted(name)}: ${PAST_LIMIT.archive}`)
  return entries.map(entry => ({
    path: pathOfEntry(entry.entryName),
    read: () => readEntry(entry),
  }))
}

function entriesOf(bytes: Buffer, name: string): AdmZip.IZipEntry[] {
  try {
    return new AdmZip(bytes).getEntries().filter(entry => !entry.isDirectory)
  } catch {
    throw new UserError(`${quoted(name)}: ${BAD_ZIP}`)
  }
}

function readEntry(entry: AdmZip.IZipEntry): Reading {
  if (entry.header.size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file)
  let bytes: Buffer
  try {
    bytes = entry.header.size ? entry.getData() : Buffer.alloc(0)
  } catch {
    return refusedReading(BAD_ENTRY)
  }
  return ZIP.test(entry.entryName) ? refusedReading(NESTED_ZIP) : readWhole(bytes)
}
