import { append, countBy, groupBy, remembered, sortedUnique, unique } from '../../model/collections.js'
import { memberOf } from '../../model/diff.js'
import { isReadable, type Plan } from '../../model/plan.js'
import { isOpaque } from '../../model/value.js'
import type { Attempt } from './attempt.js'
import type { Label } from '../runner/step.js'
import { fingerprintOf, outlineOf } from './fingerprint.js'
import { isPrintedAgain, plansUnseen } from './printed-again.js'

/** Bounds the search among equal plans, of which a log of many units may hold thousands. */
const MOST_CANDIDATES = 200

/**
 * Reduces what a log printed to one plan per unit. `distinct` plans are known to be different units
 * even when they are equal, as those of a Terragrunt queue are.
 */
export function withoutRepeats(attempts: Attempt[], distinct: ReadonlySet<Attempt>): Attempt[] {
  if (attempts.length === 1 && !attempts[0]?.errorOnly) return attempts
  const whole = mergeWhole(
    attempts.filter(attempt => isReadable(attempt.plan)),
    distinct,
  )
  const kept = new Set(whole)
  const byUnit = groupBy(whole, attempt => attempt.label.unit)
  const order = new Map(attempts.map((attempt, index) => [attempt, index]))
  const lastOfStep = new Map(whole.map(attempt => [attempt.step, order.get(attempt) ?? 0]))
  const unnamedIn = countBy(whole, ({ label, step }) => (saysAnything(label) ? undefined : step))
  const failures = new Map<string, Attempt>()
  for (const attempt of attempts.filter(({ plan }) => !isReadable(plan))) {
    const relatives = (byUnit.get(attempt.label.unit) ?? [])
      .slice(0, MOST_CANDIDATES)
      .filter(other => sameLabel(attempt.label, other.label))
    const later = relatives.filter(other => (order.get(other) ?? 0) > (order.get(attempt) ?? 0))
    const retry = later.find(other => isRetry(attempt, other, relatives.length))
    const key = JSON.stringify([
      attempt.label,
      attempt.plan.problem,
      attempt.plan.errors,
      [...attempt.stateIds].sort(),
      // Each turn of a loop may fail with the same words.
      attempt.step.loops &&
        !attempt.step.reprints &&
        !(attempt.label.unit ?? attempt.label.title) &&
        order.get(attempt),
    ])
    if (distinct.has(attempt)) kept.add(attempt)
    else if (
      attempt.errorOnly
        ? isOtherError(
            attempt,
            whole.length > 0,
            (lastOfStep.get(attempt.step) ?? -1) > (order.get(attempt) ?? 0) ||
              (unnamedIn.get(attempt.step) ?? 0) > 1,
          )
        : isEcho(attempt, relatives)
    )
      continue
    else if (retry) noteEarlierTry(retry, attempt)
    else if (!failures.has(key)) failures.set(key, attempt)
  }
  // A wrapper's "plan failed" line is dropped when its group also has the error itself.
  const explained = new Set(
    [...failures.values()].filter(({ plan }) => plan.errors.length).flatMap(({ label }) => label.title ?? []),
  )
  for (const attempt of failures.values()) {
    if (
      attempt.plan.status !== 'failed' ||
      attempt.plan.errors.length ||
      !explained.has(attempt.label.title ?? '')
    )
      kept.add(attempt)
  }
  return attempts.filter(attempt => kept.has(attempt))
}

function mergeWhole(attempts: Attempt[], distinct: ReadonlySet<Attempt>): Attempt[] {
  if (attempts.length < 2) return attempts
  const fingerprint = remembered(fingerprintOf)
  const kept: Attempt[] = []
  const byOutline = new Map<string, Attempt[]>()
  const printings = new Map<Attempt, Plan[]>()
  for (const attempt of attempts) {
    const { plan, label } = attempt
    const outline = outlineOf(plan)
    const candidates = distinct.has(attempt)
      ? []
      : (byOutline.get(`${label.unit ?? ''}\n${outline}`) ?? []).slice(-MOST_CANDIDATES)
    // Another unit's apply must not stand in for one that failed.
    const related = candidates.filter(
      other => sameLabel(label, other.label) && sameState(attempt, other) && !areTwoApplies(other, attempt),
    )
    const inThisForm = (other: Attempt): Plan | undefined =>
      printings.get(other)?.find(printed => printed.form === plan.form)
    const original =
      related.find(
        other =>
          fingerprint(inThisForm(other) ?? plan) === fingerprint(plan) &&
          inThisForm(other) &&
          (other.plan.form !== plan.form || isPrintedAgain(other, attempt)),
      ) ??
      related.find(other => (!inThisForm(other) || isHeadersOnly(attempt)) && !idsConflict(other.plan, plan))
    if (original) {
      append(printings, original, plan)
      original.plan = combined(original.plan, plan)
      continue
    }
    kept.push(attempt)
    printings.set(attempt, [plan])
    // A plan without a prefix, such as one of `run --all show -json`, may repeat any unit's.
    for (const unit of unique([label.unit ?? '', ''])) append(byOutline, `${unit}\n${outline}`, attempt)
  }
  return kept
}

function areTwoApplies(first: Attempt, { plan, label, stateIds }: Attempt): boolean {
  // A later apply must not hide that an earlier one could not save its state.
  if (first.plan.apply?.unsavedState && plan.apply && !plan.apply.unsavedState) return true
  if (!first.plan.apply || !plan.apply || first.plan.apply.status === plan.apply.status) return false
  return stateIds.size === 0 && !saysAnything(label)
}

/** What a later step's `grep` leaves of a plan. */
function isHeadersOnly({ plan, step }: Attempt): boolean {
  return (
    step.runsPlan === false &&
    plan.changes.length > 0 &&
    plan.changes.every(change => !change.diff.children?.length)
  )
}

/** Merges two printings of one plan. Sensitive marks and dependents come from JSON, messages and totals from text. */
export function combined(first: Plan, second: Plan): Plan {
  const json = [first, second].find(plan => plan.form === 'json')
  const told = [first, second].find(plan => plan.form === 'text') ?? first
  const detailed = json && !json.changes.some(change => change.unmarked) ? json : told
  const other = told === first ? second : first
  const outputDiffs = new Map(detailed.outputs.map(({ name, diff }) => [name, diff]))
  return {
    ...told,
    changes: detailed.changes,
    outputs: told.outputs.map(output => ({ ...output, diff: outputDiffs.get(output.name) })),
    version: json?.version ?? told.version,
    stateSize: json?.stateSize ?? first.stateSize ?? second.stateSize,
    inState: json?.inState ?? first.inState ?? second.inState,
    secrets: [first, second].flatMap(plan => plan.secrets ?? []),
    untouched: json?.untouched,
    dependents: json?.dependents,
    apply: second.apply ?? first.apply,
    warnings: told.warnings.length ? told.warnings : other.warnings,
    failedChecks: json?.failedChecks ?? told.failedChecks ?? other.failedChecks,
    partial: sortedUnique(told.partial.length ? told.partial : other.partial),
  }
}

function saysAnything(label: Label): boolean {
  return Object.values(label).some(Boolean)
}

export function sameLabel(a: Label, b: Label): boolean {
  const fields = ['unit', 'title', 'directory', 'workspace'] as const
  return fields.every(field => a[field] === undefined || b[field] === undefined || a[field] === b[field])
}

function sameState(a: Attempt, b: Attempt): boolean {
  if (a.stateIds.size === 0 || b.stateIds.size === 0) return true
  const isCounted = isReadable(a.plan) && isReadable(b.plan) && a.plan.form === b.plan.form
  if (isCounted && a.plan.stateSize !== b.plan.stateSize) return false
  const shared = [...a.stateIds].filter(([address]) => b.stateIds.has(address))
  const isSample = (b.plan.stateSize ?? 0) > b.stateIds.size
  return (
    (shared.length > 0 || isSample) &&
    (a.plan.form !== b.plan.form || shared.every(([address, id]) => b.stateIds.get(address) === id))
  )
}

/** Whether the two forms show different objects at the same address. */
function idsConflict(a: Plan, b: Plan): boolean {
  const idsOf = (plan: Plan): Map<string, string> =>
    new Map(
      plan.changes.flatMap(({ address, diff, deposed }) => {
        const id = deposed ? undefined : memberOf(diff, 'id')?.before
        return id !== undefined && !isOpaque(id) ? [[address, id] as const] : []
      }),
    )
  const others = idsOf(b)
  return [...idsOf(a)].some(([address, id]) => (others.get(address) ?? id) !== id)
}

/** Whether an error is another command's. One that stands among the plans of its step is a unit's. */
function isOtherError(
  { step, afterwards, label }: Attempt,
  logHasPlans: boolean,
  isAmongPlans: boolean,
): boolean {
  return (
    !isAmongPlans &&
    (Boolean(afterwards && !step.loops) ||
      (logHasPlans && step.runsPlan === false && label.unit === undefined))
  )
}

/** Whether an incomplete plan is only an excerpt of a whole one that the log also has. */
function isEcho(attempt: Attempt, relatives: Attempt[]): boolean {
  const { plan, step } = attempt
  if (plan.status !== 'incomplete') return false
  // A step that printed one whole plan may have gone on to another unit, whose plan is cut off.
  const isFromPlanner = relatives.some(other => other.step === step || plansUnseen(attempt, other))
  if (plan.form === 'json' && plan.changes.length === 0)
    return relatives.some(other => !isFromPlanner || other.plan.form !== 'json')
  if (step.runsPlan !== false && plan.changes.length > 0) return false
  if (isFromPlanner && !relatives.some(other => sameState(attempt, other))) return false
  const addresses = plan.changes.map(change => change.address)
  return relatives.some(({ plan: whole }) => {
    if (plan.summary !== undefined) return plan.summary === whole.summary
    const known = new Set(whole.changes.map(change => change.address))
    return step.runsPlan === false && addresses.every(address => known.has(address))
  })
}

function isRetry(failure: Attempt, success: Attempt, plansUnderLabel: number): boolean {
  if (!sameState(failure, success)) return false
  const { unit, title } = failure.label
  if (unit !== undefined || (title !== undefined && title === success.label.title)) return true
  if (failure.stateIds.size > 0 && success.stateIds.size > 0) return true
  return plansUnderLabel === 1 && !failure.step.loops
}

function noteEarlierTry(success: Attempt, { plan: failure, label, step, stateIds }: Attempt): void {
  const title =
    failure.status === 'failed'
      ? `An earlier try failed: ${failure.errors[0]?.title ?? 'no error was logged'}`
      : 'An earlier try was cut off'
  success.plan.warnings = [...success.plan.warnings, { title, detail: '' }]
  const isKnownToBeSame = step === success.step || stateIds.size > 0 || saysAnything(label)
  if (!isKnownToBeSame) success.presumedTry = failure
}
