import { type Phrase } from '../model/phrase.js';
import type { Report, ReportChange, ReportUnit, Risk, Subject } from '../model/report.js';
import type { DiffLine } from './blocks.js';
import type { Detail } from './detail.js';
import { Edits } from './edits/edits.js';
import type { Fact } from './edits/facts.js';
export interface UnitChange {
    unit: string;
    change: ReportChange;
}
/** A report with the lookups that its sections share, at one level of detail. */
export declare class ReportIndex {
    readonly report: Report;
    readonly detail: Detail;
    /** Units that were compared with enough peers for agreement to mean something. */
    readonly judged: Set<string>;
    readonly edits: Edits;
    readonly unreadable: ReportUnit[];
    readonly seriousRisks: Risk[];
    /** The units that have a serious risk. */
    readonly risky: Set<string>;
    private readonly byName;
    private risksByUnit;
    private oddResources;
    private byGroup;
    constructor(report: Report, detail: Detail);
    /** Whether a finding is about the fact, or about its resource as a whole. */
    isOdd({ unit, change, isFlagged }: Fact): boolean;
    unitNamed(name: string): ReportUnit | undefined;
    /** A unit's name, linked to its log. */
    unit(name: string): {
        code: string;
        url?: string;
    };
    units(names: readonly string[], most?: number): Phrase;
    changesIn(group: string): UnitChange[];
    risksIn(unit: string): (Subject & {
        risk: Risk;
    })[];
    remembered(name: string, linesOf: () => DiffLine[]): DiffLine[];
    /** How many of a kind of line the first screen has room for. The page shows them all. */
    roomFor(most: number): number;
    /** A longer list, for where the reader needs every unit's name. */
    manyUnits(names: readonly string[]): Phrase;
    /** The first items in words, and how many are left out. */
    some<Item>(items: readonly Item[], inWords: (item: Item) => Phrase, most?: number): Phrase[];
    /** The first items as rows, and a last row that counts the rest. */
    rows<Item>(items: readonly Item[], noun: string, cellsOf: (item: Item) => Phrase[]): Phrase[][];
}
