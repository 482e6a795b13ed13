import type { ChangedFile } from './model/cause.js';
import type { Report } from './model/report.js';
import { type Options } from './settings/resolve.js';
export { UserError } from './model/errors.js';
export type { Finding, Group, Report, ReportDrift, ReportUnit, Risk } from './model/report.js';
export { type MarkdownOptions, renderMarkdown } from './render/markdown.js';
export { renderText } from './render/terminal.js';
export type { ChangedFile, Options };
export interface PlanFile {
    /** Names the unit: `prod/api.txt` is `prod/api`. */
    path: string;
    /** Plan text, plan JSON, Terragrunt output or a job's log. */
    content: string | Uint8Array;
}
/** Another run is its files, or the folder that they have among the others. */
type GivenRun = PlanFile[] | string;
/** The config's keys. Several reviewed runs are listed oldest first. */
export type StackOptions = Omit<Options, 'baseline' | 'reviewed'> & {
    baseline?: GivenRun;
    reviewed?: GivenRun | GivenRun[];
};
/**
 * Reads some plans and stacks them. `options` has the keys of the config file. Throws a `UserError` for
 * a bad option, or when no file holds a plan. `now` decides which `accept` entries have run out.
 */
export declare function stackPlans(files: PlanFile[], options?: StackOptions, changedFiles?: ChangedFile[], now?: Date): Report;
