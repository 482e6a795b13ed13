import { type Drift, driftThatMatters } from '../diff/drift.js'
import type { Apply, FailedAction, HalfDone } from '../model/apply.js'
import { compareText, sortedUnique } from '../model/collections.js'
import type { Diagnostic } from '../model/diagnostic.js'
import { shortened } from '../model/excerpt.js'
import { quoted } from '../model/phrase.js'
import type { Change, FailedCheck, Plan } from '../model/plan.js'
import { type Copier, dropped, each, fields, fixed, verbatim } from './copier.js'
import type { Redactor } from './redactor.js'
import { withoutValues } from './titles.js'

const MOST_ERRORS = 10
const LONGEST_TITLE = 300
const LONGEST_DETAIL = 1500

export function planCopier({ name, text, change, output }: Redactor, showsValues: boolean): Copier<Plan> {
  // A message may quote any value.
  const titleOf = (title: string): string => text(showsValues ? title : withoutValues(title))
  const message = (detail: string): string => (showsValues ? shortened(text(detail), LONGEST_DETAIL) : '')
  // A problem quotes the first error's title.
  const problemOf = (problem: string, title = ''): string =>
    (title ? problem.split(quoted(title)) : [problem]).map(text).join(quoted(titleOf(title)))
  const diagnostics = each<Diagnostic>(
    fields({ title: title => shortened(titleOf(title), LONGEST_TITLE), detail: message }),
  )
  const errors: Copier<Diagnostic[]> = all => diagnostics(all.slice(0, MOST_ERRORS))
  // Attributes that do not matter are dropped after redaction, since one may show that its neighbour is secret.
  const driftOf = ({ change: drifted, attributes, isUndone }: Drift): Change => {
    const { diff, ...rest } = change(drifted)
    const keys = new Set<string | undefined>(attributes.map(name))
    const children = diff.children?.filter(({ key }) => keys.has(key))
    return { ...rest, isUndone: isUndone || undefined, diff: { ...diff, children } }
  }
  return plan =>
    fields<Plan>({
      status: fixed,
      problem: problem => shortened(problemOf(problem, plan.errors[0]?.title), LONGEST_DETAIL),
      form: fixed,
      tool: verbatim,
      version: verbatim,
      summary: verbatim,
      changes: each(change),
      drift: addresses => sortedUnique(addresses.map(name)),
      drifted: () =>
        driftThatMatters(plan)
          .map(driftOf)
          .sort((a, b) => compareText(a.address, b.address)),
      outputs: each(output),
      oldOutputs: dropped,
      remoteOutputs: dropped,
      errors,
      warnings: diagnostics,
      failedChecks: each(fields<FailedCheck>({ name, message })),
      notices: each(notice => shortened(name(notice), LONGEST_DETAIL)),
      partial: each(verbatim),
      invocations: fixed,
      stateSize: fixed,
      inState: dropped,
      secrets: dropped,
      untouched: dropped,
      dependents: each(name),
      apply: fields<Apply>({
        status: fixed,
        added: fixed,
        changed: fixed,
        destroyed: fixed,
        errors,
        halfDone: each(fields<HalfDone>({ address: name, state: fixed })),
        failedActions: each(fields<FailedAction>({ address: name, message })),
        unsavedState: fixed,
        lockNotReleased: fixed,
        progressUnknown: fixed,
      }),
    })(plan)
}
