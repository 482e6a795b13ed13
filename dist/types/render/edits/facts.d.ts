import { type Operation } from '../../model/action.js';
import type { ReportChange, ReportUnit } from '../../model/report.js';
import { type AttributeEdit } from './attribute-edits.js';
import { type Noise } from './noise.js';
/** One thing that one unit does to one resource. Every count in a report is the size of a set of these. */
export interface Fact {
    unit: string;
    change: ReportChange;
    type: string;
    /** What the resource is, whatever a unit calls it: its group, or its type and a `name` that units share. */
    thing: string;
    operation: Operation;
    /** Absent for the operation itself. */
    edit?: AttributeEdit;
    noise?: Noise;
    isTag?: boolean;
    isForcing?: boolean;
    /** A finding is about it. */
    isFlagged?: boolean;
}
/** Outputs are told as the attributes of one resource with this address. */
export declare const OUTPUTS = "outputs";
/** `tellsCreated`: the attributes of new resources are facts too. */
export declare function factsOf(units: ReportUnit[], tellsCreated: boolean): Fact[];
export declare function outputsOf({ outputs, removedOutputs, outputChanges }: ReportUnit): ReportChange[];
export declare function unitsOf(facts: readonly {
    unit: string;
}[]): string[];
/** Whether its resource goes by a `name` that units share. */
export declare function isNamed({ thing }: Fact): boolean;
