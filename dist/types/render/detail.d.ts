/** How much of a report is shown. Each figure is an upper limit. */
export interface Detail {
    /** Rows of a table, and items of a list. */
    rows: number;
    /** Names in a sentence. */
    names: number;
    /** Flagged groups, and plans without peers, that get a diff. */
    diffs: number;
    /** Consensus groups that get a diff. */
    consensus: number;
    /** Whole plans under the stack. A single one is a typical one. */
    plans: number;
    /** Lines of one diff. */
    lines: number;
    /** Names of unreadable, outlying and risky units, in the list of all units. */
    notable: number;
    /** Names of the other units, and of groups without a diff. */
    ordinary: number;
    /** Characters of one value or name. */
    text: number;
    /** Characters of the `accept` entries, which are of use only whole. */
    offer: number;
    links: 'all' | 'notable' | 'none';
    /** Whether the stack has what only follows from an action, such as a new object's unknown attributes. */
    exhaustive: boolean;
}
/** The page gets every name, and folds long lists itself so that they can be opened. */
export declare const PAGE: Detail;
/** All that is worth reading, where there is no limit on size. */
export declare const READABLE: Detail;
/** Ever less detail, starting from `most`. */
export declare function levelsFrom(most: Detail): Detail[];
