import type { ReportChange, ReportUnit } from '../../model/report.js';
import { type Column } from './columns.js';
import { type Fact } from './facts.js';
import { type EditRow } from './rows.js';
/** What the plans change, as facts and as the rows and columns of a table. */
export declare class Edits {
    private static readonly known;
    readonly read: ReportUnit[];
    readonly changed: ReportUnit[];
    readonly isFew: boolean;
    /** All facts, also those that `ignore` or the baseline keep out of the rows. */
    readonly facts: Fact[];
    readonly rows: EditRow[];
    /** The facts that are only a footnote. */
    readonly noise: Fact[];
    readonly columns: Column[];
    /** The environments in which every plan was read, and none has changes. */
    readonly idle: Column[];
    private alike;
    private constructor();
    get areAlike(): boolean;
    /** Cached, because the report and each of its renderings need the same table. */
    static of(units: ReportUnit[]): Edits;
}
export declare function isLeftOut({ ignored, preexisting }: ReportChange): boolean;
