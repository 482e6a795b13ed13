import { leavesLock } from '../apply-errors.js'
import { detached } from '../detached.js'
import { DEFERRED } from '../draft.js'
import type { Drafts } from '../drafts.js'
import { literalPattern } from '../literal-pattern.js'
import { addApplyLine } from './applying.js'
import { DiagnosticReader, type Titled } from './diagnostics.js'
import { LINE_STARTS, REFRESHING, WARNING_LIST } from './line-starts.js'
import { OutputsBlock } from './outputs.js'
import { BLOCK_OPENER, type Header, parseHeader, ResourceBlock } from './resource.js'
import { readSummary, SUMMARY } from './summary.js'
import { type Landmark, landmarkIn, TEST_END, TEST_START, TOOLS } from './wording.js'

type Section = 'none' | 'drift' | 'legend' | 'actions' | 'invocations'

/** A cheap first test, which spares most lines of a log the other patterns. */
export const MAY_MATTER = new RegExp(`^\\s*${literalPattern(LINE_STARTS)}`)
const VERSION = new RegExp(`^(${literalPattern(TOOLS)}) v(\\d+\\.\\d+\\.\\d+[\\w.-]*)$`)
/** GitHub's `***` in place of a sign, inside a header's sentence, or in the `Plan:` line. */
const MASKED_SYNTAX = /^ *(?:\*{3}[ /]\S|# \S+ .*\*{3}|Plan: .*\*{3})/
const HARMLESS =
  /^(?:[─-]{8}|â”€|Γö|# Actions to be invoked|# (?:module\.\S+\.)?action\.|Releasing state lock|```)/

/** Reads plan text line by line, and finds where one plan ends and the next begins. */
export class TextScanner {
  private section: Section = 'none'
  private block: ResourceBlock | undefined
  private outputs: OutputsBlock | undefined
  private inWarningList = false
  private inTest = false
  private readonly diagnostics: DiagnosticReader

  constructor(
    private readonly drafts: Drafts,
    hasEmptyLines: boolean,
  ) {
    this.diagnostics = new DiagnosticReader(hasEmptyLines)
  }

  get inBody(): boolean {
    return this.block !== undefined || this.outputs !== undefined
  }

  get isIdle(): boolean {
    // An apply is never idle: the lines that end its steps have no mark that a filter could look for.
    return (
      !this.drafts.isApplying && !this.inBody && !this.inTest && this.isQuiet && !this.diagnostics.mayContinue
    )
  }

  private get isQuiet(): boolean {
    return this.section === 'none' && !this.diagnostics.isCollecting && !this.inWarningList
  }

  add(line: string, lineNumber: number): void {
    if (this.section !== 'none' && MASKED_SYNTAX.test(line)) this.drafts.current().isMasked = true
    if (this.inBody && this.addToBody(line, lineNumber)) return
    if (line === '' && !this.diagnostics.isCollecting) return
    const refresh = line.indexOf(REFRESHING)
    if (this.isOfTest(line, refresh > 0)) return
    if ((refresh < 0 || this.drafts.isApplying) && this.addToApply(line)) return
    if (refresh > 0 && !this.inBody) return this.addRefresh(line, refresh)
    if (this.isQuiet && !MAY_MATTER.test(line)) return this.noteProgress(line)

    const text = line.trim()
    const diagnostic = this.diagnostics.read(text)
    if (typeof diagnostic === 'object') return this.addDiagnostic(diagnostic)
    if (diagnostic || this.addListedWarning(text)) return
    const landmark = landmarkIn(text)
    if (landmark) return this.reach(landmark, text)
    if (!this.inUntrustedText() && this.addPlanLine(line, text, lineNumber)) return

    const version = VERSION.exec(text)
    if (version) this.drafts.tool = { tool: detached(version[1] ?? ''), version: detached(version[2] ?? '') }
    else if (this.diagnostics.mayContinue) this.diagnostics.offer(text)
    else if (this.section === 'actions' && text && !HARMLESS.test(text))
      // The line is not quoted: it may come from outside the plan, and hold anything.
      this.drafts.current().addNotice(`Line ${lineNumber} is inside the plan, but its wording is unknown.`)
    this.noteProgress(line)
  }

  /** Ends the plan that is being read, whole or not. */
  finish(): void {
    this.endBody()
    this.section = 'none'
    this.inTest = false
    this.diagnostics.end()
    this.drafts.finish()
  }

  /** Whether `terraform test` printed the line. A refresh or an init ends a test whose last line is lost. */
  private isOfTest(line: string, isRefresh: boolean): boolean {
    if (this.inTest)
      return (this.inTest = !isRefresh && !TEST_END.test(line) && !line.startsWith('Initializing '))
    if (isRefresh || !line.includes('test.') || !this.isQuiet || !TEST_START.test(line)) return false
    this.finish()
    return (this.inTest = true)
  }

  private addToBody(line: string, lineNumber: number): boolean {
    if (this.block?.add(line, lineNumber)) {
      if (this.block.body?.isClosed) this.endBody()
      return true
    }
    if (this.outputs?.add(line, lineNumber)) return true
    // Standard error may cut into a resource, which then goes on.
    if (!this.block?.body) this.endBody()
    return false
  }

  private endBody(): void {
    const { block, outputs } = this
    this.block = this.outputs = undefined
    block?.addTo(this.drafts.current())
    outputs?.addTo(this.drafts.current())
  }

  private addToApply(line: string): boolean {
    if (this.inBody || !addApplyLine(this.drafts, line)) return false
    this.section = 'none'
    this.inWarningList = false
    this.diagnostics.end()
    return true
  }

  private addRefresh(line: string, at: number): void {
    const draft = this.drafts.open
    if (draft && (this.section !== 'none' || draft.isOver)) this.finish()
    if (this.diagnostics.mayContinue) this.diagnostics.end()
    this.drafts.current().addRefresh(line.slice(0, at).trimStart(), line.slice(at + REFRESHING.length))
  }

  private noteProgress(line: string): void {
    const draft = this.drafts.open
    if (!draft?.started && /: (?:Reading|Preparing import)\.\.\./.test(line))
      this.drafts.current().started = true
  }

  /** After a plan, the text of a message may be the user's own, and imitate a header or a summary. */
  private inUntrustedText(): boolean {
    const draft = this.drafts.open
    return (
      this.diagnostics.mayContinue &&
      this.section !== 'actions' &&
      this.section !== 'drift' &&
      Boolean(draft?.isOver)
    )
  }

  private addPlanLine(line: string, text: string, lineNumber: number): boolean {
    const header = parseHeader(text)
    if (
      header &&
      (header.wording ?? this.section === 'actions') &&
      !/^(?:module\..*\.)?action\.[^ ]*$/.test(text.slice(2))
    )
      this.startResource(header, lineNumber)
    else if (SUMMARY.test(text)) this.addSummary(text, lineNumber)
    else if (this.section !== 'none' && BLOCK_OPENER.test(line)) {
      this.endUnclosed(lineNumber)
      if (!text.startsWith('action '))
        this.drafts.current().addNotice(`Line ${lineNumber} starts a resource that has no known header.`)
      this.block = new ResourceBlock(undefined, lineNumber)
      this.block.add(line, lineNumber)
    } else return false
    return true
  }

  private startResource(header: Header, lineNumber: number): void {
    this.endUnclosed(lineNumber)
    this.diagnostics.end()
    if (this.section === 'none' || this.section === 'legend') {
      if (this.drafts.open?.concluded) this.finish()
      this.section = header.wording?.meaning === 'drift' ? 'drift' : 'actions'
    }
    this.drafts.current().started = true
    this.block = new ResourceBlock(
      header,
      lineNumber,
      this.section === 'drift' && header.wording?.meaning === 'no-op',
    )
  }

  private endUnclosed(lineNumber: number): void {
    if (this.block)
      this.drafts.current().addFlaw(`Lines are missing before line ${lineNumber}: a resource does not end.`)
    this.endBody()
  }

  private addSummary(text: string, lineNumber: number): void {
    this.endUnclosed(lineNumber)
    if (this.drafts.open?.concluded) {
      if (this.drafts.open.plan.summary === text) return
      this.finish()
    }
    const draft = this.drafts.current()
    readSummary(draft, text, lineNumber)
    draft.started = true
    // HCP Terraform can print the `Plan:` line ahead of the plan, which it then does not conclude.
    draft.concluded = this.section === 'actions' || this.section === 'legend'
    this.section = 'none'
  }

  private addDiagnostic({ severity, diagnostic }: Titled): void {
    if (this.drafts.open?.closed && severity === 'warnings') return
    const apply = this.drafts.open?.apply
    if (apply && (!apply.totals || leavesLock(diagnostic))) return void apply.errors.push(diagnostic)
    if (this.drafts.open?.closed) this.drafts.finish({ afterwards: true })
    const draft = this.drafts.current()
    if (severity === 'errors' && draft.plan.errors.length === 0) draft.hasLateErrors = draft.concluded
    draft.plan[severity].push(diagnostic)
  }

  /** Reads the list that `-compact-warnings` prints. */
  private addListedWarning(text: string): boolean {
    if (text === WARNING_LIST) return (this.inWarningList = true)
    if (!this.inWarningList) return false
    if (text.startsWith('- '))
      this.drafts.current().plan.warnings.push({ title: detached(text.slice(2)), detail: '' })
    return (this.inWarningList = /^(?:- |on |\(|$)/.test(text))
  }

  private reach(landmark: Landmark, text: string): void {
    const previous = this.drafts.open
    if (landmark === 'other-command' || landmark === 'footer') {
      if (landmark === 'other-command' && !text.startsWith('Initializing')) this.drafts.discardIfOnlyRefresh()
      if (previous && landmark === 'footer') previous.hasFooter = true
      if (previous?.concluded && !text.startsWith('Initializing')) previous.closed = true
      else if (previous?.isOver || previous?.opened) this.finish()
      this.diagnostics.end()
      return
    }
    if (previous && this.startsAnotherPlan(landmark)) this.finish()
    this.endBody()
    this.diagnostics.end()
    const draft = this.drafts.current()
    draft.started = true
    const tool = /\b(?:Terraform|OpenTofu)\b/.exec(text)?.[0]
    if (tool) draft.plan.tool = detached(tool)
    if (landmark === 'failing-actions' || landmark === 'failed') draft.announcedFailure = true
    if (landmark === 'deferred' || landmark === 'nothing-yet') draft.plan.partial = [DEFERRED]
    if (landmark === 'actions' || landmark === 'failing-actions') draft.opened = true
    if (landmark === 'outputs') this.outputs = new OutputsBlock()
    if (['no-changes', 'nothing-yet', 'refresh-only', 'outputs-only'].includes(landmark))
      draft.concluded = true
    this.section = SECTIONS[landmark] ?? 'none'
  }

  private startsAnotherPlan(landmark: Landmark): boolean {
    const draft = this.drafts.current()
    // Standard error can overtake standard output, so an error may come before the plan that it ends.
    if (landmark === 'failed' || landmark === 'failing-actions')
      return draft.opened || draft.concluded || draft.announcedFailure
    if (
      landmark === 'legend' &&
      draft.started &&
      !draft.opened &&
      !draft.concluded &&
      !draft.announcedFailure
    )
      return false
    if (landmark === 'outputs') return draft.closed || draft.plan.outputs.length > 0
    if (landmark === 'outputs-only' || landmark === 'invocations') return false
    return draft.isOver || draft.opened
  }
}

const SECTIONS: Partial<Record<Landmark, Section>> = {
  drift: 'drift',
  deferred: 'drift',
  legend: 'legend',
  actions: 'actions',
  'failing-actions': 'actions',
  invocations: 'invocations',
}
