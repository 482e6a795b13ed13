import type { Counts, Operation } from './action.js';
import type { Applied, ApplyStatus } from './apply.js';
import type { Cause } from './cause.js';
import type { Diagnosis } from './diagnosis.js';
import type { Diff, Line } from './diff.js';
import type { Excused } from './excuse.js';
import type { Explained } from './finding.js';
import type { RunSource } from './other-run.js';
import type { Reader } from './outputs.js';
import type { Source } from './request.js';
import type { Phrase } from './phrase.js';
import type { Action, Change, FailedCheck, OutputChange, Status } from './plan.js';
import type { Diagnostic } from './diagnostic.js';
import type { Severity } from './settings.js';
/** Everything that is known about a set of plans. It is the JSON report, and all that a renderer sees. */
export interface Report {
    schemaVersion: 1;
    header: string;
    footer?: string;
    totals: Counts;
    units: ReportUnit[];
    groups: Group[];
    /** What several units do, commonest first. A report from release 1.0 has none. */
    edits?: Edit[];
    findings: Finding[];
    /** The differences that were let pass, and why. Earlier releases did not report them. */
    excused?: Excused[];
    /** Differences that are no finding but must not pass as agreement. */
    differences: Difference[];
    /** Sets of changed units that were compared with each other. A set of one has no peers. */
    families: Family[];
    risks: Risk[];
    causes: CauseSummary[];
    /** What `ignore` left out of the comparison. */
    ignored: {
        changes: number;
        lines: number;
    };
    notices: string[];
    /** Against the previous report on the same pull request. */
    sinceLast?: {
        added: number;
        gone: number;
        changedPlans?: string[];
    };
    /** The run that `baseline` names, if it could be had. */
    baseline?: RunSource & {
        hoursOld?: number;
    };
    /** The newest run that `reviewed` names, and how this one stands against it. */
    reviewed?: RunSource & {
        /** The other runs, oldest first. */
        earlier?: RunSource[];
        differences: {
            unit: string;
            message: string;
            now: Phrase;
            then: Phrase;
        }[];
        /** Units with reviewed changes and no plan now. */
        unplanned: string[];
        /** Units that change hidden values, which cannot be compared. */
        unverified: string[];
    };
    gate: Gate;
}
export type ReportChange = Omit<Change, 'diff' | 'unmarked' | 'isUndone'> & {
    /** What changes, with the context that names it. A report from release 1.0 has only the lines. */
    diff?: Diff;
    lines: Line[];
};
/** A change outside Terraform that matters. Its diff goes from the state to what the refresh found. */
export interface ReportDrift {
    address: string;
    isGone?: true;
    isUndone?: true;
    diff: Diff;
}
export interface ReportUnit {
    name: string;
    status: Status;
    outlier: boolean;
    counts: Counts;
    changes: ReportChange[];
    drift: string[];
    /** The drift that is no noise. A report from release 1.0 lacks it. */
    drifted?: ReportDrift[];
    outputs: string[];
    removedOutputs: string[];
    /** The same outputs, with their values. Absent if none changes, and in a report from release 1.0. */
    outputChanges?: OutputChange[];
    /** Who uses the outputs that it changes. Absent where the plans do not tell. */
    readers?: Reader[];
    invocations: number;
    /** A part that the input cannot tell is absent, never zero. */
    blastRadius?: {
        inState?: number;
        destroyedOrReplaced: number;
        dependents?: string[];
    };
    /** Against `reviewed`. */
    review?: 'same' | 'different' | 'unreviewed';
    cause?: Cause;
    url?: string;
    problem?: string;
    summary?: string;
    tool?: string;
    /** Both are present if the log has its apply. */
    apply?: ApplyStatus;
    applied?: Applied;
    errors: Diagnostic[];
    warnings: string[];
    /** Absent if no `check` block failed. */
    failedChecks?: FailedCheck[];
    notices: string[];
    partial: string[];
}
export interface Group {
    key: string;
    units: string[];
    /** How many units it could have been in: the changed units of its families. */
    total: number;
    outlier: boolean;
    /** The units that a finding about this group names. */
    flagged: string[];
    actions: {
        action: Action;
        units: string[];
    }[];
    lines: GroupLine[];
}
export interface GroupLine extends Line {
    action: Action;
    units: string[];
    outlier: boolean;
    forcesReplacement?: true;
    /** Why its values differ between the units, as data and in words. */
    varies?: Explained['by'] | 'old-value' | 'not-comparable';
    explanation?: string;
}
/** What a finding or a risk is about in one unit, which is what an `accept` entry matches. */
export interface Subject {
    unit: string;
    address: string;
    /** `absent`: the unit lacks what its peers do. */
    action: Action | 'absent';
    attribute?: string;
    value?: string;
}
/** What findings and risks share. */
export interface Concern {
    units: string[];
    addresses: string[];
    message: string;
    /** The message in pieces, without the units' names. */
    detail: Phrase;
    subjects: Subject[];
    /** The units in which an `accept` entry takes it out of the gate. */
    accepted?: {
        units: string[];
        reason: string;
    };
    /** It was not in the previous report. */
    isNew?: true;
}
export interface Finding extends Concern {
    kind: 'resource' | 'action' | 'attribute' | 'absence';
    groups: string[];
    /** The units' lines beside those of the others. Earlier releases had only the message. */
    contrasts?: Contrast[];
    diagnosis?: ReportDiagnosis;
    /** The line of the pull request that is behind it. */
    source?: Omit<Source, 'url'>;
    sourceUrl?: string;
}
/** One way in which a finding's units differ, in Terraform's notation. */
export interface Contrast {
    resources: string[];
    lines: string[];
    /** Each entry's lines are true of all the units that it counts. It names them if they are few. */
    others: {
        count: number;
        units?: string[];
        lines: string[];
        isExample?: true;
    }[];
    /** Where the others are, if only those in one environment or folder were compared. */
    among?: string;
    /** Other units with this very value, where each has one of its own. */
    sameIn?: string[];
}
export interface ReportDiagnosis {
    kind: Diagnosis['kind'];
    /** In words. Earlier releases had it only as a part of the message. */
    note?: Phrase;
    /** Configuration to paste. */
    fix?: string;
}
export interface Edit {
    message: string;
    units: string[];
    /** The message in pieces, without the count. */
    detail: Phrase;
    /** What happens to whole resources. Absent for an edit of an attribute. */
    operation?: Operation;
    types: string[];
    /** The `message` of the entry in `differences` that is about this edit. */
    difference?: string;
    /** What looks wrong with it, although most units do it. */
    diagnosis?: ReportDiagnosis;
}
export interface Risk extends Concern {
    rule: string;
    severity: Severity;
    /** How many units could have had it. */
    total: number;
    /** The attribute is hidden, or not known before apply, so the rule could not be checked. */
    unchecked?: true;
    /** It destroys or replaces something that holds data. */
    losesData?: true;
    /** It destroys or replaces a key or a password that cannot be had again. */
    losesKey?: true;
}
export interface Difference {
    kind: 'cohort' | 'split' | 'too-few' | 'not-comparable';
    group?: string;
    /** The environments or folders that it follows. */
    cohorts?: string[];
    /** The attribute, if only ids in it differ. */
    identifier?: string;
    /** Several units make an edit and several do not, which the count in `edits` tells too. */
    isOptional?: true;
    message: string;
    detail: Phrase;
}
export interface Family {
    units: string[];
    /** False when there are too few units to call any of them odd. */
    judged: boolean;
}
export interface CauseSummary {
    cause: Cause;
    /** The shared file behind it, if it has one. */
    file?: string;
    units: string[];
}
export interface Gate {
    passed: boolean;
    /** Each limit that is exceeded, also when `warn-only`, an approval or the label lets the check pass. */
    reasons: string[];
    /** The reasons in pieces. */
    details: Phrase[];
    /** Whether any limit is set. */
    active: boolean;
    excusedBy?: 'warn-only' | 'override-label' | 'approval';
    /** Those among `approvers` whose review or label lets it pass. `at` is an ISO time. */
    approvedBy?: {
        login: string;
        at: string;
    }[];
    /** How to proceed, and what the limits could not check. */
    advice: Phrase[];
    /** An `accept` list, as YAML, that would take the offenders out of the gate. */
    acceptYaml?: string;
}
