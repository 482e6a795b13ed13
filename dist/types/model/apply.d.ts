import type { Diagnostic } from './diagnostic.js';
export type ApplyStatus = 'complete' | 'failed' | 'incomplete';
export interface HalfDone {
    address: string;
    /** The step that did not end, or the half of a replacement that never began. */
    state: 'creating' | 'modifying' | 'destroying' | 'not-created-again' | 'old-not-destroyed';
}
/** Where a state is that the backend did not take: in `errored.tfstate`, printed in the log, or nowhere. */
export type UnsavedState = 'in-file' | 'in-log' | 'lost';
/** Both fields are empty if the log only counts the action. */
export interface FailedAction {
    address: string;
    message: string;
}
/** What an apply did. As in Terraform's own line, a replacement is both added and destroyed. */
export interface Applied {
    added: number;
    changed: number;
    destroyed: number;
    errors: Diagnostic[];
    halfDone: HalfDone[];
    /** An action may fail without failing the apply. */
    failedActions?: FailedAction[];
    unsavedState?: UnsavedState;
    lockNotReleased?: true;
    /** The log shows no steps, so more may be done than is counted. */
    progressUnknown?: true;
}
export interface Apply extends Applied {
    status: ApplyStatus;
}
