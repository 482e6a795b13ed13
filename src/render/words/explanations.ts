import type { Nuance } from '../../model/diff.js'
import type { Tie } from '../../model/finding.js'
import type { GroupLine } from '../../model/report.js'

const EXPLANATIONS: Record<NonNullable<GroupLine['varies']>, string> = {
  constant: 'the same',
  'own-name': 'own name',
  cohort: 'by cohort',
  'instance-key': 'by instance',
  'other-value': 'follows',
  tiers: 'a few sizes',
  free: 'each its own',
  'old-value': 'from different old values',
  'not-comparable': 'not comparable',
}

export const NUANCES: Record<Nuance, string> = {
  whitespace: 'only whitespace changes',
  'line-ends': 'only the line ends change',
  encoding: 'only the encoding changes',
  order: 'only the order changes',
  null: 'only a null changes',
  secret: 'only a secret in it changes',
  'becomes-sensitive': 'the value is unchanged, and only becomes sensitive',
  'stops-being-sensitive': 'the value is unchanged, and only stops being sensitive',
}

/** Why a line's values differ between units, in a few words. */
export function explanationInWords(varies: NonNullable<GroupLine['varies']>, tie: Tie | undefined): string {
  return varies === 'other-value'
    ? `${EXPLANATIONS[varies]} ${tie?.path ?? 'its old value'}`
    : EXPLANATIONS[varies]
}
