/** The `config` input is either a path or the YAML itself. */
export function isInlineConfig(value: string): boolean {
  return /\n|:(?:\s|$)|^\{/.test(value.trim())
}
