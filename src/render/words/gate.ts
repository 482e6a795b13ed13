import {
  code,
  counted,
  fromMessage,
  listed,
  type Phrase,
  plainText,
  quoted,
  say,
} from '../../model/phrase.js'
import type { Gate } from '../../model/report.js'
import type { Settings } from '../../model/settings.js'
import type { Decision, ExceededLimit, Verdict } from '../../model/verdict.js'
import { acceptYamlFor } from '../report/accept-entries.js'
import { approversInWords, overridesInWords, shortfallInWords, timeOf } from './overrides.js'
import type { Recovery } from './recovery.js'

const MOST_REFUSALS = 5

/** What each limit counts. */
const NOUNS: Partial<Record<keyof Settings, string>> = {
  'max-outlier-units': 'outlier unit',
  'max-outlier-groups': 'outlier group',
  'max-outlier-lines': 'outlier line',
  'max-destroys': 'destroy',
  'max-replaces': 'replacement',
  'max-changed-units': 'changed or drifted unit',
  'fail-on-risk': 'risk',
  'allow-unreadable': 'unreadable unit',
}

const AFTER_APPLY = {
  unlock: 'see that the lock is released, then finish what those units have left',
  repeat: 'plan and apply those units again',
}

export function gateOf(decision: Decision, recovery?: Recovery): Gate {
  const { passed, active, failure, exceeded, excusedBy } = decision
  const nouns = recovery ? { ...NOUNS, 'allow-unreadable': 'unreadable or half-applied unit' } : NOUNS
  const details = [...(failure ? [fromMessage(failure)] : []), ...exceeded.map(one => reasonFor(one, nouns))]
  const approvedBy = decision.covering.flatMap(({ login, at }) => (login ? { login, at: timeOf(at) } : []))
  const acceptYaml = acceptYamlFor(decision)
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active,
    excusedBy,
    approvedBy: approvedBy.length ? approvedBy : undefined,
    advice: adviceOf(decision, recovery),
    acceptYaml,
  }
}

function reasonFor({ limit, value, count, units }: ExceededLimit, nouns: typeof NOUNS): Phrase {
  if (limit === 'reviewed')
    return say`${counted(count, 'unit')} ${count > 1 ? 'are' : 'is'} not as reviewed: ${listed(units, 5)}.`
  return say`${counted(count, nouns[limit] ?? limit)}, and ${code(limit)} is ${value}: ${listed(units, 5)}.`
}

function adviceOf(
  {
    passed,
    failure,
    exceeded,
    excusedBy,
    label,
    approvers,
    covering,
    shortfall,
    refusals,
    idleLimits,
    acceptable,
  }: Decision,
  recovery: Recovery | undefined,
): Phrase[] {
  const advice: Phrase[] = []
  // Every other way leads to a new run, which would create the same resources twice.
  if (recovery === 'push') {
    if (!passed) advice.push(say`To proceed, first recover the state that was not saved.`)
  } else if (!passed && exceeded.length) {
    const ways = [
      exceeded.some(({ limit }) => limit === 'allow-unreadable')
        ? recovery
          ? AFTER_APPLY[recovery]
          : 'run the unreadable plans again'
        : exceeded.some(({ limit }) => limit === 'reviewed')
          ? 'have these plans reviewed in a new pull request'
          : 'fix the plans',
      ...(acceptable.length ? ['accept what is intended in the config'] : []),
    ]
    const relabel =
      label === undefined || approvers.length
        ? ''
        : say`, or ${shortfall?.override.kind === 'override-label' ? 'remove and add again' : 'add'} the label ${code(label)} and re-run this job`
    if (shortfall) advice.push(shortfallInWords(shortfall.override, label, shortfall.units))
    advice.push(...refusals.slice(0, MOST_REFUSALS).map(fromMessage))
    advice.push(say`To proceed, ${ways.join(' or ')}${relabel}.`)
    if (approvers.length && !failure)
      advice.push(
        say`Or ${approversInWords(approvers)} can let it pass${shortfall ? ' again' : ''}, by an approving review${label === undefined ? '' : say` or the label ${code(label)}`}. The author cannot.`,
      )
  }
  if (excusedBy === 'warn-only') advice.push(say`It passes because ${code('warn-only')} is set.`)
  else if (excusedBy) advice.push(say`It passes because ${overridesInWords(covering, label)}.`)
  if (idleLimits.length)
    advice.push(say`${listed(idleLimits)} checked nothing: no plan has enough peers to be compared with.`)
  return advice
}

export function noticesOf(verdict: Verdict): string[] {
  const { notices, unplanned, unpatched, unanchoredGlobs, reasonlessEntries, expiredEntries } = verdict
  const some = (paths: string[]): string =>
    plainText(
      listed(
        paths.map(path => path.replaceAll('`', "'")),
        5,
      ),
    )
  const ifAny = (paths: string[], notice: string): string[] => (paths.length ? [notice] : [])
  return [
    ...notices,
    ...ifAny(
      unplanned,
      `This pull request changes ${some(unplanned)}, but the run has no plan for ${unplanned.length > 1 ? 'them' : 'it'}.`,
    ),
    ...ifAny(
      unpatched,
      `GitHub gives no diff of ${some(unpatched)}, so nothing there counts as asked for, and a \`prevent_destroy\` removed there would go unnoticed.`,
    ),
    ...unanchoredGlobs.map(
      ({ setting, glob }) =>
        `In ${quoted(setting)}, the glob ${quoted(glob)} matches no unit. Write ${quoted(`**/${glob}`)}.`,
    ),
    ...ifAny(
      reasonlessEntries,
      `The \`accept\` entry for ${some(reasonlessEntries)} still has the placeholder for its \`reason\`. Write why the change is fine.`,
    ),
    ...expiredEntries.map(
      ({ address, until }) =>
        `The \`accept\` entry for ${quoted(address)} ran out on ${until}, and no longer counts.`,
    ),
  ]
}
