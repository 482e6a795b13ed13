/** Outputs by name, each with a hash of its value. */
export type OutputValues = Map<string, number>;
/** What one `terraform_remote_state` or `tfe_outputs` has read. */
export interface RemoteOutputs {
    values: OutputValues;
    /** The outputs that the configuration refers to. */
    used: string[];
    /** Outputs whose value turns up in a resource. Plan JSON has no locals, so a use through one shows only this way. */
    mayUse: string[];
}
/** A unit that uses outputs which another changes. */
export interface Reader {
    unit: string;
    outputs: string[];
    /** Another unit has the same outputs, or the use does not show in the configuration. */
    isUncertain?: true;
}
