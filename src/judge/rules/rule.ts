import { code, type Phrase, say } from '../../model/phrase.js'
import type { Change, Line } from '../../model/plan.js'
import type { Severity } from '../../model/settings.js'
import type { Value } from '../../model/value.js'

/** One dangerous thing in one change. It reads as "20 units VERB OBJECT". */
export interface Hit {
  rule: string
  severity: Severity
  verb: string
  object: Phrase
  /** The line that it is about, if any. */
  line?: Line
  unchecked?: true
}

export interface Target {
  change: Change
  type: string
  /** The resource as messages name it. */
  key: string
  /** A line as it may be printed. */
  show: (line: Line) => Line
}

/** To add a built-in risk, write one of these and list it in `risks.ts`. */
export type BuiltInRule = (target: Target) => Hit[]

/** A rule that cannot see what it is about neither passes nor fires. `how` the line changes, if it is not just unknown. */
export function uncheckedHit(rule: string, line: Line, key: string, how?: Phrase): Hit {
  const object = say`${code(line.path)} of ${code(key)} ${how ?? 'unknown until apply'}, so ${code(rule)} could not be checked`
  return { rule, severity: 'low', verb: how ? 'change' : 'leave', object, line, unchecked: true }
}

/** An object inside a resource, with the path to it. */
export interface Block {
  path: string
  /** The scalars under a key, whether it holds one or a list of them. */
  values: (key: string) => string[]
  keys: string[]
  entries: Map<string, Value>
}

/** Every object in a value, or only those with a key that matches. */
export function blocksOf(value: Value | undefined, root = '', withKey?: (key: string) => boolean): Block[] {
  const blocks: Block[] = []
  const visit = (node: Value | undefined, path: string): void => {
    if (node?.kind === 'list') for (const item of node.items) visit(item, path)
    if (node?.kind !== 'map') return
    const { entries } = node
    const keys = [...entries.keys()]
    if (!withKey || keys.some(withKey))
      blocks.push({ path, entries, keys, values: key => scalarsOf(entries.get(key)) })
    for (const [key, child] of entries)
      if (child.kind === 'list' || child.kind === 'map') visit(child, path ? `${path}.${key}` : key)
  }
  visit(value, root)
  return blocks
}

function scalarsOf(value: Value | undefined): string[] {
  if (value?.kind === 'list') return value.items.flatMap(scalarsOf)
  return value?.kind === 'string' || value?.kind === 'literal' ? [value.text] : []
}

/** What the new side of a change has and the old side has not: a rule is about what is introduced. */
export function introduced<Found extends { identity: string }>(
  { before, after }: Change,
  find: (side: Value | undefined) => Found[],
): Found[] {
  const added = find(after)
  const old = added.length ? find(before).map(({ identity }) => identity) : []
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity)
    return at < 0 || !old.splice(at, 1)
  })
}

export function lastKeyOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1)
}
