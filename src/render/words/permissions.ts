import { linesAt, trailTo } from '../../diff/subjects.js'
import { unique } from '../../model/collections.js'
import { type Diff, isChanged, type Side } from '../../model/diff.js'
import type { Spot } from '../../model/spot.js'
import { code, listed, type Phrase, type Piece, say } from '../../model/phrase.js'
import type { Grant, Hazard } from '../../model/risk.js'
import { unquoted } from '../../model/value.js'
import { excerptsOf } from '../notation/excerpts.js'

const WILDCARDS: Partial<Record<Grant, string>> = {
  'every-action': 'every action',
  'one-service': "all of a service's actions",
  'every-resource': 'access to every resource',
  anyone: 'access to anyone',
  'every-right': "an administrator's role",
}
const UNLESS_A_DENIAL = ', unless the statement is a denial, which the text does not show'
export const MOST_NAMED = 5

/** The object of "grants". */
export function grantInWords(
  { of, isEffectHidden }: Extract<Hazard, { kind: 'grant' }>,
  spot: Spot,
  resource: Phrase,
): Phrase {
  const gained = entriesAt(spot, 'after')
  const what = (): Phrase => {
    switch (of) {
      case 'every-other-action':
        return say`every action but ${gained} in ${resource}`
      case 'left-out-before':
        return say`${entriesAt(spot, 'before')}, which it left out before, in ${resource}`
      case 'on-every-resource':
        return say`${gained} on every resource in ${resource}`
      case 'to-anyone':
        return say`${gained} to anyone in ${resource}`
      case 'new-administrator':
        return say`${gained} an administrator's role in ${resource}`
      default:
        return say`${WILDCARDS[of] ?? ''} in ${resource} (${settingAt(spot)})`
    }
  }
  return say`${what()}${isEffectHidden ? UNLESS_A_DENIAL : ''}`
}

export function looseningInWords(
  { of, isEffectHidden }: Extract<Hazard, { kind: 'loosened' }>,
  spot: Spot,
  resource: Phrase,
): [verb: string, object: Phrase] {
  const caveat = isEffectHidden ? UNLESS_A_DENIAL : ''
  switch (of) {
    case 'effect':
      return ['turn', say`a denial into an allowance in ${resource} (${settingAt(spot)})`]
    case 'denied-action':
      return isEffectHidden
        ? [
            'move',
            say`${entriesAt(spot, 'before')} to another statement of ${resource}; the text does not show whether it leaves a denial`,
          ]
        : [
            'stop denying',
            say`${keyAt(spot) === 'NotAction' ? 'every action but ' : ''}${entriesAt(spot, 'before')} in ${resource}`,
          ]
    case 'exception':
      return ['narrow', say`a denial in ${resource} (${settingAt(spot)})`]
    case 'condition':
      return ['drop', say`the condition ${code(keyAt(spot))} from ${resource}${caveat}`]
    case 'wider-condition':
      return [
        'widen',
        say`the condition ${code(keyAt(spot))} of ${resource} to ${entriesAt(spot, 'after')}${caveat}`,
      ]
  }
}

function keyAt(spot: Spot): string {
  return trailTo(spot).findLast(({ key }) => key !== undefined)?.key ?? ''
}

function settingAt(spot: Spot): Piece | Phrase {
  const lines = linesAt(spot)
  const line = lines.find(({ after }) => after !== undefined)
  const key = keyAt({ ...spot, node: (line ?? lines[0])?.nodes.at(-1) })
  return line
    ? code(`${key} = ${excerptsOf([line.after ?? ''])[0] ?? ''}`)
    : say`${code(key)} loses ${entriesAt(spot, 'before')}`
}

/** What a list gains, or what it loses. For a list that does not change, all of its entries. */
function entriesAt({ node }: Spot, side: Side): Phrase {
  const leavesOf = (inner: Diff): Diff[] =>
    inner.children?.flatMap(leavesOf) ?? (inner[side] === undefined ? [] : [inner])
  const all = node ? leavesOf(node) : []
  const entries = (all.some(isChanged) ? all.filter(isChanged) : all).flatMap(inner =>
    excerptsOf([inner[side] ?? '']),
  )
  return listed(unique(entries.map(unquoted)), MOST_NAMED)
}
