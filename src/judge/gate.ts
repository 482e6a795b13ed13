import { sortedUnique } from '../model/collections.js'
import { code, counted, fromMessage, listed, type Phrase, plainText, say } from '../model/phrase.js'
import type { Gate } from '../model/report.js'
import type { Settings } from '../model/settings.js'
import { acceptYamlFor } from './accept.js'
import { type Evidence, isGated, type Offence } from './offences.js'

export interface Excuses {
  /** Present when the override label is on the pull request. */
  isExcused?: (identity: string) => boolean
  /** A reason to fail that no limit and no label has a say in. */
  failure?: string
}

export function gateOf(
  report: Evidence,
  offences: Offence[],
  settings: Settings,
  { isExcused, failure }: Excuses,
): Gate {
  const details = [
    ...(failure ? [fromMessage(failure)] : []),
    ...offences.map(offence => reasonFor(offence, settings)),
  ]
  const offenders = offences.flatMap(offence => offence.offenders)
  const unexcused = offenders.filter(({ identity }) => !isExcused?.(identity))
  const byLabel = isExcused !== undefined && unexcused.length === 0 && !failure
  const excusedBy =
    details.length === 0
      ? undefined
      : byLabel
        ? 'override-label'
        : settings['warn-only']
          ? 'warn-only'
          : undefined
  const passed = details.length === 0 || excusedBy !== undefined
  const acceptYaml = passed ? undefined : acceptYamlFor(unexcused.flatMap(({ subject }) => subject ?? []))

  const label = settings['override-label']
  const advice: Phrase[] = []
  if (!passed && offences.length) {
    const ways = [
      offences.some(({ limit }) => limit === 'allow-unreadable')
        ? 'run the unreadable plans again'
        : 'fix the plans',
      ...(acceptYaml ? ['accept what is intended in the config'] : []),
    ]
    const relabel =
      label === undefined
        ? ''
        : say`, or ${isExcused ? 'remove and add again' : 'add'} the label ${code(label)} and re-run this job`
    if (isExcused)
      advice.push(
        say`The label ${code(label ?? '')} does not cover what was reported after it was applied, in ${listed(sortedUnique(unexcused.map(({ unit }) => unit)))}.`,
      )
    advice.push(say`To proceed, ${ways.join(' or ')}${relabel}.`)
  }
  if (excusedBy)
    advice.push(
      excusedBy === 'warn-only'
        ? say`It passes because ${code('warn-only')} is set.`
        : say`It passes because the label ${code(label ?? '')} was applied after this was reported.`,
    )
  const outlierLimits = (['max-outlier-units', 'max-outlier-groups', 'max-outlier-lines'] as const).filter(
    limit => settings[limit] !== undefined,
  )
  if (outlierLimits.length && report.families.length && !report.families.some(family => family.judged))
    advice.push(say`${listed(outlierLimits)} checked nothing: no plan has enough peers to be compared with.`)
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active: isGated(settings),
    excusedBy,
    advice,
    acceptYaml,
  }
}

function reasonFor({ limit, count, noun, offenders }: Offence, settings: Settings): Phrase {
  const units = listed(sortedUnique(offenders.map(({ unit }) => unit)), 5)
  const value = settings[limit]
  return say`${counted(count, noun)}, and ${code(limit)} is ${typeof value === 'object' ? '' : String(value)}: ${units}.`
}
