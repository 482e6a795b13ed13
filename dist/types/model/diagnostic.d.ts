/** An error or a warning of Terraform's. */
export interface Diagnostic {
    title: string;
    detail: string;
}
