import type { Action } from '../../model/plan.js';
import type { AttributeEdit } from './attribute-edits.js';
/** Why an edit is only a footnote. An `empty` one is not mentioned at all. */
export type Noise = 'unknown' | 'form' | 'stamp' | 'empty';
export declare function noiseOf({ path, steps, isOfElements }: AttributeEdit, action: Action): Noise | undefined;
