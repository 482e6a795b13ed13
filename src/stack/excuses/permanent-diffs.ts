import { isDeadline } from '../../diff/effects.js'
import { linesOf } from '../../diff/lines.js'
import { linesAt } from '../../diff/subjects.js'
import { parseAddress } from '../../model/address.js'
import type { Line } from '../../model/diff.js'
import type { Spot } from '../../model/spot.js'
import { forcesReplacement } from '../../model/plan.js'
import { UNKNOWN } from '../../model/value.js'

const TIMESTAMP = /^"\d{4}-\d\d-\d\dT[\d:.]+Z"$/
const HOLDS_NOTHING = ['null_resource', 'terraform_data']

/** An edit that shows in every plan and means nothing: the time of the run, an etag, or how an API spells a value. */
export function isPermanentDiff(spot: Spot): boolean {
  const { change, node } = spot
  if (!change) return false
  // Some resources, such as an SSM parameter, repeat a new timestamp in a sensitive attribute.
  if (node?.kind === 'sensitive' && node.action === 'create') return linesOf(change.diff).some(isNewTime)
  const lines = node
    ? linesAt(spot)
    : HOLDS_NOTHING.includes(parseAddress(change.address).type)
      ? linesOf(change.diff).filter(({ path }) => forcesReplacement(change, path))
      : []
  return (
    lines.length > 0 &&
    lines.every(line => isNewTime(line) || isRespelt(line) || /(?:^|\.)etag$/.test(line.path))
  )
}

function isNewTime({ path, before = '', after = '' }: Line): boolean {
  return TIMESTAMP.test(before) && (after === UNKNOWN || TIMESTAMP.test(after)) && !isDeadline(path)
}

/** Azure's ids come back in another case, and queries with other spaces. */
function isRespelt({ path, before, after, inText }: Line): boolean {
  if (before === undefined || after === undefined || before === after || inText) return false
  const plain = (value: string): string =>
    path.endsWith('_id') ? value.toLowerCase() : value.replace(/ +/g, ' ')
  return plain(before) === plain(after)
}
