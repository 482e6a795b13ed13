import { worstFirst } from '../../model/action.js'
import { code, counted, fromMessage, joined, listed, type Phrase, say, strong } from '../../model/phrase.js'
import { isReadable } from '../../model/plan.js'
import type { ReportChange, ReportUnit } from '../../model/report.js'
import { SEVERITIES } from '../../model/settings.js'
import { type Block, type DiffLine, fold, list, paragraph, quiet } from '../blocks.js'
import { OUTPUTS, outputsOf } from '../edits/facts.js'
import { linesOfRows, within } from '../notation/lines.js'
import { rowsOf } from '../notation/rows.js'
import type { ReportIndex } from '../report-index.js'
import { actionInWords } from '../words/operations.js'
import { blastRadiusInWords, errorBlocks, hasBlastRadius } from './appendix.js'
import { isLifecycle } from './risks.js'
import { fourFigures } from './counts.js'
import { driftLines } from './drift.js'
import { checkLines } from './notes.js'
import { whatChanges } from './what-changes.js'

/** A plan of up to this many lines is shown as Terraform prints it, and a longer one as its edits. */
const LONGEST_WHOLE = 40

export function plan(index: ReportIndex, unit: ReportUnit): Block[] {
  return [...aboutPlan(index, unit), ...diffBlock(index, unit)]
}

/** What the report's only plan changes. */
export function onlyPlan(index: ReportIndex, unit: ReportUnit): Block[] {
  const whole = diffBlock(index, unit)
  const isShort = index.detail.lines > LONGEST_WHOLE && planDiff(index, unit).length <= LONGEST_WHOLE
  if (!isReadable(unit)) return fold(['The changes, as far as they were read'], whole, isShort)
  if (!isShort) return [...whatChanges(index), ...fold(['The whole plan'], whole)]
  return index.report.units.length > 1 ? [paragraph(say`${index.unit(unit.name)}:`), ...whole] : whole
}

/** Which plan it is, and what went wrong with it. */
export function introduction(index: ReportIndex, unit: ReportUnit): Block[] {
  const { name, tool, status, counts, summary } = unit
  const figures = status === 'changes' ? say` · ${fourFigures(counts)}` : ''
  const why =
    counts.replace && isReadable(unit) ? ' Terraform counts a replacement as both an add and a destroy.' : ''
  return [
    ...trouble(unit, true),
    paragraph(
      say`${index.unit(name)}${tool?.match(/\d/) ? say`, planned with ${code(tool)}` : ''}${figures}`,
    ),
    ...(summary === undefined ? [] : [quiet(say`${code(summary)}${why}`)]),
    ...errorBlocks(index, unit),
  ]
}

/** What a plan says besides its changes. */
export function aboutPlan(index: ReportIndex, unit: ReportUnit): Block[] {
  return [...trouble(unit, false), ...remarksOn(index, unit), ...errorBlocks(index, unit)]
}

function trouble({ status, problem }: ReportUnit, isAlone: boolean): Block[] {
  if (problem === undefined) return []
  const text = say`${strong(status === 'failed' ? 'This plan failed.' : `This plan is ${status}.`)} ${fromMessage(problem)}`
  return [isAlone ? { kind: 'alert', tone: 'warning', lines: [text] } : paragraph(text)]
}

export function remarksOn(index: ReportIndex, unit: ReportUnit): Block[] {
  const { rows } = index.detail
  const named = (title: string, names: string[]): Phrase[] =>
    names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : []
  return list([
    ...checkLines(index, [unit]),
    ...unit.partial.map(why => say`${strong('Partial plan:')} ${why}`),
    ...index.some(unit.notices, fromMessage),
    ...(hasBlastRadius(unit)
      ? [say`${strong('Blast radius:')} ${joined(blastRadiusInWords(index, unit), '; ')}`]
      : []),
    ...driftLines(index, [unit]),
    ...(unit.invocations ? [say`${strong('Invokes')} ${counted(unit.invocations, 'action')}`] : []),
    ...named('Warnings', unit.warnings),
  ])
}

/** The gravest changes first. */
function ranked(index: ReportIndex, { name, changes }: ReportUnit): ReportChange[] {
  const losses = index.risksIn(name).filter(({ risk }) => isLifecycle(risk))
  const severities = new Map(losses.toReversed().map(({ risk, address }) => [address, risk.severity]))
  const rankOf = ({ address }: ReportChange): number => SEVERITIES.indexOf(severities.get(address) ?? 'low')
  return changes.toSorted((a, b) => rankOf(a) - rankOf(b) || worstFirst(a, b))
}

/** A unit's changes in Terraform's notation. */
export function planDiff(index: ReportIndex, unit: ReportUnit): DiffLine[] {
  const { lines, text } = index.detail
  const all = ranked(index, unit)
    .slice(0, lines)
    .flatMap((change): DiffLine[] => {
      const { address, action, movedFrom, importing, deposed, reason } = change
      const remarks = [
        action !== 'no-op' && actionInWords(action),
        deposed && 'deposed',
        movedFrom && `moved from ${movedFrom}`,
        importing && 'imported',
        reason,
        change.preexisting &&
          (change.preexisting === 'whole' ? 'already pending' : 'in part already pending'),
      ]
      return [
        { sign: '@@', text: `${address}: ${remarks.filter(Boolean).join('; ')}` },
        ...linesOfRows(rowsOf(change, text)),
      ]
    })
  const outputs = outputsOf(unit).flatMap((change): DiffLine[] => [
    { sign: '@@', text: OUTPUTS },
    ...linesOfRows(rowsOf(change, text)),
  ])
  return within([...all, ...outputs], lines)
}

function diffBlock(index: ReportIndex, unit: ReportUnit): Block[] {
  const lines = index.detail.diffs ? planDiff(index, unit) : []
  return lines.length ? [{ kind: 'diff', lines }] : []
}
