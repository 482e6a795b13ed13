export type Severity = 'high' | 'medium' | 'low';
export declare const SEVERITIES: readonly Severity[];
type Globs = string | string[];
export interface IgnoreEntry {
    address: string;
    attribute?: string;
    unit?: string;
}
/** What a rule or an `accept` entry is about. Every field that is given must match. */
export interface Selector {
    type?: Globs;
    address?: Globs;
    unit?: Globs;
    action?: Globs;
    attribute?: Globs;
    value?: Globs;
}
export interface Rule extends Selector {
    /** A new rule's name, or a built-in rule's, to change its severity where the selector matches. */
    name?: string;
    severity: Severity;
    message?: string;
    /** Matches when the attribute loses its value. */
    removed?: boolean;
}
/** What stands for the reason in an `accept` entry that a report offers. */
export declare const OFFERED_REASON = "Say why this is fine";
export interface Acceptance extends Selector {
    reason: string;
    /** It holds only for the versions of a change that a report gave these for. */
    fingerprint?: string | string[];
    /** The last day on which it holds, as `YYYY-MM-DD` in UTC. */
    until?: string;
}
export interface ChangesSettings {
    ignore: string[];
    'account-factory': boolean;
    'any-unit-file': boolean;
}
/** Inputs, flags and config keys, which share their names. */
export interface Settings {
    'run-id'?: number;
    jobs: string[];
    'unit-pattern'?: string;
    artifacts: string[];
    'plan-files': string[];
    'expected-units': string[];
    baseline?: string;
    reviewed?: string | string[];
    header: string;
    footer?: string;
    comment: 'always' | 'on-changes' | 'on-findings' | 'never';
    'comment-method': 'update' | 'recreate';
    'pr-number'?: number;
    summary: boolean;
    compare: 'explain' | 'literal';
    'outlier-share': number;
    'lone-line-min': number;
    ignore: IgnoreEntry[];
    mask: string[];
    'show-values': boolean;
    'max-outlier-units'?: number;
    'max-outlier-groups'?: number;
    'max-outlier-lines'?: number;
    'max-destroys'?: number;
    'max-replaces'?: number;
    'max-changed-units'?: number;
    'fail-on-risk'?: Severity;
    'allow-unreadable': boolean;
    'override-label'?: string;
    approvers: string[];
    labels: boolean;
    'warn-only': boolean;
    rules: Rule[];
    accept: Acceptance[];
    changes: ChangesSettings;
}
export declare const DEFAULTS: Settings;
export {};
