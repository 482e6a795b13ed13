import { attributeName, type Diff, type Line, nodesIn } from '../model/diff.js'
import { addressGlob, attributeGlob, listMatcher, type Matcher, unitGlob } from '../model/globs.js'
import type { Change, Unit } from '../model/plan.js'
import type { IgnoreEntry } from '../model/settings.js'
import { linesOf } from './lines.js'
import { decodedValuesIn } from './undecoded.js'

/** What `ignore` names in some plans. */
export interface Ignored {
  changes: Set<Change>
  nodes: Set<Diff>
  lines: number
}

interface IgnoreRule {
  address: Matcher
  attribute?: Matcher
}

export function ignoredIn(units: Unit[], entries: IgnoreEntry[]): Ignored {
  const ignored: Ignored = { changes: new Set(), nodes: new Set(), lines: 0 }
  const rules = entries.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === undefined ? undefined : attributeGlob(attribute),
    unit: listMatcher(unit, unitGlob),
  }))
  for (const { name, plan } of units) {
    const ofUnit = rules.filter(rule => rule.unit(name))
    for (const change of ofUnit.length ? plan.changes : []) addMatches(ignored, change, ofUnit)
  }
  return ignored
}

function addMatches(ignored: Ignored, change: Change, rules: IgnoreRule[]): void {
  const matching = rules.filter(rule => rule.address(change.address))
  if (matching.length === 0) return
  const isWhole = matching.some(rule => !rule.attribute)
  const lines = isWhole ? [] : linesOf(change.diff)
  const isNamed = (line: Line): boolean => matching.some(rule => rule.attribute?.(attributeName(line)))
  // Ignoring a base64 attribute ignores everything that was decoded from it.
  const values = isWhole ? [] : decodedValuesIn(change.diff)
  for (const { node, encodedLines } of values.filter(value => value.encodedLines.some(isNamed)))
    for (const part of [...nodesIn(node), ...encodedLines.flatMap(line => line.nodes)])
      ignored.nodes.add(part)
  const named = lines.filter(line => isNamed(line) || line.nodes.every(node => ignored.nodes.has(node)))
  for (const node of named.flatMap(line => line.nodes)) ignored.nodes.add(node)
  ignored.lines += named.length
  const isNoise = change.action === 'update' && named.length > 0 && named.length === lines.length
  if (isWhole || isNoise) ignored.changes.add(change)
}
