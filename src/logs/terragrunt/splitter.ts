import { remembered } from '../../model/collections.js'
import { OutputStream, type StreamState } from '../../parse/output-stream.js'
import { LineSplitter } from '../lines/line-splitter.js'
import { Streams } from '../lines/streams.js'
import { type LogState, sinkInto } from '../plans/log-state.js'
import { Queue } from './queue.js'
import { type LogRecord, parseRecord } from './record.js'
import { LineRejoiner } from './rejoin.js'

const REPEATS_ERROR = /Failed to execute|invocation failed|errors? occurred|finished with an error/
/** Other units go on printing while Terragrunt repeats an error, and their JSON must not be dropped with it. */
const NEVER_A_REPEAT = /^\{"(?:format_version"|@level":"error")/
/** `--terragrunt-include-module-prefix`, before 0.67. */
export const BRACKET_PREFIX = /^\[([^\s\]]{1,500})\](?: |$)/
/** Tells a unit's path in such a prefix from `[INFO]` or `[1/3]`. */
export const UNIT_PATH = /^[\w.-]*\/[\w./-]*[a-z][\w./-]*$/i

interface Relay {
  stream: OutputStream
  lines: LineRejoiner
  chunks: Map<string, LineSplitter>
}

/** Sorts a log's lines by the Terragrunt unit that printed them. Without Terragrunt there is one stream. */
export class UnitSplitter {
  readonly queue = new Queue()
  private readonly relays = new Streams((unit: string | undefined) => this.newRelay(unit))
  private readonly unitNamed = remembered((path: string | undefined) => this.queue.nameOf(path))
  private readonly plain: OutputStream
  /** Where lines without a prefix go. Version 0.67 announces whose output it forwards. */
  private forwarded: OutputStream
  /** Terragrunt is repeating an error, or a whole failed plan, without a prefix. */
  private repeating: 'all' | 'until-exit' | 'indented' | undefined
  private isTerragrunt = false
  private relaysPlans = false
  private lineNumber = 0

  constructor(private readonly log: LogState) {
    this.forwarded = this.plain = new OutputStream(sinkInto(log))
  }

  get inBody(): boolean {
    return this.plain.inBody
  }

  get state(): StreamState {
    return this.streamOf(undefined)?.state ?? 'busy'
  }

  /** The stream that the next line with this prefix, or with none, would go straight to. */
  streamOf(path: string | undefined): OutputStream | undefined {
    if (path === undefined) return this.isTerragrunt ? undefined : this.plain
    const relay = this.relaysPlans && !this.repeating ? this.relays.get(this.unitNamed(path)) : undefined
    return relay?.lines.isIdle ? relay.stream : undefined
  }

  add(line: string, lineNumber: number): void {
    this.lineNumber = lineNumber
    const record = parseRecord(line)
    if (record) return this.addRecord(record)
    const maySummarise = this.isTerragrunt
      ? line[0] === ' ' || line.includes(' Run Summary ')
      : line[0] === '❯'
    if (maySummarise && !this.forwarded.inBody && this.queue.addSummary(line)) this.isTerragrunt = true
    if (this.isTerragrunt && (this.queue.addContinuation(line) || this.isRepeat(line))) return
    const prefix = line[0] === '[' && BRACKET_PREFIX.exec(line)
    if (prefix && this.isUnitPrefix(prefix[1] ?? ''))
      this.relays.of(this.unitNamed(prefix[1])).stream.add(line.slice(prefix[0].length), lineNumber)
    else this.forwarded.add(line, lineNumber)
  }

  finishUnprefixed(): void {
    this.plain.finish()
  }

  /** Ends every plan that is being read. */
  finish(): void {
    for (const { stream, lines, chunks } of this.relays.values()) {
      for (const splitter of chunks.values()) splitter.end()
      lines.flush()
      stream.finish()
    }
    this.relays.clear()
    this.plain.finish()
    const { attempts, step } = this.log
    this.queue.endStep(step.runsPlan !== false || this.queue.saidPlan || attempts.at(-1)?.step === step)
    this.forwarded = this.plain
    this.repeating = undefined
    this.relaysPlans = false
  }

  private isUnitPrefix(path: string): boolean {
    if (!this.isTerragrunt) return UNIT_PATH.test(path)
    return path.includes('/') || this.queue.units.has(path)
  }

  private addRecord({ level, unit: path, relayed, text, isChunk }: LogRecord): void {
    const unit = this.unitNamed(path)
    this.isTerragrunt = true
    this.repeating = undefined
    if (!relayed) return this.addMessage(text, level, unit)
    const { stream, lines, chunks } = this.relays.of(unit)
    this.relaysPlans ||= level === 'stdout'
    if (isChunk) {
      const splitter = chunks.get(level) ?? new LineSplitter(line => stream.add(line, this.lineNumber))
      chunks.set(level, splitter)
      splitter.write(text)
    } else if (level === 'stdout') lines.add(text, this.lineNumber)
    else {
      lines.flush()
      stream.add(text, this.lineNumber)
    }
  }

  private addMessage(text: string, level: string, unit: string | undefined): void {
    const [first = '', ...rest] = text.split('\n')
    this.queue.addMessage(first, level, unit)
    for (const line of rest) this.queue.addContinuation(line)
    if (level === 'error' && first.startsWith('Error: '))
      this.relays.of(unit).stream.add(first, this.lineNumber)
    if (first.startsWith('No units discovered')) this.log.step.foundNoUnits = true
    if (first.startsWith('Retrieved output from')) this.forwarded = this.relays.of(unit).stream
    if (!REPEATS_ERROR.test(first) || rest.length) return
    this.repeating = this.relaysPlans
      ? 'all'
      : first.startsWith('Failed to execute')
        ? 'until-exit'
        : 'indented'
  }

  private isRepeat(line: string): boolean {
    const { repeating } = this
    if (repeating === 'until-exit' && line.startsWith('exit status')) this.repeating = undefined
    if (repeating === 'indented' && !/^(?:\s|\* |$)/.test(line)) {
      this.repeating = undefined
      return false
    }
    return repeating !== undefined && !NEVER_A_REPEAT.test(line)
  }

  private newRelay(unit: string | undefined): Relay {
    const stream = new OutputStream(sinkInto(this.log, unit), false)
    return { stream, lines: new LineRejoiner((line, number) => stream.add(line, number)), chunks: new Map() }
  }
}
