import type { Unit } from './plan.js';
/** Where another run's plans come from. */
export interface RunSource {
    /** `run 123`, or a path. */
    name: string;
    url?: string;
    branch?: string;
    /** When it ended, as an ISO time. */
    endedAt?: string;
    /** The pull request that it planned. */
    pullRequest?: number;
}
/** The plans that this run's are held against. */
export interface OtherRun {
    source: RunSource;
    units: Unit[];
}
/** The newest reviewed run, and the others whose changes the plans may hold. */
export interface ReviewedRuns extends OtherRun {
    /** Oldest first. */
    earlier?: OtherRun[];
    /** The plans at hand are a merge queue's. */
    isQueued?: boolean;
}
