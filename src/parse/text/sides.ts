import { append } from '../../model/collections.js'
import type { Value } from '../../model/value.js'
import { endOfString, unescaped } from '../quoted.js'
import { listValue, mapValue, stringValue } from '../values.js'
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
  path: string[]
  /** Inside `jsonencode`, where Terraform knows only the string as a whole. */
  encoded: boolean
  depth: number
  remarks: Remarks
}

const BLOCK = /^([\p{L}\w-]+)((?: "[^"]*")*) +(\{\}?|\*{3,6}|\(known after apply\))$/u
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
  return collection(entries, { path: [], encoded: false, depth: 0, remarks })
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
  const [prefix, key] = BARE_KEY.exec(text) ?? []
  if (prefix) return { key, value: text.slice(prefix.length) }
  const [, name, label = '', opener = ''] = BLOCK.exec(text) ?? []
  if (!name) return { value: text }
  return {
    key: name + label.replace(/ "([^"]*)"/g, '.$1'),
    isBlock: true,
    value: opener === '***' ? '{' : opener,
  }
}

function collection(entries: Entry[], place: Place): Sides {
  const elements: Sides[] = []
  const attributes = new Map<string, Sides>()
  const blocks = new Map<string, Sides[]>()
  for (const entry of entries) {
    const { key, isBlock, value } = keyOf(entry)
    const path = key === undefined || place.encoded ? place.path : [...place.path, key]
    if (key === undefined && place.depth === 0) place.remarks.unknown.push(entry)
    const sides = entrySides(entry, value, { ...place, path, depth: place.depth + 1 })
    if (key === undefined) elements.push(sides)
    else if (isBlock) append(blocks, key, sides)
    else
      attributes.set(key, {
        before: attributes.get(key)?.before ?? sides.before,
        after: sides.after ?? attributes.get(key)?.after,
      })
  }
  const side = (name: keyof Sides): Value | undefined => {
    if (attributes.size + blocks.size === 0) return listValue(elements.map(sides => sides[name]))
    return mapValue([
      ...Array.from(attributes, ([key, sides]) => [key, sides[name]] as const),
      ...Array.from(blocks, ([key, list]) => [key, listValue(list.map(sides => sides[name]))] as const),
    ])
  }
  return { before: side('before'), after: side('after') }
}

function entrySides(entry: Entry, firstLine: string, place: Place): Sides {
  if (entry.parts.some(part => part.forces)) place.remarks.forcedBy.push(place.path.join('.'))
  const terms = entry.parts.flatMap((part, index) => {
    const texts = termsOf(index ? part.text : firstLine)
    const isContainer = part.hasContent ?? part.heredoc !== undefined
    // A closing line starts with its closer, which is no value.
    return texts.slice(index ? 1 : 0).map((text, at, kept): Sides => {
      if (isContainer && at === kept.length - 1) return container(part, entry, place)
      const value = scalar(text, entry, place)
      return value?.kind === 'unknown' ? { after: value } : { before: value, after: value }
    })
  })
  return {
    before: entry.glyph === '+' ? undefined : terms[0]?.before,
    after: entry.glyph === '-' ? undefined : terms.at(-1)?.after,
  }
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
