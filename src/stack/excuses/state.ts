// What a plan shows of the resources and values that it leaves alone.
import { operationsOf } from '../../model/action.js'
import { parseAddress } from '../../model/address.js'
import { linesOf } from '../../diff/lines.js'
import { hashOfValue } from '../../model/value-digest.js'
import { countBy, sum, unique } from '../../model/collections.js'
import { type Diff, isChanged } from '../../model/diff.js'
import { wordsOf } from '../../model/words.js'
import type { Candidate } from '../candidates/candidate.js'
import { isOnlyProduction } from './cohorts.js'
import type { ComparedUnit, EditFact, Fact, Resource } from '../facts/fact.js'

const IDENTITY = /^(?:id|arn|name|identifier|project)$/

/** A fact's unchanged values under the key that `edit` changes in another unit. */
export function unchangedAt({ branch }: Fact, edit: EditFact): Diff[] {
  const { key } = edit.branch
  const inner = branch?.node.kind === 'json' ? branch.node.children?.[0] : branch?.node
  return (inner?.children ?? []).filter(
    node => node.key === key && !isChanged(node) && node.after !== undefined,
  )
}

/** Whether a fact's unit already has, unchanged, the value that `edit` sets in another unit. */
export function hasResultOf(fact: Fact, edit: EditFact): boolean {
  const { key = '', after = '' } = edit.branch
  return fact.branch
    ? unchangedAt(fact, edit).some(node => node.after === after)
    : (fact.unit.untouched?.includes(hashOfValue(edit.resource.type, key, after)) ?? false)
}

/** Whether the resources that a unit leaves alone have every value that most of the others' are updated to. */
export function hasUpdateOf({ untouched }: ComparedUnit, theirs: Resource[]): boolean {
  if (!untouched) return false
  const results = theirs.flatMap(({ type, change }) =>
    unique(
      linesOf(change.diff).flatMap(({ path, nodes, after }) =>
        after === undefined || nodes.at(-1)?.kind !== 'scalar'
          ? []
          : hashOfValue(type, nodes.at(-1)?.key ?? path.split('.').at(-1) ?? '', after),
      ),
    ),
  )
  const usual = [...countBy(results, hash => hash)].filter(([, count]) => count * 2 > theirs.length)
  return usual.length > 0 && usual.every(([hash]) => untouched.includes(hash))
}

/** Whether the words that set a value apart from its peers' all stand in the names and ids of the unit's resources. */
export function followsOwnNames({ unit, branch }: EditFact, peers: EditFact[]): boolean {
  const theirs = unique(peers.map(peer => peer.branch.after ?? ''))
  if (theirs.length < 2) return false
  const usual = countBy(
    theirs.flatMap(value => unique(wordsOf(value))),
    word => word,
  )
  const unusual = wordsOf(branch.after ?? '').filter(word => (usual.get(word) ?? 0) * 2 <= theirs.length)
  const known = new Set([
    ...unit.ownName.words,
    ...unit.resources.flatMap(({ change }) => [
      ...wordsOf(change.address),
      ...(change.diff.children ?? []).flatMap(({ key = '', before = '' }) =>
        IDENTITY.test(key) ? wordsOf(before) : [],
      ),
    ]),
  ])
  return (
    unusual.some(word => !unit.ownName.words.includes(word)) &&
    unusual.every(word => known.has(word) && !/^\d{1,5}$/.test(word))
  )
}

/** Whether the unit and each of its peers do the same to every such resource that they have, be that one or five. */
export function isDoneToEach(candidate: Candidate & { kind: 'extra-operation' }): boolean {
  const { resource, operation, among } = candidate
  const doneIn = (unit: ComparedUnit): Resource[] =>
    unit.resources.filter(
      other => other.name === resource.name && operationsOf(other.change).includes(operation),
    )
  const peers = candidate
    .peers()
    .map(({ unit }) => unit)
    .filter(unit => doneIn(unit).length)
  const keepsNone = (unit: ComparedUnit): boolean => doneIn(unit).length >= (unit.has.get(resource.name) ?? 0)
  if (peers.length === 0 || ![resource.unit, ...peers].every(keepsNone)) return false
  if (new Set(peers.map(unit => doneIn(unit).length)).size > 1) return true
  // All peers do it to the same number, so an extra one needs a sign that the unit really has one more.
  if (isOnlyProduction(candidate)) return true
  return among === 'key' ? peers.every(unit => unit.isStateKnown) : hasCompanions(resource)
}

/** Whether the resource's module call has other changes too, as a second call of a shared module would. */
function hasCompanions({ unit, change }: Resource): boolean {
  const callOf = (address: string): string | undefined => parseAddress(address).modules[0]
  const call = callOf(change.address)
  return call !== undefined && sum(unit.resources, other => Number(callOf(other.change.address) === call)) > 1
}
