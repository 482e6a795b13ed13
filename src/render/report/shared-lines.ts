import { type DiffLeaf, linesOf } from '../../diff/lines.js'
import type { Diff, Line } from '../../model/diff.js'

/** A line with its nodes, and as the report has it. */
export interface ReportLine {
  leaf: DiffLeaf
  flat: Line
}

/** Flattens diffs. Units that share a node share its line too, which keeps long lists in many units small in memory. */
export class SharedLines {
  private readonly latest = new Map<number, ReportLine>()

  of(diff: Diff): ReportLine[] {
    return linesOf(diff).map(leaf => {
      const { path, label, inText, before, after, only, nodes } = leaf
      const place = nodes.length === 1 ? nodes[0]?.place : undefined
      const earlier = place === undefined ? undefined : this.latest.get(place)
      if (
        earlier &&
        earlier.leaf.nodes[0] === nodes[0] &&
        earlier.leaf.path === path &&
        earlier.leaf.label === label
      )
        return earlier
      const line = { leaf, flat: { path, label, inText, before, after, only } }
      if (place !== undefined) this.latest.set(place, line)
      return line
    })
  }
}
