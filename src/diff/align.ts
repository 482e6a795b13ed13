import { compareText, remembered } from '../model/collections.js'
import { isEmpty, type Value } from '../model/value.js'
import { namingKeyAmong } from './element-names.js'
import { pairAnywhere, pairInOrder, type Partners } from './sequences.js'
import { isPair, isSet } from './unordered.js'

/** An old and a new element count as one changed element if they share this much of the larger one's values. */
const LEAST_LIKENESS = 0.5
/** Matching by likeness is quadratic, so it is skipped above this many pairs. */
const MOST_COMPARED = 10_000

/** Pairs the old and new elements of the list under `key`: by equal content, else by name, else by likeness. */
export function alignElements(old: Value[], next: Value[], key: string | undefined): Partners {
  const partners: Partners = []
  const taken = new Set<number>()
  const pairBy = (identityOf: (value: Value) => string | undefined, pair = pairAnywhere): void => {
    const found = pair(
      old.map((value, index) => (taken.has(index) ? undefined : identityOf(value))),
      next.map((value, index) => (partners[index] === undefined ? identityOf(value) : undefined)),
    )
    found.forEach((partner, index) => {
      if (partner === undefined) return
      partners[index] = partner
      taken.add(partner)
    })
  }

  // Plan text's own pairs stay wherever it hides values, since those are known to be equal only within a pair.
  pairBy(value => (value.pair !== undefined && hidesSomething(value) ? String(value.pair) : undefined))
  const content = remembered(contentOf)
  const isOrdered = !isSet(key) && !next.some(isNameAndValue)
  pairBy(content, isOrdered ? pairInOrder : pairAnywhere)

  // An equal element that is still unpaired has moved, and is told as removed and added.
  const leftOld = new Set(old.filter((_, index) => !taken.has(index)).map(content))
  const moved = new Set(
    next.filter((value, index) => partners[index] === undefined && leftOld.has(content(value))).map(content),
  )
  const isOpen = (value: Value): boolean => value.kind !== 'scalar' && !moved.has(content(value))
  pairBy(value => (isOpen(value) ? nameOf(value) : undefined))
  const mayChange = (value: Value): boolean => isOpen(value) && !isNameAndValue(value)
  for (const [from, to] of likeliestFirst(
    [...old.entries()].filter(([index, value]) => !taken.has(index) && mayChange(value)),
    [...next.entries()].filter(([index, value]) => partners[index] === undefined && mayChange(value)),
  )) {
    if (taken.has(from) || partners[to] !== undefined) continue
    partners[to] = from
    taken.add(from)
  }
  // What is left pairs by position: texts, JSON strings, nested lists, and a list's only block.
  const isAlone = old.length === 1 && next.length === 1
  pairBy(value => (mayChange(value) && (isAlone || value.kind !== 'object') ? value.kind : undefined))
  return partners
}

function likeliestFirst(old: [number, Value][], next: [number, Value][]): [number, number][] {
  if (old.length * next.length > MOST_COMPARED || old.length * next.length === 0) return []
  const leavesIn = remembered((value: Value) => new Set(leavesOf(value, '')))
  const likeness = (a: Set<string>, b: Set<string>): number =>
    [...a].filter(leaf => b.has(leaf)).length / Math.max(a.size, b.size)
  return old
    .flatMap(([from, a]) => next.map(([to, b]) => ({ from, to, share: likeness(leavesIn(a), leavesIn(b)) })))
    .filter(({ share }) => share >= LEAST_LIKENESS)
    .sort((a, b) => b.share - a.share)
    .map(({ from, to }) => [from, to])
}

/** Each scalar and line of text inside a value, prefixed with the keys that lead to it. */
function leavesOf(value: Value, path: string): string[] {
  if (value.kind === 'scalar') return isEmpty(value.printed) ? [] : [path + value.printed]
  if (value.kind === 'text') return value.lines.map(line => path + line)
  if (value.kind === 'json') return leavesOf(value.value, path)
  if (value.kind === 'list') return value.items.flatMap(item => leavesOf(item, path))
  if (value.kind !== 'object') return []
  return [...value.members].flatMap(([key, member]) => leavesOf(member, `${path}${key}\n`))
}

/** A canonical string: equal values give equal strings. */
function contentOf(value: Value): string {
  switch (value.kind) {
    case 'scalar':
      return value.printed
    case 'text':
      return JSON.stringify(value.lines)
    case 'json':
      return `(${contentOf(value.value)})`
    case 'list':
      return `[${value.items.map(contentOf).join()}]`
    case 'object': {
      const members = [...value.members].sort(([a], [b]) => compareText(a, b))
      return `{${members.map(([key, member]) => JSON.stringify(key) + contentOf(member)).join()}}`
    }
    default:
      return `${value.kind} ${value.spelling ?? ''}`
  }
}

function hidesSomething(value: Value): boolean {
  if (value.kind === 'json') return hidesSomething(value.value)
  if (value.kind === 'list') return value.items.some(hidesSomething)
  if (value.kind !== 'object') return value.kind === 'hidden' || value.kind === 'sensitive'
  return value.hidden !== undefined || [...value.members.values()].some(hidesSomething)
}

function isNameAndValue(value: Value): boolean {
  return value.kind === 'object' && isPair([...value.members.keys()])
}

function nameOf(value: Value): string | undefined {
  if (value.kind !== 'object') return undefined
  const name = value.members.get(namingKeyAmong([...value.members.keys()]) ?? '')
  return name?.kind === 'scalar' && !isEmpty(name.printed) ? name.printed : undefined
}
