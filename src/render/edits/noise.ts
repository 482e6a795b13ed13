import { isDeadline } from '../../diff/effects.js'
import type { Action } from '../../model/plan.js'
import { isEmpty, UNKNOWN } from '../../model/value.js'
import type { AttributeEdit, Step } from './attribute-edits.js'

/** Why an edit is only a footnote. An `empty` one is not mentioned at all. */
export type Noise = 'unknown' | 'form' | 'stamp' | 'empty'

const HASH = /(?:^|[._])(?:hash|sha\d+|base64sha\d+|md5|etag|checksum)$/i
const TIME = /^"\d{4}-\d\d-\d\d[T ]\d\d:\d\d/

export function noiseOf({ path, steps, isOfElements }: AttributeEdit, action: Action): Noise | undefined {
  const isTime = ({ before = '', after = '' }: Step): boolean => TIME.test(before) && TIME.test(after)
  // A block that is printed again, or a resource that is made again, drops the zeros that the provider filled in.
  const isDefault = ({ before, after, only }: Step): boolean =>
    !only &&
    isEmpty(after) &&
    (isEmpty(before) ||
      (after === undefined &&
        /^(?:0|false)$/.test(before ?? '') &&
        (action !== 'update' || path.includes('.'))))
  if (steps.every(({ after }) => after === UNKNOWN)) return 'unknown'
  if (steps.every(({ only }) => only && only !== 'secret' && !only.includes('sensitive'))) return 'form'
  if (!isOfElements && steps.every(isDefault)) return 'empty'
  return HASH.test(path) || (steps.every(isTime) && !isDeadline(path)) ? 'stamp' : undefined
}
