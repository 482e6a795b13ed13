import type { Value } from './value.js';
export type Action = 'create' | 'update' | 'delete' | 'delete-then-create' | 'create-then-delete' | 'replace' | 'read' | 'forget' | 'no-op';
export type Status = 'changes' | 'no-changes' | 'failed' | 'incomplete' | 'missing';
/** One changed attribute, with its values as Terraform prints them. */
export interface Line {
    /** Dotted, without list indexes. It goes on inside JSON strings. */
    path: string;
    /** Which element of a list this is about: the `name` beside a `value`, or the key of a line of text. */
    label?: string;
    /** The values are single lines of a multi-line string. */
    inText?: true;
    before?: string;
    after?: string;
}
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
    lines: Line[];
    /** Unchanged attributes by path, as far as the input shows them. They may explain a value. */
    context: Map<string, string>;
    before?: Value;
    after?: Value;
    /** The input does not say which values are sensitive, so none may be printed. */
    unmarked?: true;
}
export interface OutputChange {
    name: string;
    action: 'create' | 'update' | 'delete';
}
export interface Diagnostic {
    title: string;
    detail: string;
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
    drift: string[];
    outputs: OutputChange[];
    errors: Diagnostic[];
    warnings: Diagnostic[];
    /** What the reader could not make sense of, or wants known. */
    notices: string[];
    /** Why the plan may not cover everything: `-target`, deferrals, mock outputs. */
    partial: string[];
    /** How many Terraform actions (1.14 and later) the plan invokes. */
    invocations: number;
    /** Managed resources in the state, where the input tells. */
    stateSize?: number;
    /** Resources that refer to one that is destroyed or replaced. Only plan JSON tells. */
    dependents?: string[];
}
/** One planned directory or workspace. */
export interface Unit {
    name: string;
    plan: Plan;
    /** Where its log is. */
    url?: string;
    /** The directory that its log names, which the unit's name may only hint at. */
    directory?: string;
}
export declare function emptyPlan(status: Status, problem?: string): Plan;
export declare function isReadable({ status }: {
    status: Status;
}): boolean;
/** Whether one of the attributes that force a replacement is, or holds, this path. */
export declare function forcesReplacement({ forcedBy }: {
    forcedBy?: string[];
}, path: string): boolean;
/** The path as people read it, with the element's name where there is one. */
export declare function attributeName({ path, label, inText }: Line): string;
