import { countBy, maxBy, mostCommon, remembered, sum } from '../model/collections.js'
import { code, say, strong } from '../model/phrase.js'
import { dimensionsOf } from './cohorts.js'
import { type Deviation, others, type Outcome } from './deviation.js'
import { apartByName } from './families.js'
import type { Member } from './member.js'
import { presenceNotes } from './presence-notes.js'
import { Population } from './presence.js'
import type { Thresholds } from './question.js'

const MOST_FAMILIES = 40

/** A unit with no changes is odd only where its peers nearly all change. Changing is never odd in itself. */
export function compareIdle(members: Member[], families: Member[][], thresholds: Thresholds): Outcome {
  const hosts = families
    .filter(family => family.length >= Math.max(2, thresholds.loneMin - 1))
    .slice(0, MOST_FAMILIES)
  if (hosts.length === 0 || members.every(member => member.instances.size))
    return { deviations: [], differences: [] }
  const population = new Population(
    { ...thresholds, members, dimensions: dimensionsOf(members) },
    members.map(member => ({ member })),
  )
  const changed = population.rows.filter(row => row.member.instances.size)
  const presence = population.ask(changed, {})
  const profileOf = remembered((family: Member[]) => ({
    isApart: apartByName(family),
    words: countBy(
      family.flatMap(member => member.own.words),
      word => word,
    ),
    usual: usualChanges(family),
  }))
  const idleBeside = countBy(presence.lacking, odd => odd.cohort)

  const deviations = presence.lacking.flatMap(({ row: { member }, peers, cohort }): Deviation[] => {
    const likeness = (family: Member[]): number =>
      sum(member.own.words, word => (profileOf(family).words.get(word) ?? 0) / family.length)
    const family = maxBy(
      hosts.filter(host => !profileOf(host).isApart([member])),
      likeness,
    )
    const count = Math.min(peers, family?.length ?? 0)
    if (!family || count < Math.max(thresholds.loneMin - 1, 3 * (idleBeside.get(cohort) ?? 1))) return []
    const { usual } = profileOf(family)
    const changes = say`${code(usual[0]?.key ?? '')}${usual.length > 1 ? say` and ${usual.length - 1} more` : ''}`
    return usual.map(({ key, address }) => ({
      kind: 'absence',
      key,
      subject: { unit: member.name, address, action: 'absent' },
      does: say`${strong('changes nothing')}`,
      peersDo: say`${others(count, cohort)} change ${changes}`,
    }))
  })
  const isByCohort = presence.fit?.by === 'cohort' && presence.fit.isFirm
  return {
    deviations,
    differences: isByCohort
      ? presenceNotes(population, changed, presence, undefined, 'change', ['anything'])
      : [],
  }
}

function usualChanges(family: Member[]): { key: string; address: string }[] {
  const counts = [
    ...countBy(
      family.flatMap(member => [...member.instances.keys()]),
      key => key,
    ),
  ]
  const highest = maxBy(counts, ([, count]) => count)?.[1] ?? 0
  return counts
    .filter(([, count]) => count * 2 > highest)
    .map(([key]) => ({
      key,
      address:
        mostCommon(family.flatMap(member => member.instances.get(key)?.[0]?.change.address ?? [])) ?? key,
    }))
}
