import type { Request } from './request.js';
export type Cause = 'account-added' | 'envcommon-changed' | 'account-requested' | 'account-changed' | 'account-deleted' | 'drift-detected' | 'unit-drifted-and-changed' | 'unit-added' | 'unit-changed' | 'unit-deleted' | 'hcl-changed' | 'shared-module-changed' | 'file-changed';
/** One file of a pull request, as GitHub lists it. */
export interface ChangedFile {
    filename: string;
    status: string;
    previous_filename?: string;
    patch?: string;
    /** How many lines change. */
    changes?: number;
    blob_url?: string;
}
/** One thing that a pull request changes, and the files that make it up. */
export interface SourceChange {
    cause: Cause;
    /** A directory for an account, a unit or a module; else the file. */
    path: string;
    files: ChangedFile[];
    /** For a unit that was added by a rename, its old directory. */
    renamedFrom?: string;
}
/** Why the units ran. */
export interface Causes {
    changes: SourceChange[];
    /** By unit name. */
    ofUnit: Map<string, SourceChange>;
    /** By unit name. Empty if no file reaches any unit, since the files then tell nothing of these plans. */
    requests: Map<string, Request>;
    /** Units that are edited and have no plan. `isMissed`: this run plans similar units, so no other workflow is likely to. */
    unplanned: {
        path: string;
        isMissed: boolean;
    }[];
    /** The files whose patch is needed, and left out. */
    unpatched: string[];
}
/** Whether the change is to one unit's own directory, and not to something that units share. */
export declare function isUnitsOwn(cause: Cause): boolean;
export declare function editsUnit(cause: Cause | undefined): boolean;
/** The action that is the very purpose of the change, and so no finding. */
export declare function expectedAction(cause: Cause | undefined): 'create' | 'delete' | undefined;
export declare function pathsOf({ filename, previous_filename: previous }: ChangedFile): string[];
