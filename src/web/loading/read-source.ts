import { type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js'
import { PlanReader, readWhole } from '../../logs/reader.js'
import { type Reading, refusedReading } from '../../logs/reading.js'
import { mayHoldPlan, type ReadFile } from '../../logs/units/from-files.js'
import { BAD_ENTRY, BAD_ZIP, isBinaryPlan, NESTED_ZIP, pathOfEntry, ZIP } from '../../logs/units/zips.js'
import { sum } from '../../model/collections.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { kindOfText } from '../../parse/wrong-files.js'
import { isEntered, type Source } from './sources.js'

/** This already runs in a worker. */
const ZIP_OPTIONS = { checkSignature: true, useWebWorkers: false }
const GONE = 'It cannot be opened. If it was moved or changed, add it again.'

export interface ReadSource {
  /** Paths are relative to the source, so a lone file's is empty. */
  files: ReadFile[]
  /** What its units' names start with when there are other sources. */
  name: string
}

export async function readSource(source: Source, onFile: () => void): Promise<ReadSource> {
  const files: ReadFile[][] = []
  for (const { path, file } of source.files) {
    const inside = ZIP.test(file.name) ? await readZip(file, path, onFile) : undefined
    if (inside) files.push(inside)
    else {
      const isLoose = path === ''
      const isWanted = isLoose || mayHoldPlan(path)
      files.push([
        { path, isExplicit: isLoose, reading: isWanted ? await readFile(file, isLoose) : undefined },
      ])
      onFile()
    }
  }
  const all = files.flat()
  const isZip = source.kind === 'file' && all[0]?.path !== ''
  return { files: all, name: isZip ? source.name.replace(ZIP, '') : source.name }
}

async function readFile(file: File, isLoose: boolean): Promise<Reading> {
  if (file.size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file)
  const bytes = await file.arrayBuffer().catch(() => undefined)
  if (!bytes) return refusedReading(GONE)
  const reading = readWhole(new Uint8Array(bytes))
  // What is empty or cut off may have been a plan, and must not pass unnoticed.
  const mayBePlan =
    reading.plans.length > 0 ||
    reading.isEmpty ||
    reading.looksBroken ||
    reading.isJobLog ||
    reading.hasNothingToPlan
  if (!isLoose || mayBePlan || reading.wrongKind || reading.refusal) return reading
  return { ...reading, wrongKind: kindOfText(file.name, await file.slice(0, 65_536).text()) }
}

/** Undefined for a binary plan file, which is a zip too. */
async function readZip(zip: File, path: string, onFile: () => void): Promise<ReadFile[] | undefined> {
  const entries = await new ZipReader(zip.stream(), ZIP_OPTIONS).getEntries().catch(() => undefined)
  if (!entries) return [{ path, reading: refusedReading(BAD_ZIP) }]
  if (isBinaryPlan(entries.map(entry => entry.filename))) return undefined
  if (sum(entries, entry => entry.uncompressedSize) > LIMITS.archiveBytes)
    return [{ path, reading: refusedReading(PAST_LIMIT.archive) }]
  const files: ReadFile[] = []
  for (const entry of entries) {
    const inner = pathOfEntry(entry.filename)
    if (entry.directory || !isEntered(inner)) continue
    const reading = mayHoldPlan(inner) ? await readEntry(entry) : undefined
    files.push({ path: path.replace(ZIP, '/') + inner, pathInZip: `${path}/${inner}`, reading })
    onFile()
  }
  return files
}

async function readEntry(entry: FileEntry): Promise<Reading> {
  if (ZIP.test(entry.filename)) return refusedReading(NESTED_ZIP)
  if (entry.uncompressedSize > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file)
  const reader = new PlanReader()
  return entry.getData(new WritableStream<Uint8Array>({ write: chunk => reader.write(chunk) })).then(
    () => reader.end(),
    () => refusedReading(BAD_ENTRY),
  )
}
