/** Differences that are let pass for one reason, in one attribute or resource. */
export interface Excused {
    /** The name of a row in the table of excuses. */
    excuse: string;
    /** That row's reason, in one sentence. */
    reason: string;
    units: string[];
    addresses: string[];
    attribute?: string;
}
