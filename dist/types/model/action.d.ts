import type { Action } from './plan.js';
/** Disjoint: a replacement counts once. */
export interface Counts {
    add: number;
    change: number;
    replace: number;
    destroy: number;
}
/** An action without the order of a replacement. */
export type ActionKind = Exclude<Action, 'delete-then-create' | 'create-then-delete'>;
export declare const WORST_FIRST: readonly Action[];
export declare function kindOf(action: Action): ActionKind;
export declare function verbOf(action: Action): string;
export declare function isDestructive(action: Action): boolean;
export declare function orderInWords(action: Action): string | undefined;
export declare function worstFirst(a: {
    action: Action;
}, b: {
    action: Action;
}): number;
export declare function countChanges(changes: readonly {
    action: Action;
}[]): Counts;
