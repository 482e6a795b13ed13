import { groupBy } from '../../model/collections.js'
import type { Spot } from '../../model/spot.js'
import { agreeing, code, counted, joined, type Phrase, plainText, say, strong } from '../../model/phrase.js'
import type { Report } from '../../model/report.js'
import type { Review, UnitReview } from '../../model/review.js'
import { editsAt } from '../edits/attribute-edits.js'
import { stepLines, withAttribute } from '../notation/steps.js'
import { verbOfChange } from '../words/operations.js'

const MOST_TOLD = 4
const LONGEST_VALUE = 72
const REASONS = {
  absent: 'it was not in the reviewed run',
  'unreadable-then': 'its reviewed plan could not be read',
  'unreadable-now': 'its plan could not be read',
}

export function reviewInWords({ source, earlier, outcomes, unplanned }: Review): Report['reviewed'] {
  return {
    ...source,
    earlier: earlier.length ? earlier : undefined,
    differences: outcomes.filter(({ kind }) => kind !== 'same').map(differenceOf),
    unplanned: unplanned.map(({ unit }) => unit),
    unverified: outcomes.filter(({ hasHidden }) => hasHidden).map(({ unit }) => unit),
  }
}

function differenceOf({
  unit,
  because,
  now,
  then,
}: UnitReview): NonNullable<Report['reviewed']>['differences'][number] {
  const [planned, approved] = [spotsInWords(now), because ? [REASONS[because]] : spotsInWords(then)]
  return {
    unit,
    now: planned,
    then: approved,
    message: plainText(say`${code(unit)} now: ${planned}. Reviewed: ${approved}.`),
  }
}

function spotsInWords(spots: Spot[]): Phrase {
  const told = spots.slice(0, MOST_TOLD * 2).map(spotInWords)
  const distinct = Array.from(groupBy(told, plainText).values(), ([first]) => first)
  const rest = spots.length - told.length
  return distinct.length
    ? joined([...distinct, ...(rest ? [[`and ${counted(rest, 'more change')}`]] : [])], '; ')
    : ['—']
}

function spotInWords(spot: Spot): Phrase {
  const { address, change, node } = spot
  const [edit] = node && change?.action !== 'delete' ? editsAt(spot) : []
  if (edit) {
    const lines = stepLines(edit, LONGEST_VALUE, MOST_TOLD).map(line => code(withAttribute(edit.name, line)))
    return say`${joined(lines, ', ')} in ${code(address)}`
  }
  if (!change) return say`changes ${code(address)}`
  const verb = verbOfChange(change)
  return say`${strong(agreeing(1, verb))} ${code(address)}${node ? say` (${code(node.before ?? '')})` : ''}`
}
