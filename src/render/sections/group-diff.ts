import { kindOf } from '../../model/action.js'
import { groupBy, sortedUnique, unique } from '../../model/collections.js'
import { counted, figure } from '../../model/phrase.js'
import { attributeName } from '../../model/plan.js'
import type { Group, GroupLine, ReportChange } from '../../model/report.js'
import type { DiffLine } from '../blocks.js'
import type { Scene } from '../scene.js'
import { actionInWords, longestValue, signOf, valuesInWords, within, worthReading } from './lines.js'

const FEW_NAMES = 3

/** One group's stacked lines: a section for each action, and a count on every line. */
export function groupDiff(scene: Scene, group: Group): DiffLine[] {
  const isJudged = group.units.some(name => scene.judged.has(name))
  const linesOf = groupBy(group.lines, line => kindOf(line.action))
  const changesOf = groupBy(scene.changesIn(group.key), change => kindOf(change.action))
  const width = figure(group.units.length).length * 2 + 1
  const sections = [...groupBy(group.actions, ({ action }) => kindOf(action))].flatMap(
    ([kind, actions]): DiffLine[] => {
      const count = new Set(actions.flatMap(({ units }) => units)).size
      const titles = actions.map(({ action, units }): DiffLine => {
        const words = action === 'no-op' ? 'move or import' : actionInWords(action)
        const names = units.length <= FEW_NAMES && units.length < group.total ? `: ${units.join(', ')}` : ''
        return { sign: '@@', text: `${words}, ${counted(units.length, 'unit')}${names}` }
      })
      const { kept, rest } = worthReading(
        linesOf.get(kind) ?? [],
        kind,
        line => line.forcesReplacement === true || (line.outlier && kind !== 'delete'),
        scene.detail,
      )
      const lines = [...groupBy(kept, attributeName)].flatMap(([name, alike]) => {
        const values = valuesInWords(alike, longestValue(scene.detail))
        return alike.map((line, index): DiffLine => {
          const share = `${figure(line.units.length)}/${figure(count)}`.padStart(width)
          const isColoured = line.outlier || group.outlier || !isJudged
          const value = kind === 'delete' ? values[index]?.replace(/ -> null$/, '') : values[index]
          return {
            sign: isColoured ? signOf(line) : '#',
            text: `${share}  ${name}${line.inText ? ':' : ' ='} ${value ?? ''}${noteOn(line, count)}`,
          }
        })
      })
      const indented = [...rest, ...remarksOn(changesOf.get(kind) ?? [])].map(line => ({
        ...line,
        text: `${' '.repeat(width)}  ${line.text}`,
      }))
      return [...titles, ...lines, ...indented]
    },
  )
  return within(sections, scene.detail.lines)
}

function noteOn({ units, outlier, explanation, forcesReplacement }: GroupLine, count: number): string {
  const isNamed = units.length < count && (outlier || units.length <= FEW_NAMES)
  const names = isNamed && `${units.slice(0, FEW_NAMES).join(', ')}${units.length > FEW_NAMES ? ', …' : ''}`
  const notes = [forcesReplacement && 'forces replacement', explanation, names].filter(Boolean)
  return notes.length ? `   # ${notes.join('; ')}` : ''
}

/** What the changes say besides their attributes. */
function remarksOn(changes: ReportChange[]): DiffLine[] {
  const origins = sortedUnique(changes.flatMap(change => change.movedFrom ?? []))
  const remarks = [
    ...(origins.length
      ? [
          `moved from ${origins[0] ?? ''}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ''}`,
        ]
      : []),
    ...(changes.some(change => change.importing) ? ['imported'] : []),
    ...unique(changes.flatMap(change => change.reason ?? []))
      .slice(0, FEW_NAMES)
      .map(reason => `reason: ${reason}`),
  ]
  return remarks.map(text => ({ sign: '#', text }))
}
