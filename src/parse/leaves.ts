import { SENSITIVE, UNKNOWN, type Value } from '../model/value.js'

/** One scalar, or one line of a multi-line string, somewhere in a resource. */
export interface Leaf {
  path: string
  /** What tells its list element from the others; empty if nothing does. */
  label: string
  /** The label is the name of a name and value pair, without which the value means nothing. */
  paired: boolean
  inText: boolean
  /** Bare, so that a string of one line equals the same line among several. */
  text: string
  printed: string
  /** A sensitive value that changes, which therefore equals nothing. */
  changed: boolean
}

const TEXT_KEY = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?::(?:\s|$)|=)/
const VALUE_KEY = /^(\w*?)value$/i
const DEEPEST_TEXT_KEY = 12

export function leavesOf(value: Value | undefined, path: string): Leaf[] {
  const leaves: Leaf[] = []
  const visit = (node: Value, at: string, label: string, paired: boolean, inList: boolean): void => {
    const add = (text: string, printed = text, changed = false): void => {
      leaves.push({ path: at, label, paired, inText: false, text, printed, changed })
    }
    if (node.kind === 'literal') add(node.text)
    else if (node.kind === 'unknown') add(UNKNOWN, UNKNOWN, true)
    else if (node.kind === 'sensitive') add(SENSITIVE, SENSITIVE, node.changed)
    else if (node.kind === 'list') for (const item of node.items) visit(item, at, label, paired, true)
    else if (node.kind === 'map') {
      const named = inList ? nameOf(node.entries) : undefined
      for (const key of [...node.entries.keys()].sort()) {
        const child = node.entries.get(key)
        if (!child) continue
        if (named && key !== named.key) visit(child, `${at}.${key}`, named.name, VALUE_KEY.test(key), false)
        else visit(child, `${at}.${key}`, label, paired, false)
      }
    } else if (node.text.includes('\n')) addTextLines(node.text, at, leaves)
    else add(`"${node.text}`, node.text === SENSITIVE ? SENSITIVE : JSON.stringify(node.text))
  }
  if (value) visit(value, path, '', false, false)
  return leaves
}

function nameOf(entries: Map<string, Value>): { key: string; name: string } | undefined {
  // Text always shows `name`. The other keys may be hidden, so they count only where a value needs them.
  const keys = [...entries.keys()]
  const prefixes = keys.flatMap(key => VALUE_KEY.exec(key)?.[1]?.toLowerCase() ?? [])
  const wanted = prefixes.flatMap(prefix => [`${prefix}name`, `${prefix}key`])
  const key = wanted.map(name => keys.find(own => own.toLowerCase() === name)).find(Boolean) ?? 'name'
  const name = entries.get(key)
  return name?.kind === 'string' ? { key, name: name.text } : undefined
}

/** Each line is labelled with its key and the keys above it, as in YAML, so that peers' lines can be aligned. */
function addTextLines(text: string, path: string, leaves: Leaf[]): void {
  const parents: { indent: number; key: string }[] = []
  const lines = text.split('\n')
  for (const [index, line] of lines.entries()) {
    const printed = line.trimStart()
    const indent = line.length - printed.length + (printed.startsWith('- ') ? 1 : 0)
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop()
    const bare = TEXT_KEY.exec(printed)?.[1]
    const name = bare === 'value' && nameIn(lines[index + (printed.startsWith('- ') ? 1 : -1)])
    const key = name ? `${name}.value` : bare
    if (key !== undefined && parents.length < DEEPEST_TEXT_KEY) parents.push({ indent, key })
    const label = parents.map(parent => parent.key).join('.')
    leaves.push({ path, label, paired: true, inText: true, text: `"${line}`, printed, changed: false })
  }
}

function nameIn(line = ''): string | undefined {
  const [prefix = '', key] = TEXT_KEY.exec(line) ?? []
  return key === 'name' || key === 'key'
    ? line.slice(prefix.length, prefix.length + 100).replace(/["'\s]/g, '')
    : undefined
}
