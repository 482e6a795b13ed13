import type { Report } from '../model/report.js';
import { type Block } from './blocks.js';
import { type Origin } from './outline.js';
export interface MarkdownOptions extends Origin {
    /** A comment fits 65,536 characters, and links only the units worth a look. A job summary fits 1 MiB. */
    target?: 'comment' | 'summary';
    /** Room to leave for what the caller adds. */
    reserved?: number;
}
/** The report as GitHub's Markdown, with as much detail as fits. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
/** `isCut`: something was left out to make it fit. */
export declare function fittedMarkdown(report: Report, { target, reserved, ...origin }: MarkdownOptions): {
    text: string;
    isCut: boolean;
};
export declare function blocksAsMarkdown(blocks: Block[], longest: number): string;
