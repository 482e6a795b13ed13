import type { Operation } from '../../model/action.js'
import type { Explained } from '../../model/finding.js'
import type { Spot } from '../../model/spot.js'
import type { EditFact, Resource, ResourceFact } from '../facts/fact.js'
import type { Oddity } from '../patterns/exceptions.js'

/** A fact that breaks a pattern, and how. It becomes a finding unless an excuse holds. */
export type Candidate =
  /** `among` is what it was compared by: the resource's type, its name, or its instance key. */
  | ({ kind: 'extra-operation'; operation: Operation; resource: Resource; among: Level } & Oddity)
  /** `theirs`: the peers' resources that get the operation. `isUnlike`: the unit is of another kind than they are. */
  | ({
      kind: 'lacking-operation'
      operation: Operation
      theirs: Resource[]
      among: Level
      isUnlike?: boolean
    } & Oddity)
  | ({ kind: 'other-operation'; operation: Operation; theirs: Operation } & Oddity<ResourceFact>)
  | ({ kind: 'replacement-order' } & Oddity<ResourceFact>)
  /** `editors`: how many units make the edit here. `isAmongOwn`: it is in a map or list whose entries vary by unit. */
  | ({ kind: 'extra-edit'; edit: EditFact; path: string; editors: number; isAmongOwn?: boolean } & Oddity)
  /** `fact` is the parent that lacks the edit. `isAdditional`: its resource is an extra one, such as a replica. */
  | ({ kind: 'lacking-edit'; theirs: EditFact[]; path: string; isAdditional: boolean } & Oddity<EditFact>)
  | ({ kind: 'value'; explained: Explained; source?: Spot } & Oddity<EditFact>)
  | ({ kind: 'old-value' | 'other-element' } & Oddity<EditFact>)
  | ({ kind: 'position'; neighbour: Spot; side: 'before' | 'after' } & Oddity<EditFact>)

export type Level = 'type' | 'name' | 'key'

export function resourceOf(candidate: Candidate): Resource | undefined {
  if (candidate.kind === 'extra-operation') return candidate.resource
  return (editOf(candidate) ?? candidate.fact).resource
}

/** The edit that the candidate's unit makes, if it is about one. */
export function editOf(candidate: Candidate): EditFact | undefined {
  if (candidate.kind === 'extra-edit') return candidate.edit
  return candidate.kind !== 'lacking-edit' && candidate.fact.branch ? (candidate.fact as EditFact) : undefined
}

export function operationOf(candidate: Candidate): Operation | undefined {
  return 'operation' in candidate ? candidate.operation : undefined
}
