import type { Source } from './request.js';
/** Differences that are let pass for one reason, in one attribute or resource. */
export interface Excused {
    /** The name of a row in the table of excuses. */
    excuse: string;
    /** That row's reason, in one sentence. */
    reason: string;
    units: string[];
    addresses: string[];
    attribute?: string;
    /** For `asked-for`, which has an entry for each unit: the line that asks for it. */
    source?: Source;
}
