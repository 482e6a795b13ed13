/** The name that `unit-pattern` makes of a job name or a path, if it matches. */
export function nameByPattern(text: string, pattern: string | undefined): string | undefined {
  const match = pattern === undefined ? null : new RegExp(pattern).exec(text)
  return (match && (match.length > 1 ? match.slice(1).filter(Boolean).join('/') : match[0])) || undefined
}
