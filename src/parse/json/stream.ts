import { NO_DIFF } from '../../model/diff.js'
import type { Action, Change, OutputChange } from '../../model/plan.js'
import type { Operation } from '../apply.js'
import { CHECK_FAILED } from '../checks.js'
import type { PlanDraft } from '../draft.js'
import { reasonInWords } from '../reasons.js'
import { type JsonObject, objectOf, textOf } from './document.js'
import { settleKeptObjects } from './kept-objects.js'

const ACTIONS = new Map<string, Action>([
  ['create', 'create'],
  ['read', 'read'],
  ['update', 'update'],
  ['replace', 'replace'],
  ['delete', 'delete'],
  ['remove', 'forget'],
  ['forget', 'forget'],
  ['move', 'no-op'],
  ['import', 'no-op'],
  ['noop', 'no-op'],
])

const APPLIES = ['apply', 'destroy']

export function isStreamEvent(document: JsonObject): boolean {
  return '@level' in document && typeof document.type === 'string'
}

/** Adds one line of `plan -json` or `apply -json` to the plan that it belongs to. */
export function addStreamEvent(draft: PlanDraft, event: JsonObject, lineNumber: number): void {
  const { plan } = draft
  const change = objectOf(event.change)
  const addressIn = (resource: unknown): string => textOf(objectOf(resource).addr) ?? ''
  plan.form = 'stream'
  switch (event.type) {
    case 'version':
      plan.tool = event.tofu ? 'OpenTofu' : 'Terraform'
      plan.version = textOf(event.tofu ?? event.terraform)
      break
    case 'refresh_start':
      draft.addRefresh(addressIn(objectOf(event.hook).resource), textOf(objectOf(event.hook).id_value) ?? '')
      break
    case 'resource_drift':
      draft.started = true
      plan.drift.push(addressIn(change.resource))
      // An object that has only moved is listed too.
      if (change.action !== 'move' && change.action !== 'noop')
        plan.drifted.push(
          changeOf(addressIn(change.resource), change.action === 'delete' ? 'delete' : 'update', change),
        )
      break
    case 'planned_change': {
      const action = ACTIONS.get(textOf(change.action) ?? '')
      draft.started = true
      // An ephemeral resource is opened in every run, and changes nothing.
      if (change.action === 'open') break
      if (action) plan.changes.push(changeOf(addressIn(change.resource), action, change))
      else draft.addUnknown(lineNumber, textOf(change.action))
      break
    }
    case 'change_summary':
      addSummary(draft, objectOf(event.changes), textOf(event['@message']))
      break
    case 'outputs':
      if (!draft.closed) plan.outputs.push(...outputsOf(objectOf(event.outputs)))
      break
    case 'apply_start':
    case 'apply_complete': {
      const { action, resource } = objectOf(event.hook)
      if (action === 'create' || action === 'update' || action === 'delete')
        addStep(draft, addressIn(resource), action, event.type === 'apply_complete')
      // Reading a data source is also reported as an apply.
      else if (draft.concluded) draft.closed = true
      break
    }
    case 'action_start':
      draft.beginApply()
      break
    case 'action_errored': {
      const { action, error } = objectOf(event.hook)
      draft.beginApply().noteFailedAction(addressIn(action), textOf(error) ?? '')
      break
    }
    case 'diagnostic': {
      const { severity, summary, detail, snippet } = objectOf(event.diagnostic)
      const diagnostic = {
        title: textOf(summary) ?? '',
        detail: textOf(detail) ?? '',
      }
      // `failedChecksIn` reads the check's name from a line like this one, which plan text has.
      const block = textOf(objectOf(snippet).context)
      if (block && diagnostic.title === CHECK_FAILED)
        diagnostic.detail = `on a line, in ${block}:\n${diagnostic.detail}`
      if (!draft.closed) plan[severity === 'error' ? 'errors' : 'warnings'].push(diagnostic)
      else if (severity === 'error') draft.beginApply().errors.push(diagnostic)
    }
  }
}

function addStep(draft: PlanDraft, address: string, operation: Operation, isDone: boolean): void {
  const apply = draft.beginApply()
  // Parallel units share the stream, so totals that came before this step were another unit's.
  apply.totals = undefined
  apply.note(address, operation, isDone)
}

function addSummary(draft: PlanDraft, figures: JsonObject, message: string | undefined): void {
  const count = (key: string): number | undefined =>
    typeof figures[key] === 'number' ? figures[key] : undefined
  const [add, change, destroy] = ['add', 'change', 'remove'].map(count)
  if (APPLIES.includes(textOf(figures.operation) ?? '')) {
    const apply = draft.beginApply()
    if (!apply.hasOpenSteps) apply.end({ added: add, changed: change, destroyed: destroy }, message ?? '')
  } else if (draft.concluded) draft.closed = true
  else {
    draft.totals = { add, change, destroy, import: count('import') }
    draft.plan.invocations = count('action_invocation') ?? 0
    draft.plan.summary = message
    draft.started = draft.opened = draft.concluded = true
    settleKeptObjects(draft)
  }
}

function changeOf(address: string, action: Action, details: JsonObject): Change {
  const change: Change = { address, action, diff: NO_DIFF }
  const movedFrom = textOf(objectOf(details.previous_resource).addr)
  const reason = reasonInWords(textOf(details.reason))
  if (movedFrom) change.movedFrom = movedFrom
  if (details.importing || details.action === 'import') change.importing = true
  if (reason) change.reason = reason
  // A real no-op is never listed, so `noop` is OpenTofu's word for a replacement under `destroy = false`.
  if (details.action === 'noop' && !movedFrom && !change.importing)
    return { ...change, action: 'create', forgetsOld: true }
  return change
}

function outputsOf(outputs: JsonObject): OutputChange[] {
  return Object.entries(outputs).flatMap(([name, output]) => {
    const { action } = objectOf(output)
    return action === 'create' || action === 'update' || action === 'delete' ? [{ name, action }] : []
  })
}
