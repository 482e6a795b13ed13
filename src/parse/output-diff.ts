import { type Diff, isChanged } from '../model/diff.js'
import type { SecretSet } from '../model/secret-set.js'
import type { Value } from '../model/value.js'
import { decodedDiffOf } from './encoded.js'

/** An output's diff, as that of a resource with one attribute. Undefined if its values show no change. */
export function outputDiffOf(
  name: string,
  before: Value | undefined,
  after: Value | undefined,
  secrets?: SecretSet,
): Diff | undefined {
  const holding = (value: Value | undefined): Value => ({
    kind: 'object',
    members: new Map(value && [[name, value]]),
  })
  const diff = decodedDiffOf({ before: holding(before), after: holding(after) }, undefined, secrets)
  return isChanged(diff) ? diff : undefined
}
