import { type Operation, operationsOf } from '../../model/action.js'
import { parseAddress } from '../../model/address.js'
import { groupBy, remembered, unique } from '../../model/collections.js'
import { type Diff, holdsOutlier, memberOf, valueOf } from '../../model/diff.js'
import { OwnName } from '../../model/own-name.js'
import { forcesReplacement } from '../../model/plan.js'
import type { ReportChange, ReportUnit } from '../../model/report.js'
import { isTagMap, withoutCopiedTags } from '../../model/tags.js'
import { ELIDED, isHidden } from '../../model/value.js'
import { diffOf } from '../notation/rows.js'
import { type AttributeEdit, editsIn } from './attribute-edits.js'
import { type Noise, noiseOf } from './noise.js'

/** One thing that one unit does to one resource. Every count in a report is the size of a set of these. */
export interface Fact {
  unit: string
  change: ReportChange
  type: string
  /** What the resource is, whatever a unit calls it: its group, or its type and a `name` that units share. */
  thing: string
  operation: Operation
  /** Absent for the operation itself. */
  edit?: AttributeEdit
  noise?: Noise
  isTag?: boolean
  isForcing?: boolean
  /** A finding is about it. */
  isFlagged?: boolean
}

/** Outputs are told as the attributes of one resource with this address. */
export const OUTPUTS = 'outputs'

/** `tellsCreated`: the attributes of new resources are facts too. */
export function factsOf(units: ReportUnit[], tellsCreated: boolean): Fact[] {
  const thingOf = thingFinder(units)
  const typeOf = remembered((address: string) => parseAddress(address).type || address)
  return units.flatMap(unit =>
    [...unit.changes, ...outputsOf(unit)].flatMap(change => {
      const common = { unit: unit.name, change, type: typeOf(change.address), thing: thingOf(change) }
      return operationsOf(change).flatMap((operation): Fact[] => {
        const hasEdits =
          operation === 'update' || operation === 'replace' || (operation === 'create' && tellsCreated)
        const edits = hasEdits
          ? withoutCopiedTags(
              editsIn(diffOf(change)),
              ({ name }) => name,
              ({ steps }) => steps,
            )
          : []
        const facts = edits.map(edit => factOf({ ...common, operation }, edit))
        // A hash or a time is no noise where it is all that changes.
        if (facts.every(({ noise }) => noise))
          for (const fact of facts) if (fact.noise === 'stamp') fact.noise = undefined
        const isTold = operation === 'update' && facts.some(({ noise }) => noise !== 'empty')
        return isTold ? facts : [{ ...common, operation }, ...facts]
      })
    }),
  )
}

function factOf({ unit, change, type, thing, operation }: Fact, edit: AttributeEdit): Fact {
  const isFlagged = edit.nodes.some(holdsOutlier)
  const isForcing =
    forcesReplacement(change, edit.path) || change.forcedBy?.some(path => path.startsWith(`${edit.path}.`))
  const kind = isFlagged || isForcing ? undefined : noiseOf(edit, change.action)
  // To whoever reads an output, an empty one is not the same as none.
  const noise = kind === 'empty' && type === OUTPUTS ? undefined : kind
  const isTag = operation !== 'create' && !isForcing && type !== OUTPUTS && isTagMap(edit.path.split('.')[0])
  return { unit, change, type, thing, operation, edit, noise, isTag, isForcing, isFlagged }
}

export function outputsOf({ outputs, removedOutputs, outputChanges }: ReportUnit): ReportChange[] {
  const byName = new Map(outputChanges?.map(output => [output.name, output]))
  const children = outputs.map((key): Diff => {
    const { action = removedOutputs.includes(key) ? 'delete' : 'update', diff } = byName.get(key) ?? {}
    const [before, after] = [
      action === 'create' ? undefined : ELIDED,
      action === 'delete' ? undefined : ELIDED,
    ]
    return diff?.children?.[0] ?? { kind: 'scalar', key, action, before, after }
  })
  const diff: Diff = { kind: 'object', action: 'update', children }
  return children.length ? [{ address: OUTPUTS, action: 'update', diff, lines: [] }] : []
}

/** Resources whose `name` several units share, as the chart `cert-manager`, are one thing at whichever address. A name made from the unit's name does not count. */
function thingFinder(units: ReportUnit[]): (change: ReportChange) => string {
  const named = units.flatMap(({ name: unit, changes }) =>
    changes.flatMap(change => {
      const name = valueOf(memberOf(change.diff, 'name') ?? {})
      return name?.startsWith('"') && !isHidden(name) ? { unit, change, name } : []
    }),
  )
  const things = new Map<ReportChange, string>()
  for (const [thing, alike] of groupBy(
    named,
    ({ change, name }) => `${parseAddress(change.address).type} ${name}`,
  )) {
    const isShared = alike.some(({ unit }) => unit !== alike[0].unit)
    if (isShared && alike.some(({ unit, name }) => new OwnName(unit).template(name, false) === name))
      for (const { change } of alike) things.set(change, thing)
  }
  return change => things.get(change) ?? change.group ?? change.address
}

export function unitsOf(facts: readonly { unit: string }[]): string[] {
  return unique(facts.map(({ unit }) => unit))
}

/** Whether its resource goes by a `name` that units share. */
export function isNamed({ thing }: Fact): boolean {
  return thing.endsWith('"')
}
