import type { Apply } from './apply.js';
import type { Cause } from './cause.js';
import type { Diagnostic } from './diagnostic.js';
import type { Diff } from './diff.js';
import type { OutputValues, RemoteOutputs } from './outputs.js';
import type { ValueDigest } from './value-digest.js';
export type Action = 'create' | 'update' | 'delete' | 'delete-then-create' | 'create-then-delete' | 'replace' | 'read' | 'forget' | 'no-op';
export type Status = 'changes' | 'no-changes' | 'failed' | 'incomplete' | 'missing';
export interface Change {
    address: string;
    action: Action;
    forcedBy?: string[];
    movedFrom?: string;
    importing?: true;
    deposed?: true;
    reason?: string;
    /** A `create` that also drops the existing object from the state. */
    forgetsOld?: true;
    diff: Diff;
    /** The input does not say which values are sensitive, so none may be printed. */
    unmarked?: true;
    /** Once redacted: the key of the group that it is stacked in. */
    group?: string;
    /** Once redacted: `ignore` left it out of the comparison. */
    ignored?: true;
    /** Once redacted: the base branch plans it too. With `part`, the pull request changes it further. */
    preexisting?: 'whole' | 'part';
    /** Once redacted: it is drift that the plan undoes. */
    isUndone?: true;
}
export interface OutputChange {
    name: string;
    action: 'create' | 'update' | 'delete';
    /** An object whose one member is the output. Absent where the input has no values that may be printed. */
    diff?: Diff;
}
export interface FailedCheck {
    /** Such as `check.health`. Absent where the log does not tell, as under `-compact-warnings`. */
    name?: string;
    /** Its `error_message`, or nothing where values are not shown. */
    message: string;
}
export interface Plan {
    status: Status;
    /** Why the plan is unreadable. */
    problem?: string;
    form?: 'text' | 'json' | 'stream';
    tool?: string;
    version?: string;
    /** Terraform's own `Plan:` line. */
    summary?: string;
    changes: Change[];
    /** The addresses that the input lists as changed outside Terraform. */
    drift: string[];
    /** What a refresh found, as an `update` or a `delete`. Once redacted: only what matters. */
    drifted: Change[];
    outputs: OutputChange[];
    /** All its outputs, as other units read them now. Only plan JSON tells. */
    oldOutputs?: OutputValues;
    /** Only plan JSON tells. */
    remoteOutputs?: RemoteOutputs[];
    errors: Diagnostic[];
    warnings: Diagnostic[];
    /** The assertions of `check` blocks that do not hold. */
    failedChecks?: FailedCheck[];
    /** What the reader could not make sense of, or wants known. */
    notices: string[];
    /** Why the plan may not cover everything: `-target`, deferrals, mock outputs. */
    partial: string[];
    /** How many Terraform actions (1.14 and later) the plan invokes. */
    invocations: number;
    /** Managed resources in the state, where the input tells. */
    stateSize?: number;
    /** How many instances each managed resource has, by its address without the last instance key. */
    inState?: Map<string, number>;
    /** Unmarked secrets in the state, such as a random string that is a password. Never in a report. */
    secrets?: string[];
    /** The values of the resources that do not change. Only plan JSON tells. */
    untouched?: ValueDigest;
    /** Resources that refer to one that is destroyed or replaced. Only plan JSON tells. */
    dependents?: string[];
    /** Present if the log also has its apply. */
    apply?: Apply;
}
/** One planned directory or workspace. */
export interface Unit {
    name: string;
    plan: Plan;
    /** Where its log is. */
    url?: string;
    /** The directory that its log names, which the unit's name may only hint at. */
    directory?: string;
    /** Why it ran. */
    cause?: Cause;
}
export declare function emptyPlan(status: Status, problem?: string): Plan;
export declare function isReadable({ status }: {
    status: Status;
}): boolean;
/** Whether one of the attributes that force a replacement is, or holds, this path. */
export declare function forcesReplacement({ forcedBy }: {
    forcedBy?: string[];
}, path: string): boolean;
/** The plan was read, and no apply of it failed or was cut off. */
export declare function isSound(plan: Plan): boolean;
