import { parseAddress } from '../../model/address.js'
import { groupBy, remembered } from '../../model/collections.js'
import type { Family } from '../../model/report.js'
import type { Spot } from '../../model/spot.js'
import type { Fact } from '../edits/facts.js'
import type { Variant } from '../edits/variants.js'

/** The facts, as a finding's spots look them up. */
export class FactIndex {
  /** What the others do is the same for all findings about one edit, and costly to sum up. */
  readonly variantsByTopic = new Map<string, Variant[]>()
  private readonly byType: Map<string, Fact[]>
  private readonly byUnit: Map<string, Fact[]>
  private readonly familyOf: Map<string, Family>
  private readonly byPattern = remembered((type: string) =>
    groupBy(this.byType.get(type) ?? [], ({ edit }) => edit?.pattern),
  )

  constructor(
    readonly all: Fact[],
    private readonly units: string[],
    families: Family[],
  ) {
    this.byType = groupBy(all, ({ type }) => type)
    this.byUnit = groupBy(all, ({ unit }) => unit)
    this.familyOf = new Map(families.flatMap(family => family.units.map(name => [name, family] as const)))
  }

  ofUnit(unit: string): Fact[] {
    return this.byUnit.get(unit) ?? []
  }

  at(spot: Spot | undefined): Fact[] {
    return this.ofUnit(spot?.unit ?? '').filter(({ change }) => change.address === spot?.address)
  }

  ofType({ address }: Spot): Fact[] {
    return this.byType.get(parseAddress(address).type) ?? []
  }

  ofAttribute({ address }: Spot, pattern: string): Fact[] {
    return this.byPattern(parseAddress(address).type).get(pattern) ?? []
  }

  /** All units but those of another kind altogether, which were not compared with this one. */
  unitsLike(unit: string): string[] {
    const family = this.familyOf.get(unit)
    return family && family.units.length > 1
      ? this.units.filter(name => (this.familyOf.get(name) ?? family) === family)
      : this.units
  }
}
