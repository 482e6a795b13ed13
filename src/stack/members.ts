import { parseAddress } from '../model/address.js'
import { type Causes, expectedAction } from '../model/cause.js'
import { append, compareText, groupBy } from '../model/collections.js'
import { addressGlob, anyOf, attributeGlob, pathGlob } from '../model/globs.js'
import { attributeName, type Change, type Line, type Unit } from '../model/plan.js'
import type { Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import type { Member } from './member.js'
import { OwnName } from './own-name.js'

export interface Members {
  compared: Member[]
  /** The creates of added units and the destroys of deleted ones, which are in nobody's baseline. */
  expected: Member[]
  ignored: Report['ignored']
}

/** Decides what of each unit takes part in the comparison. */
export function membersOf(
  units: Unit[],
  keys: Map<Change, string>,
  settings: Settings,
  causes: Causes | undefined,
): Members {
  const result: Members = { compared: [], expected: [], ignored: { changes: 0, lines: 0 } }
  const rules = settings.ignore.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === undefined ? undefined : attributeGlob(attribute),
    unit: anyOf(unit, pathGlob),
  }))
  for (const { name, plan } of units) {
    const own = new OwnName(name)
    const [compared, expected] = [0, 1].map((): Member => ({ name, own, instances: new Map() })) as [
      Member,
      Member,
    ]
    const purpose = expectedAction(causes?.ofUnit.get(name)?.cause)
    const ofUnit = rules.filter(rule => rule.unit(name))
    for (const change of plan.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      const matching = ofUnit.filter(rule => rule.address(change.address))
      const all = settings.compare === 'explain' ? withoutEchoes(change.lines) : change.lines
      const lines = matching.length
        ? all.filter(line => !matching.some(rule => rule.attribute?.(attributeName(line))))
        : all
      const isNoise = change.action === 'update' && all.length > 0 && lines.length === 0
      if (isNoise || matching.some(rule => !rule.attribute)) result.ignored.changes++
      else {
        const member =
          change.action === purpose || (purpose && change.action === 'read') ? expected : compared
        const key = keys.get(change) ?? change.address
        const instanceKey = change.address.includes('[') ? parseAddress(change.address).keys.join('/') : ''
        append(member.instances, key, {
          member,
          change,
          key,
          instanceKey,
          lines,
          own: instanceKey ? new OwnName(`${name}/${instanceKey}`) : own,
        })
      }
      if (matching.every(rule => rule.attribute)) result.ignored.lines += all.length - lines.length
    }
    if (expected.instances.size) result.expected.push(expected)
    // A unit whose every change is left out has not "no changes" either.
    if (compared.instances.size || (plan.changes.length === 0 && !purpose)) result.compared.push(compared)
  }
  return result
}

/** Leaves out a map's entry that only repeats a map of a shorter name, as `tags_all` does `tags`. */
function withoutEchoes(lines: Line[]): Line[] {
  const rootOf = ({ path }: Line): string => path.slice(0, Math.max(0, path.indexOf('.')))
  const nested = lines.filter(rootOf)
  if (nested.length < 2) return lines
  const echoes = new Set<Line>()
  for (const same of groupBy(nested, line =>
    [line.path.slice(rootOf(line).length), line.before, line.after].join('\n'),
  ).values()) {
    const roots = [...new Set(same.map(rootOf))]
    for (const line of same) {
      if (roots.some(root => rootOf(line).startsWith(`${root}_`) || rootOf(line).endsWith(`_${root}`)))
        echoes.add(line)
    }
  }
  return lines.filter(line => !echoes.has(line))
}
