import { emptyPlan } from '../model/plan.js'
import { Drafts } from './drafts.js'
import { JsonCollector } from './json/collector.js'
import type { JsonObject } from './json/document.js'
import { readJsonPlan } from './json/plan.js'
import { addStreamEvent, isStreamEvent } from './json/stream.js'
import type { PlanSink } from './sink.js'
import { TextScanner } from './text/scanner.js'
import { kindOfDocument } from './wrong-files.js'

/**
 * Which lines a caller may leave out. `busy`: none. `idle`: those that are neither progress nor start with one
 * of `LINE_STARTS`. `refreshing`: refresh lines too, if it counts them with `countRefresh`.
 */
export type StreamState = 'busy' | 'idle' | 'refreshing'

const MASKED_JSON =
  'GitHub masked the braces of this JSON plan, as it does when a secret holds a line with only a brace. Print the plan as text, or upload the JSON and use `artifacts`.'

/** What one Terraform process, or several in turn, printed: text, JSON documents or the JSON stream. */
export class OutputStream {
  private readonly drafts: Drafts
  private readonly text: TextScanner
  private readonly json: JsonCollector
  private lineNumber = 0

  constructor(
    private readonly sink: PlanSink,
    hasEmptyLines = true,
  ) {
    this.drafts = new Drafts(sink)
    this.text = new TextScanner(this.drafts, hasEmptyLines)
    this.json = new JsonCollector({
      document: document => this.addDocument(document),
      broken: line =>
        this.addBroken(
          `The JSON plan that starts on line ${line} is cut off or damaged. Run \`terraform show -json\` again.`,
        ),
    })
  }

  get inBody(): boolean {
    return this.text.inBody
  }

  get state(): StreamState {
    if (this.json.isOpen || !this.text.isIdle) return 'busy'
    return this.drafts.open?.onlyCountsRefreshes ? 'refreshing' : 'idle'
  }

  countRefresh(address: string): void {
    this.drafts.current().countRefresh(address)
  }

  add(line: string, lineNumber: number): void {
    this.lineNumber = lineNumber
    const first = line[0]
    const mayBeJson = first === '{' || ((first === ' ' || first === '\t') && !this.text.inBody)
    if ((mayBeJson || this.json.isOpen) && !this.startsInsideValue(line) && this.json.add(line, lineNumber))
      return
    if (first === '*' && this.addMaskedJson(line)) return
    this.text.add(line, lineNumber)
  }

  finish(): void {
    if (this.json.isOpen) this.json.flush()
    this.text.finish()
  }

  private startsInsideValue(line: string): boolean {
    return this.text.inBody && !line.startsWith('{"format_version"') && !this.json.isOpen
  }

  private addDocument(document: JsonObject): void {
    if (isStreamEvent(document)) {
      if (document.type === 'version') this.text.finish()
      return addStreamEvent(this.drafts.current(), document, this.lineNumber)
    }
    const kind = kindOfDocument(document)
    if (kind === 'plan') {
      this.text.finish()
      this.drafts.addWhole(readJsonPlan(document))
    } else if (kind) this.sink.wrongKind(kind)
  }

  private addMaskedJson(line: string): boolean {
    const isPlan = line.startsWith('***"format_version"') && line.includes('"planned_values"')
    const isEvent = line.startsWith('***"@level"') && line.includes('"type":"change_summary"')
    if (isPlan || isEvent) this.addBroken(MASKED_JSON)
    return isPlan || isEvent
  }

  private addBroken(problem: string): void {
    this.text.finish()
    this.drafts.addWhole({ ...emptyPlan('incomplete', problem), form: 'json' })
  }
}
