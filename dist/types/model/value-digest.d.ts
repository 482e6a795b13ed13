/** Which values some resources have, as hashes. A whole state would not fit in memory for every unit. */
export type ValueDigest = Int32Array;
/** FNV-1a, of a resource's type, an attribute's last key and its value as Terraform prints it. */
export declare function hashOfValue(type: string, key: string, printed: string): number;
