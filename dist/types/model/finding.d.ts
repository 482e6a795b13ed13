import type { Operation } from './action.js';
import type { Diagnosis } from './diagnosis.js';
import type { Source } from './request.js';
import type { Spot } from './spot.js';
/** The units that an outlier differs from. */
export interface Peers {
    count: number;
    /** Set if the outlier was compared only within this cohort. */
    cohort?: string;
    /** The peers in that cohort. */
    units?: string[];
    /** What one of them does. */
    example?: Spot;
    /** Most peers have the resource under the example's name. */
    areAlike?: boolean;
}
/** Why values that differ between units do so. */
export interface Explained {
    by: 'constant' | 'own-name' | 'cohort' | 'instance-key' | 'other-value' | 'tiers' | 'free';
    /** For `other-value`. */
    tie?: Tie;
}
export interface Tie {
    /** The other value's path; absent for the value's own old one. */
    path?: string;
    relation: 'repeats' | 'ratio';
}
/** One way in which one unit is unlike its peers. */
export type Mismatch = {
    group: string;
    spot: Spot;
    peers: Peers;
} & ({
    kind: 'extra-operation' | 'lacking-operation';
    operation: Operation;
    isOfTags?: boolean;
} | {
    kind: 'other-operation';
    operation: Operation;
    theirs: Operation;
} | {
    kind: 'replacement-order' | 'extra-edit' | 'lacking-edit' | 'old-value' | 'other-element';
} | {
    kind: 'value';
    explained: Explained;
    source?: Spot;
}
/** It stands `side` of the neighbour, and in its peers on the other side. */
 | {
    kind: 'position';
    neighbour: Spot;
    side: 'before' | 'after';
});
/** The mismatches that have one cause, in the units that have them alike. */
export interface RawFinding {
    /** For each unit, the worst first. */
    mismatches: Mismatch[][];
    /** The unit changes nothing at all. */
    isIdle?: boolean;
    diagnosis?: Diagnosis;
    /** The line of the pull request that is behind it. */
    source?: Source;
}
/** A diagnosis that holds for most units, and so makes none an outlier. Its details are the first unit's. */
export interface SharedFault {
    units: string[];
    type: string;
    diagnosis: Diagnosis;
}
/** The kind that the JSON report gives a finding. */
export declare function findingKindOf({ mismatches }: RawFinding): 'resource' | 'action' | 'attribute' | 'absence';
export declare function spotsOf(concern: RawFinding | {
    spots: Spot[];
}): Spot[];
