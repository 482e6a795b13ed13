import type { Diff } from './diff.js';
import type { Action, Change } from './plan.js';
/** A resource in one unit, and perhaps a node in its diff. */
export interface Spot {
    unit: string;
    address: string;
    /** `absent`: the unit lacks what its peers do. */
    action: Action | 'absent';
    change?: Change;
    node?: Diff;
    /** The edit that a peer makes there, and this unit does not. */
    lacks?: Spot;
}
export declare function spotOf(unit: string, change: Change, node?: Diff): Spot;
