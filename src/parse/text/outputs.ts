import type { Diff } from '../../model/diff.js'
import type { OutputChange } from '../../model/plan.js'
import type { Value } from '../../model/value.js'
import type { PlanDraft } from '../draft.js'
import { outputDiffOf } from '../output-diff.js'
import { type Entry, Outline } from './outline.js'
import { keyOf, type Remarks, sidesOf } from './sides.js'

const ACTIONS: Record<string, OutputChange['action']> = { '+': 'create', '-': 'delete' }
const OUTPUT = /^( *)[-+~!] +\S+ += /

/** The lines under `Changes to Outputs:`, which have no closing line. */
export class OutputsBlock {
  private readonly body = new Outline(2)
  private isAfterGap = false

  /** Returns false for a line that is not part of it. */
  add(line: string, lineNumber: number): boolean {
    const { body } = this
    if (body.inHeredoc) return body.add(line, lineNumber)
    const [output, indent] = OUTPUT.exec(line) ?? []
    const isGap = line.trim() === ''
    if (this.isAfterGap && !isGap && !output && body.isBalanced) return false
    this.isAfterGap = isGap && body.entries.length > 0
    // Atlantis takes the indent off an output's first line.
    return body.add(indent === '' ? `  ${line}` : line, lineNumber)
  }

  addTo(draft: PlanDraft): void {
    const outputs = this.body.entries.flatMap((entry): OutputChange[] => {
      const name = keyOf(entry).key
      if (!name || !entry.glyph) return []
      // In a block that is cut off, the missing values would read as removed.
      const diff = this.body.isBalanced ? diffOfEntry(name, entry) : undefined
      return [{ name, action: ACTIONS[entry.glyph] ?? 'update', diff }]
    })
    if (!this.body.isBalanced) draft.addFlaw('The log ends in the middle of the changes to outputs.')
    else if (outputs.length === 0) draft.addFlaw('Outputs change, but the log does not show which.')
    draft.plan.outputs = [...draft.plan.outputs, ...outputs]
  }
}

/** Unknown wording in an output hides no planned change, so the plan stays readable and only the diff is dropped. */
function diffOfEntry(name: string, entry: Entry): Diff | undefined {
  const remarks: Remarks = { forcedBy: [], unknown: [] }
  const { before, after } = sidesOf([entry], remarks)
  const valueIn = (side: Value | undefined): Value | undefined =>
    side?.kind === 'object' ? side.members.get(name) : undefined
  return remarks.unknown.length ? undefined : outputDiffOf(name, valueIn(before), valueIn(after))
}
