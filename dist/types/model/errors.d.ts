/** A fault that the user can mend. Its message names the cause and the fix, and is shown without a stack. */
export declare class UserError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
