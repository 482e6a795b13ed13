import { append, compareText, countBy, groupBy, maxBy, remembered, sum } from '../model/collections.js'
import { dimensionsOf } from './cohorts.js'
import { bestPartition } from './explanations/cohort.js'
import type { Member } from './member.js'
import { mostExceptions, type Question, type Thresholds, unexplainedCost, votesOf } from './question.js'

interface Cluster {
  /** The groups of its most typical unit. */
  keys: Set<string>
  members: Member[]
}

/** Bounds the search when thousands of unrelated units share one resource. */
const MOST_CANDIDATES = 40

/** Sorts the changed units into families that change the same resources, largest first. */
export function familiesOf(members: Member[], thresholds: Thresholds): Member[][] {
  const clusters = clustersOf(members)
  followNames(clusters, members, thresholds)
  adoptStrays(clusters, members.length, thresholds)
  return clusters
    .filter(cluster => cluster.members.length)
    .map(cluster => cluster.members.sort((a, b) => compareText(a.name, b.name)))
    .sort((a, b) => b.length - a.length || compareText(a[0]?.name ?? '', b[0]?.name ?? ''))
}

/** Whether the names themselves say that these units are not of that family. */
export function apartByName(family: Member[]): (strays: Member[]) => boolean {
  const words = countBy(
    family.flatMap(member => member.own.words),
    word => word,
  )
  const common = [...words]
    .filter(([word, count]) => count === family.length && word.length > 2)
    .map(([word]) => word)
  const folders = countBy(family, folderOf)
  const areFoldersShared =
    folders.size * 3 <= family.length && !folders.has('') && [...folders.values()].every(count => count > 1)
  return strays => {
    const lacksCommon = common.some(word => strays.every(member => !member.own.words.includes(word)))
    const shareOwn =
      strays.length > 1 &&
      strays[0]?.own.words.some(
        word => !words.has(word) && strays.every(member => member.own.words.includes(word)),
      )
    return (
      lacksCommon ||
      Boolean(shareOwn) ||
      (areFoldersShared && folders.size <= 4 && strays.every(member => !folders.has(folderOf(member))))
    )
  }
}

function folderOf({ name }: Member): string {
  return name.slice(0, Math.max(0, name.indexOf('/')))
}

function overlap(keys: Iterable<string>, cluster: Cluster): number {
  return sum(keys, key => Number(cluster.keys.has(key)))
}

function clustersOf(members: Member[]): Cluster[] {
  const alike = [...groupBy(members, member => [...member.instances.keys()].sort().join('\n'))]
  alike.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b))
  const clusters: Cluster[] = []
  const byKey = new Map<string, Cluster[]>()
  for (const [, same] of alike) {
    const keys = new Set(same[0]?.instances.keys())
    const shared = countBy(
      [...keys].flatMap(key => byKey.get(key) ?? []),
      cluster => cluster,
    )
    const related = [...shared].filter(
      ([cluster, count]) => count * 2 > Math.min(keys.size, cluster.keys.size),
    )
    const nearest = maxBy(related, ([cluster, count]) => count / (keys.size + cluster.keys.size - count))?.[0]
    if (nearest) for (const member of same) nearest.members.push(member)
    else {
      const cluster = { keys, members: same }
      clusters.push(cluster)
      for (const key of keys) if ((byKey.get(key)?.length ?? 0) < MOST_CANDIDATES) append(byKey, key, cluster)
    }
  }
  return clusters.sort((a, b) => b.members.length - a.members.length)
}

/** Where the names all but predict the families, a unit that resembles the wrong one goes back to its own. */
function followNames(clusters: Cluster[], members: Member[], thresholds: Thresholds): void {
  if (clusters.length < 2 || (clusters[0]?.members.length ?? 0) < thresholds.loneMin - 1) return
  const numbers = new Map(
    clusters.flatMap((cluster, number) => cluster.members.map(member => [member, String(number)] as const)),
  )
  const peers = { ...thresholds, members, dimensions: dimensionsOf(members) }
  const question: Question = {
    peers,
    about: 'fact',
    rows: members.map(member => ({ member })),
    answers: members.map(member => numbers.get(member) ?? ''),
  }
  const fit = bestPartition(question, peers.dimensions, unexplainedCost(votesOf(question)))
  for (const { index, peers: others, cohort } of fit?.exceptions ?? []) {
    const member = members[index] as Member
    const [from, to] = [index, others[0]].map(at => clusters[Number(question.answers[at ?? 0])]) as [
      Cluster,
      Cluster,
    ]
    if (
      cohort === undefined ||
      others.length < thresholds.loneMin - 1 ||
      overlap(member.instances.keys(), to) === 0
    )
      continue
    from.members = from.members.filter(other => other !== member)
    to.members.push(member)
  }
}

/** A unit or two unlike any family are odd members of the nearest, unless their names set them apart. */
function adoptStrays(clusters: Cluster[], units: number, thresholds: Thresholds): void {
  const hosts = clusters
    .filter(cluster => cluster.members.length >= Math.max(2, thresholds.loneMin - 1))
    .slice(0, MOST_CANDIDATES)
  const profileOf = remembered((host: Cluster) => ({
    size: host.members.length,
    isApart: apartByName(host.members),
    words: countBy(
      host.members.flatMap(member => member.own.words),
      word => word,
    ),
  }))
  const areLonersFew =
    clusters.filter(cluster => cluster.members.length === 1).length <= mostExceptions(units, thresholds)
  for (const stray of clusters.toReversed()) {
    const size = stray.members.length
    const candidates = hosts.filter(host => {
      if (
        host === stray ||
        host.members.length === 0 ||
        size > mostExceptions(profileOf(host).size + size, thresholds)
      )
        return false
      const shared = overlap(stray.keys, host)
      const isNear = size === 1 ? shared > 0 || areLonersFew : shared * 2 >= host.keys.size
      return isNear && !profileOf(host).isApart(stray.members)
    })
    const words = stray.members[0]?.own.words ?? []
    const likeness = (host: Cluster): number =>
      sum(words, word => (profileOf(host).words.get(word) ?? 0) / profileOf(host).size)
    const host = maxBy(candidates, candidate => overlap(stray.keys, candidate) * 10 + likeness(candidate))
    host?.members.push(...stray.members.splice(0))
  }
}
