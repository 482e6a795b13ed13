import type { Report } from '../model/report.js';
import type { Block } from './blocks.js';
import { type Origin } from './outline.js';
type Colours = Record<'bold' | 'gray' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta', (text: string) => string>;
export interface TerminalOptions extends Origin {
    /** Without them the text is plain. */
    colours?: Colours;
    /** Without it no line is wrapped. */
    fit?: {
        width: number;
        wrap: (text: string, width: number) => string;
    };
}
/** The report for a terminal, which has no folds: what the comment folds comes last, in grey. */
export declare function renderText(report: Report, { colours, fit, ...origin }?: TerminalOptions): string;
export declare function renderBlocks(blocks: Block[], { colours, fit }: TerminalOptions): string;
export {};
