import type { Value } from '../../model/value.js'
import { endOfString, unescaped } from '../quoted.js'
import { withoutTokens } from '../tokens.js'
import { stringValue } from '../values.js'
import type { Entry, Part } from './outline.js'

export interface Sides {
  before?: Value
  after?: Value
}

/** What a body says besides its values. */
export interface Remarks {
  forcedBy: string[]
  unknown: Entry[]
}

interface Place {
  path: string
  /** Inside `jsonencode`, where Terraform knows only the string as a whole. */
  encoded: boolean
  depth: number
  remarks: Remarks
}

const BLOCK = /^([\w\u0080-\uffff-]+)((?: "[^"]*")*) +(\{\}?|\*{3,6}|\(known after apply\))$/
const BARE_KEY = /^([^\s"{[(<][^"=]{0,500}?) +=(?: |$)/
const LITERAL = /^(?:true|false|[-+\d.e*]+)$/
const SENSITIVE = /^\((?:sensitive|ephemeral)/
const EMPTY = new Set([
  'null',
  '[]',
  '{}',
  '{',
  '[',
  'jsonencode({})',
  'jsonencode([])',
  'jsonencode(***)',
  '******',
])

/** The old and the new value that a body shows. What Terraform hid as unchanged is in neither. */
export function sidesOf(entries: Entry[], remarks: Remarks): Sides {
  return collection(entries, { path: '', encoded: false, depth: 0, remarks })
}

export function keyOf(entry: Entry): { key?: string; isBlock?: true; value: string } {
  const text = entry.parts[0]?.text ?? ''
  if (text.startsWith('"')) {
    const end = endOfString(text, 1)
    const equals = /^ *= ?/.exec(text.slice(end))
    return equals
      ? { key: unescaped(text.slice(0, end)), value: text.slice(end + equals[0].length) }
      : { value: text }
  }
  const bare = BARE_KEY.exec(text)
  if (bare) return { key: bare[1], value: text.slice(bare[0].length) }
  const [, name, label = '', opener = ''] = BLOCK.exec(text) ?? []
  if (!name) return { value: text }
  return {
    key: name + label.replace(/ "([^"]*)"/g, '.$1'),
    isBlock: true,
    value: opener === '***' ? '{' : opener,
  }
}

function collection(entries: Entry[], place: Place): Sides {
  const [old, next] = [new Collected(), new Collected()]
  for (const entry of entries) {
    const { key, isBlock, value } = keyOf(entry)
    const path = key === undefined || place.encoded ? place.path : place.path ? `${place.path}.${key}` : key
    if (key === undefined && place.depth === 0) place.remarks.unknown.push(entry)
    const { before, after } = entrySides(entry, value, {
      path,
      encoded: place.encoded,
      depth: place.depth + 1,
      remarks: place.remarks,
    })
    if (before) old.add(key, before, isBlock)
    if (after) next.add(key, after, isBlock)
  }
  return { before: old.value, after: next.value }
}

/** One side of a list, a map or a body. Blocks of one name become a list, as in JSON. */
class Collected {
  value: Value | undefined

  add(key: string | undefined, item: Value, isBlock = false): void {
    if (key === undefined) {
      this.value ??= { kind: 'list', items: [] }
      if (this.value.kind === 'list') this.value.items.push(item)
      return
    }
    if (this.value?.kind !== 'map') this.value = { kind: 'map', entries: new Map() }
    const name = withoutTokens(key)
    const earlier = isBlock ? this.value.entries.get(name) : undefined
    if (earlier?.kind === 'list') earlier.items.push(item)
    else this.value.entries.set(name, isBlock ? { kind: 'list', items: [item] } : item)
  }
}

/** The old value is in the entry's first term, and the new one in its last. */
function entrySides(entry: Entry, firstLine: string, place: Place): Sides {
  let first: Sides | undefined
  let last: Sides | undefined
  entry.parts.forEach((part, index) => {
    if (part.forces) place.remarks.forcedBy.push(place.path)
    const texts = termsOf(index ? part.text : firstLine)
    const isContainer = part.hasContent ?? part.heredoc !== undefined
    // A closing line starts with its closer, which is no value.
    for (let at = index ? 1 : 0; at < texts.length; at++) {
      last =
        isContainer && at === texts.length - 1
          ? container(part, entry, place)
          : bothSides(scalar(texts[at] ?? '', entry, place))
      first ??= last
    }
  })
  return {
    before: entry.glyph === '+' ? undefined : first?.before,
    after: entry.glyph === '-' ? undefined : last?.after,
  }
}

function bothSides(value: Value | undefined): Sides {
  return { before: value?.kind === 'unknown' ? undefined : value, after: value }
}

function termsOf(text: string): string[] {
  const arrow = text.indexOf(' -> ', text.startsWith('"') ? endOfString(text, 1) : 0)
  return arrow < 0 ? [text] : [text.slice(0, arrow), text.slice(arrow + 4)]
}

function container(part: Part, entry: Entry, place: Place): Sides {
  if (part.sensitive) {
    const value: Value = { kind: 'sensitive', changed: entry.glyph !== '' }
    return { before: value, after: value }
  }
  const { heredoc } = part
  if (heredoc) {
    const without = (glyph: string): Value | undefined =>
      stringValue(
        heredoc.flatMap(line => (line.glyph === glyph ? [] : `${line.text}\n`)).join(''),
        place.depth,
      )
    return { before: without('+'), after: without('-') }
  }
  if (!part.text.endsWith('jsonencode(')) return collection(part.children, place)
  const { before, after } = collection(part.children, { ...place, encoded: true })
  const only = (value: Value | undefined): Value | undefined =>
    value?.kind === 'list' ? value.items[0] : value
  return { before: only(before), after: only(after) }
}

function scalar(text: string, entry: Entry, place: Place): Value | undefined {
  if (text.startsWith('"')) return stringValue(unescaped(text), place.depth)
  // A write-only attribute is printed whether it is set or not.
  if (EMPTY.has(text) || text.startsWith('(write-only')) return undefined
  if (text === '(known after apply)') return { kind: 'unknown' }
  if (SENSITIVE.test(text)) return { kind: 'sensitive', changed: entry.glyph !== '' }
  if (LITERAL.test(text))
    return { kind: 'literal', text: /^-?\d+\.\d{0,30}0$/.test(text) ? text.replace(/\.?0+$/, '') : text }
  if (text.startsWith('jsonencode(') && text.endsWith(')'))
    return scalar(text.slice(11, -1).replaceAll('jsonencode(', ''), entry, place)
  if (text.includes('***')) return { kind: 'literal', text: '***' }
  place.remarks.unknown.push(entry)
  return undefined
}
