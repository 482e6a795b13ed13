import { kindOf } from '../model/action.js'
import type { Apply, FailedAction, HalfDone } from '../model/apply.js'
import { compareText } from '../model/collections.js'
import { NO_DIFF } from '../model/diff.js'
import type { Change, Plan } from '../model/plan.js'
import type { Diagnostic } from '../model/diagnostic.js'
import { comesBeforeAnyStep, leavesLock, unsavedStateIn } from './apply-errors.js'
import { detached } from './detached.js'

export type Operation = 'create' | 'update' | 'delete'
export type ApplyTotals = Pick<Apply, 'added' | 'changed' | 'destroyed'>

const UNDER_WAY = { create: 'creating', update: 'modifying', delete: 'destroying' } as const
const MOST_ACTIONS = 100

/** An apply while it is being read. */
export class ApplyProgress {
  readonly errors: Diagnostic[] = []
  /** From the line that ends an apply that worked. A figure that GitHub masked is absent. */
  totals: Partial<ApplyTotals> | undefined
  /** For each address, what was begun, in order, and whether it ended. */
  private readonly steps = new Map<string, Map<Operation, boolean>>()
  private readonly failedActions: FailedAction[] = []

  get hasOpenSteps(): boolean {
    return [...this.steps.values()].some(steps => [...steps.values()].includes(false))
  }

  get addresses(): string[] {
    return [...this.steps.keys()]
  }

  hasBegun(address: string, operation: Operation): boolean {
    return this.steps.get(address)?.has(operation) ?? false
  }

  note(address: string, operation: Operation, isDone: boolean): void {
    const steps = this.steps.get(address)
    if (steps) steps.set(operation, isDone)
    else this.steps.set(detached(address), new Map([[operation, isDone]]))
  }

  noteFailedAction(address: string, error: string): void {
    if (this.failedActions.length < MOST_ACTIONS)
      this.failedActions.push({
        address: detached(address),
        message: detached(error.split('\n', 1)[0] ?? ''),
      })
  }

  /** Reads the apply's last line, which counts the failed actions even if their lines are lost. */
  end(totals: Partial<ApplyTotals>, line: string): void {
    this.totals = totals
    const failed = Math.min(Number(/ (\d+) failed/.exec(line)?.[1] ?? 0), MOST_ACTIONS)
    while (this.failedActions.length < failed) this.noteFailedAction('', '')
  }

  /** The changes as far as the progress shows them, for a plan that was not printed. */
  changes(): Change[] {
    return Array.from(this.steps, ([address, steps]): Change => {
      const [first = 'update'] = steps.keys()
      const isReplaced = steps.has('create') && steps.has('delete')
      const order = first === 'create' ? 'create-then-delete' : 'delete-then-create'
      return { address, action: isReplaced ? order : first, diff: NO_DIFF }
    })
  }

  /** Takes the plan, since only that tells a destroy from the first half of a replacement. */
  outcome({ changes, tool, form }: Plan): Apply {
    const { errors, failedActions } = this
    // A failed apply prints no totals, so totals beside an error come from another process.
    const totals = errors.every(leavesLock) ? this.totals : undefined
    // OpenTofu's `-concise` prints no progress.
    const mayBeConcise = tool !== 'Terraform' && form !== 'stream' && !totals && this.steps.size === 0
    const done = (operation: Operation): number =>
      [...this.steps.values()].filter(steps => steps.get(operation)).length
    return {
      status: errors.length ? 'failed' : totals ? 'complete' : 'incomplete',
      added: totals?.added ?? done('create'),
      changed: totals?.changed ?? done('update'),
      destroyed: totals?.destroyed ?? done('delete'),
      errors,
      halfDone: totals ? [] : this.halfDone(changes),
      failedActions: failedActions.length ? failedActions : undefined,
      unsavedState: unsavedStateIn(errors),
      lockNotReleased: errors.some(leavesLock) || undefined,
      progressUnknown:
        (mayBeConcise && !failedActions.length && !errors.every(comesBeforeAnyStep)) || undefined,
    }
  }

  private halfDone(planned: Change[]): HalfDone[] {
    const replaced = new Set(
      planned.filter(({ action }) => kindOf(action) === 'replace').map(({ address }) => address),
    )
    return [...this.steps]
      .flatMap(([address, steps]): HalfDone[] => {
        const [open] = [...steps].find(([, isDone]) => !isDone) ?? []
        if (open === 'create' && steps.get('delete')) return [{ address, state: 'not-created-again' }]
        if (open) return [{ address, state: UNDER_WAY[open] }]
        if (!replaced.has(address) || steps.size > 1) return []
        return [{ address, state: steps.has('delete') ? 'not-created-again' : 'old-not-destroyed' }]
      })
      .sort((a, b) => compareText(a.address, b.address))
  }
}
