import { UNKNOWN, type Value } from '../../model/value.js'
import { endOfString, unescaped } from '../quoted.js'
import { scalarValue, type Sides, stringValue } from '../values.js'
import type { Entry, Part } from './outline.js'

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
const WITHHELD = /^\((?:sensitive|ephemeral)/
/** Empty lists and maps by how they are printed, also where GitHub masked the braces or the log is cut off. */
const EMPTY: Record<string, string> = { '[]': '[]', '[': '[]', '{}': '{}', '{': '{}', '******': '{}' }

/** The old and the new value that a body shows. What Terraform hid as unchanged is counted in both. */
export function sidesOf(entries: Entry[], remarks: Remarks): Sides {
  return collection(entries, '{', { path: '', encoded: false, depth: 0, remarks })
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

function collection(entries: Entry[], opener: string, place: Place): Sides {
  const keyed = entries.map(entry => ({ entry, ...keyOf(entry) }))
  const isList = place.depth > 0 && /[[(]$/.test(opener) && keyed.every(({ key }) => key === undefined)
  const [old, next] = [new Collected(isList), new Collected(isList)]
  keyed.forEach(({ entry, key, isBlock, value }, index) => {
    if (entry.hidden) {
      for (const side of [old, next]) side.addHidden(entry.hidden, index)
      return
    }
    const path = key === undefined || place.encoded ? place.path : place.path ? `${place.path}.${key}` : key
    if (key === undefined && !isList) place.remarks.unknown.push(entry)
    const { before, after } = entrySides(entry, value, {
      path,
      encoded: place.encoded,
      depth: place.depth + 1,
      remarks: place.remarks,
    })
    const pair = before && after && (isList || isBlock) ? index : undefined
    if (before) old.add(key, pair === undefined ? before : { ...before, pair }, isBlock)
    if (after) next.add(key, pair === undefined ? after : { ...after, pair }, isBlock)
  })
  return { before: old.valueAt(place), after: next.valueAt(place) }
}

/** One side of a list, a map or a body. Blocks of one name become a list, as in JSON. */
class Collected {
  private readonly items: Value[] = []
  private readonly members = new Map<string, Value>()
  private hidden: number | undefined

  constructor(private readonly isList: boolean) {}

  add(key: string | undefined, item: Value, isBlock = false): void {
    if (key === undefined) return void this.items.push(item)
    const earlier = this.members.get(key)
    // Blocks that become unknown are printed as one unknown block, and as the old ones removed.
    if (!isBlock || item.kind === 'unknown') this.members.set(key, item)
    else if (earlier?.kind === 'list') earlier.items.push(item)
    else this.members.set(key, { kind: 'list', items: [item], areBlocks: true })
  }

  addHidden(count: number, pair: number): void {
    if (this.isList) this.items.push({ kind: 'hidden', count, pair })
    else this.hidden = (this.hidden ?? 0) + count
  }

  valueAt({ depth }: Place): Value {
    const { isList, items, members, hidden } = this
    if (isList) return items.length ? { kind: 'list', items } : scalarValue('[]')
    return members.size || hidden || depth === 0 ? { kind: 'object', members, hidden } : scalarValue('{}')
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
          ? container(part, place)
          : bothSides(scalar(texts[at] ?? '', entry, place))
      first ??= last
    }
  })
  const before = entry.glyph === '+' ? undefined : first?.before
  const after = entry.glyph === '-' ? undefined : last?.after
  const showsHow =
    entry.parts.some(part => part.children.some(hasGlyph)) ||
    (before?.kind === 'scalar' && after?.kind === 'scalar' && before.printed !== after.printed)
  return before && after && entry.glyph && !showsHow
    ? markedAsChanged(before, after, entry)
    : { before, after }
}

function hasGlyph({ glyph, parts }: Entry): boolean {
  const isNull = /= null(?: -> null)?$/.test(parts[0]?.text.slice(-20) ?? '')
  return (glyph !== '' && !isNull) || parts.some(part => part.children.some(hasGlyph))
}

/** Terraform says that the value changes, so the two sides must differ even if nothing shows how. */
function markedAsChanged(before: Value, after: Value, { marking, parts }: Entry): Sides {
  if (before.kind === 'sensitive' && after.kind === 'sensitive' && marking?.isValueUnchanged)
    return {
      before: { ...before, isMarked: !marking.isMarked },
      after: { ...after, isMarked: marking.isMarked },
    }
  // Heredoc lines that have a glyph and yet read the same differ in their line ends, which no log keeps.
  const areLinesMarked = parts[0]?.heredoc?.some(line => line.glyph)
  return {
    before: { ...before, spelling: '' },
    after: { ...after, spelling: areLinesMarked ? '\r' : 'other' },
  }
}

function bothSides(value: Value | undefined): Sides {
  return { before: value?.kind === 'unknown' ? undefined : value, after: value }
}

/** Splits `OLD -> NEW` at the arrow. */
function termsOf(text: string): string[] {
  const arrow = text.indexOf(' -> ', text.startsWith('"') ? endOfString(text, 1) : 0)
  return arrow < 0 ? [text] : [text.slice(0, arrow), text.slice(arrow + 4)]
}

function container(part: Part, place: Place): Sides {
  if (part.sensitive) return bothSides({ kind: 'sensitive', isMarked: true })
  const { heredoc } = part
  if (heredoc) {
    const without = (glyph: string): Value =>
      stringValue(
        heredoc.flatMap(line => (line.glyph === glyph ? [] : `${line.text}\n`)).join(''),
        place.depth,
      )
    return { before: without('+'), after: without('-') }
  }
  if (!part.text.endsWith('jsonencode(')) return collection(part.children, part.text, place)
  const { before, after } = collection(part.children, part.text, { ...place, encoded: true })
  const encoded = (value: Value | undefined): Value | undefined => {
    const only = value?.kind === 'list' ? value.items[0] : value?.kind === 'object' ? value : undefined
    return only && { kind: 'json', value: only }
  }
  return { before: encoded(before), after: encoded(after) }
}

function scalar(text: string, entry: Entry, place: Place): Value | undefined {
  if (text.startsWith('"')) return stringValue(unescaped(text), place.depth)
  if (text === 'null') return keyOf(entry).value === text && !keyOf(entry).key ? scalarValue(text) : undefined
  // A write-only attribute is printed whether it is set or not.
  if (text.startsWith('(write-only')) return undefined
  if (Object.hasOwn(EMPTY, text)) return scalarValue(EMPTY[text] ?? text)
  if (text === UNKNOWN) return { kind: 'unknown' }
  if (WITHHELD.test(text)) return { kind: 'sensitive', isMarked: true }
  if (LITERAL.test(text))
    return scalarValue(/^-?\d+\.\d{0,30}0$/.test(text) ? text.replace(/\.?0+$/, '') : text)
  if (text.startsWith('jsonencode(') && text.endsWith(')')) {
    const inner = text.slice('jsonencode('.length, -1).replaceAll('jsonencode(', '')
    const value = scalar(inner === '***' ? '{}' : inner, entry, place)
    return value && { kind: 'json', value }
  }
  if (text.includes('***')) return scalarValue('***')
  place.remarks.unknown.push(entry)
  return undefined
}
