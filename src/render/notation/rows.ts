import { type Diff, type Encoding, isChanged, type Line, attributeName, valueOf } from '../../model/diff.js'
import { counted } from '../../model/phrase.js'
import { forcesReplacement } from '../../model/plan.js'
import type { ReportChange } from '../../model/report.js'
import { ELIDED, isEmpty } from '../../model/value.js'
import { NUANCES } from '../words/explanations.js'
import { excerptsOf } from './excerpts.js'

/** A node of a diff in Terraform's notation: one line, or the lines that open and close it. */
export interface Row {
  node: Diff
  glyph: '+' | '-' | '~' | ' '
  text: string
  notes: readonly string[]
  isForcing?: boolean
  closing?: string
  children?: Row[]
}

interface Position {
  change: ReportChange
  path: string
  /** The longest value that is printed whole. */
  longest: number
  inJson?: boolean
}

const GLYPHS: Record<Diff['action'], Row['glyph']> = { create: '+', delete: '-', update: '~', 'no-op': ' ' }
const NO_NOTES: readonly string[] = []
const DECODED: Record<Encoding, string> = {
  base64: 'decoded from base64',
  base64gzip: 'decoded from gzipped base64',
}
const BRACKETS = { object: ['{', '}'], list: ['[', ']'], text: ['<<-EOT', 'EOT'] } as const

export function rowsOf(change: ReportChange, longest: number): Row[] {
  return membersOf(diffOf(change).children ?? [], { change, path: '', longest })
}

export function diffOf({ diff, lines }: ReportChange): Diff {
  return diff ?? { kind: 'object', action: 'update', children: lines.map(asNode) }
}

/** A report from release 1.0 has only flat lines. */
function asNode(line: Line): Diff {
  const { before, after, only } = line
  const action = before === undefined ? 'create' : after === undefined ? 'delete' : 'update'
  return { kind: 'scalar', action, key: attributeName(line), before, after, only }
}

function membersOf(nodes: Diff[], at: Position): Row[] {
  return nodes.flatMap(node => {
    if (node.kind === 'hidden' || saysNothing(node, at)) return []
    const { key = '' } = node
    const { change, path, longest, inJson } = at
    const below = { change, path: path ? `${path}.${key}` : key, longest, inJson }
    // Unquoted, a key with a dot reads as a path. In a report with only flat lines, it is one.
    const name = (at.change.diff ? /^[\w-]+$/ : /^[\w.[\]-]+$/).test(key) ? key : JSON.stringify(key)
    const rows = areBlocks(node, at)
      ? (node.children ?? []).flatMap(block =>
          block.kind === 'hidden' ? [] : rowsFor(block, `${name} `, below),
        )
      : rowsFor(node, `${name} = `, below)
    const isForcing = forcesReplacement(at.change, below.path) && !forcesReplacement(at.change, at.path)
    return isForcing ? rows.map(row => (isChanged(row.node) ? { ...row, isForcing } : row)) : rows
  })
}

/** The empty attributes of an object that comes or goes. */
function saysNothing(node: Diff, { change, inJson }: Position): boolean {
  return (
    change.action !== 'update' &&
    !inJson &&
    !node.children?.length &&
    !node.only &&
    isEmpty(node.before) &&
    isEmpty(node.after)
  )
}

/** Plan JSON does not tell blocks from a list of objects, and blocks are the shorter way to print either. */
function areBlocks({ kind, children = [], only }: Diff, { inJson }: Position): boolean {
  if (kind !== 'list' || inJson || only) return false
  const shown = children.filter(child => child.kind !== 'hidden')
  return shown.length > 0 && shown.every(child => child.kind === 'object')
}

function rowsFor(node: Diff, lead: string, at: Position): Row[] {
  const { encoding, only } = node
  const rows = bareRowsFor(node, lead, at)
  if (!encoding || only === 'encoding') return rows
  return rows.map(row => ({ ...row, notes: [DECODED[encoding], ...row.notes] }))
}

function bareRowsFor(node: Diff, lead: string, at: Position): Row[] {
  const { kind, action, only, children } = node
  const [glyph, notes] = [GLYPHS[action], only ? [NUANCES[only]] : NO_NOTES]
  const leaf = (text: string): Row[] => [{ node, glyph, text, notes }]
  if (kind === 'hidden') return leaf(`# (${counted(node.count ?? 1, `unchanged ${lead}`)} hidden)`)
  if (only) return leaf(lead + (children ? ELIDED : (valueOf(node) ?? ELIDED)))
  if (kind === 'retyped') return (children ?? []).flatMap(side => rowsFor(side, lead, at))
  if (kind === 'json')
    return (children ?? [])
      .flatMap(inner => rowsFor(inner, `${lead}jsonencode(`, { ...at, inJson: true }))
      .map(row => (row.closing ? { ...row, closing: `${row.closing})` } : { ...row, text: `${row.text})` }))
  if (!children?.length || (kind !== 'object' && kind !== 'list' && kind !== 'text'))
    return leaf(lead + valuesOf(node, lead !== '' && !at.inJson, at.longest))
  const [opening, closing] = BRACKETS[kind]
  const noun = kind === 'text' ? 'line' : 'element'
  const inner =
    kind === 'object'
      ? membersOf(children, at)
      : children.flatMap(child => rowsFor(child, child.kind === 'hidden' ? noun : '', at))
  return [{ node, glyph, text: lead + opening, notes, closing, children: inner }]
}

function valuesOf({ kind, action, before, after }: Diff, isAttribute: boolean, longest: number): string {
  const empty = kind === 'list' ? '[]' : kind === 'object' ? '{}' : kind === 'line' ? '' : 'null'
  const sides =
    action === 'update' && before !== undefined && (kind !== 'sensitive' || before !== after)
      ? [before, after ?? 'null']
      : [(action === 'delete' ? before : after) ?? empty]
  const text = excerptsOf(sides, longest).join(' -> ')
  return action === 'delete' && isAttribute && kind !== 'sensitive' ? `${text} -> null` : text
}
