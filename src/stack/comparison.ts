import { append, countBy, remembered } from '../model/collections.js'
import type { Diff } from '../model/diff.js'
import type { Explained } from '../model/finding.js'
import type { Candidate } from './candidates/candidate.js'
import { type ComparedUnit, type Fact, unitsOf } from './facts/fact.js'
import { dimensionsOf } from './patterns/cohorts.js'
import type { Dimension, Scope, Thresholds } from './patterns/question.js'
import { familiesOf } from './peers/families.js'
import { type Overlay, overlaysOf } from './peers/overlays.js'
import { everyPlace } from './peers/places.js'

/** The units laid on top of each other, and what the steps of the comparison have noted so far. */
export class Comparison {
  readonly changed: ComparedUnit[]
  readonly families: ComparedUnit[][]
  readonly familyOf: Map<ComparedUnit, ComparedUnit[]>
  readonly overlays: Overlay[]
  readonly candidates: Candidate[] = []
  /** Why the values of a place differ, by the place's number. */
  readonly explanations = new Map<number, Explained>()
  /** The number of each node's place. */
  readonly places = new Map<Diff, number>()
  private readonly factsByPath = new Map<string, Fact[][]>()
  private readonly dimensionsByNames = new Map<string, Dimension[]>()
  private readonly traits: Map<string, number>

  constructor(
    readonly units: ComparedUnit[],
    readonly thresholds: Thresholds,
  ) {
    this.changed = units.filter(unit => unit.resources.length)
    this.families = familiesOf(this.changed)
    this.familyOf = new Map(this.families.flatMap(family => family.map(unit => [unit, family] as const)))
    this.overlays = this.changed.length > 1 ? overlaysOf(this.changed, thresholds.fewestPeers) : []
    for (const { path, facts, number } of everyPlace(this.overlays)) {
      append(this.factsByPath, path, facts)
      for (const { branch } of facts)
        this.places.set(branch.node, number).set(branch.oldNode ?? branch.node, number)
    }
    this.traits = countBy(
      units.flatMap(unit => [...unit.has.keys()]),
      trait => trait,
    )
  }

  /** The units that make an edit, in whichever resource of the type. */
  readonly editorsOf = remembered((path: string) => unitsOf(this.factsByPath.get(path)?.flat() ?? []))

  /** How many units are seen to have a `TYPE` or a `TYPE.NAME`. */
  ownersOf(trait: string): number {
    return this.traits.get(trait) ?? 0
  }

  /** The scope of a question about some facts. Their units' cohorts are worked out only when first needed. */
  scopeOf(facts: Fact[]): Scope {
    const units = [...unitsOf(facts)]
    const dimensions = remembered((): Dimension[] => {
      const names = units.map(unit => unit.name).join('\n')
      const found = this.dimensionsByNames.get(names) ?? dimensionsOf(units)
      this.dimensionsByNames.set(names, found)
      return found
    })
    return { ...this.thresholds, units, dimensions: () => dimensions(undefined) }
  }
}
