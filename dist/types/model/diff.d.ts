/** One node of the tree that says how a resource changes. It is plain data. */
export interface Diff {
    /**
     * With `children`: an `object`, a `list`, a string that holds `json` (one child), a `text` of `line`s, and
     * a value that is `retyped` (the old one, then the new). An `unknown` has the old value as its child,
     * unless that is a scalar. A `hidden` stands for `count` unchanged siblings.
     */
    kind: 'object' | 'list' | 'json' | 'text' | 'retyped' | 'scalar' | 'line' | 'unknown' | 'sensitive' | 'hidden';
    action: 'create' | 'delete' | 'update' | 'no-op';
    /** Its name in the object that holds it. A dot in it is no nesting. */
    key?: string;
    children?: Diff[];
    /** As Terraform prints them. A line of text has no quotes, and keeps its indentation. */
    before?: string;
    after?: string;
    count?: number;
    /** All that changes, where the two sides read alike. */
    only?: Nuance;
    /** The plan has this string encoded, and the children are the decoded text. If the sides differ, this is the new one's. */
    encoding?: Encoding;
    /** With `encoding`, and never in a report: the node as the plan has it. */
    undecoded?: Diff;
    /** Plan text shows this list's elements as blocks. */
    areBlocks?: true;
    /** In a report: equal for the nodes of all units that were compared with each other. */
    place?: number;
    /** In a report: a finding is about this node. */
    outlier?: true;
    /** In a report: `ignore` left it out of the comparison. */
    ignored?: true;
}
export type Encoding = 'base64' | 'base64gzip';
export type Nuance = 'whitespace' | 'line-ends' | 'order' | 'null' | 'encoding' | 'secret' | 'becomes-sensitive' | 'stops-being-sensitive';
export type Side = 'before' | 'after';
/** One changed attribute on one line, derived from the diff. Rules and `ignore` match these. */
export interface Line {
    /** Dotted, without list indexes. It goes on inside JSON strings. */
    path: string;
    /** Which element of a list this is about: the `name` beside a `value`, or the key of a line of text. */
    label?: string;
    /** The values are single lines of a multi-line string. */
    inText?: true;
    before?: string;
    after?: string;
    only?: Nuance;
}
export declare const NO_DIFF: Diff;
export declare function isChanged({ action }: Diff): boolean;
export declare function existsOn(side: Side, { action }: Diff): boolean;
export declare function memberOf(object: Diff | undefined, key: string): Diff | undefined;
/** A node and all the nodes below it. */
export declare function nodesIn(node: Diff): Diff[];
/** Whether a finding is about a node of the report, or about one below it. */
export declare function holdsOutlier(node: Diff | undefined): boolean;
/** The value that a node ends with, or had if it goes. */
export declare function valueOf({ before, after }: Pick<Diff, Side>): string | undefined;
/** The path as people read it, with the element's name where there is one. */
export declare function attributeName({ path, label, inText }: Line): string;
