import { parseAddress } from '../model/address.js'
import { type Diff, isChanged, memberOf } from '../model/diff.js'
import { type Change, forcesReplacement, type Plan } from '../model/plan.js'
import { isEmpty, UNKNOWN } from '../model/value.js'
import { type DiffLeaf, linesOf } from './lines.js'

/** Drift that matters, which is a small part of what a refresh finds. */
export interface Drift {
  change: Change
  /** The top-level attributes whose drift matters. None if the object is gone, or the input has no values. */
  attributes: string[]
  isUndone: boolean
}

/** Attributes that the cloud service maintains, and that nobody sets. */
const BOOKKEEPING =
  /(?:^|[._])(?:etag|fingerprint|generation|resource_version|version_id|serial|timestamp|last_(?:modified|updated|used)\w*|(?:creat|updat|modifi)(?:e|ed|ion|cation)_(?:at|on|date|time)|latest_restorable_time|(?:attachment|item|object|message|member|user)s?_count|number_of_\w+|size_bytes)$/
/** Attributes that a separate resource manages. They have defaults, so they are not empty before it sets them. */
const MANAGED_APART = new Map([
  ['aws_s3_bucket', ['versioning', 'server_side_encryption_configuration', 'grant', 'request_payer']],
])
/** The maps in which providers merge an object's own tags with their defaults. */
const MERGED_TAGS = new Map([
  ['tags', 'tags_all'],
  ['labels', 'terraform_labels'],
])
const MERGED = new Set([...MERGED_TAGS.values(), 'effective_labels'])

const indexes = new WeakMap<Change[], Map<string, Change>>()

/** Drift matters if the object is gone, the plan undoes it, or a refresh-only plan shows a changed setting. */
export function driftThatMatters(plan: Plan): Drift[] {
  return plan.drifted.flatMap(change => {
    const planned = changeAt(plan.changes, change.address)
    if (change.action === 'delete') return { change, attributes: [], isUndone: planned?.action === 'create' }
    // The `-json` stream has no values, so noise cannot be told apart and all drift counts.
    if (plan.form === 'stream') return { change, attributes: [], isUndone: false }
    const matters = (attribute: Diff): boolean =>
      planned
        ? linesThatUndo(planned, realChangesIn(attribute, change, planned)).length > 0
        : isRefreshOnly(plan) && isSetting(attribute, change)
    const attributes = attributesOf(change).flatMap(attribute =>
      matters(attribute) ? (attribute.key ?? []) : [],
    )
    return attributes.length ? { change, attributes, isUndone: planned !== undefined } : []
  })
}

/** The nodes of a planned change that undo drift. For re-creating a deleted object, that is the diff's root. */
export function undoneBy(plan: Plan, change: Change): Diff[] {
  const drift = change.deposed ? undefined : changeAt(plan.drifted, change.address)
  if (!drift) return []
  if (drift.action === 'delete') return change.action === 'create' ? [change.diff] : []
  const drifted = attributesOf(drift).flatMap(attribute => realChangesIn(attribute, drift, change))
  return linesThatUndo(change, drifted).flatMap(line => line.nodes)
}

function changeAt(changes: Change[], address: string): Change | undefined {
  const index =
    indexes.get(changes) ??
    new Map(changes.filter(current => !current.deposed).map(current => [current.address, current]))
  indexes.set(changes, index)
  return index.get(address)
}

/** JSON holds drift even for an ordinary plan with no changes, but then it also lists the unchanged resources. */
function isRefreshOnly({ changes, form, inState }: Plan): boolean {
  return changes.length === 0 && !(form === 'json' && inState?.size)
}

/** The changed attributes, without merged tag maps such as `tags_all`, which repeat the object's own tags. */
function attributesOf({ diff }: Change): Diff[] {
  return (diff.children ?? []).filter(node => isChanged(node) && !MERGED.has(node.key ?? ''))
}

/** The lines of a drifted attribute in which a value changes, and not just how "nothing" is written. */
function realChangesIn(attribute: Diff, drift: Change, planned?: Change): DiffLeaf[] {
  return linesOf({ ...drift.diff, children: [attribute] }).filter(
    line =>
      (line.only === undefined || line.only === 'secret') &&
      !(isEmpty(line.before) && isZero(line.after)) &&
      !(isEmpty(line.after) && isZero(line.before)) &&
      !isFormerDefault(line, attribute, drift, planned),
  )
}

function isZero(value: string | undefined): boolean {
  return isEmpty(value) || value === 'false' || value === '0'
}

/** A tag that leaves the provider's defaults is read back as the object's own, though nobody has set it. */
function isFormerDefault(line: DiffLeaf, objectTags: Diff, drift: Change, planned?: Change): boolean {
  const key = MERGED_TAGS.get(objectTags.key ?? '')
  if (key === undefined || line.before !== undefined) return false
  const merged = memberOf(drift.diff, key)
  if (!merged) return memberOf(planned?.diff, key) !== undefined
  const tag = memberOf(merged, line.nodes[0]?.key ?? '')
  if (!tag || !isChanged(tag)) return true
  // The state had none of the defaults, and this refresh is the first to read them.
  return !heldValue(merged) && (merged.children ?? []).some(({ key = '' }) => !memberOf(objectTags, key))
}

function heldValue(node: Diff): boolean {
  return node.kind === 'hidden' || (node.children?.some(heldValue) ?? !isEmpty(node.before))
}

function linesThatUndo(planned: Change, drifted: DiffLeaf[]): DiffLeaf[] {
  if (drifted.length === 0 || planned.action === 'delete') return []
  // A replacement drops or recomputes whatever the configuration does not set.
  const isMeant = ({ path, after }: DiffLeaf): boolean =>
    forcesReplacement(planned, path) ||
    (after !== UNKNOWN && (after !== undefined || planned.action === 'update'))
  return linesOf(planned.diff).filter(line => isMeant(line) && drifted.some(drift => undoes(line, drift)))
}

/** The elements of a list share a path, so the values must match too. */
function undoes(line: DiffLeaf, drift: DiffLeaf): boolean {
  if (line.path !== drift.path) return false
  if (line.label !== undefined && drift.label !== undefined && line.label !== drift.label) return false
  if (drift.before !== undefined && line.after === drift.before) return true
  return line.before === drift.after && (line.before !== undefined || line.nodes[0]?.key !== undefined)
}

/** Whether a person changed the attribute, and not the cloud service or another resource. */
function isSetting(attribute: Diff, drift: Change): boolean {
  const { key = '', children } = attribute
  const isFilledIn = !heldValue(attribute) && (children ? !MERGED_TAGS.has(key) : key.endsWith('policy'))
  if (isFilledIn || MANAGED_APART.get(parseAddress(drift.address).type)?.includes(key)) return false
  return realChangesIn(attribute, drift).some(({ path }) => MERGED_TAGS.has(key) || !BOOKKEEPING.test(path))
}
