import type { DiffLeaf } from '../../diff/lines.js'
import { kindOf } from '../../model/action.js'
import {
  append,
  compareText,
  groupBy,
  mostCommon,
  remembered,
  sortedUnique,
} from '../../model/collections.js'
import type { Explained } from '../../model/finding.js'
import { OwnName } from '../../model/own-name.js'
import { type Change, forcesReplacement } from '../../model/plan.js'
import type { GroupLine } from '../../model/report.js'
import { withoutCopiedTags } from '../../model/tags.js'
import { isOpaque } from '../../model/value.js'
import type { Verdict } from '../../model/verdict.js'
import { explanationInWords } from '../words/explanations.js'
import { patternOf, type UnitLine } from './pattern.js'

/** Stacks the units' flat lines by group: one for all that were compared and explained, else one for each value. */
export class GroupLines {
  /** Of a group, by `stackKeyOf`. */
  private readonly linesIn = remembered<string | undefined, Map<string, UnitLine[]>>(() => new Map())
  private readonly explanations: Map<number | undefined, Explained>
  private readonly ownNameOf = remembered((name: string) => new OwnName(name))

  constructor({ explanations }: Verdict) {
    this.explanations = new Map(explanations.map(({ place, explained }) => [place, explained]))
  }

  add(unit: string, change: Change, lines: DiffLeaf[]): void {
    if (change.ignored) return
    const kept = withoutCopiedTags(
      lines,
      // Only a single tag counts as a copy. Two whole maps that are not known yet may turn out to differ.
      ({ path }) => (path.includes('.') ? path : ''),
      ({ before, after }) => [before, after],
    )
    for (const line of kept)
      if (!line.nodes.some(node => node.ignored))
        append(this.linesIn(change.group), stackKeyOf(change, line), { unit, change, line })
  }

  of(group: string): GroupLine[] {
    return [...this.linesIn(group).values()].flatMap(same => this.stacked(same)).sort(byPlace)
  }

  private stacked(all: UnitLine[]): GroupLine[] {
    const [{ line: first }] = all as [UnitLine]
    const distinct =
      all.length === 1
        ? [all]
        : [...groupBy(all, ({ line }) => `${line.before ?? ''}\n${line.after ?? ''}`).values()]
    const isMany = all.some(({ unit }) => unit !== all[0]?.unit)
    const isHiddenInAll = isMany && all.every(({ line }) => isOpaque(line.after ?? line.before ?? ''))
    const explained = this.explanations.get(placeOf(first))
    const isSplit = distinct.length === 2 && (explained?.by === 'free' || explained?.by === 'tiers')
    const isVerbatim = !isMany || isOdd(first) || distinct.length === 1 || isSplit
    const isOldOnly = all.every(({ line }) => line.after === first.after)
    const varies = isHiddenInAll
      ? 'not-comparable'
      : isVerbatim
        ? undefined
        : isOldOnly
          ? 'old-value'
          : (explained?.by ?? 'free')
    const explanation = varies && explanationInWords(varies, explained?.tie)
    if (isVerbatim) return distinct.map(same => ({ ...lineOf(same), varies, explanation }))
    return [
      {
        ...lineOf(all),
        before: patternOf(all, 'before', this.ownNameOf),
        after: patternOf(all, 'after', this.ownNameOf),
        varies,
        explanation,
      },
    ]
  }
}

/** Equal for the lines that lie on top of each other. */
function stackKeyOf({ action }: Change, line: DiffLeaf): string {
  const place =
    placeOf(line) ??
    `${line.path} ${line.label ?? ''} ${line.nodes[0]?.key === undefined ? (line.before ?? '') + (line.after ?? '') : ''}`
  return `${kindOf(action)} ${isOdd(line)} ${line.after === undefined} ${place}`
}

function placeOf({ nodes }: DiffLeaf): number | undefined {
  return nodes.at(-1)?.place
}

function isOdd({ nodes }: DiffLeaf): boolean {
  return nodes.some(node => node.outlier)
}

function lineOf(same: UnitLine[]): GroupLine {
  const [{ line }] = same as [UnitLine]
  const { path, label, inText, before, after, only } = line
  return {
    path,
    label,
    inText,
    before,
    after,
    only,
    action: mostCommon(same.map(({ change }) => change.action)) ?? 'update',
    units: sortedUnique(same.map(({ unit }) => unit)),
    outlier: isOdd(line),
    forcesReplacement: same.some(({ change }) => forcesReplacement(change, path)) || undefined,
  }
}

function byPlace(a: GroupLine, b: GroupLine): number {
  return (
    compareText(a.path, b.path) ||
    compareText(a.label ?? '', b.label ?? '') ||
    Number(a.after !== undefined) - Number(b.after !== undefined) ||
    b.units.length - a.units.length ||
    compareText(a.after ?? a.before ?? '', b.after ?? b.before ?? '')
  )
}
