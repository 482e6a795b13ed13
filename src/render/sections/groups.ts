import { unique } from '../../model/collections.js'
import { agreeing, code, counted, figure, listed, type Phrase, say, strong } from '../../model/phrase.js'
import type { Group } from '../../model/report.js'
import { type Block, fold, paragraph } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'
import { groupDiff, verbIn } from './group-diff.js'

/** The stack, folded: every line of every plan, with a count. Groups with an outlier come first. */
export function stack(index: ReportIndex): Block[] {
  const { detail, report } = index
  const [odd, usual] = [report.groups.filter(needsLook), report.groups.filter(group => !needsLook(group))]
  const shown = [...odd.slice(0, detail.diffs), ...usual.slice(0, detail.consensus)]
  const rest = [...odd.slice(detail.diffs), ...usual.slice(detail.consensus)].map(({ key }) => key)
  const names = detail.ordinary ? say`: ${listed(rest, Math.min(detail.ordinary, detail.rows))}` : ''
  return fold(say`The stack: ${counted(report.groups.length, 'resource')}`, [
    ...shown.flatMap(group =>
      fold(groupTitle(index, group), [{ kind: 'diff', lines: groupDiff(index, group) }]),
    ),
    ...(rest.length
      ? [
          paragraph(
            say`${counted(rest.length, shown.length ? 'more resource' : 'resource')}, without diffs${names}`,
          ),
        ]
      : []),
  ])
}

export function needsLook({ outlier, flagged }: Group): boolean {
  return outlier || flagged.length > 0
}

/** How many units do what to a resource, and how many of them stand out. */
export function groupTitle(index: ReportIndex, group: Group): Phrase {
  const { units, total, key, flagged } = group
  const verbs = unique(group.actions.map(({ action }) => verbIn(index, group, action)))
  const state = flagged.length
    ? `; ${counted(flagged.length, 'unit')} ${agreeing(flagged.length, 'differ')}`
    : ''
  return say`${strong(`${figure(units.length)}/${figure(total)}`)} ${code(key)}: ${verbs.join(', ') || 'no change'}${state}`
}
