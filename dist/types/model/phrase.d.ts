/**
 * Words for people, kept in pieces so that each format can escape them its own way.
 * Whatever comes from a plan, a path or a job name goes in a `code` piece.
 */
export type Piece = string | {
    code: string;
    url?: string;
    isStrong?: boolean;
} | {
    strong: string;
} | {
    link: string;
    url: string;
} | {
    newLine: true;
};
export type Phrase = Piece[];
/** Only for a table's cell. */
export declare const NEW_LINE: Piece;
export declare function code(text: string): Piece;
export declare function strong(text: string): Piece;
/** A template literal as a phrase. */
export declare function say(words: TemplateStringsArray, ...inserts: (Piece | Phrase | number)[]): Phrase;
export declare function joined(phrases: readonly (Piece | Phrase)[], separator: Piece): Phrase;
/** `a`, `b` and 3 more. */
export declare function listed(names: readonly string[], most?: number, piece?: (name: string) => Piece): Phrase;
export declare function plainText(phrase: Phrase): string;
/** A message whose backticks mark code, as a phrase. */
export declare function fromMessage(message: string): Phrase;
/** Outside text in backticks, for a message. */
export declare function quoted(text: string): string;
/** The verb in the form that suits the count. */
export declare function agreeing(count: number, verb: string): string;
export declare function figure(count: number): string;
export declare function counted(count: number, one: string, many?: string): string;
