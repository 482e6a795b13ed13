import { type ActionKind, isDestructive, kindOf, orderInWords, verbOf } from '../model/action.js'
import { groupBy, maxBy, mostCommon, remembered, unique } from '../model/collections.js'
import { agreeing, code, joined, listed, type Phrase, say, strong } from '../model/phrase.js'
import type { Action, Change } from '../model/plan.js'
import { type Deviation, difference, noneDo, others, type Outcome } from './deviation.js'
import { explain } from './explain.js'
import type { Instance, Member } from './member.js'
import { generalised } from './own-name.js'
import { presenceNotes } from './presence-notes.js'
import { type OddRow, Population } from './presence.js'
import { type Peers, type Question, type Row, unitsAt } from './question.js'

/** What a change can do to a resource. One change may do several: move it and update it. */
type Facet = ActionKind | 'move' | 'import'

export function instancesOf(rows: Row[], key: string): Instance[] {
  return rows.flatMap(row => row.member.instances.get(key) ?? [])
}

/** Which units have the group at all. */
export function comparePresence(
  family: Population,
  key: string,
  holders: Row[],
  isEachItsOwn: boolean,
): Outcome {
  const presence = family.ask(holders, { key })
  const usual = instancesOf(holders, key)
  const verb = verbOf(mostCommon(usual.map(({ change }) => change.action)) ?? 'update')
  const address = mostCommon(usual.map(({ change }) => change.address)) ?? key
  const extra = presence.extra.flatMap(({ row, peers, cohort }) =>
    instancesOf([row], key)
      .filter(({ change }) => !isEachItsOwn || isDestructive(change.action))
      .map(instance => ({
        ...doing(instance, facetsOf(instance.change)[0] ?? 'update', key),
        kind: 'resource' as const,
        peersDo: holders.length === 1 ? ['no other unit does'] : noneDo(peers, cohort),
      })),
  )
  const lacking = presence.lacking.map(({ row, peers, cohort }): Deviation => ({
    kind: 'absence',
    key,
    subject: { unit: row.member.name, address, action: 'absent' },
    does: say`${strong('does not')} ${verb} ${code(key)}`,
    peersDo: say`${others(peers, cohort)} ${agreeing(peers, 'do')}`,
  }))
  const isUnjudged = presence.extra.length > 0 && extra.length === 0
  const fit = isUnjudged ? { by: 'free' as const, cost: 0, exceptions: [], isFirm: false } : presence.fit
  const notes =
    isUnjudged && holders.length < family.units / 2
      ? fewHave(holders, verb, key)
      : presenceNotes(family, holders, { ...presence, fit }, key, verb, [code(key)])
  return { deviations: [...extra, ...lacking], differences: notes }
}

function fewHave(holders: Row[], verb: string, key: string): Outcome['differences'] {
  const detail = say`Only ${listed(holders.map(row => row.member.name))} ${agreeing(holders.length, verb)} ${code(key)}; many units have resources of their own`
  return [difference('split', key, detail)]
}

/** What the units that have the group do to it. */
export function compareActions(peers: Peers, key: string, holders: Row[]): Outcome {
  const population = new Population(peers, holders)
  const outcome: Outcome = { deviations: [], differences: [] }
  const withFacet = groupBy(
    holders.flatMap(row =>
      unique(instancesOf([row], key).flatMap(({ change }) => facetsOf(change))).map(facet => ({
        row,
        facet,
      })),
    ),
    entry => entry.facet,
  )
  const rowsWith = (facet: Facet): Row[] => withFacet.get(facet)?.map(entry => entry.row) ?? []
  const usual =
    maxBy(
      [...withFacet.keys()].sort(),
      facet => rowsWith(facet).length + (facet === 'move' || facet === 'import' ? 0 : 0.5),
    ) ?? 'update'
  const lacks: [Facet, OddRow][] = []
  for (const facet of [...withFacet.keys()].sort()) {
    const rows = rowsWith(facet)
    const presence = population.ask(rows, { key })
    const has = new Set(rows)
    const updaters = rowsWith('update').filter(row => !has.has(row)).length
    // No cohort excuses destroying what the others update.
    const isInexcusable =
      (facet === 'delete' || facet === 'replace') &&
      population.mostExceptions > 0 &&
      updaters > 0 &&
      rows.length <= (rows.length + updaters) * peers.share
    const extra: OddRow[] = isInexcusable ? rows.map(row => ({ row, peers: updaters })) : presence.extra
    const theirs = isInexcusable ? 'update' : usual
    for (const { row, peers: count, cohort } of extra) {
      const isInstead =
        theirs !== facet && !instancesOf([row], key).some(({ change }) => facetsOf(change).includes(theirs))
      const peersDo =
        isInstead || (isInexcusable && rows.length > 1)
          ? say`${others(count, cohort)} ${agreeing(count, verbFor(theirs))} it`
          : noneDo(count, cohort)
      for (const instance of instancesOf([row], key).filter(({ change }) => facetsOf(change).includes(facet)))
        outcome.deviations.push({
          ...doing(instance, facet, isInstead ? key : shortAddress(instance)),
          kind: 'action',
          peersDo,
        })
    }
    for (const odd of presence.lacking) lacks.push([facet, odd])
    const isMirror = facet === usual && withFacet.size > 1
    if (!isInexcusable && !isMirror)
      outcome.differences.push(...presenceNotes(population, rows, presence, key, verbFor(facet), [code(key)]))
  }
  const named = new Set(outcome.deviations.map(deviation => deviation.subject.unit))
  for (const [facet, { row, peers: count, cohort }] of lacks.filter(
    ([, odd]) => !named.has(odd.row.member.name),
  )) {
    const [instance] = instancesOf([row], key) as [Instance]
    const { does, ...rest } = doing(instance, facetsOf(instance.change)[0] ?? 'update', key)
    outcome.deviations.push({
      ...rest,
      kind: 'action',
      does: say`${does} but does not ${verbFor(facet)} it`,
      peersDo: say`${others(count, cohort)} ${agreeing(count, 'do')}`,
    })
  }
  const order = compareOrder(peers, key, rowsWith('replace'))
  return {
    deviations: [...outcome.deviations, ...order.deviations, ...missingInstances(peers, key, holders, named)],
    differences: [...outcome.differences, ...order.differences],
  }
}

function compareOrder(peers: Peers, key: string, replacers: Row[]): Outcome {
  const withOrder = (action: Action): Row[] =>
    replacers.filter(row => instancesOf([row], key).some(({ change }) => change.action === action))
  const destroyFirst = withOrder('delete-then-create')
  const known = new Set([...destroyFirst, ...withOrder('create-then-delete')])
  const population = new Population(
    peers,
    replacers.filter(row => known.has(row)),
  )
  const presence = population.ask(destroyFirst, { key })
  const unlike = (odd: OddRow[], action: Action, theirs: string): Deviation[] =>
    odd.flatMap(({ row, peers: count, cohort }) =>
      instancesOf([row], key)
        .filter(({ change }) => change.action === action)
        .map(instance => ({
          ...doing(instance, 'replace', key),
          kind: 'action',
          peersDo: say`${others(count, cohort)} ${agreeing(count, theirs)}`,
        })),
    )
  return {
    deviations: [
      ...unlike(presence.extra, 'delete-then-create', 'create the new one first'),
      ...unlike(presence.lacking, 'create-then-delete', 'destroy it first'),
    ],
    differences: presenceNotes(
      population,
      destroyFirst,
      presence,
      key,
      'destroy',
      say`${code(key)} before creating its replacement`,
    ),
  }
}

/** Instance keys are each unit's own business, unless all its peers have the very same ones and it lacks some. */
function missingInstances(peers: Peers, key: string, holders: Row[], named: Set<string>): Deviation[] {
  const keysOf = remembered((member: Member) =>
    (member.instances.get(key) ?? []).map(instance => instance.instanceKey),
  )
  const answers = holders.map(({ member }) => keysOf(member).join('\n'))
  const question: Question = {
    peers,
    key,
    about: 'fact',
    rows: holders,
    answers: generalised(
      answers,
      holders.map(row => row.member.own),
    ),
  }
  const fit = explain(question)
  return (fit.isFirm ? fit.exceptions : []).flatMap(({ index, peers: indexes, cohort }) => {
    const { member } = holders[index] as Row
    const theirs = (holders[indexes[0] ?? 0] as Row).member.instances.get(key) ?? []
    const own = new Set(keysOf(member))
    const missing = theirs.filter(instance => !own.has(instance.instanceKey))
    const isUniform =
      indexes.every(peer => answers[peer] === answers[indexes[0] ?? 0]) &&
      fit.exceptions.length * 6 <= holders.length
    if (!isUniform || named.has(member.name) || theirs.length - missing.length !== own.size) return []
    const count = unitsAt(question, indexes)
    return missing.map((instance): Deviation => ({
      kind: 'absence',
      key,
      subject: { unit: member.name, address: instance.change.address, action: 'absent' },
      does: say`${strong('does not')} ${verbOf(instance.change.action)} ${code(shortAddress(instance))}`,
      peersDo: say`${others(count, cohort)} ${agreeing(count, 'do')}`,
    }))
  })
}

function facetsOf({ action, movedFrom, importing }: Change): Facet[] {
  const facets: Facet[] = action === 'no-op' ? [] : [kindOf(action)]
  return [...facets, ...(movedFrom ? ['move' as const] : []), ...(importing ? ['import' as const] : [])]
}

function verbFor(facet: Facet): string {
  return facet === 'move' || facet === 'import' ? facet : verbOf(facet)
}

function shortAddress({ key, change }: Instance): string {
  const resource = key.slice(key.lastIndexOf('.', key.lastIndexOf('.') - 1) + 1)
  return key + change.address.slice(change.address.indexOf(resource) + resource.length)
}

function doing(
  { member, change, key }: Instance,
  facet: Facet,
  shown: string,
): Omit<Deviation, 'kind' | 'peersDo'> {
  const order = facet === 'replace' ? orderInWords(change.action) : undefined
  const remarks: Phrase[] = [
    order ? [order] : [],
    change.forcedBy ? say`forced by ${listed(change.forcedBy)}` : [],
    change.reason ? [code(change.reason)] : [],
  ]
  const told = joined(
    remarks.filter(remark => remark.length),
    '; ',
  )
  return {
    key,
    subject: { unit: member.name, address: change.address, action: change.action },
    does: say`${strong(agreeing(1, verbFor(facet)))} ${code(shown)}${told.length ? say` (${told})` : ''}`,
  }
}
