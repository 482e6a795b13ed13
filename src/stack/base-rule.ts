import { verbOf } from '../model/action.js'
import { groupBy } from '../model/collections.js'
import { agreeing, code, say, strong } from '../model/phrase.js'
import type { Compared } from './compare-family.js'
import { attributeDeviation } from './compare-values.js'
import { type Deviation, noneDo } from './deviation.js'
import { groupLine, sameLines } from './group-lines.js'
import { type Member, type Show, unitCount } from './member.js'
import type { Thresholds } from './question.js'
import { rowsOf } from './slots.js'
import { lineInWords } from './value-words.js'

/** `compare: literal`: what few units have is an outlier, and nothing is explained. */
export function compareLiterally(
  members: Member[],
  total: number,
  thresholds: Thresholds,
  show: Show,
): Compared[] {
  const { share, loneMin } = thresholds
  const peers = { ...thresholds, members, dimensions: [] }
  const all = members.flatMap(member => [...member.instances.values()].flat())
  return Array.from(
    groupBy(all, instance => instance.key),
    ([key, instances]): Compared => {
      const count = unitCount(instances)
      const outlier = count < total * share
      const deviations = (outlier ? instances : []).map(({ member, change }): Deviation => ({
        kind: 'resource',
        key,
        subject: { unit: member.name, address: change.address, action: change.action },
        does: say`${strong(agreeing(1, verbOf(change.action)))} ${code(key)}`,
        peersDo: noneDo(total - count),
      }))
      const lines = sameLines(rowsOf(instances)).map(rows => {
        const lineCount = unitCount(rows)
        const isOdd = count > 1 && (lineCount < count * share || (lineCount === 1 && count >= loneMin))
        for (const row of isOdd ? rows : []) {
          const [verb, what] = lineInWords(show(row.line, row.instance.change), false)
          deviations.push(
            attributeDeviation({ peers, key, show }, row, {
              does: say`${agreeing(1, verb)} ${what}`,
              peersDo: noneDo(count - lineCount),
            }),
          )
        }
        return groupLine(rows, isOdd, show)
      })
      return { key, instances, total, outlier, deviations, differences: [], lines }
    },
  )
}
