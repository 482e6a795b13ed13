import { verbOf } from '../model/action.js'
import { agreeing, code, say, strong } from '../model/phrase.js'
import { type Deviation, noneDo, others } from './deviation.js'
import { explain } from './explain.js'
import { doing, facetsOf, shortAddress } from './facets.js'
import type { Instance } from './member.js'
import { generalised } from './own-name.js'
import { type Peers, type Question, type Row, unitsAt } from './question.js'

/** One unit in so many may lack an instance, or have one more, and be odd for it. More is a weaker sign than less. */
const RARITY = { lacking: 6, extra: 12 }

/** Instance keys are each unit's own business, unless all its peers have the very same ones. `named` units have a finding already. */
export function compareInstances(peers: Peers, key: string, holders: Row[], named: Set<string>): Deviation[] {
  const instancesAt = (index: number): Instance[] => holders[index]?.member.instances.get(key) ?? []
  const answers = holders.map((_, index) =>
    instancesAt(index)
      .map(instance => instance.instanceKey)
      .join('\n'),
  )
  if (answers.every(answer => answer === answers[0])) return []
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
  const { isFirm, exceptions } = explain(question)
  return (isFirm ? exceptions : []).flatMap(({ index, peers: indexes, cohort }): Deviation[] => {
    const unit = (holders[index] as Row).member.name
    const [first = 0] = indexes
    if (named.has(unit) || indexes.some(peer => answers[peer] !== answers[first])) return []
    const [own, theirs] = [instancesAt(index), instancesAt(first)]
    const [lacking, extra] = [without(theirs, own), without(own, theirs)]
    const count = unitsAt(question, indexes)
    if (extra.length === 0 && exceptions.length * RARITY.lacking <= holders.length) {
      return lacking.map(instance => ({
        kind: 'absence',
        key,
        subject: { unit, address: instance.change.address, action: 'absent' },
        does: say`${strong('does not')} ${verbOf(instance.change.action)} ${code(shortAddress(instance))}`,
        peersDo: say`${others(count, cohort)} ${agreeing(count, 'do')}`,
      }))
    }
    // A higher `count` is a size, and not another thing.
    const isFixedSet = theirs.length > 1 && theirs.some(({ instanceKey }) => /\D/.test(instanceKey))
    if (lacking.length || !isFixedSet || exceptions.length * RARITY.extra > holders.length) return []
    return extra.map(instance => ({
      ...doing(instance, facetsOf(instance.change)[0] ?? 'update', shortAddress(instance)),
      kind: 'action',
      peersDo: noneDo(count, cohort),
    }))
  })
}

function without(instances: Instance[], others: Instance[]): Instance[] {
  const keys = new Set(others.map(instance => instance.instanceKey))
  return instances.filter(instance => !keys.has(instance.instanceKey))
}
