import { groupBy, unique } from '../../model/collections.js'
import { counted, figure, joined, listed, type Phrase, say } from '../../model/phrase.js'
import { type Block, fold, paragraph, quiet } from '../blocks.js'
import { type Fact, OUTPUTS, unitsOf } from '../edits/facts.js'
import { type NamedRow, namedRows, sharedModules } from '../edits/named-rows.js'
import type { Noise } from '../edits/noise.js'
import { ID, OWN_NAME, variantsOf } from '../edits/variants.js'
import type { ReportIndex } from '../report-index.js'
import { editFence } from './edit-fence.js'
import { ABSENT, editTable } from './edit-table.js'

const FIRST_ROWS = 25

/** What is folded when there are more rows, in this order. No other edit ever is, however few units make it. */
const FOLDABLE: { title: string; has: (row: NamedRow) => boolean }[] = [
  {
    title: 'Attributes of new resources',
    has: ({ operation, attribute }) => operation === 'create' && attribute !== undefined,
  },
  { title: 'Tags', has: ({ facts }) => facts.every(({ isTag }) => isTag) },
  { title: 'Moves and imports', has: ({ operation }) => operation === 'move' || operation === 'import' },
  { title: 'New resources', has: ({ operation }) => operation === 'create' },
]

const FOOTNOTES: Partial<Record<Noise, string>> = {
  unknown: 'values known only after apply',
  stamp: 'new hashes and times',
  form: 'changes of order or spacing',
}

/** The edits: a table of them by environment or by unit, and as a diff what a few units all do alike. */
export function whatChanges(index: ReportIndex): Block[] {
  const untold = index.edits.rows.filter(({ facts }) => !facts.every(fact => index.isOdd(fact)))
  let rows = namedRows(untold, index.edits.isFew)
  const prefix = sharedModules(rows)
  const folded: Block[] = []
  for (const [at, { title, has }] of FOLDABLE.entries()) {
    const [kind, rest] = [rows.filter(has), rows.filter(row => !has(row))]
    // To fold a kind that is most of the change, or that saves next to nothing, only hides it.
    const isWorthIt = at === 0 || (kind.length > 2 && rest.length > 0)
    if (rows.length <= Math.min(FIRST_ROWS, index.detail.rows) || !isWorthIt || kind.length === 0) continue
    const units = unitsOf(kind.flatMap(({ facts }) => facts)).length
    const types = unique(kind.flatMap(({ facts }) => facts.map(({ type }) => type)))
    const inside = printed(index, kind, prefix)
    const legend = legendFor(inside)
    folded.push(
      ...fold(
        say`${title}${units > 1 ? ` in ${figure(units)} plans` : ''}: ${listed(types, index.detail.names)}`,
        [...inside, ...(legend.length ? [quiet(joined(legend, ' '))] : [])],
      ),
    )
    rows = rest
  }
  const blocks = printed(index, rows, prefix)
  const notes = [
    ...legendFor([blocks, index.report.findings.map(({ contrasts }) => contrasts)]),
    ...footnotes(index, blocks.length > 0 && untold.length < index.edits.rows.length),
  ]
  return [...blocks, ...(notes.length ? [quiet(joined(notes, ' '))] : []), ...folded]
}

function printed(index: ReportIndex, rows: NamedRow[], prefix: string): Block[] {
  const { isFew, changed } = index.edits
  const isInAll = ({ units, facts }: NamedRow): boolean => {
    if (!isFew || units.length < changed.length) return false
    const [variant, second] = variantsOf(facts, changed.length, true)
    return changed.length === 1 || (!second && !variant?.isSummary)
  }
  const [common, differing] = [rows.filter(isInAll), rows.filter(row => !isInAll(row))]
  const who = say`${changed.length > 1 ? 'In each of ' : ''}${index.units(changed.map(({ name }) => name))}`
  const title = common.length && index.report.units.length > 1 ? [paragraph(say`${who}:`)] : []
  return [...editTable(index, differing, prefix), ...title, ...editFence(index, common)]
}

function legendFor(shown: unknown): Phrase[] {
  const text = JSON.stringify(shown)
  const meanings: [sign: string, meaning: Phrase][] = [
    [`${ABSENT}"`, say`${ABSENT} means no such change.`],
    [' ×', say`A value without × holds for its whole column.`],
    [OWN_NAME, say`${OWN_NAME} is a part of each unit's or instance's own name.`],
    [ID, say`${ID} is an id that differs.`],
  ]
  return meanings.flatMap(([sign, meaning]) => (text.includes(sign) ? [meaning] : []))
}

function footnotes({ edits, detail }: ReportIndex, hasOddRows: boolean): Phrase[] {
  const isTold = new Set(edits.rows.flatMap(({ facts }) => facts.map(({ change }) => change)))
  // A new object always has unknown values, so only those of updates get a footnote.
  const told = edits.noise.filter(({ operation }) => operation === 'update')
  const nameOf = ({ edit, type, change, noise }: Fact): string => {
    const path = edit?.path ?? ''
    const attribute = noise === 'stamp' ? path : (path.split('.')[0] ?? '')
    return type === OUTPUTS ? `output.${attribute}` : isTold.has(change) ? attribute : `${type}.${attribute}`
  }
  const byKind = groupBy(told, ({ noise }) => noise)
  const notes = Object.entries(FOOTNOTES).flatMap(([noise, words]) => {
    const facts = (byKind.get(noise as Noise) ?? []).toSorted(
      (a, b) => Number(isTold.has(a.change)) - Number(isTold.has(b.change)),
    )
    return facts.length ? [say`${words} (${listed(unique(facts.map(nameOf)), detail.names)})`] : []
  })
  if (hasOddRows) notes.unshift(['what only the plans marked ⚠️ above do'])
  const reads = edits.noise.filter(({ operation }) => operation === 'read').length
  if (reads) notes.push([`${counted(reads, 'data source')} read during apply`])
  return notes.length ? [say`Not shown: ${joined(notes, '; ')}.`] : []
}
