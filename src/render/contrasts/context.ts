import { inlineOf } from '../../diff/inline.js'
import { trailTo } from '../../diff/subjects.js'
import { existsOn, valueOf } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import type { Spot } from '../../model/spot.js'
import { nameAt } from '../edits/attribute-edits.js'
import { excerptsOf } from '../notation/excerpts.js'
import { LONGEST_VALUE, type Sides } from './sides.js'

const LONGEST_CONTEXT = 160

/** An attribute with its value, whether or not it changes. */
export function settingAt(spot: Spot): string {
  const value = spot.node ? (valueOf(spot.node) ?? inlineOf(spot.node, 'after')) : ''
  return `${nameAt(spot)} = ${excerptsOf([value.trim()], LONGEST_CONTEXT).join()}`
}

/** Where in a text an edit is, or the element that holds it. */
export function contextOf(spot: Spot): string {
  const trail = trailTo(spot)
  const [parent, node] = trail.slice(-2)
  if (parent?.kind === 'text' && node) {
    const lines = parent.children ?? []
    const above = lines.slice(0, lines.indexOf(node)).filter(line => existsOn('after', line))
    const previous = above.at(-1)?.after?.trim()
    return `in line ${above.length + 1}${previous ? `, below ${excerptsOf([previous]).join()}` : ''}`
  }
  const element = trail.find(({ kind }, at) => kind === 'object' && trail[at - 1]?.kind === 'list') ?? parent
  return `in ${element ? excerptsOf([inlineOf(element, 'after')], LONGEST_CONTEXT).join() : ''}`
}

export function positionSides({ spot, neighbour, side, peers }: Mismatch & { kind: 'position' }): Sides {
  const [value = '', beside = ''] = [spot, neighbour].flatMap(({ node }) =>
    excerptsOf(
      [node ? inlineOf(node, node.action === 'delete' ? 'before' : 'after').trim() : ''],
      LONGEST_VALUE,
    ),
  )
  const list = nameAt({ ...spot, node: trailTo(spot).at(-2) })
  const lineOf = (where: string): string => `${list}: ${value} stands ${where} ${beside}`
  return {
    lines: [lineOf(side)],
    others: [{ count: peers.count, lines: [lineOf(side === 'after' ? 'before' : 'after')] }],
  }
}
