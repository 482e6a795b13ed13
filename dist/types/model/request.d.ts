/** A line of a changed file, as the pull request leaves it. */
export interface Source {
    file: string;
    line: number;
    url?: string;
}
/** A value that a patch writes or takes out. It may be a secret: only its `source` is ever printed. */
export interface Assignment {
    /** The name that it stands under. For a block's label, the block's type. */
    key: string;
    /** Absent where the patch only takes a value out. */
    value?: string;
    /** What the patch takes out under the same name. */
    oldValues: string[];
    source: Source;
}
/** What a pull request asks of one unit. */
export interface Request {
    /** It changes one of the unit's own files. */
    isEdited: boolean;
    /** It changes a file that the unit may share with others. */
    isReached: boolean;
    /** What it writes in the unit's own files, as far as their patches are there. */
    assignments: Assignment[];
}
/** No changed file can reach the unit. */
export declare function isUntouched(request: Request | undefined): boolean;
