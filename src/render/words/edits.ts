import { nameOfElement } from '../../diff/element-names.js'
import { inlineOf } from '../../diff/inline.js'
import { keyPathsOf } from '../../diff/outline.js'
import { linesAt, trailTo } from '../../diff/subjects.js'
import { isPairElement, PAIR_VALUE } from '../../diff/unordered.js'
import { sum } from '../../model/collections.js'
import { type Diff, isChanged, type Nuance } from '../../model/diff.js'
import type { Spot } from '../../model/spot.js'
import { code, type Phrase, say } from '../../model/phrase.js'
import { isTagMap } from '../../model/tags.js'
import { ELIDED, HIDDEN, isEmpty, UNKNOWN, unquoted } from '../../model/value.js'
import { NUANCES } from './explanations.js'
import { excerptsOf } from './values.js'

/** One edit as a sentence needs it. */
export interface ToldEdit {
  /** The attribute, or for an element its list. */
  name: string
  isElement: boolean
  isTag: boolean
  before?: string
  after?: string
  only?: Nuance
}

const LONGEST_LABEL = 48
const KEY_AND_VALUE = /^\s*["']?[\w./-]+["']?: (.*)/

/** The edits at and below a spot. An element that comes or goes is one edit, whatever it holds. */
export function editsAt(spot: Spot): ToldEdit[] {
  const within = (node: Diff, parent: Diff | undefined): Diff[] => {
    const isWhole =
      !node.children || node.only !== undefined || (parent?.kind === 'list' && node.action !== 'update')
    return isWhole ? [node] : (node.children ?? []).filter(isChanged).flatMap(child => within(child, node))
  }
  const nodes = spot.node ? within(spot.node, trailTo(spot).at(-2)) : []
  const edits = nodes
    .map(node => editAt({ ...spot, node }))
    .filter(({ before, after, only }) => only ?? !(isEmpty(before) && after === undefined))
  // A line's old and new value are two nodes, and one edit.
  const distinct = [...new Map(edits.map(edit => [JSON.stringify(edit), edit])).values()]
  // A zero that goes is mostly a default that is no longer spelt out.
  const isDefault = ({ before, after }: ToldEdit): number =>
    Number(after === undefined && /^(?:0|false)$/.test(before ?? ''))
  distinct.sort((a, b) => isDefault(a) - isDefault(b))
  return distinct.length || !spot.node ? distinct : [editAt(spot)]
}

export function editAt(spot: Spot): ToldEdit {
  const trail = trailTo(spot)
  const [node, parent] = [trail.at(-1) as Diff, trail.at(-2)]
  const isTag = trail.length <= 4 && isTagMap(parent?.key) && parent?.kind === 'object'
  const edit = { name: isTag ? (node.key ?? '') : nameOf(trail), isElement: false, isTag, only: node.only }
  if (node.kind === 'line' && parent) {
    const { before, after } = linesAt(spot)[0] ?? node
    const path = keyPathsOf(parent).get(node)
    const [old, next] = [before, after].map(line => line && KEY_AND_VALUE.exec(line)?.[1])
    const name = path ? `${edit.name}: ${path}` : edit.name
    return path && (next ?? old) !== undefined && old !== next
      ? { ...edit, name, before: old, after: next }
      : {
          ...edit,
          name: withoutOwnKey(name, after ?? before),
          isElement: true,
          before: before === after ? undefined : before,
          after,
        }
  }
  if (node.only) return edit
  if (parent?.kind !== 'list' || (node.children && node.action === 'update'))
    return {
      ...edit,
      before:
        isEmpty(node.before) || (node.before === node.after && !isChanged(node)) ? undefined : node.before,
      after: node.after ?? (node.children && ELIDED),
    }
  const name = nameOf(trail.slice(0, -1))
  const side = node.action === 'delete' ? 'before' : 'after'
  return { ...edit, name, isElement: true, [side]: elementInWords(node, side) }
}

/** A line that is quoted whole shows its own key. */
function withoutOwnKey(name: string, line = ''): string {
  const [, above = name, key = ''] = /^(.*)(?:: |\.)([^.]+)$/.exec(name) ?? []
  return key && line.includes(key) ? above : name
}

function elementInWords(element: Diff, side: 'before' | 'after'): string {
  const name = nameOfElement(element)
  const value = element.children?.find(({ key = '' }) => PAIR_VALUE.test(key))
  const known = element.children?.filter(({ kind }) => kind !== 'unknown')
  if (name === undefined || !isPairElement(element) || !value)
    return inlineOf({ ...element, children: known?.length ? known : element.children }, side)
  return side === 'before' ? name : `${name} = ${inlineOf(value, side)}`
}

/** A path in Terraform's manner, with each element called by its name or by a value that tells it apart. */
function nameOf(trail: Diff[]): string {
  const steps = trail.map((node, index) => {
    const parent = trail[index - 1]
    if (node.key !== undefined) {
      if (parent && trail[index - 2]?.kind === 'list' && node.key === 'value' && isPairElement(parent))
        return ''
      return /^[\w:/-]+$/.test(node.key) ? `.${node.key}` : `[${JSON.stringify(node.key)}]`
    }
    const label =
      parent?.kind === 'list' && node.kind === 'object' ? labelOf(node, parent, trail[index + 1]) : undefined
    return label === undefined ? '' : `[${label}]`
  })
  return steps.join('').replace(/^\./, '')
}

function labelOf(element: Diff, list: Diff, inside: Diff | undefined): string | undefined {
  const siblings = (list.children ?? []).filter(other => other !== element)
  const name = nameOfElement(element)
  if (name !== undefined)
    return name === HIDDEN || (list.key === 'metadata' && siblings.length === 0) ? undefined : name
  const textOf = (member: Diff): string => inlineOf(member, member.action === 'delete' ? 'before' : 'after')
  const isTelling = (member: Diff): boolean =>
    member !== inside &&
    member.kind !== 'hidden' &&
    (member.kind === 'scalar' || member.action !== 'update') &&
    textOf(member).length <= LONGEST_LABEL &&
    !textOf(member).includes(HIDDEN) &&
    !siblings.some(other =>
      other.children?.some(own => own.key === member.key && textOf(own) === textOf(member)),
    )
  const member = siblings.length ? element.children?.find(isTelling) : undefined
  if (member) return `${member.key ?? ''} = ${unquoted(textOf(member).replace(/^\[(.*)\]$/, '$1'))}`
  const ahead = (list.children ?? []).slice(0, list.children?.indexOf(element))
  return siblings.length && !list.areBlocks
    ? String(sum(ahead, other => (other.action === 'delete' ? 0 : (other.count ?? 1))))
    : undefined
}

export function subjectInWords({ name, isTag }: ToldEdit): Phrase {
  return isTag ? say`the tag ${code(name)}` : [code(name)]
}

/** The verb in its plain form, and what follows it: "set" and "`x` to `7`, from `30`". */
export function editInWords(edit: ToldEdit, showsOld = true): [verb: string, object: Phrase] {
  const subject = subjectInWords(edit)
  const { isElement, isTag, only } = edit
  const [before, after] = pairOf(showsOld || edit.after === undefined ? edit.before : undefined, edit.after)
  if (only) return ['change', say`${subject} (${NUANCES[only]})`]
  if (after === undefined)
    return isElement
      ? ['remove', say`${code(before ?? '')} from ${subject}`]
      : [
          'remove',
          say`${subject}${before && before !== HIDDEN && showsOld ? say` (it was ${code(before)})` : ''}`,
        ]
  if (isElement)
    return before
      ? ['change', say`${code(before)} to ${code(after)} in ${subject}`]
      : ['add', say`${code(after)} to ${subject}`]
  if (after === UNKNOWN) return ['change', say`${subject} to a value not known until apply`]
  if (after === ELIDED || after === before) return ['change', subject]
  if (before === undefined)
    return isTag && edit.before === undefined
      ? ['add', say`${subject} = ${code(after)}`]
      : ['set', say`${subject} to ${code(after)}`]
  return ['change', say`${subject} from ${code(before)} to ${code(after)}`]
}

function pairOf(before: string | undefined, after: string | undefined): (string | undefined)[] {
  const cut = excerptsOf([before ?? [], after ?? []].flat())
  return [before === undefined ? undefined : cut[0], after === undefined ? undefined : cut.at(-1)]
}
