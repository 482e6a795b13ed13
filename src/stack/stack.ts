import type { Causes } from '../model/cause.js'
import { compareText, groupBy } from '../model/collections.js'
import { type Change, isReadable, type Unit } from '../model/plan.js'
import type { Difference, Report } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import { compareLiterally } from './base-rule.js'
import { type Compared, compareFamily } from './compare-family.js'
import { compareIdle } from './compare-idle.js'
import { familiesOf } from './families.js'
import { findingsOf } from './findings.js'
import { groupKeysOf } from './group-keys.js'
import { groupsOf } from './groups.js'
import type { Member, Show } from './member.js'
import { membersOf } from './members.js'

export interface Stack extends Pick<Report, 'groups' | 'findings' | 'differences' | 'families' | 'ignored'> {
  keys: Map<Change, string>
}

const NOTE_ORDER: Difference['kind'][] = ['split', 'not-comparable', 'cohort', 'too-few']

/** Lays the readable plans on top of each other. `units` are in the order of their names. */
export function stack(units: Unit[], settings: Settings, causes: Causes | undefined, show: Show): Stack {
  const readable = units.filter(unit => isReadable(unit.plan))
  const keys = groupKeysOf(readable)
  const { compared: members, expected, ignored } = membersOf(readable, keys, settings, causes)
  const changed = members.filter(member => member.instances.size)
  const thresholds = { share: settings['outlier-share'], loneMin: settings['lone-line-min'] }
  const isLiteral = settings.compare === 'literal'

  const families = isLiteral ? [changed].filter(all => all.length) : familiesOf(changed, thresholds)
  const withChanges = new Set(readable.filter(unit => unit.plan.status === 'changes').map(unit => unit.name))
  const compared = isLiteral
    ? compareLiterally(
        changed,
        members.filter(member => withChanges.has(member.name)).length,
        thresholds,
        show,
      )
    : families.flatMap(family => compareFamily(family, thresholds, show))
  const idle = isLiteral ? { deviations: [], differences: [] } : compareIdle(members, families, thresholds)
  const alone = (member: Member): Compared[] => compareFamily([member], thresholds, show)
  const differences = [...idle.differences, ...compared.flatMap(group => group.differences)]
  const flagged = new Set(idle.deviations.map(({ key }) => key))

  return {
    keys,
    ignored,
    groups: groupsOf([...compared, ...expected.flatMap(alone)], idle.deviations),
    findings: findingsOf(
      [...compared.flatMap(group => group.deviations), ...idle.deviations],
      readable,
      causes,
    ),
    differences: Array.from(
      groupBy(differences, ({ message }) => message).values(),
      ([first]) => first as Difference,
    ).sort(
      (a, b) =>
        NOTE_ORDER.indexOf(a.kind) - NOTE_ORDER.indexOf(b.kind) ||
        compareText(a.group ?? '', b.group ?? '') ||
        compareText(a.message, b.message),
    ),
    families: families.map(family => ({
      units: family.map(member => member.name),
      judged:
        family.length >= (isLiteral ? 2 : thresholds.loneMin) ||
        (family.length > 1 && [...(family[0]?.instances.keys() ?? [])].some(key => flagged.has(key))),
    })),
  }
}
