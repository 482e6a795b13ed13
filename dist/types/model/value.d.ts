/** An attribute's value. Null, absent and empty are all `undefined`, since plan text cannot tell them apart. */
export type Value = {
    kind: 'string';
    text: string;
} | {
    kind: 'literal';
    text: string;
} | {
    kind: 'unknown';
} | {
    kind: 'sensitive';
    changed: boolean;
} | {
    kind: 'list';
    items: Value[];
} | {
    kind: 'map';
    entries: Map<string, Value>;
};
export declare const UNKNOWN = "(known after apply)";
export declare const SENSITIVE = "(sensitive value)";
export declare const HIDDEN = "(hidden)";
/** The old entries of a map or list that becomes unknown as a whole. */
export declare const ELIDED = "(\u2026)";
/** The explanation of a line whose values cannot be seen. */
export declare const NOT_COMPARABLE = "not comparable";
/** Whether a printed value hides all or part of itself, so that two equal ones may still differ. */
export declare function isOpaque(printed: string): boolean;
/** A printed value without the quotes of a string. */
export declare function unquoted(printed: string): string;
