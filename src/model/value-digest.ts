/** Which values some resources have, as hashes. A whole state would not fit in memory for every unit. */
export type ValueDigest = Int32Array

/** FNV-1a, of a resource's type, an attribute's last key and its value as Terraform prints it. */
export function hashOfValue(type: string, key: string, printed: string): number {
  const text = `${type} ${key} ${printed}`
  let hash = 0x811c9dc5
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}
