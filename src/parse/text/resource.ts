import { sortedUnique } from '../../model/collections.js'
import { quoted } from '../../model/phrase.js'
import type { Action, Change } from '../../model/plan.js'
import { detached } from '../detached.js'
import { DEFERRED, type PlanDraft } from '../draft.js'
import { decodedDiffOf } from '../encoded.js'
import { endOfString } from '../quoted.js'
import { Outline } from './outline.js'
import { type Remarks, sidesOf } from './sides.js'
import { GLYPH_ACTIONS, NOTES, type Wording, WORDINGS } from './wording.js'

export interface Header {
  address: string
  sentence: string
  deposed: boolean
  wording?: Wording
}

export const BLOCK_OPENER =
  /^( *)(?:([-+~.!?<=/]{1,3}) +)?(?:resource|data|action|ephemeral) +"[^"]*" +"[^"]*" +(\{\}?|\*\*\*)/

/** Reads `# ADDRESS sentence`. A key may hold any phrase, so the address is scanned before the rest is matched. */
export function parseHeader(text: string): Header | undefined {
  if (!text.startsWith('# ') || text.startsWith('# (')) return undefined
  let end = 2
  while (end < text.length && text[end] !== ' ')
    end = text[end] === '"' ? endOfString(text, end + 1) : end + 1
  const address = text.slice(2, end)
  if (!/^[a-z_*\u00c0-\uffff][^\s:"]*\.[a-z_*\u00c0-\uffff]/i.test(address.replace(/\[.*\]/s, '')))
    return undefined
  const rest = text.slice(end + 1)
  const sentence = rest.replace(/^\(deposed object \S+\) /, '')
  const wording = WORDINGS.find(candidate => candidate.sentence.test(sentence))
  return {
    address: detached(address),
    sentence: detached(sentence),
    deposed: sentence !== rest,
    wording,
  }
}

const NO_BODIES = 'its attributes were filtered out of the log, so they could not be compared'

/** One resource of a text plan: its header, notes and body. */
export class ResourceBlock {
  body: Outline | undefined
  private glyph = ''
  private readonly notes: string[] = []

  constructor(
    private readonly header: Header | undefined,
    private readonly lineNumber: number,
    private readonly isDrift = false,
  ) {}

  /** Returns false for a line that is not part of it. */
  add(line: string, lineNumber: number): boolean {
    if (this.body) return this.body.add(line, lineNumber)
    const text = line.trim()
    const [opener, indent = '', glyph = '', brace] = BLOCK_OPENER.exec(line) ?? []
    if (opener) {
      this.glyph = glyph
      this.body = new Outline(indent.length + 1)
      this.body.isClosed = brace === '{}'
    } else if (/^(?:# )?\(.*\)$/.test(text)) this.notes.push(detached(text.slice(text.indexOf('(') + 1, -1)))
    else if (text.startsWith('# imported using')) this.notes.push('imported from an identity')
    else if (text !== '' && (!text.startsWith('#') || parseHeader(text))) return false
    return true
  }

  addTo(draft: PlanDraft): void {
    const { header } = this
    if (!header) return
    const meaning = header.wording?.meaning
    if (!meaning) draft.addUnknown(this.lineNumber, `${header.address} ${header.sentence}`)
    if (meaning === 'drift' || this.isDrift) {
      draft.plan.drift.push(header.address)
      draft.plan.drifted.push(this.toDrift(header))
    } else if (meaning === 'deferred') draft.plan.partial = [DEFERRED]
    else if (meaning !== 'invocation') {
      const byGlyph = GLYPH_ACTIONS.get(this.glyph)
      const action = meaning === 'replace' && byGlyph?.includes('-then-') ? byGlyph : (meaning ?? byGlyph)
      if (action === 'update' && !this.body && !draft.plan.partial.includes(NO_BODIES))
        draft.plan.partial.push(NO_BODIES)
      if (action) draft.plan.changes.push(this.toChange(header, action, draft))
    }
  }

  /** Unknown wording in drift hides no planned change, so it does not make the plan incomplete. */
  private toDrift({ address, sentence, wording }: Header): Change {
    const { before, after } = sidesOf(this.body?.entries ?? [], { forcedBy: [], unknown: [] })
    const isGone = sentence.endsWith('deleted')
    return {
      address: wording?.sentence.exec(sentence)?.groups?.movedTo ?? address,
      action: isGone ? 'delete' : 'update',
      diff: decodedDiffOf({ before, after: isGone ? undefined : after }, address),
    }
  }

  private toChange(header: Header, action: Action, draft: PlanDraft): Change {
    const remarks: Remarks = { forcedBy: [], unknown: [] }
    const { before, after } =
      action === 'no-op' || action === 'forget' ? {} : sidesOf(this.body?.entries ?? [], remarks)
    for (const { glyph, lineNumber } of new Set(remarks.unknown)) {
      // The line may hold a value, so only its number is given. A body that is cut off is reported as that instead.
      if (glyph && this.body?.isClosed) draft.addUnknown(lineNumber)
      else if (this.body?.isClosed)
        draft.addNotice(`Unknown wording on line ${lineNumber}, inside ${quoted(header.address)}.`)
    }
    const movedTo = header.wording?.sentence.exec(header.sentence)?.groups?.movedTo
    const isNew = action === 'create' || action === 'read'
    const change: Change = {
      address: movedTo ?? header.address,
      action,
      diff: decodedDiffOf(
        {
          before: isNew && !header.wording?.forgetsOld ? undefined : before,
          after: action === 'delete' ? undefined : after,
        },
        header.address,
      ),
    }
    if (remarks.forcedBy.length) change.forcedBy = sortedUnique(remarks.forcedBy)
    if (movedTo) change.movedFrom = header.address
    if (header.wording?.importing) change.importing = true
    if (header.deposed) change.deposed = true
    if (header.wording?.reason) change.reason = header.wording.reason
    if (header.wording?.forgetsOld) change.forgetsOld = true
    for (const note of this.notes) addNote(change, note)
    return change
  }
}

function addNote(change: Change, note: string): void {
  if (note.startsWith('moved from ')) change.movedFrom = note.slice('moved from '.length)
  else if (/^(?:imported from|will be imported|config will be generated)/.test(note)) change.importing = true
  else {
    const reason = note.replace(/^because /, '')
    change.reason ??= NOTES.find(([pattern]) => pattern.test(reason))?.[1] ?? reason
  }
}
