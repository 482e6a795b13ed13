import { linesOf } from '../../diff/lines.js'
import { linesAt } from '../../diff/subjects.js'
import type { Diff } from '../../model/diff.js'
import type { Candidate } from '../candidates/candidate.js'
import { spotAt } from '../facts/fact.js'

/** Whether the unit does plan what it seems to lack, in a change that is ignored or pending. */
export function isSetAside(candidate: Candidate, nodes: Set<Diff>): boolean {
  if (candidate.kind === 'lacking-operation')
    return candidate.theirs.some(({ type }) =>
      candidate.fact.unit.setAside.has(`${candidate.operation} ${type}`),
    )
  if (candidate.kind !== 'lacking-edit' || nodes.size === 0 || !candidate.theirs[0]) return false
  const aside = linesOf(candidate.fact.resource.change.diff).filter(line =>
    line.nodes.some(node => nodes.has(node)),
  )
  return linesAt(spotAt(candidate.theirs[0])).every(({ path, label }) =>
    aside.some(line => line.path === path && line.label === label),
  )
}
