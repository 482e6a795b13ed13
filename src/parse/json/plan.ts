import { withoutLastKey } from '../../model/address.js'
import { diffOf } from '../../diff/diff.js'
import { linesOf } from '../../diff/lines.js'
import { sortedUnique, countBy } from '../../model/collections.js'
import type { Line } from '../../model/diff.js'
import { counted, quoted } from '../../model/phrase.js'
import { type Action, type Change, emptyPlan, type Plan } from '../../model/plan.js'
import type { SecretSet } from '../../model/secret-set.js'
import { secretsBehindId } from '../../secrets/generated.js'
import { isEmpty, SENSITIVE } from '../../model/value.js'
import { statusOfWhole } from '../draft.js'
import { decodedDiffOf } from '../encoded.js'
import { reasonInWords } from '../reasons.js'
import { failedChecksOf } from './checks.js'
import { dependentsOf } from './dependents.js'
import { arrayOf, type JsonObject, objectOf, resourcesIn, textOf } from './document.js'
import { outputsOf } from './outputs.js'
import { oldOutputsOf, remoteOutputsOf } from './remote-outputs.js'
import { sensitiveValuesOf } from './sensitive.js'
import { sidesOf } from './sides.js'
import { untouchedValuesOf } from './untouched.js'

const ACTIONS = new Map<string, Action>([
  ['no-op', 'no-op'],
  ['create', 'create'],
  ['read', 'read'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['forget', 'forget'],
  ['delete,create', 'delete-then-create'],
  ['create,delete', 'create-then-delete'],
  ['create,forget', 'create'],
  ['forget,create', 'create'],
])

/** Reads the output of `show -json`. */
export function readJsonPlan(document: JsonObject): Plan {
  const plan: Plan = { ...emptyPlan('changes'), form: 'json', version: textOf(document.terraform_version) }
  const secrets = sensitiveValuesOf(document)
  const entries = arrayOf(document.resource_changes).map(objectOf)
  if (!Array.isArray(document.resource_changes ?? [])) plan.problem = 'Its `resource_changes` is not a list.'

  entries.forEach((entry, index) => {
    if (entry.mode === 'ephemeral') return
    const change = changeOf(entry, secrets)
    if (!change)
      plan.problem ??= `Entry ${index + 1} of \`resource_changes\` has no address, or an unknown action: ${quoted(actionsOf(entry))}.`
    else if (isShown(change, entry)) plan.changes.push(change)
  })
  plan.drifted = arrayOf(document.resource_drift).flatMap(entry => changeOf(objectOf(entry), secrets) ?? [])
  // Most drift entries only turn null into an empty value, and are left out.
  plan.drift = sortedUnique(
    plan.drifted
      .filter(({ action, diff }) => action === 'delete' || linesOf(diff).some(hasValue))
      .map(({ address }) => address),
  )
  plan.outputs = outputsOf(document, secrets)
  plan.oldOutputs = oldOutputsOf(document)
  plan.remoteOutputs = remoteOutputsOf(document)
  plan.invocations = arrayOf(document.action_invocations).length
  plan.stateSize = stateSizeOf(document, entries)
  const existing = entries.flatMap(entry =>
    entry.mode === 'managed' && objectOf(entry.change).before != null ? (textOf(entry.address) ?? []) : [],
  )
  // A plan that was trimmed to its changes does not tell what else is in the state.
  if (plan.stateSize !== undefined || entries.some(entry => actionsOf(entry) === 'no-op'))
    plan.inState = countBy(existing, withoutLastKey)
  plan.secrets = entries.flatMap(({ address, change }) =>
    secretsBehindId(textOf(address) ?? '', textOf(objectOf(objectOf(change).before).id)),
  )
  plan.untouched = untouchedValuesOf(entries)
  plan.dependents = dependentsOf(document, plan.changes)
  const provider = entries
    .map(entry => textOf(entry.provider_name))
    .find(name => name?.startsWith('registry.'))
  if (provider) plan.tool = provider.startsWith('registry.opentofu') ? 'OpenTofu' : 'Terraform'
  addCaveats(plan, document)
  const failedChecks = failedChecksOf(document, secrets)
  if (failedChecks.length) plan.failedChecks = failedChecks

  if (document.errored === true)
    return {
      ...plan,
      status: 'failed',
      problem: 'Terraform marked this plan as errored. Its log has the error.',
    }
  return { ...plan, status: plan.problem ? 'incomplete' : statusOfWhole(plan) }
}

function hasValue({ before, after }: Line): boolean {
  return !isEmpty(before) || !isEmpty(after)
}

function actionsOf(entry: JsonObject): string {
  return arrayOf(objectOf(entry.change).actions)
    .flatMap(action => textOf(action) ?? '?')
    .join()
}

function changeOf(entry: JsonObject, secrets: SecretSet): Change | undefined {
  const address = textOf(entry.address)
  const actions = actionsOf(entry)
  const action = ACTIONS.get(actions)
  if (!address || !action) return undefined
  const details = objectOf(entry.change)
  const hasValues = action !== 'no-op' && action !== 'forget'
  const [before, after] = hasValues ? sidesOf(details, secrets) : []
  const erased = (text: string): string => secrets.replaceIn(text, SENSITIVE)
  const isUnmarked = !('before_sensitive' in details || 'after_sensitive' in details)
  const diff = isUnmarked ? diffOf(before, after) : decodedDiffOf({ before, after }, address, secrets)
  const change: Change = { address, action, diff }

  const forcedBy = arrayOf(details.replace_paths).map(path =>
    erased(
      arrayOf(path)
        .flatMap(step => textOf(step) ?? [])
        .join('.'),
    ),
  )
  const movedFrom = textOf(entry.previous_address)
  const reason = reasonInWords(textOf(entry.action_reason))
  if (forcedBy.length) change.forcedBy = sortedUnique(forcedBy)
  if (movedFrom && movedFrom !== address) change.movedFrom = movedFrom
  if (details.importing) change.importing = true
  if (entry.deposed) change.deposed = true
  if (reason) change.reason = reason
  if (action === 'create' && actions.includes('forget')) change.forgetsOld = true
  if (isUnmarked) change.unmarked = true
  return change
}

/** As in Terraform's text, unchanged resources and data sources that leave the state are no changes. */
function isShown(change: Change, entry: JsonObject): boolean {
  if (change.action === 'no-op') return Boolean(change.movedFrom ?? change.importing)
  return !(entry.mode === 'data' && change.action === 'delete')
}

function stateSizeOf(document: JsonObject, entries: JsonObject[]): number | undefined {
  if (document.prior_state)
    return resourcesIn(objectOf(document.prior_state).values).filter(({ mode }) => mode === 'managed').length
  // `prior_state` is absent if the state is empty, but also if the plan was trimmed.
  return entries.every(entry => objectOf(entry.change).before == null) && document.configuration
    ? 0
    : undefined
}

function addCaveats(plan: Plan, document: JsonObject): void {
  const format = textOf(document.format_version)
  if (format && !/^[01]\./.test(format))
    plan.notices.push(
      `Its JSON format version, ${quoted(format)}, is unknown to planstack. It was read as 1.x, so check it against Terraform's own output.`,
    )
  const deferred = arrayOf(document.deferred_changes).length
  if (deferred) plan.partial.push(`${counted(deferred, 'change')} deferred to a later plan`)
  else if (document.complete === false && document.errored !== true)
    plan.partial.push('Terraform marks it as not complete, as it does under -target')
  if (arrayOf(document.checks).some(check => objectOf(check).status === 'fail'))
    plan.warnings.push({ title: 'A check failed', detail: '' })
}
