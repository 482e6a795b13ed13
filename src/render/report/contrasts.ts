import { inlineOf } from '../../diff/inline.js'
import { trailTo } from '../../diff/subjects.js'
import { kindOf } from '../../model/action.js'
import { parseAddress, withoutLastKey } from '../../model/address.js'
import { groupBy, remembered, unique } from '../../model/collections.js'
import { type Diff, valueOf } from '../../model/diff.js'
import type { Mismatch, RawFinding } from '../../model/finding.js'
import type { Contrast, Family } from '../../model/report.js'
import type { Spot } from '../../model/spot.js'
import { isHidden } from '../../model/value.js'
import type { Verdict } from '../../model/verdict.js'
import { type AttributeEdit, editsAt, nameAt, type Step } from '../edits/attribute-edits.js'
import type { Edits } from '../edits/edits.js'
import { type Fact, factsOf, unitsOf } from '../edits/facts.js'
import { resourceNamesOf, withKeys } from '../edits/resource-names.js'
import { type Variant, variantsOf } from '../edits/variants.js'
import { excerptsOf } from '../notation/excerpts.js'
import { stepLines, type Steps, withAttribute } from '../notation/steps.js'
import { changeInWords, verbFor } from '../words/operations.js'

type Others = Contrast['others'][number]
/** `resources` is for what the unit has no address of. */
type Sides = Pick<Contrast, 'lines' | 'others' | 'sameIn'> & { resources?: string[] }

const LONGEST_VALUE = 80
const LONGEST_CONTEXT = 160
const MOST_LINES = 5
const MOST_VARIANTS = 3
const MOST_NAMED = 3
const NOT_PLANNED = '(not in the plan)'
const NOT_EDITED = '(no such change)'

/** Sets what a finding's units do beside what the others do. Both are read from the plans, so a count is of its own line. */
export class Contrasts {
  private readonly byType: Map<string, Fact[]>
  private readonly familyOf: Map<string, Family>
  private readonly byUnit: Map<string, Fact[]>
  private readonly variantsByTopic = new Map<string, Variant[]>()
  private readonly byPattern = remembered((type: string) =>
    groupBy(this.byType.get(type) ?? [], ({ edit }) => edit?.pattern),
  )

  constructor(
    private readonly edits: Edits,
    { findings, families }: Pick<Verdict, 'findings' | 'families'>,
  ) {
    this.familyOf = new Map(families.flatMap(family => family.units.map(name => [name, family] as const)))
    const isInCreated = ({ spot }: Mismatch): boolean =>
      spot.action === 'create' && (spot.node ?? spot.lacks) !== undefined
    const facts = findings.some(({ mismatches }) => mismatches[0]?.some(isInCreated))
      ? factsOf(edits.read, true)
      : edits.facts
    this.byType = groupBy(findings.length ? facts : [], ({ type }) => type)
    this.byUnit = groupBy(findings.length ? facts : [], ({ unit }) => unit)
  }

  of({ mismatches: all }: RawFinding): Contrast[] {
    const [mismatches = []] = all
    const units = new Set(all.map(([first]) => first?.spot.unit ?? ''))
    const isEverywhere = (address: string): boolean =>
      all.every(ofUnit => ofUnit.some(({ spot }) => spot.address === address))
    const told = mismatches.flatMap(mismatch =>
      this.sidesOf(mismatch, units).map(sides => ({ sides, mismatch })),
    )
    // One edit in several of a unit's resources is told once.
    const contrasts = Array.from(
      groupBy(told, ({ sides }) => JSON.stringify([sides.lines, sides.others, sides.sameIn])).values(),
      same => {
        const [{ sides, mismatch }] = same as [(typeof told)[number]]
        const addresses = unique(
          same.map(({ mismatch: { spot, group } }) => (isEverywhere(spot.address) ? spot.address : group)),
        )
        const resources = sides.resources
          ? unique(same.flatMap(entry => entry.sides.resources ?? []))
          : Array.from(groupBy(addresses, withoutLastKey), ([base, instances]) => withKeys(base, instances))
        return { ...sides, resources, among: mismatch.peers.cohort || undefined }
      },
    )
    const shapeOf = ({ resources, among, others }: Contrast): string =>
      JSON.stringify([resources, among, others.map(({ count, units: names }) => [count, names])])
    // Equal counts may be of different units, which is no matter where the others do nothing.
    const mayMerge = ({ others }: Contrast): boolean =>
      others.every(({ lines, units: names }) => names !== undefined || lines.join() === NOT_EDITED)
    return Array.from(
      groupBy(contrasts, contrast => (mayMerge(contrast) ? shapeOf(contrast) : contrast)).values(),
      together,
    )
  }

  private sidesOf(mismatch: Mismatch, units: Set<string>): Sides[] {
    const { spot, peers } = mismatch
    const among = peers.units && new Set(peers.units)
    const isOther = (unit: string): boolean => !units.has(unit) && (among?.has(unit) ?? true)
    if (mismatch.kind === 'lacking-operation') return [this.lackingOperation(mismatch, isOther)]
    if (mismatch.kind === 'position') return [positionOf(mismatch)]
    if (!spot.node && !spot.lacks) return [this.operation(mismatch, isOther)]
    const edits = editsAt(spot.lacks ?? spot)
    // What stays as it is has no edit, and is odd because the others change it or because it is out of step.
    if (edits.length === 0) return [{ lines: [settingAt(spot)], others: exampleOf(peers.example, settingAt) }]
    return edits.map(edit => this.edit(mismatch, edit, isOther))
  }

  private operation({ spot, peers }: Mismatch, isOther: (unit: string) => boolean): Sides {
    const mine = this.factsAt(spot)
    const things = new Set([...mine, ...this.factsAt(peers.example)].map(({ thing }) => thing))
    const keyOf = (address: string): string => parseAddress(address).keys.join()
    const inThing = groupBy(
      (this.byType.get(typeOf(spot)) ?? []).filter(fact => things.has(fact.thing)),
      ({ unit }) => unit,
    )
    const linesIn = (unit: string): string => {
      const facts = inThing.get(unit) ?? []
      const same = facts.filter(({ change }) => keyOf(change.address) === keyOf(spot.address))
      const words = unique((same.length ? same : facts).map(({ change }) => changeInWords(change)))
        .sort()
        .join(', ')
      return same.length || !words ? words || NOT_PLANNED : `${words} (other instances)`
    }
    const others = groupBy(this.likeUnits(spot.unit).filter(isOther), linesIn)
    const { change } = spot
    const forcing = mine.flatMap(({ edit, isForcing }) => (edit && isForcing ? linesOf(edit.name, edit) : []))
    const reason = change?.reason ? ` (${change.reason})` : ''
    return {
      lines: [
        (change ? changeInWords(change) : NOT_PLANNED) + reason,
        ...forcing.slice(0, MOST_LINES).map(line => `${line}  # forces replacement`),
      ],
      others: Array.from(others, ([line, names]) => othersOf(names, [line]))
        .sort((a, b) => b.count - a.count)
        .slice(0, MOST_VARIANTS),
    }
  }

  private lackingOperation(
    mismatch: Mismatch & { operation: Fact['operation']; isOfTags?: boolean },
    isOther: (unit: string) => boolean,
  ): Sides {
    const { spot, peers, operation, isOfTags, group } = mismatch
    const isAbout = (fact: Fact): boolean =>
      isOfTags
        ? fact.isTag === true
        : peers.areAlike === false
          ? fact.type === typeOf(spot)
          : fact.change.group === group
    const theirs = (
      isOfTags ? [...this.byType.values()].flat() : (this.byType.get(typeOf(spot)) ?? [])
    ).filter(fact => fact.operation === operation && isOther(fact.unit) && isAbout(fact))
    const names = unitsOf(theirs)
    const shared = [
      ...groupBy(
        theirs.filter(({ edit, noise }) => edit && !noise && operation !== 'create'),
        ({ edit }) => edit?.name ?? '',
      ),
    ]
      .filter(([, facts]) => unitsOf(facts).length === names.length)
      .flatMap(([name, facts]) => linesOf(name, variantsOf(facts, 1)[0] as Variant))
    const mine = unique(
      (this.byUnit.get(spot.unit) ?? []).filter(isAbout).map(({ change }) => changeInWords(change)),
    )
    return {
      resources: isOfTags ? ['tags'] : theirs.length ? resourceNamesOf(theirs).names : [group],
      lines: mine.length ? mine : [isOfTags ? NOT_EDITED : NOT_PLANNED],
      others: [
        othersOf(
          names,
          operation === 'update' && shared.length ? shared.slice(0, MOST_LINES) : [verbFor(operation)],
        ),
      ],
    }
  }

  private edit(mismatch: Mismatch, edit: AttributeEdit, isOther: (unit: string) => boolean): Sides {
    const { spot, peers } = mismatch
    const models = [edit, ...(peers.example && !spot.lacks ? editsAt(peers.example).slice(0, 1) : [])]
    const things = unique([spot, peers.example].flatMap(at => this.factsAt(at)[0]?.thing ?? []))
    const places = new Set(models.flatMap(({ nodes }) => nodes.flatMap(placesIn)))
    const kind = spot.change && kindOf(spot.change.action)
    const alike = unique(models.map(({ pattern }) => pattern))
      .flatMap(pattern => this.byPattern(typeOf(spot)).get(pattern) ?? [])
      .filter(
        fact =>
          (fact.operation === 'create') === (kind === 'create') &&
          ((things.includes(fact.thing) && models.some(({ name }) => name === fact.edit?.name)) ||
            fact.edit?.nodes.flatMap(placesIn).some(place => places.has(place))),
      )
    const usual = alike.filter(({ isFlagged }) => !isFlagged)
    const topic = JSON.stringify([things, models.map(({ name }) => name), [...places], kind, peers.cohort])
    const among = peers.units && new Set(peers.units)
    const variants =
      this.variantsByTopic.get(topic) ??
      (usual.length
        ? variantsOf(
            usual.filter(({ unit }) => among?.has(unit) ?? true),
            MOST_VARIANTS,
          )
        : [])
    this.variantsByTopic.set(topic, variants)

    const ownEdits = spot.lacks
      ? alike.flatMap(fact => (fact.unit === spot.unit ? (fact.edit ?? []) : []))
      : [edit]
    const theirs = variants.map(variant => {
      const [name = '', second] = unique(variant.facts.map(fact => fact.edit?.name))
      return { ...variant, name: second ? (variant.facts[0]?.edit?.pattern ?? '') : name }
    })
    const isCommon = commonTo([...ownEdits, ...theirs])
    const told = (side: Steps & { name: string }, rivals: Steps[]): string[] =>
      linesOf(side.name, { ...side, steps: side.steps.filter(step => !isCommon(step)) }, rivals)
    const orNothing = (some: string[]): string[] => (some.length ? some : [NOT_EDITED])
    const lines = orNothing(ownEdits.flatMap(side => told(side, variants)))
    const makers = new Set(unitsOf(alike))
    const without =
      mismatch.kind === 'extra-edit' || theirs.length === 0
        ? this.likeUnits(spot.unit).filter(unit => !makers.has(unit))
        : []
    const sides = [
      { units: without, lines: [NOT_EDITED] },
      ...theirs.map(side => ({ units: side.units, lines: orNothing(told(side, [edit])) })),
    ]
    const others = [...groupBy(sides, side => side.lines.join('\n')).values()]
      .map(same => othersOf(unique(same.flatMap(({ units }) => units)).filter(isOther), same[0]?.lines ?? []))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
    if (
      mismatch.kind === 'value' &&
      mismatch.source &&
      mismatch.explained.tie?.path !== undefined &&
      !trailTo(mismatch.source).some(node => node.kind === 'unknown')
    ) {
      const source = editsAt(mismatch.source).flatMap(tied => linesOf(tied.name, tied))
      const relation = mismatch.explained.tie.relation === 'repeats' ? 'agree' : 'go together'
      lines.push(...(source.length ? source : [settingAt(mismatch.source)]))
      others.push({ count: peers.count, lines: [`(the two ${relation})`] })
    }
    const looksTheSame =
      mismatch.kind === 'other-element' || others.some(other => other.lines.join() === lines.join())
    if (
      looksTheSame &&
      mismatch.kind !== 'extra-edit' &&
      peers.example &&
      contextOf(spot) !== contextOf(peers.example)
    ) {
      lines.push(contextOf(spot))
      others.push(...exampleOf(peers.example, contextOf))
    }
    return { lines, others, sameIn: spot.lacks ? undefined : twinsOf(spot.unit, edit, alike) }
  }

  /** All units but those of another kind altogether, which were not compared with this one. */
  private likeUnits(unit: string): string[] {
    const family = this.familyOf.get(unit)
    const names = this.edits.read.map(({ name }) => name)
    return family && family.units.length > 1
      ? names.filter(name => (this.familyOf.get(name) ?? family) === family)
      : names
  }

  private factsAt(spot: Spot | undefined): Fact[] {
    return (this.byUnit.get(spot?.unit ?? '') ?? []).filter(({ change }) => change.address === spot?.address)
  }
}

function typeOf({ address }: Spot): string {
  return parseAddress(address).type
}

function placesIn({ place }: Diff): number[] {
  return place === undefined ? [] : [place]
}

function linesOf(name: string, steps: Steps, rivals: Steps[] = []): string[] {
  return stepLines(steps, LONGEST_VALUE, MOST_LINES, rivals).map(line => withAttribute(name, line))
}

function othersOf(units: string[], lines: string[]): Others {
  return { count: units.length, units: units.length <= MOST_NAMED ? units : undefined, lines }
}

/** What is known of one unit only stands under that unit's name. */
function exampleOf(example: Spot | undefined, lineOf: (spot: Spot) => string): Others[] {
  return example ? [othersOf([example.unit], [lineOf(example)])] : []
}

function settingAt(spot: Spot): string {
  const value = spot.node ? (valueOf(spot.node) ?? inlineOf(spot.node, 'after')) : ''
  return `${nameAt(spot)} = ${excerptsOf([value.trim()], LONGEST_CONTEXT).join()}`
}

/** The element that holds an edit. */
function contextOf(spot: Spot): string {
  const trail = trailTo(spot)
  const element =
    trail.find((node, at) => node.kind === 'object' && trail[at - 1]?.kind === 'list') ??
    trail.at(-2) ??
    trail[0]
  return `in ${element ? excerptsOf([inlineOf(element, 'after')], LONGEST_CONTEXT).join() : ''}`
}

function positionOf({ spot, neighbour, side, peers }: Mismatch & { kind: 'position' }): Sides {
  const [value, beside] = [spot, neighbour].map(({ node }) =>
    excerptsOf(
      [node ? inlineOf(node, node.action === 'delete' ? 'before' : 'after').trim() : ''],
      LONGEST_VALUE,
    ).join(),
  )
  const list = trailTo(spot).at(-2)
  const line = (where: string): string =>
    `${nameAt({ ...spot, node: list })}: ${value ?? ''} stands ${where} ${beside ?? ''}`
  return {
    lines: [line(side)],
    others: [{ count: peers.count, lines: [line(side === 'after' ? 'before' : 'after')] }],
  }
}

/** The few units that have this very value, where most have one of their own. */
function twinsOf(unit: string, edit: AttributeEdit, alike: Fact[]): string[] | undefined {
  const outcomeOf = ({ steps }: AttributeEdit): string => steps.map(({ after }) => after).join()
  const outcome = outcomeOf(edit)
  const twins = unitsOf(
    alike.filter(fact => fact.unit !== unit && fact.edit && outcomeOf(fact.edit) === outcome),
  )
  const areEachTheirOwn =
    new Set(alike.map(fact => fact.edit && outcomeOf(fact.edit))).size * 2 > alike.length
  return areEachTheirOwn &&
    twins.length > 0 &&
    twins.length <= MOST_NAMED &&
    /[a-z]{3}/i.test(outcome) &&
    !isHidden(outcome)
    ? twins
    : undefined
}

/** Contrasts with the same others as one. */
function together(alike: Contrast[]): Contrast {
  const [first] = alike as [Contrast]
  const linesIn = (all: { lines: string[] }[]): string[] =>
    all.length > 1 ? unique(all.flatMap(({ lines }) => lines)) : (all[0]?.lines ?? [])
  return {
    ...first,
    lines: linesIn(alike),
    others: first.others.map((other, at) => ({
      ...other,
      lines: linesIn(alike.flatMap(({ others }) => others[at] ?? [])),
    })),
    sameIn: alike.find(({ sameIn }) => sameIn)?.sameIn,
  }
}

/** What every side adds to a list or takes from it only hides the element that differs. */
function commonTo(sides: Steps[]): (step: Step) => boolean {
  const keyOf = ({ before, after }: Step): string => JSON.stringify([before, after])
  const keys = sides.map(({ steps }) => new Set(steps.map(keyOf)))
  const isInAll = (key: string): boolean => keys.every(ofSide => ofSide.has(key))
  const differ = keys.some(ofSide => ![...ofSide].every(isInAll))
  return step => differ && isInAll(keyOf(step))
}
