import type { Diagnostic } from './diagnostic.js';
export type ApplyStatus = 'complete' | 'failed' | 'incomplete';
export interface HalfDone {
    address: string;
    /** The step that did not end, or the half of a replacement that never began. */
    state: 'creating' | 'modifying' | 'destroying' | 'not-created-again' | 'old-not-destroyed';
}
/** What an apply did. As in Terraform's own line, a replacement is both added and destroyed. */
export interface Applied {
    added: number;
    changed: number;
    destroyed: number;
    errors: Diagnostic[];
    halfDone: HalfDone[];
}
export interface Apply extends Applied {
    status: ApplyStatus;
}
