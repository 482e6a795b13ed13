import { UserError } from '../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../model/limits.js'
import { decoderFor } from './lines/decoder.js'
import { LogReader } from './log-reader.js'
import { type Reading, refusedReading } from './reading.js'
import { hasJobColumns, RunReader } from './run-reader.js'
import { startsAsZip } from './units/zips.js'

/** No first line needs to be longer to show what kind of input it starts. */
const LONGEST_START = 1000
const BINARY_PLAN: Reading = { plans: [], printed: 0, wrongKind: 'binary-plan' }

/** Reads plans in any form from chunks as they arrive, and keeps only the plans. It never throws on bad input. */
export class PlanReader {
  private decoder: TextDecoder | undefined
  private size = 0
  /** The text that has come before its first line shows which reader it needs. */
  private start = ''
  private reader: LogReader | RunReader | undefined
  private result: Reading | undefined

  /** True once more input cannot change the result, so that the caller may stop. */
  get isDone(): boolean {
    return this.result !== undefined
  }

  write(chunk: string | Uint8Array): void {
    this.unlessDone(() => {
      this.size += chunk.length
      if (this.size > LIMITS.fileBytes) throw new UserError(PAST_LIMIT.file)
      const text =
        typeof chunk === 'string'
          ? chunk
          : (this.decoder ??= decoderFor(chunk)).decode(chunk, { stream: true })
      if (this.reader) return this.reader.write(text)
      this.start += text
      if (startsAsZip(this.start)) this.result = BINARY_PLAN
      else if (text.includes('\n') || this.start.length > LONGEST_START) this.begin()
    })
  }

  end(): Reading {
    this.unlessDone(() => {
      const reader = this.reader ?? this.begin()
      reader.write(this.decoder?.decode() ?? '')
      this.result = reader.end()
    })
    return this.result as Reading
  }

  private begin(): LogReader | RunReader {
    this.reader = hasJobColumns(this.start) ? new RunReader() : new LogReader()
    this.reader.write(this.start)
    this.start = ''
    return this.reader
  }

  private unlessDone(work: () => void): void {
    try {
      if (!this.isDone) work()
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      this.result = refusedReading(error.message)
    }
  }
}

const CHUNK_BYTES = 1 << 20

/** Reads input that is already in memory. */
export function readWhole(input: string | Uint8Array): Reading {
  if (input.length > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file)
  const reader = new PlanReader()
  if (typeof input === 'string') reader.write(input)
  else
    for (let at = 0; at < input.length; at += CHUNK_BYTES) reader.write(input.subarray(at, at + CHUNK_BYTES))
  return reader.end()
}

/** Reads a stream, and stops as soon as the rest cannot matter. */
export async function readStream(chunks: AsyncIterable<string | Uint8Array>): Promise<Reading> {
  const reader = new PlanReader()
  for await (const chunk of chunks) {
    reader.write(chunk)
    if (reader.isDone) break
  }
  return reader.end()
}
