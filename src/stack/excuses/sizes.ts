import { withoutIdentifiers } from '../../model/identifiers.js'
import { generalised } from '../../model/own-name.js'
import { type EditFact, ownNameOf } from '../facts/fact.js'
import { directionOf } from '../patterns/direction.js'

const SIZE = /(?:^|_)(?:size|class|tier|sku(?:_name)?|(?:instance|machine|node)_type)$/
const AMOUNT = /(?<![\w.])\d+(?:\.\d+)?(?![\d.])/g

/** Whether two new values are equal but for the units' names, and for what `blank` takes out of them. */
function areAlike(edits: EditFact[], blank: (value: string) => string): boolean {
  const [ours, theirs] = generalised(
    edits.map(({ branch }) => blank(branch.after ?? '')),
    edits.map(ownNameOf),
  )
  return ours === theirs
}

/** How many times a peer's amount this one is, if the two values differ in that one amount and nothing else. */
export function ratioTo(edit: EditFact, peer: EditFact): number | undefined {
  if (!areAlike([edit, peer], value => withoutIdentifiers(value).replace(AMOUNT, ''))) return undefined
  const [ours = [], theirs = []] = [edit, peer].map(
    ({ branch }) => withoutIdentifiers(branch.after ?? '').match(AMOUNT) ?? [],
  )
  const ratios = ours.flatMap((amount, index) =>
    amount === theirs[index] ? [] : Number(amount) / Number(theirs[index]),
  )
  return ratios.length === 1 ? ratios[0] : undefined
}

/** Whether an edit differs from a peer's only by being larger, or by being in another account or project. */
export function isLargerOrElsewhere(edit: EditFact, peer: EditFact): boolean {
  const { key = '', before, after = '' } = edit.branch
  const ratio = ratioTo(edit, peer)
  if (ratio !== undefined) return ratio > 1 && directionOf(before, after) >= 0
  // A named size, such as an instance class, may differ from the peer's if it differed before too.
  if (SIZE.test(key)) return before !== peer.branch.before
  return areAlike([edit, peer], value => withoutIdentifiers(value).replace(/(?:non-?)?prod\b/g, ''))
}
