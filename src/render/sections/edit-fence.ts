import { groupBy, unique } from '../../model/collections.js'
import type { Block, DiffLine } from '../blocks.js'
import type { NamedRow } from '../edits/named-rows.js'
import { hasHidden, variantsOf } from '../edits/variants.js'
import { within } from '../notation/lines.js'
import { stepLines } from '../notation/steps.js'
import type { ReportIndex } from '../report-index.js'

const LONGEST_VALUE = 120
const LONGEST_TITLE = 90
const MOST_LINES = 12

/** Edits that every changed unit makes alike, so that they need no columns. */
export function editFence({ detail }: ReportIndex, rows: NamedRow[]): Block[] {
  const lines = [...groupBy(rows, ({ title }) => title).values()].flatMap((alike): DiffLine[] => {
    const [{ operation, verb, movedFrom, facts, names, isRemainder, isCounted, units }] = alike
    const changes = unique(facts.map(({ change }) => change))
    const from = movedFrom ? `, from ${movedFrom}` : ''
    const sign = operation === 'delete' || operation === 'replace' ? '-' : operation === 'create' ? '+' : '@@'
    const lead = `${verb} ${isRemainder ? 'other ' : ''}`
    const addresses = unique(changes.map(({ address }) => address))
    const areInAllUnits = !isCounted && addresses.length * units.length === changes.length
    // A fence does not wrap, so a long list of names takes a line for each.
    const titles =
      names.join().length <= LONGEST_TITLE ? [names.join(', ')] : areInAllUnits ? addresses : names
    return [
      ...titles.map((title): DiffLine => ({ sign, text: lead + title + from })),
      ...alike.flatMap(row => linesOf(row, units.length > 1)),
    ]
  })
  return lines.length ? [{ kind: 'diff', lines: within(lines, Math.max(detail.lines, detail.rows)) }] : []
}

function linesOf({ attribute, facts }: NamedRow, isShared: boolean): DiffLine[] {
  if (attribute === undefined) return []
  return variantsOf(facts, 1).flatMap(variant => {
    const notes = [
      facts.every(({ isForcing }) => isForcing) && 'forces replacement',
      isShared && hasHidden(variant) && 'hidden, so it may differ',
    ].filter(Boolean)
    const note = notes.length ? `  # ${notes.join('; ')}` : ''
    const between = facts.some(({ edit }) => edit?.isOfElements) ? ':' : ' ='
    return stepLines(variant, LONGEST_VALUE, MOST_LINES).map((line): DiffLine => {
      const sign = line.startsWith('+ ') ? '+' : line.startsWith('- ') ? '-' : '!'
      return { sign, text: `    ${attribute}${between} ${sign === '!' ? line : line.slice(2)}${note}` }
    })
  })
}
