import { type Diff, existsOn, type Side, valueOf } from '../model/diff.js'

/** A line of a text, nested by its indentation as YAML is. */
export interface OutlineLine {
  node: Diff
  /** The nearest line above with a key or a dash that is indented less. */
  parent?: OutlineLine
  /** The `key` of `key: value` or `key=value`. */
  key?: string
  /** The line is `key: value`, so its order among its siblings means nothing. */
  isMapping: boolean
  /** It starts with a dash. */
  isItem: boolean
  /** For an item, the value of its `name` or `key`. */
  name?: string
}

const KEY = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?:(:)(?:\s|$)|=)/
const LONGEST_NAME = 100
/** Lines nested deeper than this get the ancestor at this depth as their parent, which bounds a path's length. */
const DEEPEST = 12

/** The lines of one side of a text that are not blank. */
export function outlineOf(text: Diff, side: Side): OutlineLine[] {
  const open: { indent: number; line: OutlineLine }[] = []
  const lines: OutlineLine[] = []
  for (const node of text.children ?? []) {
    const raw = existsOn(side, node) ? (valueOf(node) ?? '') : ''
    const content = raw.trimStart()
    if (content === '') continue
    const isItem = content.startsWith('- ')
    const indent = raw.length - content.length + (isItem ? 1 : 0)
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop()
    const [prefix = '', key, colon] = KEY.exec(content) ?? []
    const line: OutlineLine = { node, parent: open.at(-1)?.line, key, isMapping: colon !== undefined, isItem }
    const item = isItem ? line : line.parent
    if (item?.isItem && (key === 'name' || key === 'key'))
      item.name ??= content.slice(prefix.length, prefix.length + LONGEST_NAME).replace(/["'\s]/g, '')
    if ((key !== undefined || isItem) && open.length < DEEPEST) open.push({ indent, line })
    lines.push(line)
  }
  return lines
}

/** Each line's dotted key path, such as `db.password`. The `value` of a named list item is `NAME.value`. */
export function keyPathsOf(text: Diff): Map<Diff, string> {
  const paths = new Map<Diff, string>()
  for (const side of ['before', 'after'] as const) {
    for (const line of outlineOf(text, side)) {
      const { node, parent, key, isItem } = line
      const name = key === 'value' ? (isItem ? line : parent)?.name : undefined
      paths.set(node, dotted(dotted(parent && paths.get(parent.node), name), key))
    }
  }
  return paths
}

function dotted(above = '', step = ''): string {
  return above && step ? `${above}.${step}` : above || step
}
