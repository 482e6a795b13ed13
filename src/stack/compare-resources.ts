import { isDestructive } from '../model/action.js'
import { groupBy, maxBy, mostCommon, unique } from '../model/collections.js'
import { agreeing, code, listed, say, strong } from '../model/phrase.js'
import type { Action } from '../model/plan.js'
import { compareInstances } from './compare-instances.js'
import { type Deviation, difference, noneDo, others, type Outcome } from './deviation.js'
import { doing, type Facet, facetsOf, shortAddress, verbFor } from './facets.js'
import type { Instance } from './member.js'
import { presenceNotes } from './presence-notes.js'
import { type OddRow, Population } from './presence.js'
import { type Peers, type Row } from './question.js'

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
  const verbs = unique(usual.map(({ change }) => verbFor(facetsOf(change)[0] ?? 'update')))
  const verb = (verbs.length === 1 && verbs[0]) || 'change'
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
  const doings = new Set(
    instancesOf(holders, key).map(
      ({ change: { action, movedFrom, importing } }) => `${action} ${!movedFrom} ${!importing}`,
    ),
  )
  if (doings.size === 1)
    return { deviations: compareInstances(peers, key, holders, new Set()), differences: [] }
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
    deviations: [...outcome.deviations, ...order.deviations, ...compareInstances(peers, key, holders, named)],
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
