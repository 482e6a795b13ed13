// Which line of a unit's own files asks for an edit. Values are matched as text, so equal ones may be chance.
import { type DiffLeaf, linesOf } from '../../diff/lines.js'
import { parseAddress } from '../../model/address.js'
import { unique } from '../../model/collections.js'
import type { Change } from '../../model/plan.js'
import type { Assignment } from '../../model/request.js'
import { isOpaque, unquoted } from '../../model/value.js'
import { wordsOf } from '../../model/words.js'
import { NAMING } from '../diagnoses/suspect.js'

/** Values that stand in so many places that only a name can tie one to an attribute. */
const COMMON = /^(?:true|false|null|yes|no|on|off|enabled|disabled|none|default|auto|all|\*|[01]|)$/i
const NOTHING = /^(?:null|false|0|)$/
const FILLER = new Set(['is', 'in', 'to', 'on', 'of', 'use', 'enable', 'enabled', 'create', 'aws', 'this'])
/** A string this long whose old value matches too is no chance, so it may ask for several attributes at once. */
const SHORTEST_UNIQUE = 5

export type Asked = Map<Change | DiffLeaf['nodes'][number], Assignment>

/** Maps each created resource and each changed node to the assignment that asks for it, if one does. */
export function askedIn(changes: Change[], assignments: Assignment[]): Asked {
  const asked: Asked = new Map()
  const edits = changes
    .filter(({ action }) => action !== 'create' && action !== 'delete' && action !== 'read')
    .flatMap(({ diff }) => linesOf(diff))
    .filter(({ before = '', after = '' }) => !isOpaque(before) && !isOpaque(after))
  const dropped = new Set(edits.map(({ path, before = '' }) => `${path}\n${unquoted(before)}`))
  const created = changes.filter(({ action }) => action === 'create')
  for (const assignment of assignments) {
    const fitting = edits.filter(line => fits(assignment, line, dropped))
    const named = fitting.filter(line => isNamed(assignment, line))
    const meant = [fitting, named].find(
      lines => isUnique(assignment) || unique(lines.map(attributeOf)).length === 1,
    )
    for (const target of [
      ...(meant ?? []).flatMap(({ nodes }) => nodes),
      ...created.filter(change => declares(assignment, change)),
    ])
      if (!asked.has(target)) asked.set(target, assignment)
  }
  return asked
}

/** `tags.Team` and `tags_all.Team` are one attribute. */
function attributeOf({ path, label = '' }: DiffLeaf): string {
  return `${path.slice(path.lastIndexOf('.') + 1)} ${label}`.toLowerCase()
}

function isUnique({ value = '', oldValues }: Assignment): boolean {
  return (
    oldValues.length > 0 && value.length >= SHORTEST_UNIQUE && !/^\d+$/.test(value) && !COMMON.test(value)
  )
}

function sharesWord(key: string, name: string): boolean {
  const stemsOf = (text: string): string[] =>
    wordsOf(text)
      .filter(word => !FILLER.has(word))
      .map(word => word.replace(/s$/, ''))
  const stems = stemsOf(name)
  return key === name || stemsOf(key).some(stem => stems.includes(stem))
}

function isNamed({ key }: Assignment, { path, label = '' }: DiffLeaf): boolean {
  return sharesWord(key, `${path} ${label}`.trim())
}

/** `dropped` has each path with each old value, since a list's old element may be on a line of its own. */
function fits(assignment: Assignment, line: DiffLeaf, dropped: Set<string>): boolean {
  const { value, oldValues } = assignment
  const [before, after] = [line.before, line.after].map(side => side && unquoted(side))
  if (value === undefined || after === undefined) {
    const isTakenOut = before !== undefined && oldValues.includes(before)
    return isTakenOut && (isNamed(assignment, line) || !(/^\d+$/.test(before) || COMMON.test(before)))
  }
  // The patch may hold a part of the plan's value, as a tag is of an image, or the other way round.
  const [inPlan, inPatch] = [around(after, value), around(value, after)]
  const showsOld = oldValues.some(old =>
    before === undefined
      ? dropped.has(`${line.path}\n${old}`)
      : inPlan
        ? before === inPlan.join(old)
        : old === inPatch?.join(before),
  )
  if (!inPlan && !inPatch) return false
  if (oldValues.length && !showsOld && !(before === undefined && oldValues.every(old => NOTHING.test(old))))
    return false
  if (inPlan && before !== undefined && !(before.startsWith(inPlan[0]) && before.endsWith(inPlan[1])))
    return false
  const matched = inPlan ? value : after
  if (isNamed(assignment, line)) return true
  return !COMMON.test(matched) && (showsOld || (inPlan !== undefined && matched.length > 1))
}

/** What stands before and after a word in a text, if it is there as a whole word. */
function around(text: string, word: string): [string, string] | undefined {
  if (word === '') return text === '' ? ['', ''] : undefined
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const [start, end] = [text.slice(0, at), text.slice(at + word.length)]
    if (!/(?:\w|\d\.)$/.test(start.slice(-2)) && !/^(?:\w|\.\d)/.test(end)) return [start, end]
  }
  return undefined
}

/** Whether an assignment asks for a new resource: by its block, instance key or name, or by a flag named for it. */
function declares({ key, value }: Assignment, { address, diff }: Change): boolean {
  if (value === undefined) return false
  const { modules, resource, keys } = parseAddress(address)
  const [type = '', name = ''] = resource.split('.')
  if (key === 'resource') return modules.length === 0 && value === name
  if (key === 'module') return modules[0] === value
  if (value === 'true') return sharesWord(key, `${type} ${name} ${modules.slice(1).join(' ')}`)
  if (COMMON.test(value) || /^\d+$/.test(value)) return false
  return (
    keys.includes(value) ||
    (diff.children ?? []).some(node => NAMING.test(node.key ?? '') && node.after === `"${value}"`)
  )
}
