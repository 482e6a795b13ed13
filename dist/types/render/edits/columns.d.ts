/** An environment, a folder, one unit, or the units that are in none of these. */
export interface Column {
    name?: string;
    units: string[];
}
/** The units by environment, production first. Where their names tell of none, by their first folder. */
export declare function environmentsAmong(names: string[]): Column[];
/** The first column and the largest stay, and the others share one. */
export declare function capped(columns: Column[]): Column[];
