import { trailTo } from '../../diff/subjects.js'
import { lastKeyOf } from '../../model/address.js'
import { groupBy, maxBy, unique } from '../../model/collections.js'
import { environmentOf } from '../../model/environments.js'
import type { Mismatch } from '../../model/finding.js'
import type { Spot } from '../../model/spot.js'
import { isHidden } from '../../model/value.js'
import { wordsOf } from '../../model/words.js'
import { type AttributeEdit, editsAt, nameAt, type Step } from '../edits/attribute-edits.js'
import { type Fact, unitsOf } from '../edits/facts.js'
import { outcomeOf, type Variant, variantsOf } from '../edits/variants.js'
import type { Steps } from '../notation/steps.js'
import { contextOf, settingAt } from './context.js'
import type { FactIndex } from './fact-index.js'
import {
  exampleOf,
  linesOf,
  MOST_NAMED,
  MOST_VARIANTS,
  NOT_EDITED,
  othersOf,
  type Parties,
  type Sides,
} from './sides.js'

type NamedSteps = Steps & { name: string }

const MOST_TRIED = 200

/** A unit's edit of an attribute, or the one that it lacks, beside what the others do there. */
export function attributeSides(
  facts: FactIndex,
  mismatch: Mismatch,
  edit: AttributeEdit,
  { units, isOther }: Parties,
): Sides {
  const { spot, kind } = mismatch
  const { alike, variants } = counterpartsOf(facts, mismatch, edit)
  const mine = alike.filter(
    fact => units.has(fact.unit) && (spot.lacks ?? (fact.isFlagged && fact.edit?.name === edit.name)),
  )
  const isAsItIs = !spot.lacks && (units.size === 1 || mine.length === 0)
  const ours = isAsItIs ? [edit] : mine.length ? variantsOf(mine, 1).map(withName) : []
  const theirs = variants.map(withName)
  const isOfSeveral = edit.isOfElements && [...ours, ...theirs].some(({ steps }) => steps.length > 1)
  const stepsOf = ({ steps }: Steps): Step[] => (isOfSeveral ? steps.flatMap(halvesOf) : steps)
  const isCommon = commonTo([...ours, ...theirs].map(stepsOf))
  const told = (sides: NamedSteps[], rivals: Steps[]): string[] => {
    const lines = sides.flatMap(side =>
      linesOf(side.name, { ...side, steps: stepsOf(side).filter(step => !isCommon(step)) }, rivals),
    )
    return lines.length ? lines : [NOT_EDITED]
  }
  const makers = new Set(
    unitsOf([
      ...alike,
      ...facts
        .ofAttribute(spot, edit.pattern)
        .filter(fact => fact.change.address === spot.address && fact.edit?.name === edit.name),
    ]),
  )
  const without =
    kind === 'extra-edit' || theirs.length === 0
      ? facts.unitsLike(spot.unit).filter(unit => !makers.has(unit))
      : []
  const sides = [
    { units: without, lines: [NOT_EDITED] },
    ...theirs.map(side => ({ units: side.units, lines: told([side], [edit]) })),
  ]
  const others = [...groupBy(sides, side => side.lines.join('\n')).values()]
    .map(same => othersOf(unique(same.flatMap(side => side.units)).filter(isOther), same[0].lines))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
  // A placeholder or a range may hide just what sets this unit apart.
  const vague = variants.find(variant => new Set(variant.facts.map(outcomeIn)).size > 1)
  const near =
    vague && !spot.lacks && kind !== 'extra-edit'
      ? nearest(
          spot.unit,
          vague.facts.filter(fact => isOther(fact.unit) && outcomeIn(fact) !== outcomeOf(edit)),
        )
      : undefined
  if (near?.edit) others.push(exampleOf(near.unit, told([near.edit], [edit])))
  const sameIn = spot.lacks ? undefined : twinsOf(spot.unit, edit, alike)
  const lines = told(ours, variants)
  const lookalike = theirs
    .find(side => told([side], [edit]).join() === lines.join())
    ?.facts.filter(({ unit }) => isOther(unit))
  const example = spotOfFact(lookalike && nearest(spot.unit, lookalike)) ?? mismatch.peers.example
  return withContext(mismatch, example, withTie(mismatch, { lines, others, sameIn }))
}

/** The facts that were compared with an edit, and the variants among those that no finding is about. */
function counterpartsOf(
  facts: FactIndex,
  { spot, peers }: Mismatch,
  edit: AttributeEdit,
): { alike: Fact[]; variants: Variant[] } {
  const models = [edit, ...(peers.example && !spot.lacks ? editsAt(peers.example).slice(0, 1) : [])]
  const things = unique([spot, peers.example].flatMap(at => facts.at(at)[0]?.thing ?? []))
  const places = new Set(models.flatMap(({ nodes }) => nodes.flatMap(({ place }) => place ?? [])))
  const isCreated = spot.action === 'create'
  const alike = unique(models.map(({ pattern }) => pattern))
    .flatMap(pattern => facts.ofAttribute(spot, pattern))
    .filter(
      fact =>
        (fact.operation === 'create') === isCreated &&
        ((things.includes(fact.thing) && models.some(({ name }) => name === fact.edit?.name)) ||
          fact.edit?.nodes.some(({ place = -1 }) => places.has(place))),
    )
  const key = lastKeyOf(spot.address)
  const topic = JSON.stringify([
    things,
    key,
    models.map(({ name }) => name),
    [...places],
    isCreated,
    peers.cohort,
  ])
  const among = peers.units && new Set(peers.units)
  const usual = alike.filter(
    ({ unit, isFlagged, noise }) => !isFlagged && noise !== 'empty' && (among?.has(unit) ?? true),
  )
  // Where the others have this very instance, their other instances are beside the point.
  const inInstance = usual.filter(({ change }) => lastKeyOf(change.address) === key)
  const compared = unitsOf(inInstance).length === unitsOf(usual).length ? inInstance : usual
  const variants =
    facts.variantsByTopic.get(topic) ??
    [...groupBy(compared, fact => fact.edit?.pattern).values()].flatMap(some =>
      variantsOf(some, MOST_VARIANTS),
    )
  facts.variantsByTopic.set(topic, variants)
  return { alike, variants }
}

function spotOfFact(fact: Fact | undefined): Spot | undefined {
  if (!fact?.change.diff) return undefined
  const { address, action, diff } = fact.change
  return {
    unit: fact.unit,
    address,
    action,
    change: { address, action, diff },
    node: fact.edit?.nodes.at(-1),
  }
}

function withName(variant: Variant): Variant & NamedSteps {
  const [name = '', second] = unique(variant.facts.map(({ edit }) => edit?.name))
  return { ...variant, name: second ? (variant.facts[0]?.edit?.pattern ?? '') : name }
}

function outcomeIn({ edit }: Fact): string | undefined {
  return edit && outcomeOf(edit)
}

function halvesOf(step: Step): Step[] {
  const { before, after, only } = step
  return before === undefined || after === undefined || only ? [step] : [{ before }, { after }]
}

/** A test for the steps that every side has. They are left out, because they hide the element that differs. */
function commonTo(sides: Step[][]): (step: Step) => boolean {
  const keyOf = ({ before, after }: Step): string => JSON.stringify([before, after])
  const keys = sides.map(steps => new Set(steps.map(keyOf)))
  const isInAll = (key: string): boolean => keys.every(ofSide => ofSide.has(key))
  const differ = keys.some(ofSide => ![...ofSide].every(isInAll))
  return step => differ && isInAll(keyOf(step))
}

/** The fact of the most similar unit: one in the same environment, and then by the words that their names share. */
function nearest(unit: string, facts: Fact[]): Fact | undefined {
  const [words, rank] = [new Set(wordsOf(unit)), environmentOf(unit)?.rank]
  return maxBy(
    facts.slice(0, MOST_TRIED),
    fact =>
      words.size * Number(environmentOf(fact.unit)?.rank === rank) +
      wordsOf(fact.unit).filter(word => words.has(word)).length,
  )
}

/** The few units that have this very name or id, where most have one of their own. */
function twinsOf(unit: string, edit: AttributeEdit, alike: Fact[]): string[] | undefined {
  const outcome = outcomeOf(edit)
  const twins = unitsOf(alike.filter(fact => fact.unit !== unit && outcomeIn(fact) === outcome))
  const areEachTheirOwn = new Set(alike.map(outcomeIn)).size * 2 > alike.length
  const isName = /[a-z]{3}/i.test(outcome) && !isHidden(outcome) && edit.steps.some(({ after }) => after)
  return areEachTheirOwn && isName && twins.length > 0 && twins.length <= MOST_NAMED ? twins : undefined
}

/** A value that is odd only beside another of the same resource is shown beside it. */
function withTie(mismatch: Mismatch, sides: Sides): Sides {
  if (mismatch.kind !== 'value' || !mismatch.source || mismatch.explained.tie?.path === undefined)
    return sides
  if (trailTo(mismatch.source).some(({ kind }) => kind === 'unknown')) return sides
  const source = editsAt(mismatch.source).flatMap(tied => linesOf(tied.name, tied))
  const relation = mismatch.explained.tie.relation === 'repeats' ? 'agree' : 'go together'
  return {
    ...sides,
    lines: [...sides.lines, ...(source.length ? source : [settingAt(mismatch.source)])],
    others: [
      ...sides.others,
      {
        count: mismatch.peers.count,
        lines: [`(${nameAt(mismatch.spot)} and ${nameAt(mismatch.source)} ${relation})`],
      },
    ],
  }
}

/** Where the two sides read alike, what surrounds the edit is the difference. */
function withContext({ kind, spot }: Mismatch, example: Spot | undefined, sides: Sides): Sides {
  const readAlike =
    kind === 'other-element' || sides.others.some(({ lines }) => lines.join() === sides.lines.join())
  if (!readAlike || !example || spot.lacks || contextOf(spot) === contextOf(example)) return sides
  return {
    ...sides,
    lines: [...sides.lines, contextOf(spot)],
    others: [...sides.others, exampleOf(example.unit, [contextOf(example)])],
  }
}
