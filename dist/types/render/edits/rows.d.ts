import { type Operation } from '../../model/action.js';
import { type Fact } from './facts.js';
/** One edit, with every unit that makes it: an operation, or a change of one attribute. */
export interface EditRow {
    operation: Operation;
    attribute?: string;
    facts: Fact[];
    units: string[];
    /** Other rows have the same edit in resources of this type that they name. */
    isRemainder?: boolean;
    /** No other row has the same edit in this type. */
    isWholeType: boolean;
}
/** Lays the facts on top of each other. `isFew`: the units are few enough to tell every resource apart. */
export declare function rowsOf(facts: Fact[], isFew: boolean): EditRow[];
