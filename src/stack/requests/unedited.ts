// What happens in units that no changed file reaches.
import { linesOf } from '../../diff/lines.js'
import { append, groupBy } from '../../model/collections.js'
import type { Diff } from '../../model/diff.js'
import type { Mismatch } from '../../model/finding.js'
import { generalised } from '../../model/own-name.js'
import type { Change } from '../../model/plan.js'
import { isUntouched } from '../../model/request.js'
import { type Spot, spotOf } from '../../model/spot.js'
import { UNKNOWN } from '../../model/value.js'
import { operationsOf } from '../../model/action.js'
import { isPermanentDiff } from '../excuses/permanent-diffs.js'
import { type ComparedUnit, type Resource, unitsOf } from '../facts/fact.js'
import { MOST_CANDIDATES } from '../peers/likeness.js'

/** An operation or an edit that is no noise, and does not just follow from another edit. */
interface RealEdit {
  unit: ComparedUnit
  resource: Resource
  spot: Spot
  /** Equal for edits that are the same but for their values. */
  subject: string
  value: string
}

function realEditsOf(unit: ComparedUnit, ignored: Set<Diff>): RealEdit[] {
  return unit.resources.flatMap((resource): RealEdit[] => {
    const { change, name } = resource
    const [operation = 'read'] = operationsOf(change)
    const edits =
      operation === 'update'
        ? linesOf(change.diff)
            .filter(
              ({ after, only, nodes }) =>
                after !== UNKNOWN && (!only || only === 'secret') && !nodes.some(node => ignored.has(node)),
            )
            .map(({ path, label = '', before, after, nodes }) => ({
              spot: spotOf(unit.name, change, nodes.at(-1)),
              subject: `${name} ${path} ${label}`,
              value: after ?? `- ${before ?? ''}`,
            }))
        : [{ spot: spotOf(unit.name, change), subject: `${name} ${operation}`, value: '' }]
    const isReal = ({ spot }: { spot: Spot }): boolean =>
      !['read', 'move', 'import'].includes(operation) && !isPermanentDiff(spot)
    return edits.filter(isReal).map(edit => ({ ...edit, unit, resource }))
  })
}

export interface Unedited {
  /** By unit name: the edits that an untouched unit shares with a unit that the pull request reaches. */
  copies: Map<string, Mismatch[]>
  /** The other changes of untouched units. */
  unexplained: Map<Change, Spot>
}

export function uneditedIn(units: ComparedUnit[], ignored: Set<Diff>): Unedited {
  const found: Unedited = { copies: new Map(), unexplained: new Map() }
  const editsIn = (areUntouched: boolean): RealEdit[] =>
    units
      .filter(({ request }) => isUntouched(request) === areUntouched)
      .flatMap(unit => realEditsOf(unit, ignored))
  const edits = editsIn(true)
  const requested = groupBy(edits.length ? editsIn(false) : [], ({ subject }) => subject)
  for (const edit of edits) {
    const { unit, resource, spot, subject } = edit
    const theirs = (requested.get(subject) ?? [])
      .slice(0, MOST_CANDIDATES)
      .filter(other => isSame(edit, other))
    const common = {
      group: resource.group,
      spot,
      peers: { count: unitsOf(theirs).size, example: theirs[0]?.spot },
    }
    const [operation = 'update'] = operationsOf(resource.change)
    if (theirs.length === 0) found.unexplained.set(resource.change, spotOf(unit.name, resource.change))
    else
      append(
        found.copies,
        unit.name,
        spot.node ? { ...common, kind: 'extra-edit' } : { ...common, kind: 'extra-operation', operation },
      )
  }
  return found
}

function isSame(...edits: [RealEdit, RealEdit]): boolean {
  const [one, other] = generalised(
    edits.map(({ value }) => value),
    edits.map(({ resource }) => resource.ownName),
  )
  return one === other
}
