import { type Diff, type Line } from '../../model/diff.js';
import type { Spot } from '../../model/spot.js';
/** A value that changes, comes or goes. */
export type Step = Pick<Line, 'before' | 'after' | 'only'>;
/** All that happens to one attribute of one resource, so that what goes is never parted from what comes. */
export interface AttributeEdit {
    /** With each element called by its name: `probe[api].interval`. A line of text adds its key: `values: image.tag`. */
    name: string;
    /** The same with `[*]` for each element. */
    pattern: string;
    /** Dotted, as `forcedBy` has it. */
    path: string;
    steps: Step[];
    /** The steps are elements of a list, or lines of a text. */
    isOfElements: boolean;
    nodes: Diff[];
}
export declare function editsIn(diff: Diff): AttributeEdit[];
/** The edits at, below or around a spot's node. */
export declare function editsAt(spot: Spot): AttributeEdit[];
/** What a spot's node is called, whether or not it changes. */
export declare function nameAt(spot: Spot): string;
