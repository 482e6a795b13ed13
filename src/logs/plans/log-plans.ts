import { groupBy, unique } from '../../model/collections.js'
import { sharedFolder } from '../../model/excerpt.js'
import { counted, quoted } from '../../model/phrase.js'
import { emptyPlan, isReadable, type Plan } from '../../model/plan.js'
import { withFailures } from '../terragrunt/failures.js'
import type { Queue } from '../terragrunt/queue.js'
import { labelFromAnnouncements, unplanned } from './announced.js'
import { withAppliesPlaced } from './applies.js'
import type { Attempt, LoggedPlan, Mark } from './attempt.js'
import type { Label } from '../runner/step.js'
import { withLateErrorsPlaced } from './late-errors.js'
import { withSilentAppliesPlaced } from './silent-applies.js'

/** Turns what a log printed into its units: labelled, each once, and with those that never ran. */
export function plansOf(found: Attempt[], queue: Queue, ranPlan: boolean, marks: Mark[] = []): LoggedPlan[] {
  const owed = labelFromAnnouncements(found, marks)
  const printed = withLateErrorsPlaced(withSilentAppliesPlaced(found))
  labelFromSteps(printed)
  shortenAbsolutePaths(printed, queue)
  const attempts = withoutHookErrors(printed)
  const hasPlanned = attempts.length > 0 || ranPlan || queue.saidPlan
  const named = new Set(attempts.flatMap(attempt => attempt.label.unit ?? []))
  const silent = hasPlanned ? unique([...queue.units, ...queue.failed]).filter(unit => !named.has(unit)) : []
  const unnamed = attempts.filter(attempt => attempt.label.unit === undefined)
  const mayBeUnnamed = (unit: string): boolean => unnamed.length > 0 && !queue.blocked.has(unit)
  const [mayHaveRun, neverRan] = [silent.filter(mayBeUnnamed), silent.filter(unit => !mayBeUnnamed(unit))]
  // Plans without a name cannot be matched to the queued units, so only their numbers are compared.
  const places = Math.max(mayHaveRun.length, hasPlanned ? queue.counted - named.size - neverRan.length : 0)
  const standIns = unnamed.filter(
    ({ errorOnly, plan, step }) =>
      !errorOnly && plan.form === unnamed[0]?.plan.form && step === unnamed[0]?.step,
  )
  const separate = [
    ...attempts.filter(({ isSeparateUnit }) => isSeparateUnit),
    ...failuresAmongStreams(unnamed),
  ]
  const distinct = new Set([...standIns.slice(0, places), ...separate])
  const kept = withAppliesPlaced(attempts, distinct)
  const plans = [...kept, ...unplanned(owed, kept)].map(
    ({ plan, label, errorOnly, presumedTry, savedApply }): LoggedPlan => ({
      plan,
      label,
      presumedTry,
      savedApply,
      errorOnly: errorOnly && label.unit === undefined,
    }),
  )

  const anonymous = plans.filter(({ label }) => label.unit === undefined)
  const [only] = anonymous
  if (only && anonymous.length === 1 && places === 1 && mayHaveRun[0]) only.label = { unit: mayHaveRun[0] }
  for (const unit of neverRan) plans.push({ plan: neverPlanned(unit, queue), label: { unit } })
  const problem = `Terragrunt ran ${counted(places - anonymous.length, 'more unit')} than the log has plans for, and the log does not say which. Keep standard error in the log, in the default log format and without \`--tf-forward-stdout\`.`
  for (let count = anonymous.length; count < places; count++)
    plans.push({ plan: { ...emptyPlan('incomplete', problem), form: 'text' }, label: {} })
  noteMocks(plans, queue)
  return withFailures(plans, queue)
}

/** Units that apply at once mix their JSON events, so a failure among them must not be dropped as an earlier try. */
function failuresAmongStreams(unnamed: Attempt[]): Attempt[] {
  const streams = unnamed.filter(({ plan }) => plan.form === 'stream')
  const applying = new Set(streams.filter(({ plan }) => plan.apply).map(({ step }) => step))
  return streams.filter(({ plan, step }) => applying.has(step) && plan.status === 'failed')
}

/** Where Terragrunt names its units' output, an error without a name is a hook's or the script's. */
function withoutHookErrors(attempts: Attempt[]): Attempt[] {
  const naming = new Set(
    attempts.filter(({ label, errorOnly }) => label.unit !== undefined && !errorOnly).map(({ step }) => step),
  )
  return attempts.filter(
    ({ label, errorOnly, step }) => !(errorOnly && label.unit === undefined && naming.has(step)),
  )
}

function noteMocks(plans: LoggedPlan[], { mocked }: Queue): void {
  for (const { plan, label } of plans) {
    if (isReadable(plan) && mocked.has(label.unit ?? ''))
      plan.partial = [...plan.partial, 'planned with mock outputs of a dependency']
  }
  const unplaced = [...mocked].filter(unit => unit && !plans.some(({ label }) => label.unit === unit))
  const unnamed = plans.find(({ label }) => label.unit === undefined)
  if (unplaced.length)
    unnamed?.plan.notices.push(
      `Terragrunt planned ${unplaced.map(quoted).join(', ')} with mock outputs, and the log does not say which plan that is.`,
    )
}

function neverPlanned(unit: string, queue: Queue): Plan {
  const plan = queue.blocked.has(unit)
    ? emptyPlan('incomplete', 'It never ran, because a unit that it depends on failed.')
    : queue.failed.has(unit)
      ? emptyPlan('failed', 'Terragrunt failed before Terraform could plan it. Its log has the error.')
      : emptyPlan('incomplete', 'Terragrunt queued it, but the log holds no plan for it.')
  return { ...plan, form: 'text' }
}

/** A step that names one target labels all its plans; one that names several labels as many, in order. */
function labelFromSteps(attempts: Attempt[]): void {
  for (const [{ targets }, ofStep] of groupBy(attempts, attempt => attempt.step)) {
    if (targets.length === 0) continue
    const agreed = (field: keyof Label): string | undefined => {
      const values = unique(targets.map(target => target[field]))
      return values.length === 1 ? values[0] : undefined
    }
    const distinct = [...new Map(targets.map(target => [JSON.stringify(target), target])).values()]
    const inOrder = [targets, distinct].find(list => list.length === ofStep.length)
    const common = { directory: agreed('directory'), workspace: agreed('workspace') }
    ofStep.forEach(
      (attempt, index) => (attempt.label = { ...(inOrder?.[index] ?? common), ...attempt.label }),
    )
  }
}

/** Terragrunt's JSON log may give a unit as an absolute path that no queue accounts for. */
function shortenAbsolutePaths(attempts: Attempt[], queue: Queue): void {
  const absolute = attempts.filter(({ label }) => label.unit?.startsWith('/'))
  const paths = unique(absolute.map(({ label }) => label.unit ?? ''))
  if (queue.units.size || paths.length === 0) return
  const { length } = sharedFolder(paths)
  for (const { label } of absolute) label.unit = paths.length === 1 ? undefined : label.unit?.slice(length)
}
