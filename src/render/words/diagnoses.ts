import { linesAt } from '../../diff/subjects.js'
import { kindOf } from '../../model/action.js'
import { unique } from '../../model/collections.js'
import type { Diagnosis, Move } from '../../model/diagnosis.js'
import type { ReportDiagnosis } from '../../model/report.js'
import type { Spot } from '../../model/spot.js'
import { agreeing, code, counted, joined, listed, type Phrase, say, strong } from '../../model/phrase.js'
import { HIDDEN, isOpaque } from '../../model/value.js'
import { nameAt } from '../edits/attribute-edits.js'
import { verbOf } from './operations.js'
import { excerptsOf } from '../notation/excerpts.js'

const MOST_TOLD = 2

export function diagnosisOf(diagnosis: Diagnosis): ReportDiagnosis {
  return { kind: diagnosis.kind, note: noteOn(diagnosis), fix: fixFor(diagnosis) }
}

function noteOn(diagnosis: Diagnosis): Phrase {
  switch (diagnosis.kind) {
    case 'missing-move':
      return missingMoveInWords(diagnosis)
    case 'index-shift':
      return indexShiftInWords(diagnosis)
    case 'empty-state':
      return say`It looks planned against ${strong('an empty state')}: it creates all ${counted(diagnosis.creates, 'resource')} and has none. Check its workspace and backend key`
    case 'missing-import':
      return say`It looks like ${strong('a missing import')}`
    case 'other-unit':
      return say`It looks planned with ${strong("another unit's variables")}, those of ${code(diagnosis.unit)}. Check its variables file`
    case 'downgrade':
      return say`It looks like ${strong('a downgrade')}: ${some(diagnosis.values, spot => [code(`${nameAt(spot)} = ${versionsAt(spot)}`)])}`
    case 'reverts-drift':
      return say`It looks like ${strong('undoing a change made outside Terraform')}`
    case 'not-edited':
      return say`It changes although ${strong('no file of its own is edited')}: the edit reaches further than it looks, or an earlier merge was not applied`
    case 'left-out':
      return say`It looks ${strong('left out')}: check the version that it pins`
  }
}

function versionsAt(spot: Spot): string {
  const [{ before = '', after = '' } = {}] = linesAt(spot)
  return excerptsOf([before, after]).join(' -> ')
}

function missingMoveInWords({
  pairs,
  moves,
  movers,
  isRenamed,
}: Diagnosis & { kind: 'missing-move' }): Phrase {
  const lost = listed(
    pairs.map(({ old }) => old.address),
    1,
  )
  const [move] = moves
  const where = moves.length === 1 && move ? say`as ${code(move.to)}` : 'under new addresses'
  const again = pairs.length > 1 && moves.length === 1 && move ? say`in ${code(move.to)}` : where
  const peers = movers
    ? `, where ${movers === 1 ? 'one other' : counted(movers, 'other')} ${agreeing(movers, 'move')}`
    : ''
  const caveat = isRenamed ? '. Its name changes too, which may still replace it' : ''
  const them = pairs.length > 1 ? 'them' : 'it'
  return say`It looks as if ${strong('a moved block is missing')}: it ${strong('destroys')} ${lost} and creates ${them} again ${again}${peers && `${peers} ${them}`}${caveat}`
}

function indexShiftInWords({ shifts, moves }: Diagnosis & { kind: 'index-shift' }): Phrase {
  const [first, second] = shifts
  const isSwap =
    shifts.length === 2 &&
    first?.taker.address === second?.giver.address &&
    second?.taker.address === first?.giver.address
  const told = isSwap
    ? say`${listed(shifts.map(({ taker }) => taker.address))} swap ${listed(excerptsOf(shifts.map(({ taker }) => taker.node?.before ?? '')))}`
    : some(shifts, ({ taker, giver }) => {
        const { before, after = '' } = taker.node ?? {}
        const [next = '', old] = excerptsOf([after, before ?? []].flat())
        return say`the existing ${code(next)} is at ${code(giver.address)}, but ${code(taker.address)} would get that ${code(nameAt(taker))}${old ? say` in place of ${code(old)}` : ''}`
      })
  const touched = [
    ...new Map(
      shifts.flatMap(({ taker, giver }) => [taker, giver]).map(spot => [spot.address, spot]),
    ).values(),
  ]
  const losses = (['replace', 'delete'] as const).flatMap(action => {
    const lost = touched
      .filter(({ change }) => change && kindOf(change.action) === action)
      .map(({ address }) => address)
    return lost.length
      ? [say`${strong(agreeing(1, verbOf(action)))} ${isSwap && lost.length > 1 ? 'both' : listed(lost)}`]
      : []
  })
  const cause = moves.length ? 'two moved blocks are crossed' : 'an index has shifted'
  const advice = moves.length ? '' : say`. Keep the order of the list, or use ${code('for_each')}`
  return say`It looks as if ${strong(cause)}: ${told}${losses.length ? say`. That ${joined(losses, ' and ')}` : ''}${advice}`
}

function some<Item>(items: Item[], inWords: (item: Item) => Phrase): Phrase {
  const rest = items.length > MOST_TOLD ? [[counted(items.length - MOST_TOLD, 'more', 'more')]] : []
  return joined([...items.slice(0, MOST_TOLD).map(inWords), ...rest], ', and ')
}

/** The configuration to paste. What holds a hidden value would not work, and is not offered. */
function fixFor(diagnosis: Diagnosis): string | undefined {
  const blocks =
    'moves' in diagnosis
      ? diagnosis.moves.map(movedBlock)
      : diagnosis.kind === 'missing-import'
        ? diagnosis.imports.map(
            ({ address, id }) => `import {\n  to = ${address}\n  id = ${id.node?.after ?? HIDDEN}\n}`,
          )
        : diagnosis.kind === 'reverts-drift'
          ? diagnosis.values.flatMap(valueToKeep)
          : []
  return unique(blocks.filter(block => !block.includes(HIDDEN))).join('\n\n') || undefined
}

function movedBlock({ from, to }: Move): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`
}

function valueToKeep({ address, node }: Spot): string[] {
  const { key, before } = node ?? {}
  return key && before && !isOpaque(before) ? [`# To keep it, in ${address}:\n${key} = ${before}`] : []
}
