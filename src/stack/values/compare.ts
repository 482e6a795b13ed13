import { groupBy, remembered, sortedUnique } from '../../model/collections.js'
import { valueOf } from '../../model/diff.js'
import type { Mismatch, Variation } from '../../model/finding.js'
import { spotOf } from '../../model/spot.js'
import { holdsIdentifier } from '../../model/identifiers.js'
import { generalised } from '../../model/own-name.js'
import { isOpaque, SENSITIVE, UNKNOWN } from '../../model/value.js'
import type { Disagreement, Observations } from '../disagreement.js'
import { oddOnesOf } from '../edits/presence.js'
import type { Place } from '../overlay/places.js'
import { type Branch, type BranchSample, namesOf, ownNameOf, spotAt, unitsOf } from '../sample.js'
import { directionOf } from './direction.js'
import { explain } from './explain.js'
import { oddInsertions } from './insertions.js'
import { BY_PRODUCTION, isProductionsOwn, loneProductionAmong } from './lone-production.js'
import { type ExplainedValue, explainValue, type ValueException } from './parts.js'
import { type Dimension, kindOfSplit, type Question, type Scope } from './question.js'
import { widerAlone } from './reach.js'

/** Compares what the resources do at one place: what happens there, the new value, and where it starts from. */
export function compareValues(observed: Observations, scope: Scope, { samples }: Place): Disagreement[] {
  const [{ branch: first }] = samples as [BranchSample]
  if (samples.every(({ branch }) => branch.before === first.before && branch.after === first.after)) return []
  const byOutcome = groupBy(samples, ({ branch }) => outcomeOf(branch))
  const disagreements = byOutcome.size > 1 ? [aboutFact(scope, samples, outcomeOf, 'alone')] : []
  const valued = byOutcome.get('set') ?? []
  // What cannot be seen is compared only with its like, and never called the same.
  const byVisibility = groupBy(valued, ({ branch: { after = '' } }) =>
    after === SENSITIVE ? 'hidden' : isOpaque(after) ? 'masked' : 'clear',
  )
  const clear = byVisibility.get('clear') ?? []
  const veiled = valued.filter(({ branch }) => isOpaque(branch.after ?? ''))
  if (veiled.length && clear.length)
    disagreements.push({
      mismatches: [],
      counts: 'alone',
      variation: variationOf('not-comparable', [veiled, clear]),
    })
  for (const alike of [clear, byVisibility.get('masked') ?? []])
    disagreements.push(...aboutValue(observed, scope, alike, 'after'))

  // Which element goes is what the edit does, unless another takes its place.
  const dropped = (byOutcome.get('removed') ?? []).filter(
    ({ branch }) => branch.list && branch.name === undefined,
  )
  const isReplaced = ({ parent }: BranchSample): boolean =>
    parent?.branch.children?.some(({ action }) => action === 'create') ?? false
  if (dropped.every(isReplaced)) disagreements.push(...aboutStart(scope, dropped))
  else disagreements.push(...aboutValue(observed, scope, dropped, 'before'))
  if (!first.list) disagreements.push(...aboutStart(scope, clear))
  return disagreements
}

function outcomeOf({ children, after }: Branch): string {
  return children ? 'nested' : after === undefined ? 'removed' : after === UNKNOWN ? 'unknown' : 'set'
}

function aboutFact(
  scope: Scope,
  samples: BranchSample[],
  factOf: (branch: Branch) => string,
  counts: Disagreement['counts'],
): Disagreement {
  const explanation = explain({
    scope,
    samples,
    about: 'fact',
    answers: samples.map(({ branch }) => factOf(branch)),
  })
  const sides = (): BranchSample[][] => [...groupBy(samples, ({ branch }) => factOf(branch)).values()]
  const otherwise = (): Variation =>
    explanation.by === 'cohort' && explanation.predicts
      ? variationOf('cohort', sides(), explanation.dimension)
      : variationOf(kindOfSplit(unitsOf(samples).size, scope), sides())
  const exceptions = explanation.predicts
    ? explanation.exceptions.map(exception => ({ ...exception, explanation }))
    : []
  const isTold = explanation.by !== 'constant' && explanation.by !== 'instance-key'
  return {
    mismatches: mismatchesOf(samples, exceptions, 'value'),
    counts,
    otherwise,
    variation: isTold ? otherwise() : undefined,
  }
}

function aboutValue(
  { places, explanations }: Observations,
  scope: Scope,
  samples: BranchSample[],
  side: 'before' | 'after',
): Disagreement[] {
  const answers = samples.map(({ branch }) => branch[side] ?? '')
  const units = unitsOf(samples).size
  if (units < 2) return []
  const question: Question = { scope, samples, about: 'value', answers }
  const explained = explainValue(question)
  const { whole } = explained
  const place = places.get((samples[0] as BranchSample).branch.node)
  if (place !== undefined && whole.by !== 'constant')
    explanations.set(place, { by: whole.by, tie: whole.tie })
  const isAccountedFor = whole.predicts && whole.by !== 'cohort'
  const isAmongFew = units < scope.fewestPeers && scope.unitsInAll >= scope.fewestPeers
  const candidates = [
    ...(isAccountedFor || side === 'before' ? [] : oddInsertions(question)),
    ...(isAmongFew && side === 'after' ? widerAlone(samples) : []),
    ...explained.exceptions,
  ]
  const lone = candidates.length ? loneProductionAmong(samples) : undefined
  const exceptions = candidates.filter(
    ({ index, peers: [peer = index] }) =>
      samples[index]?.unit !== lone ||
      !isProductionsOwn(samples[index] as BranchSample, samples[peer] as BranchSample),
  )
  const odd = new Set(exceptions.map(({ index }) => samples[index]))
  const usual = samples.filter(sample => !odd.has(sample))
  const mismatches = mismatchesOf(
    samples,
    [...new Map(exceptions.map(own => [own.index, own])).values()],
    'value',
  )
  const otherwise = (): Variation => variationOf('split', byValue(samples, side))
  const disagreements: Disagreement[] = [
    {
      mismatches,
      counts: 'alone',
      otherwise,
      variation:
        exceptions.length < candidates.length
          ? variationOf('cohort', byValue(usual, side), BY_PRODUCTION)
          : leftToTell(scope, usual, side, explained),
    },
  ]

  const directed = usual.filter(({ branch }) => directionOf(branch.before, branch.after))
  const directionAt = ({ before, after }: Branch): string => String(directionOf(before, after))
  // Values that nothing predicts go up or down by chance.
  if (whole.predicts && new Set(directed.map(({ branch }) => directionAt(branch))).size > 1) {
    const { mismatches: against, otherwise: told } = aboutFact(scope, directed, directionAt, 'alone')
    disagreements.push({
      mismatches: against.map(own => ({ ...own, kind: 'old-value' })),
      counts: 'alone',
      otherwise: told,
    })
  }
  return disagreements
}

/** To start from another version or amount is normal. To undo a word that no peer has is not. */
function aboutStart(scope: Scope, all: BranchSample[]): Disagreement[] {
  const lone = loneProductionAmong(all)
  const samples = all.filter(
    ({ unit, branch }) => unit !== lone && branch.before !== undefined && !isOpaque(branch.before),
  )
  if (samples.every(({ branch }) => branch.before === samples[0]?.branch.before)) return []
  const forms = generalised(
    samples.map(({ branch }) => branch.before ?? ''),
    samples.map(ownNameOf),
  )
  const answers = forms.map(form => form.replace(/[\w.]*\d[\w.]*/g, '#'))
  const explanation = explain({ scope, samples, about: 'fact', answers })
  const exceptions =
    explanation.by === 'constant' ? explanation.exceptions.map(own => ({ ...own, explanation })) : []
  const mismatches = mismatchesOf(samples, exceptions, 'old-value')
  return new Set(mismatches.map(({ spot }) => spot.unit)).size === 1
    ? [{ mismatches, counts: 'uniform' }]
    : []
}

function mismatchesOf(
  samples: BranchSample[],
  exceptions: ValueException[],
  kind: 'value' | 'old-value',
): Mismatch[] {
  const areAlike = remembered(
    (peers: number[]) => new Set(peers.map(index => valueOf(samples[index]?.branch ?? {}))).size === 1,
  )
  return oddOnesOf({ exceptions }, samples).map(({ sample, peer, peers }, index): Mismatch => {
    const { explanation, source, peers: indexes } = exceptions[index] as ValueException
    const common = {
      group: sample.resource.group,
      spot: spotAt(sample),
      peers: { ...peers, example: peer && spotAt(peer), areAlike: areAlike(indexes) },
    }
    if (kind === 'old-value') return { ...common, kind }
    const explained = { by: explanation.by, tie: source && explanation.tie }
    return {
      ...common,
      kind,
      explained,
      source: source && spotOf(sample.unit.name, source.resource.change, source.node),
    }
  })
}

/** A whole cohort can be wrong, and so can one side of a split, so neither passes as agreement. */
function leftToTell(
  scope: Scope,
  samples: BranchSample[],
  side: 'before' | 'after',
  { whole, parts }: ExplainedValue,
): Variation | undefined {
  const dimension = [whole, ...(whole.predicts ? [] : parts)].find(({ by }) => by === 'cohort')?.dimension
  if (dimension) {
    const sides = whole.dimension
      ? byValue(samples, side)
      : [...groupBy(samples, sample => dimension.cohortOf(sample)).values()]
    const areIdentifiers = sides.every(([first]) => holdsIdentifier(first?.branch[side] ?? ''))
    return { ...variationOf('cohort', sides, dimension), areIdentifiers }
  }
  if (!whole.isSplit || whole.by === 'instance-key') return undefined
  if (unitsOf(samples).size < scope.fewestPeers) return variationOf('too-few', byValue(samples, side))
  return parts.every(part => !part.predicts || part.by === 'constant')
    ? variationOf('split', byValue(samples, side))
    : undefined
}

/** The samples by their value, with each unit's own name set aside. */
function byValue(samples: BranchSample[], side: 'before' | 'after'): BranchSample[][] {
  const forms = generalised(
    samples.map(({ branch }) => branch[side] ?? ''),
    samples.map(ownNameOf),
  )
  const sides = Array.from(groupBy(samples.keys(), index => forms[index]).values(), indexes =>
    indexes.map(index => samples[index] as BranchSample),
  )
  return sides.sort((a, b) => b.length - a.length)
}

function variationOf(kind: Variation['kind'], sides: BranchSample[][], dimension?: Dimension): Variation {
  return {
    kind,
    group: sides[0]?.[0]?.resource.group ?? '',
    about: 'value',
    sides: sides.map(samples => ({
      units: namesOf(samples),
      cohorts: dimension && sortedUnique(samples.map(sample => dimension.cohortOf(sample))),
      example: spotAt(samples[0] as BranchSample),
      isVaried: new Set(samples.map(({ branch }) => valueOf(branch))).size > 1,
    })),
  }
}
